//! The data folder: what it keeps, and what it does with damage and with a second copy.

use std::fs;
use std::path::Path;

use lamlameta::internals::files::{DataFolder, Opened, Problem, SaveTo, Saved, Settings, Storage};
use lamlameta::internals::record::NodeId;
use lamlameta::internals::session::{Action, Opening};

use crate::disks::{Browser, Desktop, Store};
use crate::player::Player;
use crate::support::{as_people_save, assert_says, letters, put, record, scratch};

fn open(path: &Path) -> DataFolder {
    DataFolder::open(Some(path.to_owned()))
}

fn at_level(level: u8) -> Settings {
    Settings::from_toml(&format!("level = {level}")).unwrap()
}

fn last_game(folder: DataFolder) -> Option<String> {
    Some(letters(Storage::new(folder).last_game()?.game()))
}

fn deleted_texts(storage: &mut Storage) -> Vec<String> {
    let deleted = storage.list().deleted.into_iter();
    Vec::from_iter(deleted.map(|it| fs::read_to_string(it.path.unwrap()).unwrap()))
}

#[test]
fn a_missing_folder_is_made_and_made_again() {
    let scratch = scratch();
    let path = scratch.path().join("not/yet");
    let mut player = Player::new(open(&path));
    assert_eq!(player.storage.folder.load_settings(), Settings::default());
    assert_eq!(player.storage.last_game(), None);
    fs::remove_dir_all(&path).unwrap();
    player.storage.folder.save_settings(&at_level(4));
    player.begin("K c");
    assert_eq!(player.storage.folder.take_problems(), []);
    drop(player);
    assert_eq!(open(&path).load_settings(), at_level(4));
    assert_eq!(last_game(open(&path)).unwrap(), "K c");
}

#[test]
fn locating_writes_nothing() {
    let scratch = scratch();
    let settings = put(scratch.path(), "settings.toml", "damaged");
    let mut player = Player::new(DataFolder::locate(Some(scratch.path().to_owned())));
    player.storage.folder.load_settings();
    player.storage.folder.save_settings(&at_level(4));
    player.begin("K c");
    assert_eq!(fs::read_dir(scratch.path()).unwrap().count(), 1);
    assert_eq!(fs::read(settings).unwrap(), b"damaged");
}

#[test]
fn each_game_but_a_stub_is_kept_once() {
    let scratch = scratch();
    let mut player = Player::new(open(scratch.path()));
    for moves in ["K c", "K c", "L", "L {mine}", "L g G"] {
        player.take_up(&record(&format!("[Date {}]\n{moves}", moves.len())));
    }
    assert_eq!(player.saved(), ["K c", "L", "L g G"]);
    assert_eq!(player.storage.folder.take_problems(), []);

    let damaged = put(&scratch.path().join("games"), "damaged.lam", "K c C c");
    assert_eq!([player.saved().len(), player.saved().len()], [3, 3]);
    let problems = player.storage.folder.take_problems();
    assert!(matches!(&problems[..], [Problem::CannotRead { file, .. }] if *file == damaged));
    assert!(damaged.exists());
}

#[test]
fn a_concession_that_is_taken_back_is_one_game_even_after_a_restart() {
    let store = Desktop::new();
    let mut player = Player::new(store.folder(0));
    player.begin("K c");
    player.ask(Action::Concede);
    player.ask(Action::Undo);
    player.play("C g");
    player.ask(Action::Concede);
    assert_eq!(
        (player.saved(), player.results(2)),
        (vec!["K c C g".into()], [0, 0, 1])
    );

    let conceded = player.session.whole_game();
    drop(player);
    let mut player = Player::new(store.folder(0));
    player.take_up(&conceded);
    assert_eq!(player.results(2), [0, 0, 1]);
    player.ask(Action::Undo);
    assert_eq!(player.results(2), [0, 0, 0]);
    player.play("A");
    player.ask(Action::Concede);
    assert_eq!(
        (player.saved(), player.results(2)),
        (vec!["K c C g A".into()], [0, 0, 1])
    );
    assert_eq!(player.deleted(), [""; 0]);
}

#[test]
fn an_undo_that_could_not_be_written_still_holds_after_continue() {
    let store = Desktop::new();
    let mut player = Player::new(store.folder(0));
    player.begin("K c");
    player.ask(Action::Concede);
    store.fill_up();
    player.ask(Action::Undo);
    player.take_up(&player.storage.last_game().unwrap().clone());
    store.free();
    player.storage.retry();
    assert_eq!((player.saved().len(), player.results(2)), (1, [0; 3]));
}

#[test]
fn going_on_from_an_earlier_position_is_another_game() {
    let store = Desktop::new();
    let mut player = Player::new(store.folder(0));
    player.begin("K c C g");
    player.ask(Action::Seek(2));
    player.play("C");
    assert_eq!(player.saved(), ["K c C", "K c C g"]);
    player.ask(Action::Seek(2));
    player.ask(Action::Concede);
    assert_eq!((player.saved().len(), player.results(2)), (3, [0, 0, 1]));
}

#[test]
fn undo_keeps_what_an_earlier_run_had_saved() {
    let store = Desktop::new();
    Player::new(store.folder(0)).begin("K c C g");
    let mut player = Player::new(store.folder(0));
    player.take_up(&player.storage.last_game().unwrap().clone());
    player.play("A");
    player.ask(Action::Undo);
    assert_eq!(player.deleted(), [""; 0]);
    player.ask(Action::Undo);
    assert_eq!([player.saved(), player.deleted()], [["K c"], ["K c C g"]]);
}

#[test]
fn an_undo_in_one_tab_leaves_the_other_tabs_game() {
    let browser = Browser::start();
    let [mut first, mut second] = [0, 1].map(|tab| Player::new(browser.folder(tab)));
    first.begin("K c");
    first.ask(Action::Concede);
    second.begin("L g G");
    drop(second);
    first.ask(Action::Undo);
    assert_eq!(first.saved(), ["K c", "L g G"]);
}

#[test]
fn a_game_that_was_finished_elsewhere_neither_counts_nor_takes_continue() {
    let store = Desktop::new();
    let mut player = Player::new(store.folder(0));
    player.begin("L g");
    let theirs = "[South Human][North \"Level 2\"][Result north][Ending conceded]\nK c C g";
    player.take_up(&record(theirs));
    assert_eq!(player.saved(), ["K c C g", "L g"]);
    assert_eq!(letters(player.storage.last_game().unwrap().game()), "L g");
    assert_eq!(last_game(store.folder(1)).unwrap(), "L g");
    assert_eq!(player.results(2), [0; 3]);

    player.ask(Action::Undo);
    player.ask(Action::Concede);
    assert_eq!(player.results(2), [0; 3], "it is still their game");
    player.ask(Action::Undo);
    player.play("A");
    player.ask(Action::Concede);
    assert_eq!(player.results(2), [0, 0, 1]);
}

#[test]
fn a_match_by_link_grows_in_one_game_that_keeps_its_notes() {
    let store = Desktop::new();
    let mut player = Player::new(store.folder(0));
    player.ask(Opening::of_link(record("K")));
    player.play("c");
    let saved = player.storage.list().games.remove(0);
    let mut study = saved.record.clone();
    player.storage.open_study(saved.record, saved.path);
    study.set_comment(NodeId::ROOT, "my plan");
    player.storage.change_study(study);
    assert_eq!(
        player.storage.save_study(SaveTo::Source),
        Ok(Saved::InSavedGames)
    );

    for link in ["K c C", "K", "[Result north][Ending conceded] K c C g"] {
        player.ask(Opening::of_link(record(link)));
    }
    let [game] = &player.storage.list().games[..] else {
        panic!("{:?}", player.saved());
    };
    assert_says(&game.record, &["{my plan}", "2. C g", "conceded"]);
    assert_eq!(player.storage.last_game(), None);

    player.ask(Opening::of_link(record("K e")));
    assert_eq!(player.saved(), ["K c C g", "K e"]);
}

#[test]
fn a_study_has_one_copy_until_it_is_saved_even_through_a_reload() {
    let store = Desktop::new();
    let mut player = Player::new(store.folder(0));
    player.storage.open_study(record("K c"), None);
    for text in ["K c {one}", "K c {one two}"] {
        player.storage.change_study(record(text));
    }
    let mut reloaded = Storage::new(store.folder(1));
    reloaded.open_study(record("K c {one two}"), None);
    reloaded.change_study(record("K c {one two three}"));
    assert_eq!((player.saved().len(), player.deleted().len()), (1, 0));

    player.storage.open_study(record("K e"), None);
    player.storage.change_study(record("K e {mine}"));
    assert_eq!(
        player.storage.save_study(SaveTo::Source),
        Ok(Saved::NeedsName)
    );
    let file = store.elsewhere().join("mine.lam");
    player.storage.save_study(SaveTo::Chosen(file)).unwrap();
    assert_eq!(player.saved(), ["K c"]);

    player.storage.change_study(record("K e {mine too}"));
    let games = player.storage.list().games;
    let copy = games
        .into_iter()
        .find(|it| letters(it.record.game()) == "K e");
    let its_own_copy = SaveTo::Chosen(copy.unwrap().path.unwrap());
    player.storage.save_study(its_own_copy).unwrap();
    assert_eq!(player.saved(), ["K c", "K e"]);
}

#[test]
fn whatever_a_save_removes_is_kept() {
    let store = Desktop::new();
    let mut storage = Storage::new(store.folder(0));
    fs::create_dir(store.elsewhere()).unwrap();
    for (old, new) in [
        ("1. K c 2. C g (2... e {my analysis} 3. A)", "K c C g"),
        (&record("K c {first thoughts}").to_string(), "K c {second}"),
        (&record("[Event Cup] K c").to_string(), "K c"),
        (&record("L g G").to_string(), "K c"),
    ] {
        let file = put(&store.elsewhere(), "a.lam", old);
        storage.open_study(record(old), Some(file.clone()));
        storage.change_study(record(new));
        assert_eq!(storage.save_study(SaveTo::Source), Ok(Saved::InFile(file)));
        assert_eq!(
            deleted_texts(&mut storage)
                .iter()
                .filter(|it| *it == old)
                .count(),
            1
        );
    }
    storage.change_study(record("K c {only added}"));
    storage.save_study(SaveTo::Source).unwrap();
    assert_eq!(storage.list().deleted.len(), 4);

    let letter = put(&store.elsewhere(), "letter.lam", "Dear Ben");
    storage.save_as(&letter, &record("K c")).unwrap();
    assert_eq!(
        fs::read(letter.with_file_name("letter-unreadable.lam")).unwrap(),
        b"Dear Ben"
    );
}

#[test]
fn a_save_that_cannot_keep_what_it_removes_is_refused() {
    let scratch = scratch();
    put(scratch.path(), "games", "a file in the way");
    let file = put(scratch.path(), "a.lam", "L g G");
    let mut storage = Storage::new(open(scratch.path()));
    assert!(storage.save_as(&file, &record("K c")).is_err());
    assert_eq!(fs::read(file).unwrap(), b"L g G");
}

#[test]
fn a_download_is_never_taken_for_a_save() {
    let browser = Browser::start();
    let mut player = Player::new(browser.folder(0));
    player
        .storage
        .open_study(record("K c"), Some("downloads/theirs.lam".into()));
    player.storage.change_study(record("K c {mine}"));
    assert_eq!(
        player.storage.save_study(SaveTo::Source),
        Ok(Saved::NeedsName)
    );
    let offered = player
        .storage
        .save_study(SaveTo::Chosen("downloads/mine.lam".into()));
    assert!(matches!(offered, Ok(Saved::Offered(_))));
    assert!(player.storage.status().has_study_changes);
    drop(player);
    assert_says(
        &Storage::new(browser.folder(1)).list().games[0].record,
        &["{mine}"],
    );
}

#[test]
fn unsaved_work_is_listed_told_once_a_time_and_written_when_there_is_room() {
    let store = Desktop::new();
    let mut player = Player::new(store.folder(0));
    for moves in ["K c C", "L g G"] {
        store.fill_up();
        player.begin(moves);
        player
            .storage
            .folder
            .save_settings(&at_level(moves.as_bytes()[0] - b'H'));
        assert_eq!(player.storage.folder.take_problems().len(), 1);
        assert_says(
            player.storage.status().unsaved.unwrap(),
            &["the disk is full"],
        );
        assert_eq!(player.storage.list().games[0].path, None);
        assert!(player.storage.archive().to_json().contains(&moves[..3]));
        store.free();
        player.storage.retry();
        assert!(!player.storage.status().needs_retry);
    }
    drop(player);
    assert_eq!(Player::new(store.folder(0)).saved(), ["K c C", "L g G"]);
    assert_eq!(store.folder(0).load_settings(), at_level(4));
}

#[test]
fn a_full_storage_can_be_emptied_and_a_name_removed_for_good() {
    let browser = Browser::start();
    let mut player = Player::new(browser.folder(0));
    player.take_up(&record(
        "[South Zenebe] K c C {a game that takes some room}",
    ));
    browser.leave_room(Some(0));
    let game = player.storage.list().games.remove(0);
    assert!(player.storage.delete(game.path.as_ref().unwrap()).is_err());
    assert_eq!(player.saved(), ["K c C"]);
    player.storage.delete_for_good(&game).unwrap();
    let files = ["", "games", "games/deleted"].map(|it| browser.disk().list(it.as_ref()).unwrap());
    assert!(files.concat().is_empty() && player.storage.last_game().is_none());
    player.begin("L g");
    assert_eq!(player.storage.status().unsaved, None);
}

#[test]
fn a_game_that_has_grown_since_it_was_listed_is_not_deleted_for_good() {
    let store = Desktop::new();
    let [mut first, mut second] = [0, 1].map(|copy| Player::new(store.folder(copy)));
    first.begin("K c");
    let listed = second.storage.list().games.remove(0);
    first.play("C");
    second.storage.delete_for_good(&listed).unwrap();
    assert_eq!(second.saved(), ["K c C"]);
}

#[test]
fn all_games_open_again_from_one_download_and_count_only_for_their_owner() {
    let store = Desktop::new();
    let mut player = Player::new(store.folder(0));
    player.begin("K c");
    player.ask(Action::Concede);
    player.begin("L g G");
    player.storage.open_study(record("K e"), None);
    player.storage.change_study(record("K e {ጥንድ}"));
    let json = player.storage.archive().to_json();
    let file = put(&store.data(), "all.json", &json);

    for (is_own, results) in [(true, [0, 0, 1]), (false, [0; 3])] {
        let elsewhere = Desktop::new();
        let mut other = Player::new(elsewhere.folder(0));
        for _ in 0..2 {
            let Ok(Opened::Archive(archive)) = other.storage.open(&file) else {
                panic!("{json}");
            };
            other.storage.import(archive, is_own).unwrap();
        }
        assert_eq!((other.saved(), other.results(2)), (player.saved(), results));
        assert!(other.storage.archive().to_json().contains("{ጥንድ}"));
    }
    for (damaged, cause) in [
        (json[..json.len() - 9].to_owned(), "not a whole download"),
        (json.replace("L g", "L L"), "game "),
        (
            json.replace("\"lamlameta\": 1", "\"lamlameta\": 2"),
            "update Lamlameta",
        ),
    ] {
        let file = put(&store.data(), "all.json", damaged);
        assert_says(
            player.storage.open(&file).unwrap_err(),
            &["all.json", cause],
        );
    }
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
    let mut player = Player::new(open(scratch.path()));
    let mut kept = Vec::new();
    for (name, text) in damage {
        put(scratch.path(), name, text);
        player.storage.folder.save_settings(&at_level(3));
        player.begin("K");
        match &player.storage.folder.take_problems()[..] {
            [Problem::SetAside { kept_as, .. }] => kept.push(fs::read_to_string(kept_as).unwrap()),
            other => panic!("{other:?}"),
        }
        assert_eq!(player.storage.folder.load_settings(), at_level(3));
        assert_eq!(last_game(open(scratch.path())).unwrap(), "K");
    }
    assert_eq!(kept, damage.map(|(_, text)| text));
    assert!(scratch.path().join("settings-unreadable-2.toml").exists());
}

#[test]
fn an_autosave_that_cannot_be_kept_is_not_overwritten() {
    let scratch = scratch();
    put(scratch.path(), "games", "a file in the way");
    put(scratch.path(), "autosave.lam", "K c");
    let mut player = Player::new(open(scratch.path()));
    player.begin("L");
    let problems = player.storage.folder.take_problems();
    assert!(matches!(problems[..], [Problem::CannotWrite { .. }]));
    assert!(player.storage.archive().to_json().contains("K c"));
    drop(player);
    assert_eq!(last_game(open(scratch.path())).unwrap(), "K c");
}

#[test]
fn a_file_in_place_of_the_folder_is_reported_once() {
    let scratch = scratch();
    let mut player = Player::new(open(&put(scratch.path(), "data", "a file")));
    player.storage.folder.save_settings(&at_level(3));
    player.begin("K c");
    let problems = player.storage.folder.take_problems();
    assert_eq!(problems.len(), 1, "{problems:?}");
    assert_says(
        &problems[0],
        &["a file stands where a folder should be", "--data-dir"],
    );
}

#[test]
fn a_second_copy_overwrites_nothing_and_loses_no_game() {
    let scratch = scratch();
    let [mut first, mut second] = [0, 1].map(|_| Player::new(open(scratch.path())));
    first.storage.folder.save_settings(&at_level(1));
    first.begin("L");
    second.storage.folder.save_settings(&at_level(5));
    second.begin("K c");
    second.begin("K e");
    assert_eq!(first.storage.folder.take_problems(), []);
    assert_eq!(second.storage.folder.take_problems(), [Problem::SecondCopy]);
    assert_eq!(first.storage.folder.load_settings(), at_level(1));
    assert_eq!(last_game(open(scratch.path())).unwrap(), "L");
    assert_eq!(letters(second.storage.last_game().unwrap().game()), "K e");
    assert_eq!(first.saved(), ["K c", "K e"]);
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

#[test]
fn saving_settings_keeps_what_an_editor_or_another_tab_wrote() {
    let scratch = scratch();
    put(scratch.path(), "settings.toml", "language = 'de'");
    let mut folder = open(scratch.path());
    folder.load_settings();
    let theirs = "# Mine\nlanguage = 'de' # for now\nmuted = true\nnewer = 1\n[table]\nlevel = 1\n";
    let file = put(scratch.path(), "settings.toml", theirs);
    let name = "Max \"M\"\n".to_owned();
    folder.save_settings(&Settings {
        name: name.clone(),
        ..at_level(4)
    });
    let expected = Settings {
        name,
        muted: true,
        ..at_level(4)
    };
    assert_eq!(folder.load_settings(), expected);
    assert!(
        fs::read_to_string(file)
            .unwrap()
            .ends_with(&theirs.replace("'de'", "\"\""))
    );
}
