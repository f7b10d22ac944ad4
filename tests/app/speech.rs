//! Speech, by the system's real voice and by a stand-in that never finishes.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::thread::sleep;
use std::time::Duration;

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use lamlameta::internals::launch::{Mode, Options};
use lamlameta::internals::platform::{Speech, speak_through};
use lamlameta::record::Record;

use crate::table::{Table, level};

/// The real voice, which records in place of playing. Its texts are kept too.
const RECORDING: &str = r#"case "$*" in *-q) exec espeak-ng "$@";; esac
tee -a spoken.txt | espeak-ng "$@" -w "$2.wav""#;
const ENDLESS: &str = r#"case "$*" in *-q) exit;; esac
cat >> spoken.txt; echo $$ >> voices.txt; exec sleep 600"#;

fn give_a_voice(table: &mut Table, script: &str) {
    let program = table.folder.path().join("voice");
    fs::write(&program, format!("#!/bin/sh\ncd \"${{0%/*}}\"\n{script}\n")).unwrap();
    fs::set_permissions(&program, fs::Permissions::from_mode(0o755)).unwrap();
    speak_through(&mut table.app, program);
}

fn text_of(table: &Table, name: &str) -> String {
    fs::read_to_string(table.folder.path().join(name)).unwrap_or_default()
}

/// Runs frames until the stand-in has begun on these words, and gives its process.
fn until_it_says(table: &mut Table, words: &str) -> String {
    for _ in 0..6000 {
        table.frame();
        sleep(Duration::from_millis(2));
        let voices = text_of(table, "voices.txt");
        let voice = format!("/proc/{}", voices.lines().last().unwrap_or("none"));
        if text_of(table, "spoken.txt").ends_with(words) && Path::new(&voice).exists() {
            return voice;
        }
    }
    panic!("no {words:?} in {}", text_of(table, "spoken.txt"));
}

fn title_in(language: &str, folder: tempfile::TempDir) -> Table {
    let options = Options {
        language: Some(language.to_owned()),
        ..default()
    };
    Table::open_in(folder, Mode::Title, options)
}

#[test]
fn the_systems_voice_speaks_each_language_and_only_when_asked() {
    for (language, words) in [
        ("en", "Speech is on."),
        ("de", "Vorlesen ist an."),
        ("am", "ንግግር በርቷል።"),
    ] {
        let mut table = title_in(language, tempfile::tempdir().unwrap());
        give_a_voice(&mut table, RECORDING);
        table.key(Key::Tab);
        table.wait(0.2);
        assert_eq!(text_of(&table, "spoken.txt"), "");
        table.letter("v");
        table.wait(0.2);
        assert!(text_of(&table, "spoken.txt").contains(words), "{language}");
        let sound = fs::read(table.folder.path().join(format!("{language}.wav"))).unwrap();
        let samples = sound
            .as_chunks()
            .0
            .iter()
            .map(|&sample| i16::from_le_bytes(sample));
        let loud = samples
            .filter(|sample| sample.unsigned_abs() > 1000)
            .count();
        assert!(loud > 22_050, "{language} has {loud} loud samples");
    }
}

#[test]
fn a_new_sentence_or_a_key_interrupts_and_the_computer_waits_its_turn() {
    let mut table = Table::against(level(1), Record::default());
    give_a_voice(&mut table, ENDLESS);
    table.letter("v");
    table.letter("s");
    let first = until_it_says(&mut table, "Your move.");
    table.letter("k");
    table.key(Key::Enter);
    until_it_says(&mut table, "ends on North’s A.");
    assert!(!Path::new(&first).exists());

    table.frames(200);
    assert!(table.get::<Speech>().is_speaking());
    assert_eq!(table.game().moves().len(), 1);
    table.key(Key::Space);
    table.until("the reply", |table| table.game().moves().len() == 2);
}

#[test]
fn the_exhibit_does_not_count_down_on_a_listener() {
    let mut table = Table::exhibit(default());
    give_a_voice(&mut table, ENDLESS);
    table.key(Key::Escape);
    until_it_says(&mut table, "Learn it in a minute");
    table.set_frame_rate(4);
    table.frames(4 * 100);
    assert!(table.control("visit-learn").is_some());
}

#[test]
fn a_program_that_fails_is_quoted_once() {
    let always = "echo 'Error processing file phontab' >&2; exit 1";
    let when_speaking = r#"case "$*" in *-q) exit;; esac
echo run >> runs.txt; echo 'No audio device' >&2; exit 1"#;
    for (script, cause) in [
        (always, "Error processing file phontab"),
        (when_speaking, "No audio device"),
        ("exit 3", "exit status: 3"),
    ] {
        let mut table = title_in("de", tempfile::tempdir().unwrap());
        give_a_voice(&mut table, script);
        table.letter("v");
        table.wait(0.5);
        assert!(table.says(cause), "{:?}", table.painted());
        assert!(!table.says("keine Stimme"));
        // The notice is itself spoken, which fails too.
        let runs = text_of(&table, "runs.txt");
        table.wait(0.5);
        assert_eq!(text_of(&table, "runs.txt"), runs);
    }
}

#[test]
fn a_missing_voice_is_named_aloud_and_on_the_screen() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("languages")).unwrap();
    fs::write(
        folder.path().join("languages/kxc.ftl"),
        "language-name = Afaa Xonso",
    )
    .unwrap();
    let mut table = title_in("kxc", folder);
    give_a_voice(&mut table, RECORDING);
    table.letter("v");
    table.wait(0.3);
    assert!(table.says("no voice for this language"));
    assert!(text_of(&table, "spoken.txt").starts_with("There is no voice for this language"));
    assert!(table.folder.path().join("en.wav").exists());

    let mut table = Table::exhibit(default());
    let nowhere = table.folder.path().join("no such program");
    speak_through(&mut table.app, nowhere);
    for name in ["touch-to-play", "access", "speech"] {
        table.press(name);
    }
    table.wait(0.3);
    assert!(table.says("espeak-ng is not installed"));
}
