//! The real program, with real clicks.

use std::fs;
use std::thread::sleep;
use std::time::Duration;

use assert_cmd::cargo::cargo_bin_cmd;
use lamlameta::game::{Awa, Format};
use lamlameta::internals::stage::shows_board;
use lamlameta::record::Record;
use serde_json::Value;

use crate::desktop::{Desktop, signal};

fn moves(report: &Value) -> usize {
    report["moves"].as_array().unwrap().len()
}

#[test]
fn a_short_game_is_played_to_its_result_with_the_mouse() {
    let mut desktop = Desktop::new();
    fs::create_dir(desktop.file("data")).unwrap();
    fs::write(desktop.file("data/settings.toml"), "speed = \"fastest\"").unwrap();
    desktop.start("play --format short --north 3");
    let mut clicked = Vec::new();
    let end = loop {
        let report = desktop.until("my turn", |report| {
            report["awaits_human"] == true || report["over"] == true
        });
        if report["over"] == true {
            break report;
        }
        if clicked.len() == 1 {
            assert!(shows_board(&desktop.picture()));
        }
        let letter = report["legal"][0].as_str().unwrap();
        desktop.play(letter);
        clicked.push(letter.to_owned());
    };
    desktop.press("to-title");
    desktop.until_on("Title");

    let record = Record::read(&desktop.file("data/autosave.lam")).unwrap();
    let game = record.game();
    assert_eq!(
        (game.format(), game.moves().len()),
        (Format::Short, moves(&end))
    );
    assert_eq!(
        game.moves()
            .iter()
            .step_by(2)
            .map(Awa::to_string)
            .collect::<Vec<_>>(),
        clicked
    );
    assert!(game.outcome().is_some());
    assert_eq!(fs::read_dir(desktop.file("data/games")).unwrap().count(), 1);
    assert!(
        desktop.stderr().lines().count() <= 1,
        "{}",
        desktop.stderr()
    );
}

#[test]
fn all_24_awa_are_picked_from_several_camera_angles() {
    let mut desktop = Desktop::new();
    desktop.start("play --north human");
    for (key, viewpoint) in [
        ("2", "Seat(South)"),
        ("3", "Seat(North)"),
        ("4", "Overhead"),
        ("1", "Director"),
        ("", "Free"),
    ] {
        if key.is_empty() {
            desktop.xdotool("mousemove 640 330 click --repeat 4 5");
            desktop.drag((494, 450), (150, -40));
            // The release must have been taken before the pointer moves on.
            desktop.until("the drag's end", |report| {
                report["viewpoint"] == "Free" && report["pointing"].is_string()
            });
        } else {
            desktop.xdotool(&format!("key {key}"));
        }
        let report = desktop.until(viewpoint, |report| {
            report["viewpoint"] == viewpoint && report["ready"] == true
        });
        for awa in Awa::all().map(|awa| awa.to_string()) {
            desktop.point(&report["awa"][&awa]);
            desktop.until(&format!("{awa} from {viewpoint}"), |report| {
                report["pointing"] == *awa
            });
        }
        assert_eq!(moves(&report), 0, "a drag is no click");
    }
    desktop.play("K");
}

#[test]
fn no_frame_is_drawn_while_nothing_moves_and_the_pointer_wakes_the_game() {
    let mut desktop = Desktop::new();
    desktop.start("play");
    for awa in ["K", "L"] {
        let asleep = desktop.until("a second without a frame", |before| {
            sleep(Duration::from_secs(1));
            desktop.until_ready()["frame"] == before["frame"]
        });
        desktop.point(&asleep["awa"][awa]);
        desktop.until("the pointer", |report| report["pointing"] == awa);
    }
    sleep(Duration::from_secs(3));
    desktop.xdotool("mousedown 1 sleep 0.2 mouseup 1");
    desktop.until("the click that woke it", |report| moves(report) > 0);
}

#[test]
fn a_spectator_pauses_drags_the_timeline_and_orbits() {
    let mut desktop = Desktop::new();
    fs::write(desktop.file("game.lam"), "J g G l A j E k A c B g L e H l").unwrap();
    desktop.start("watch game.lam");
    desktop.press("pause");
    // Of two clicks within one slow frame, only the second counts.
    let paused = desktop.until("the pause", |report| report["paused"] == true);
    desktop.press("spoilers");
    let paused = desktop.until("the game's length", |report| {
        report["controls"]["timeline"] != paused["controls"]["timeline"]
    });
    let [x, y] = [0, 1].map(|axis| paused["controls"]["timeline"][axis].as_f64().unwrap() as i32);
    desktop.xdotool(&format!("mousemove {} {y} mousedown 1", x - 150));
    desktop.until("the press", |report| moves(report) != moves(&paused));
    desktop.xdotool(&format!("mousemove {} {y} mouseup 1", x + 130));
    let sought = desktop.until("the seek", |report| {
        moves(report) > 9 && report["still"] == true && report["ready"] == true
    });
    assert!(moves(&sought) < 16 && sought["viewpoint"] == "Director");
    desktop.drag((640, 300), (120, 0));
    let turned = desktop.until("the orbit", |report| {
        report["viewpoint"] == "Free"
            && report["ready"] == true
            && report["awa"]["A"] != sought["awa"]["A"]
    });
    assert_eq!(turned["paused"], true);
    desktop.press("camera-back");
    desktop.until("the director", |report| report["viewpoint"] == "Director");
}

#[test]
fn a_visit_goes_from_the_attract_loop_through_lessons_into_a_game_and_resets() {
    let mut desktop = Desktop::new();
    fs::write(
        desktop.file("exhibit.toml"),
        "idle_seconds = 20\ncountdown_seconds = 5\n",
    )
    .unwrap();
    desktop.start("showcase --config exhibit.toml");
    // As a visitor would: a click that meets a screen in mid-change, or the hand in the middle of
    // its demonstration, is made again.
    let click_until = |goal: &dyn Fn(&Value) -> bool, kind: &str, name: &str| {
        for _ in 0..20 {
            let report = desktop.until(name, |now| {
                let may_click =
                    now["ready"] == true && (kind != "awa" || now["awaits_human"] == true);
                goal(now) || may_click && now[kind][name].is_array()
            });
            if goal(&report) {
                return;
            }
            desktop.click(&report[kind][name]);
            sleep(Duration::from_secs(1));
        }
        panic!("clicking {name} leads nowhere");
    };
    click_until(&|now| now["screen"] == "Title", "controls", "touch-to-play");
    click_until(&|now| now["language"] == "de", "controls", "language-de");
    click_until(&|now| now["screen"] == "Lesson", "controls", "visit-learn");
    for (letter, onwards) in [
        ("D", "next"),
        ("C", "next"),
        ("K", "next"),
        ("D", "play-a-game"),
    ] {
        click_until(&|now| now["controls"][onwards].is_array(), "awa", letter);
        click_until(
            &|now| now["controls"][onwards].is_null(),
            "controls",
            onwards,
        );
    }
    assert_eq!(desktop.until_on("Play")["language"], "de");
    desktop.play("K");
    desktop.until("the countdown", |report| {
        report["controls"]["carry-on"].is_array()
    });
    desktop.until("the reset", |report| {
        report["screen"] == "Attract" && report["language"] == "en"
    });
}

#[test]
fn a_killed_or_frozen_exhibit_comes_back_by_itself() {
    let mut desktop = Desktop::new();
    desktop.start("showcase");
    for fault in ["KILL", "STOP"] {
        desktop.press("touch-to-play");
        desktop.until_on("Title");
        let supervisor = desktop.pid();
        let game =
            fs::read_to_string(format!("/proc/{supervisor}/task/{supervisor}/children")).unwrap();
        signal(fault, game.trim());
        desktop.until_on("Attract");
    }
}

#[test]
fn a_sowing_survives_resizing_fullscreen_and_being_stopped() {
    let mut desktop = Desktop::new();
    desktop.start("play --north human");
    desktop.play("K");
    signal("STOP", &desktop.pid().to_string());
    sleep(Duration::from_secs(1));
    signal("CONT", &desktop.pid().to_string());
    for size in ["1 1", "160 90", "400 700", "1280 720"] {
        desktop.xdotool(&format!(
            "search --class lamlameta windowsize {size} sleep 1"
        ));
    }
    desktop.xdotool("key F11 sleep 1 key F11 sleep 2");
    desktop.play("c");
    let report = desktop.until("the move's end", |report| report["still"] == true);
    assert_eq!(report["moves"], serde_json::json!(["K", "c"]));
    assert!(shows_board(&desktop.picture()));
}

#[test]
fn no_display_or_no_adapter_gets_one_clear_message() {
    let desktop = Desktop::new();
    let mut no_display = cargo_bin_cmd!("lamlameta");
    no_display
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY");
    let mut dead_display = cargo_bin_cmd!("lamlameta");
    dead_display
        .env("DISPLAY", "")
        .env("WAYLAND_DISPLAY", desktop.file("no such socket"));
    let mut no_adapter =
        assert_cmd::Command::from_std(desktop.command(env!("CARGO_BIN_EXE_lamlameta")));
    for name in ["VK_ICD_FILENAMES", "VK_DRIVER_FILES"] {
        no_adapter.env(name, desktop.file("no driver.json"));
    }
    for (mut command, cause) in [
        (no_display, "display"),
        (dead_display, "display"),
        (no_adapter, "adapter"),
    ] {
        let run = command
            .arg("--data-dir")
            .arg(desktop.file("data"))
            .assert()
            .code(1);
        let stderr = String::from_utf8_lossy(&run.get_output().stderr).into_owned();
        assert!(
            stderr.lines().count() == 1 && stderr.contains(cause),
            "{stderr}"
        );
    }
}
