//! The real program on real X screens: small, scaled, covered, and with no window manager.

use std::process::Stdio;

use serde_json::Value;

use crate::desktop::Desktop;

/// Waits until the window has this size, and the game is laid out for it.
fn until_sized(desktop: &Desktop, fits: impl Fn(u32, u32) -> bool) -> Value {
    desktop.until("the window's size", |report| {
        let (width, height) = desktop.window_size();
        report["ready"] == true && fits(width, height)
    })
}

#[test]
fn the_window_fits_a_small_or_a_scaled_screen() {
    for (screen, scale) in [((1024, 600), "1"), ((1920, 1080), "2")] {
        let mut desktop = Desktop::sized(screen);
        desktop.start_with("play", &[("WINIT_X11_SCALE_FACTOR", scale)]);
        until_sized(&desktop, |width, height| {
            (screen.0 / 2..=screen.0).contains(&width) && height <= screen.1
        });
    }
}

#[test]
fn with_no_window_manager_the_exhibit_and_f11_fill_the_screen() {
    let mut desktop = Desktop::sized((1400, 800));
    desktop.start_with("showcase", &[]);
    until_sized(&desktop, |width, height| (width, height) == (1400, 800));
    drop(desktop);

    let mut desktop = Desktop::sized((1400, 800));
    desktop.start("play");
    for size in [(1400, 800), (1280, 720)] {
        desktop.xdotool("key F11");
        until_sized(&desktop, |width, height| (width, height) == size);
    }
}

#[test]
fn a_window_is_held_to_what_can_be_drawn() {
    let mut desktop = Desktop::new();
    desktop.start("play --north human");
    desktop.xdotool("search --class lamlameta windowsize 17000 300");
    until_sized(&desktop, |width, height| height == 300 && width < 17_000);
    desktop.xdotool("search --class lamlameta windowsize 1280 720 sleep 2");
    desktop.play("K");
}

#[test]
fn a_covered_window_draws_nothing_and_the_game_goes_on() {
    let mut desktop = Desktop::new();
    desktop.start("watch");
    let mut cover = desktop.command("display");
    cover.args([
        "-geometry",
        "+0+0",
        "-borderwidth",
        "0",
        "-size",
        "1280x720",
        "xc:gray",
    ]);
    let mut cover = cover.stderr(Stdio::null()).spawn().unwrap();
    let covered = desktop.until("the cover", |report| report["drawing"] == false);
    desktop.until("the next move", |report| {
        report["drawing"] == false && report["moves"] != covered["moves"]
    });
    cover.kill().unwrap();
    cover.wait().unwrap();
    desktop.until("the picture", |report| report["drawing"] == true);
}

#[test]
fn the_staff_leave_the_exhibit_and_the_screen_saver_is_as_it_was() {
    let mut desktop = Desktop::new();
    desktop.output_of("xset", "s 321");
    desktop.start("showcase");
    desktop.xdotool("key ctrl+shift+q");
    desktop.press("quit");
    assert!(desktop.until_ended().success() && !desktop.stderr().contains("panicked"));
    assert!(desktop.output_of("xset", "q").contains("timeout:  321"));
}

#[test]
fn keys_work_on_russian_and_french_layouts_and_ctrl_c_plays_nothing() {
    // X11's numbers for the keys at the places of K, 4 and C.
    let (k, four, c) = (45, 13, 54);
    let mut desktop = Desktop::new();
    desktop.start("play --north human");
    desktop.xdotool(&format!("keydown ctrl key {c} keyup ctrl sleep 1"));
    desktop.output_of("setxkbmap", "ru");
    desktop.xdotool(&format!("sleep 1 key {k}"));
    let report = desktop.until("a move", |report| report["moves"][0].is_string());
    assert_eq!(report["moves"][0], "K");
    desktop.output_of("setxkbmap", "fr");
    desktop.xdotool(&format!("sleep 1 key {four}"));
    desktop.until("the camera", |report| report["viewpoint"] == "Overhead");
}
