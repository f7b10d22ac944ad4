//! What is pasted opens as a game, or is refused with its cause, and no game is lost.

use std::fs;
use std::path::PathBuf;

use lamlameta::internals::common::Screen;
use lamlameta::internals::events::Pasted;
use lamlameta::internals::launch::Mode;
use lamlameta::record::Record;

use crate::table::{Table, awa, vectors};

const POSITION: &str = "0-3-3-0-3-3-0-3-3-0-1-4/1-3-3-0-3-3-0-3-3-0-3-3 N 0 0 2";

fn paste(table: &mut Table, text: &str) {
    table.send(Pasted(text.to_owned()));
    table.wait(0.1);
}

#[test]
fn a_record_or_a_position_opens_however_it_was_copied() {
    for text in [
        POSITION,
        &format!("  {POSITION}\r\n"),
        "1. K",
        "\u{feff}[South \"Ann\"]\r\nk\r\n",
    ] {
        let mut table = Table::open(Mode::Title);
        table.press("settings");
        paste(&mut table, text);
        assert_eq!(table.screen(), Screen::Play, "{text}");
        assert_eq!(
            table
                .game()
                .positions()
                .iter()
                .filter(|it| it.to_string() == POSITION)
                .count(),
            1
        );
    }
}

#[test]
fn the_unfinished_game_is_kept() {
    let mut table = Table::two_people("[South \"Ann\"]\nK c".parse().unwrap());
    table.request(awa('C'));
    paste(&mut table, "[South \"Ben\"]\nL");
    let folder = table.quit();
    let kept = fs::read_dir(folder.path().join("games")).unwrap();
    let kept: Vec<_> = kept
        .map(|file| fs::read_to_string(file.unwrap().path()).unwrap())
        .collect();
    assert!(
        kept.len() == 1 && kept[0].contains("Ann") && kept[0].contains("2. C"),
        "{kept:?}"
    );
}

#[test]
fn anything_else_is_refused_with_its_cause() {
    let mut table = Table::two_people("K c".parse().unwrap());
    let game = table.game().clone();
    for (text, cause) in [
        ("", "neither moves nor a position"),
        ("See you on Tuesday", "\"See\" is not a move"),
        ("https://museum.example/#game=%5BCheck%20", "cut short"),
        ("K c C c", "move 4 (2… c) is not legal"),
        (&POSITION.replace("1-4", "1-5"), "add up to 49"),
        (&POSITION.replace("-1-4", ""), "has 10 awa"),
        (&"K c ".repeat(300_000), "1 MiB"),
    ] {
        paste(&mut table, text);
        assert!(table.says(cause), "{cause}");
        assert_eq!(*table.game(), game);
        table.press("ok");
    }
}

#[test]
fn a_game_that_others_finished_is_studied_and_so_is_any_that_is_pasted_into_a_study() {
    let finished = vectors("short-games.jsonl").remove(0);
    let mut table = Table::open(Mode::Title);
    paste(&mut table, &finished.to_string());
    assert_eq!(
        (table.screen(), table.game()),
        (Screen::Study, finished.game())
    );
    paste(&mut table, "K c C");
    table.wait(3.0);
    assert_eq!(
        (table.screen(), table.game().moves().len()),
        (Screen::Study, 3)
    );
    assert!(!table.quit().path().join("autosave.lam").exists());
}

#[test]
fn a_links_game_is_played_on_beside_the_players_own() {
    let mut table = Table::two_people("L g".parse().unwrap());
    table.request(awa('G'));
    paste(&mut table, "https://museum.example/game/#game=KcC");
    table.wait(3.0);
    assert_eq!(
        table.game().moves().len(),
        3,
        "no computer answers a friend"
    );
    table.request(awa('g'));
    for name in ["menu", "to-title", "continue"] {
        table.press(name);
    }
    table.request(awa('e'));

    let folder = table.quit();
    let moves = |file: PathBuf| {
        Record::read(&file)
            .unwrap()
            .game()
            .moves()
            .iter()
            .map(|awa| awa.letter())
            .collect::<String>()
    };
    assert_eq!(moves(folder.path().join("autosave.lam")), "LgGe");
    let kept = fs::read_dir(folder.path().join("games")).unwrap();
    let mut kept = Vec::from_iter(kept.map(|file| moves(file.unwrap().path())));
    kept.sort();
    assert_eq!(kept, ["KcCg", "LgGe"]);
}
