//! The real window, with the desktop's accessibility bus and its clipboard.

use std::fs;
use std::io::{BufRead, BufReader};
use std::os::unix::process::CommandExt;
use std::process::{Child, Stdio};

use lamlameta::internals::launch::Mode;
use lamlameta::internals::ui::Canvas;
use serde_json::{Value, json};

use crate::desktop::{Desktop, signal};
use crate::table::Table;

/// A session bus of the test's own, on which a screen reader is said to be running.
struct Bus {
    daemon: Child,
    address: String,
}

impl Bus {
    fn start(desktop: &Desktop) -> Self {
        let mut daemon = desktop.command("dbus-daemon");
        daemon
            .args(["--session", "--nofork", "--print-address"])
            .env("XDG_RUNTIME_DIR", desktop.folder.path())
            .env("GSETTINGS_BACKEND", "memory")
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .process_group(0);
        let mut bus = Self {
            daemon: daemon.spawn().unwrap(),
            address: String::new(),
        };
        let mut output = BufReader::new(bus.daemon.stdout.as_mut().unwrap()).lines();
        bus.address = output.next().unwrap().unwrap();
        bus
    }

    fn run(&self, desktop: &Desktop, program: &str, arguments: &[&str]) -> String {
        let mut command = desktop.command(program);
        command
            .args(arguments)
            .env("DBUS_SESSION_BUS_ADDRESS", &self.address);
        let output = command.output().unwrap();
        let text = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
        assert!(output.status.success(), "{text}\n{}", desktop.stderr());
        text
    }
}

impl Drop for Bus {
    fn drop(&mut self) {
        signal("TERM", &format!("-{}", self.daemon.id()));
        _ = self.daemon.wait();
    }
}

fn has_said(report: &Value, words: &str) -> bool {
    report["said"].to_string().contains(words)
}

#[test]
fn a_screen_reader_finds_and_presses_buttons_and_awa_and_hears_the_move() {
    let mut desktop = Desktop::new();
    let bus = Bus::start(&desktop);
    desktop.start_with(
        "--size 640x360",
        &[("DBUS_SESSION_BUS_ADDRESS", &bus.address)],
    );
    let switch_on = "--session --print-reply --dest=org.a11y.Bus /org/a11y/bus \
        org.freedesktop.DBus.Properties.Set string:org.a11y.Status string:ScreenReaderEnabled variant:boolean:true";
    bus.run(&desktop, "dbus-send", &Vec::from_iter(switch_on.split(' ')));

    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/app/screen_reader.py");
    let presses = [
        "Discover",
        "Home",
        "New game",
        "Players: Two people",
        "Start the game",
        "K: a pair",
    ];
    let arguments = [
        &[script],
        &presses[..],
        &["South sows from K in 9 laps and ends on North’s"],
    ];
    let heard = bus.run(&desktop, "/usr/bin/python3", &arguments.concat());
    println!("{heard}");
    for line in [
        "frame: Lamlameta",
        "label: Lamlameta is a mancala game of the Konso",
        "dialog: New game",
        "radio button: Length: Short game",
        "panel: North",
        "push button: A: a pair. It faces a pair.",
        "push button: Menu",
        "Pairs: South 0, North 0.",
        "announced: A game “in pairs”",
    ] {
        assert!(heard.contains(line), "{line}");
    }
    desktop.until("the report's narration", |report| {
        has_said(report, "North to move.")
    });
}

/// A screen reader presses by the id that it last saw.
#[test]
fn start_keeps_its_id_when_the_choices_above_it_change() {
    let mut table = Table::open(Mode::Title);
    let [before, after] = ["new-game", "play-friend"].map(|name| {
        table.press(name);
        let mut controls = table.get::<Canvas>().controls.iter();
        controls.find(|it| it.name == "start").unwrap().id
    });
    assert_eq!(before, after);
}

#[test]
fn a_game_goes_out_and_comes_in_by_the_clipboard_and_a_picture_is_saved() {
    let mut desktop = Desktop::new();
    fs::write(desktop.file("game.lam"), "[South \"Zoë\"]\nK c").unwrap();
    desktop.start_with("play game.lam --north human --size 800x520", &[]);
    desktop.xdotool("key ctrl+c");
    desktop.until("the copy", |report| has_said(report, "The game is copied."));
    let copied = desktop.output_of("xclip", "-o -selection clipboard");
    assert!(
        copied.contains("Zoë") && copied.ends_with("1. K c\n"),
        "{copied}"
    );

    fs::write(desktop.file("other.lam"), "[North \"Ben\"]\nL").unwrap();
    let mut xclip = desktop.command("xclip");
    // It stays behind to serve the text, until the display closes.
    xclip
        .args(["-selection", "clipboard", "other.lam"])
        .stdout(Stdio::null())
        .stderr(Stdio::null());
    assert!(xclip.status().unwrap().success());
    desktop.xdotool("key ctrl+v");
    desktop.until("the pasted game", |report| report["moves"] == json!(["L"]));

    desktop.press("menu");
    desktop.press("save-picture");
    desktop.until("the picture", |report| {
        has_said(report, "The picture is saved as")
    });
    let file = fs::read_dir(desktop.file("data/pictures"))
        .unwrap()
        .next()
        .unwrap()
        .unwrap();
    let picture = image::open(file.path()).unwrap().into_rgb8();
    assert_eq!(picture.dimensions(), (800, 520));
    // The menu, had it stayed, would be dark there.
    let column = (160..360).map(|y| u32::from(picture.get_pixel(400, y)[0]));
    assert!(column.sum::<u32>() / 200 > 90);
}
