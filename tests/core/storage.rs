//! The data folder: what it keeps, and what it does with damage and with a second copy.

use std::fs;
use std::path::Path;

use lamlameta::internals::files::{DataFolder, Problem, Settings};

use crate::support::{as_people_save, assert_says, letters, put, record, scratch};

fn open(path: &Path) -> DataFolder {
    DataFolder::open(Some(path.to_owned()))
}

fn kept_games(folder: &mut DataFolder) -> Vec<String> {
    let games = folder.games().into_iter();
    games.map(|saved| letters(saved.record.game())).collect()
}

fn at_level(level: u8) -> Settings {
    Settings {
        level: level.try_into().unwrap(),
        ..Settings::default()
    }
}

#[test]
fn a_missing_folder_is_made_and_made_again() {
    let scratch = scratch();
    let path = scratch.path().join("not/yet");
    let mut folder = open(&path);
    assert_eq!(folder.load_settings(), Settings::default());
    assert_eq!(folder.load_autosave(), None);
    fs::remove_dir_all(&path).unwrap();
    folder.save_settings(&at_level(4));
    folder.autosave(&record("K c"));
    assert_eq!(folder.take_problems(), []);
    drop(folder);
    assert_eq!(open(&path).load_settings(), at_level(4));
    assert_eq!(open(&path).load_autosave(), Some(record("K c")));
}

#[test]
fn locating_writes_nothing() {
    let scratch = scratch();
    put(scratch.path(), "settings.toml", "damaged");
    let mut folder = DataFolder::locate(Some(scratch.path().to_owned()));
    folder.load_settings();
    folder.save_settings(&at_level(4));
    folder.autosave(&record("K"));
    folder.keep_autosave();
    assert_eq!(fs::read_dir(scratch.path()).unwrap().count(), 1);
    assert_eq!(
        fs::read(scratch.path().join("settings.toml")).unwrap(),
        b"damaged"
    );
}

#[test]
fn each_game_but_a_stub_is_kept_once_and_listed_newest_first() {
    let scratch = scratch();
    let mut folder = open(scratch.path());
    for moves in ["", "K c", "K c", "L", "L {mine}", "K c C"] {
        folder.autosave(&record(moves));
        folder.keep_autosave();
    }
    assert_eq!(kept_games(&mut folder), ["K c C", "L", "K c"]);
    assert_eq!(folder.take_problems(), []);

    let damaged = put(&scratch.path().join("games"), "damaged.lam", "K c C c");
    assert_eq!(folder.games().len(), 3);
    assert_eq!(folder.games().len(), 3);
    assert!(
        matches!(&folder.take_problems()[..], [Problem::CannotRead { file, .. }] if *file == damaged)
    );
    assert!(damaged.exists());
}

#[test]
fn a_study_has_one_copy_until_it_is_saved() {
    let scratch = scratch();
    let mut folder = open(scratch.path());
    for moves in ["K c", "K c C"] {
        folder.keep_study(Some(&record(moves)), None, false);
    }
    assert_eq!(kept_games(&mut folder), ["K c C"]);
    folder.begin_study();
    folder.keep_study(Some(&record("K e")), None, false);
    folder.keep_study(None, None, false);
    assert_eq!(kept_games(&mut folder), ["K c C"]);

    folder.keep_study(Some(&record("K f")), None, false);
    let saved_over_its_copy = folder.games().remove(0).path;
    folder.keep_study(None, Some(&saved_over_its_copy), false);
    assert_eq!(kept_games(&mut folder), ["K f", "K c C"]);
}

#[test]
fn a_file_that_cannot_be_read_is_set_aside_even_if_nobody_loaded_it() {
    let scratch = scratch();
    let damage = [
        ("settings.toml", "volume = loud"),
        ("settings.toml", "version = 2"),
        ("autosave.lam", "K c C c"),
        ("autosave.lam", "\0\0\0\0\0\0"),
    ];
    let mut folder = open(scratch.path());
    let mut kept = Vec::new();
    for (name, text) in damage {
        put(scratch.path(), name, text);
        folder.save_settings(&at_level(3));
        folder.autosave(&record("K"));
        match &folder.take_problems()[..] {
            [Problem::SetAside { kept_as, .. }] => kept.push(fs::read_to_string(kept_as).unwrap()),
            other => panic!("{other:?}"),
        }
        assert_eq!(folder.load_settings(), at_level(3));
        assert_eq!(folder.load_autosave(), Some(record("K")));
    }
    assert_eq!(kept, damage.map(|(_, text)| text));
    assert!(scratch.path().join("settings-unreadable-2.toml").exists());
}

#[test]
fn an_unfinished_game_that_cannot_be_kept_is_not_overwritten() {
    let scratch = scratch();
    put(scratch.path(), "games", "a file in the way");
    let mut folder = open(scratch.path());
    folder.autosave(&record("K c"));
    folder.keep_autosave();
    folder.autosave(&record("L"));
    assert!(matches!(
        folder.take_problems()[..],
        [Problem::CannotWrite { .. }]
    ));
    drop(folder);
    assert_eq!(open(scratch.path()).load_autosave(), Some(record("K c")));
}

#[test]
fn a_file_in_place_of_the_folder_is_reported_once() {
    let scratch = scratch();
    let mut folder = open(&put(scratch.path(), "data", "a file"));
    folder.save_settings(&at_level(3));
    folder.autosave(&record("K"));
    let problems = folder.take_problems();
    assert_eq!(problems.len(), 1, "{problems:?}");
    assert_says(
        &problems[0],
        &["a file stands where a folder should be", "--data-dir"],
    );
}

#[test]
fn a_second_copy_overwrites_nothing_and_loses_no_game() {
    let scratch = scratch();
    let (mut first, mut second) = (open(scratch.path()), open(scratch.path()));
    first.save_settings(&at_level(1));
    first.autosave(&record("L"));
    second.save_settings(&at_level(5));
    for game in [&["", "K", "K c"][..], &["K c"], &["A"]] {
        second.keep_autosave();
        for moves in game {
            second.autosave(&record(moves));
        }
    }
    assert_eq!(first.take_problems(), []);
    assert_eq!(second.take_problems(), [Problem::SecondCopy]);
    assert_eq!(first.load_settings(), at_level(1));
    assert_eq!(first.load_autosave(), Some(record("L")));
    assert_eq!(second.load_autosave(), Some(record("A")));
    assert_eq!(kept_games(&mut first), ["A", "K c"]);
    drop(first);
    assert_eq!(open(scratch.path()).take_problems(), []);
}

#[test]
fn settings_read_the_same_however_they_are_saved() {
    let scratch = scratch();
    for (form, bytes) in as_people_save("# Zoë's\nversion = 1\nlevel = 4\n") {
        put(scratch.path(), "settings.toml", bytes);
        assert_eq!(open(scratch.path()).load_settings(), at_level(4), "{form}");
    }
}

/// A browser's tabs all own the folder. Here the other one's part is played by hand.
#[test]
fn what_another_tab_has_saved_meanwhile_stays() {
    let scratch = scratch();
    let mut folder = open(scratch.path());
    folder.load_settings();
    folder.load_autosave();
    folder.autosave(&record("K c"));
    put(scratch.path(), "autosave.lam", "L g G");
    put(scratch.path(), "settings.toml", "muted = true");
    folder.autosave(&record("K c C"));
    folder.save_settings(&at_level(4));
    assert_eq!(kept_games(&mut folder), [letters(record("K c C").game())]);
    drop(folder);

    let mut folder = open(scratch.path());
    assert_eq!(folder.load_autosave(), Some(record("L g G")));
    let settings = folder.load_settings();
    assert_eq!((settings.level.number(), settings.muted), (4, true));
}
