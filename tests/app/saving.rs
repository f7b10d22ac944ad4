//! Nothing that a player has made is lost, and nothing is called saved until it is.

use std::fs;
use std::path::{Path, PathBuf};

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy::window::{WindowCloseRequested, WindowEvent};
use lamlameta::internals::common::{InterfaceArea, Screen};
use lamlameta::internals::engine::Level;
use lamlameta::internals::events::{FileRequested, Pasted};
use lamlameta::internals::files::Results;
use lamlameta::internals::launch::Mode;
use lamlameta::internals::modes::SavedGames;
use lamlameta::internals::rules::CurrentGame;
use lamlameta::record::Record;

use crate::study::{comment, studying_file};
use crate::table::{Table, awa, level};

fn press(table: &mut Table, names: &str) {
    for name in names.split(' ') {
        table.press(name);
        table.wait(0.1);
    }
}

fn texts_in(folder: PathBuf) -> Vec<String> {
    let files = fs::read_dir(folder).into_iter().flatten();
    Vec::from_iter(files.filter_map(|file| fs::read_to_string(file.unwrap().path()).ok()))
}

fn is_in(folder: PathBuf, words: &str) -> bool {
    texts_in(folder).iter().any(|text| text.contains(words))
}

fn data(table: &Table, name: &str) -> PathBuf {
    table.folder.path().join(name)
}

fn file_with(text: &str) -> (tempfile::TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.lam");
    fs::write(&file, text).unwrap();
    (folder, file)
}

/// How many saved games there are, and how many were lost against level 2.
fn saved_and_lost(table: &mut Table) -> (usize, usize) {
    table.send(FileRequested::ListGames);
    table.wait(0.1);
    let games = table.get::<SavedGames>().games();
    (games.len(), Results::against(Level::ALL[1], games).lost)
}

/// No game can be written while a file stands in the folder's place.
fn block(games: &Path) {
    fs::write(games, "").unwrap();
}

fn close_the_window(table: &mut Table) {
    let window = Entity::PLACEHOLDER;
    table.send(WindowEvent::from(WindowCloseRequested { window }));
}

fn has_quit(table: &mut Table) -> bool {
    (0..8).any(|_| {
        table.wait_for_workers();
        table.frame();
        !table.recent::<AppExit>().is_empty()
    })
}

#[test]
fn an_undo_leaves_the_game_that_another_tab_has_saved() {
    let mut table = Table::against(level(2), "K c".parse().unwrap());
    press(&mut table, "menu concede concede-confirm close");
    fs::write(data(&table, "autosave.lam"), "1. L g 2. G").unwrap();
    press(&mut table, "undo");
    assert!(is_in(data(&table, "games"), "1. L g 2. G"));
}

#[test]
fn a_variation_that_a_save_removes_can_be_brought_back() {
    let (_folder, file) = file_with("1. K c 2. C g (2... e {my analysis} 3. A)");
    let mut table = studying_file(&file);
    table.letter("o");
    table.key(Key::Delete);
    press(&mut table, "save");
    assert!(!fs::read_to_string(&file).unwrap().contains("my analysis"));
    let deleted = texts_in(data(&table, "games/deleted"));
    assert_eq!(deleted, ["1. K c 2. C g (2... e {my analysis} 3. A)"]);
}

#[test]
fn a_file_that_has_changed_brings_a_question_and_neither_version_is_lost() {
    for (answer, in_the_file, other, folder) in [
        ("keep-both", "{theirs}", "{mine}", "games"),
        ("cancel", "{theirs}", "{mine}", "games"),
        ("files-overwrite", "{mine}", "{theirs}", "games/deleted"),
    ] {
        let (_folder, file) = file_with("K c");
        let mut table = studying_file(&file);
        comment(&mut table, "mine");
        fs::write(&file, "K c {theirs}").unwrap();
        press(&mut table, "save");
        assert_eq!(fs::read_to_string(&file).unwrap(), "K c {theirs}");
        press(&mut table, answer);
        assert!(fs::read_to_string(&file).unwrap().contains(in_the_file));
        assert!(is_in(data(&table, folder), other), "{answer}");
    }
}

#[test]
fn an_unsaved_study_is_shown_asked_about_and_written_once_there_is_room() {
    let (_folder, file) = file_with("K c");
    let mut table = studying_file(&file);
    block(&data(&table, "games"));
    comment(&mut table, "mine");
    table.wait(0.1);
    press(&mut table, "ok close");
    assert_eq!(table.screen(), Screen::Study);
    press(&mut table, "close-anyway");
    assert_eq!(table.screen(), Screen::Title);
    assert!(table.control("not-saved").is_some());

    fs::remove_file(data(&table, "games")).unwrap();
    table.wait(6.0);
    assert!(is_in(data(&table, "games"), "{mine}"));
    assert!(table.control("not-saved").is_none() && table.says("is saved now"));
}

#[test]
fn quitting_tries_again_and_asks_before_a_game_is_lost() {
    let mut table = Table::two_people(Record::default());
    block(&data(&table, "games"));
    for letter in ['K', 'c', 'C'] {
        table.request(awa(letter));
    }
    close_the_window(&mut table);
    assert!(!has_quit(&mut table) && table.control("quit-anyway").is_some());
    fs::remove_file(data(&table, "games")).unwrap();
    close_the_window(&mut table);
    assert!(has_quit(&mut table));
    assert!(is_in(data(&table, "games"), "1. K c 2. C"));
}

#[test]
fn a_record_that_would_grow_too_large_is_refused_and_its_file_stays() {
    let text = format!("K c {{{}}} C", "z".repeat((1 << 20) - 20));
    let (_folder, file) = file_with(&text);
    let mut table = studying_file(&file);
    press(&mut table, "save");
    assert!(table.says("1 MiB"));
    assert!(fs::read_to_string(&file).unwrap() == text);
    assert_eq!(texts_in(data(&table, "games/deleted")).len(), 0);
}

#[test]
fn a_game_is_deleted_for_good_with_its_players_name() {
    let mut table = Table::two_people("[South Zenebe] K c C".parse().unwrap());
    press(&mut table, "menu concede concede-confirm to-title");
    press(&mut table, "saved-games delete-0 tab-deleted");
    press(&mut table, "delete-for-good-0 cancel");
    assert!(table.says("Zenebe"));
    press(&mut table, "empty-deleted delete-for-good");
    for folder in ["", "games", "games/deleted"] {
        assert!(!is_in(data(&table, folder), "Zenebe"), "in {folder:?}");
    }
}

#[test]
fn a_concession_that_is_taken_back_is_no_game_of_its_own() {
    let mut table = Table::against(level(2), "K c".parse().unwrap());
    press(&mut table, "menu concede concede-confirm close undo");
    table.request(awa('C'));
    table.until_my_turn();
    press(&mut table, "menu concede concede-confirm");
    assert_eq!(saved_and_lost(&mut table), (1, 1));
}

#[test]
fn a_game_that_is_taken_up_again_stays_one_saved_game() {
    let mut table = Table::two_people("K c".parse().unwrap());
    for letter in ['C', 'g'] {
        table.send(Pasted("L".into()));
        table.wait(0.1);
        press(&mut table, "menu to-title saved-games open-0");
        table.request(awa(letter));
    }
    table.send(Pasted("L".into()));
    table.wait(0.1);
    assert_eq!(saved_and_lost(&mut table), (1, 0));
    assert!(is_in(data(&table, "games"), "1. K c 2. C g"));
}

#[test]
fn a_friends_finished_study_is_no_loss_of_mine_and_leaves_continue() {
    let theirs = "[South Human][North \"Level 2\"][Result north][Ending conceded]\nK c {hm} C g";
    let (_folder, file) = file_with(theirs);
    let mut table = Table::two_people("L g".parse().unwrap());
    table.send(FileRequested::Open(file));
    table.wait(0.2);
    assert_eq!(saved_and_lost(&mut table).1, 0);
    assert_eq!(table.screen(), Screen::Study);
    press(&mut table, "values");
    comment(&mut table, "mine");
    assert_eq!(saved_and_lost(&mut table), (2, 0));
    let unfinished = table.get::<SavedGames>().unfinished().unwrap();
    assert_eq!(unfinished.game().moves(), [awa('L'), awa('g')]);
}

#[test]
fn a_match_over_several_links_is_one_saved_game_that_grows_to_its_end() {
    let mut table = Table::open(Mode::Title);
    let open = |table: &mut Table, record: &Record| {
        let fragment = lamlameta::internals::record::fragment(record).unwrap();
        table.send(Pasted(format!("https://museum.example/{fragment}")));
        table.wait(0.1);
    };
    let mut link: Record = "[Date 2027-01-01] K".parse().unwrap();
    for (mine, theirs) in [('c', 'C'), ('g', 'A')] {
        open(&mut table, &link);
        table.request(awa(mine));
        link = table.get::<CurrentGame>().whole_game();
        let mut game = link.game().clone();
        game.play(awa(theirs)).unwrap();
        link.set_game(game);
    }
    let mut game = link.game().clone();
    game.concede(lamlameta::game::Side::South).unwrap();
    link.set_game(game);
    open(&mut table, &link);
    assert_eq!(saved_and_lost(&mut table), (1, 0));
    assert_eq!(
        table.get::<SavedGames>().games()[0].record.game(),
        link.game()
    );
}

#[test]
fn saving_is_told_by_a_notice_that_stops_nothing_and_goes_by_itself() {
    let (_folder, file) = file_with("K c");
    let mut table = studying_file(&file);
    press(&mut table, "save");
    assert!(table.says("is saved as") && !table.get::<InterfaceArea>().modal);
    table.wait(10.0);
    assert!(!table.says("is saved as"));
}
