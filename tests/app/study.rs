//! The study board: its moves, variations and comments, and what it leaves alone.

use std::fs;
use std::path::{Path, PathBuf};

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use lamlameta::game::{Awa, Game};
use lamlameta::internals::common::{BOWL_RADIUS, InterfaceArea, Lens, Screen, layout};
use lamlameta::internals::events::FileRequested;
use lamlameta::internals::files::{DataFolder, Storage};
use lamlameta::internals::launch::{Mode, Options};
use lamlameta::internals::modes::Study;
use lamlameta::internals::rules::CurrentGame;
use lamlameta::internals::ui::Canvas;
use lamlameta::record::Record;

use crate::listener::Listener;
use crate::table::{LONGEST_RELAY, Table, awa, from, level, vectors};

pub fn studying(record: Record, file: Option<PathBuf>) -> Table {
    let record = Some(record);
    Table::open(Mode::study(record, file))
}

/// With the engine off, so that waiting for the disk is not waiting for a search.
pub fn studying_file(file: &Path) -> Table {
    let mut table = studying(Record::read(file).unwrap(), Some(file.to_owned()));
    table.press("values");
    table
}

/// Plays a move that the study does not have yet.
fn try_a_move(table: &mut Table) -> Game {
    let study = table.get::<Study>();
    let children = &study.record()[study.here()].children;
    let known: Vec<_> = children
        .iter()
        .map(|&it| study.record()[it].origin.unwrap().1)
        .collect();
    let new = table
        .game()
        .legal_moves()
        .iter()
        .find(|awa| !known.contains(awa));
    table.letter(&new.unwrap().to_string());
    table.until_still();
    table.game().clone()
}

pub fn comment(table: &mut Table, text: &str) {
    if table.control("comment-text").is_some() {
        table.press("comment-text");
    } else {
        table.press("comment");
    }
    table.input().write(text);
    table.frames(3);
    table.key(Key::Escape);
}

fn kept(folder: &Path) -> Vec<String> {
    let files = fs::read_dir(folder.join("games")).into_iter().flatten();
    Vec::from_iter(files.filter_map(|file| fs::read_to_string(file.unwrap().path()).ok()))
}

#[test]
fn a_long_game_is_studied_saved_and_found_again_with_its_main_line_unchanged() {
    let mut games = vectors("games.jsonl").into_iter();
    let game = games
        .find(|it| it.game().moves().len() > 200)
        .unwrap()
        .game()
        .up_to(200);
    let folder = tempfile::tempdir().unwrap();
    let (file, text) = (
        folder.path().join("a game.lam"),
        Record::new(game.clone()).to_string(),
    );
    fs::write(&file, &text).unwrap();
    let mut table = studying_file(&file);
    assert_eq!((table.screen(), table.game()), (Screen::Study, &game));

    let mut notes = vec![(try_a_move(&mut table), "Beyond the end")];
    comment(&mut table, notes[0].1);
    table.key(Key::Home);
    table.press("move-5");
    notes.push((game.up_to(6), "Black cabbage, {and} ጥንድ (é)"));
    comment(&mut table, notes[1].1);
    assert_eq!(table.game(), &game.up_to(6), "typed letters are no moves");
    for text in ["In a variation", "In one within it", "And one within that"] {
        try_a_move(&mut table);
        notes.push((try_a_move(&mut table), text));
        comment(&mut table, text);
        table.key(Key::ArrowLeft);
    }
    assert_eq!(fs::read_to_string(&file).unwrap(), text);
    table.press("save");
    table.wait(0.2);
    table.press("ok");
    assert_eq!(kept(table.quit().path()), [""; 0], "it needs no copy now");

    let mut table = studying_file(&file);
    assert_eq!(table.game(), &game);
    let mut tree = table.get::<Study>().record().clone();
    let size = tree.size();
    for (line, text) in &notes {
        let node = tree.add_line(line);
        assert_eq!(tree[node].comment, *text);
    }
    assert_eq!((size, tree.size()), (1 + 200 + 7, size));
    table.key(Key::Home);
    let deepest = &notes[4].0;
    table.press(&format!("variation-{}", tree.add_line(deepest).number()));
    assert!(table.game() == deepest && table.says("And one within that"));
    table.assert_seeds_match_the_rules();
}

#[test]
fn keys_step_through_the_moves_and_none_is_dropped() {
    let game = vectors("short-games.jsonl")[0].game().clone();
    let mut table = studying(Record::new(game.clone()), None);
    table.press("values");
    table.key(Key::Home);
    (0..5).for_each(|_| table.input().key(Key::ArrowRight));
    table.frames(3);
    assert_eq!(table.game(), &game.up_to(5));
    table.key(Key::ArrowLeft);
    table.key(Key::ArrowRight);
    assert!(!table.shown().is_still(), "a step forward is sown");
    table.key(Key::ArrowLeft);
    let trial = try_a_move(&mut table);
    for expected in [game.up_to(5), trial] {
        table.letter("o");
        assert_eq!(table.game(), &expected);
    }
    table.key(Key::Delete);
    table.key(Key::Delete);
    assert_eq!(
        table.get::<Study>().record().clone(),
        Record::new(game.clone())
    );
    table.key(Key::End);
    assert_eq!(table.game(), &game);
    table.assert_seeds_match_the_rules();
}

#[test]
fn a_game_waits_unchanged_behind_its_study_and_the_study_is_kept() {
    let mut table = Table::against(level(1), "K c C g".parse().unwrap());
    let (record, autosave) = (
        table.get::<CurrentGame>().record().clone(),
        table.folder.path().join("autosave.lam"),
    );
    for name in ["moves", "study", "values"] {
        table.press(name);
    }
    let tried = try_a_move(&mut table);
    table.wait(3.0);
    assert_eq!(table.game(), &tried, "the computer does not reply");
    try_a_move(&mut table);
    table.press("close");
    assert_eq!(
        (table.screen(), table.game()),
        (Screen::Play, record.game())
    );
    table.wait(0.2);
    assert_eq!(Record::read(&autosave).unwrap(), record);
    let copies = kept(table.folder.path());
    assert!(
        copies.len() == 2 && copies.iter().any(|it| it.contains("(2... g 3. A ")),
        "{copies:?}"
    );

    table.request(awa('A'));
    table.until_my_turn();
    assert_eq!(
        table.game().moves().len(),
        6,
        "the computer has its seat back"
    );
}

#[test]
fn a_failed_save_loses_nothing() {
    let mut table = studying("K c".parse().unwrap(), None);
    table.press("values");
    comment(&mut table, "mine");
    let in_the_way = table.folder.path().join("file");
    fs::write(&in_the_way, "").unwrap();
    table.send(FileRequested::SaveAs(in_the_way.join("study.lam")));
    table.wait(0.2);
    assert!(table.says("could not be written"));
    assert!(kept(table.quit().path())[0].contains("{mine}"));
}

#[test]
fn in_play_the_list_stays_open_and_a_key_shows_the_last_move_again() {
    let mut table = Table::against(level(1), "K c".parse().unwrap());
    table.press("moves");
    table.letter("c");
    table.until_my_turn();
    let game = table.game().clone();
    assert!(table.control("move-3").is_some());
    table.letter("w");
    assert_eq!(
        table.shown().sowing().map(|it| &it.played),
        game.retrace(3).as_ref()
    );
    table.until_calm();
    assert_eq!(table.game(), &game);
    table.assert_seeds_match_the_rules();
}

#[test]
fn a_position_is_set_up_by_hand() {
    let mut table = Table::open(Mode::Title);
    for name in [
        "study",
        "values",
        "set-up",
        "set-up-empty",
        "awa-A",
        "awa-k",
        "awa-k",
    ] {
        table.press(name);
    }
    assert!(table.control("set-up-done").is_none() && table.says("only in pairs"));
    for name in ["awa-c", "pair-to-north", "set-up-done"] {
        table.press(name);
    }
    assert_eq!(
        table.game().position().to_string(),
        "1-0-0-0-0-0-0-0-0-0-0-0/0-0-1-0-0-0-0-0-0-0-2-0 S 11 11 3"
    );
    table.letter("a");
    table.until_still();
    assert_eq!(table.text_of("move-0"), "2. A+1");
    table.press("close");
    assert_eq!(table.screen(), Screen::Title);
}

#[test]
fn no_card_covers_an_awa_or_another_control_at_any_aspect() {
    let mut games = vectors("games.jsonl").into_iter();
    let record = games.find(|it| it.game().moves().len() > 200).unwrap();
    let record = Record::new(record.game().up_to(21));
    let sizes = [(960, 720), (1280, 720), (2520, 1080), (720, 1280)];
    for (size, language) in sizes
        .into_iter()
        .flat_map(|it| ["en", "de", "am"].map(|tag| (it, tag)))
    {
        let (record, file) = (Some(record.clone()), None);
        let options = Options {
            size: Some(size),
            language: Some(language.to_owned()),
            ..default()
        };
        let mut table = Table::open_in(
            tempfile::tempdir().unwrap(),
            Mode::study(record, file),
            options,
        );
        table.press("values");
        for (camera, tab) in [("0", "engine"), ("0", "comment"), ("4", "comment")] {
            table.letter(camera);
            table.press(tab);
            table.until_framed();
            table.frames(3);
            let place = format!("{tab} from camera {camera}, in {language} at {size:?}");
            for awa in Awa::all() {
                for out in [Vec3::X, Vec3::NEG_X, Vec3::Z, Vec3::NEG_Z] {
                    let rim = table
                        .get::<Lens>()
                        .project(layout::awa_centre(awa) + out * BOWL_RADIUS);
                    assert!(
                        !table.get::<InterfaceArea>().hides(rim.unwrap()),
                        "{awa}: {place}"
                    );
                }
            }
            let controls = table.get::<Canvas>().controls.iter();
            let controls: Vec<_> = controls.filter(|it| !it.is_clipped).collect();
            for (index, control) in controls.iter().enumerate() {
                let mut others = controls[..index].iter();
                let other =
                    others.find(|it| !it.rect.inflate(-0.5).intersect(control.rect).is_empty());
                assert!(other.is_none(), "{control:?} on {other:?}: {place}");
            }
        }
    }
}

#[test]
fn deleted_moves_can_be_brought_back() {
    let mut table = studying(Record::default(), None);
    table.press("values");
    let game = (0..4).map(|_| try_a_move(&mut table)).last().unwrap();
    for key in [Key::Home, Key::ArrowRight, Key::Delete] {
        table.key(key);
    }
    assert!(table.game().moves().is_empty());
    let folder = table.quit();
    let deleted = Storage::new(DataFolder::open(Some(folder.path().to_owned())))
        .list()
        .deleted;
    let deleted: Vec<_> = deleted.iter().map(|it| it.record.game()).collect();
    assert_eq!(deleted, [&game]);
}

#[test]
fn a_position_that_was_set_up_is_kept() {
    let position = from(LONGEST_RELAY);
    let table = studying(position.clone(), None);
    assert_eq!(kept(table.quit().path()), [position.to_string()]);
}

#[test]
fn a_listener_hears_comments_and_the_engines_verdict() {
    let record = "K c {Too hasty} C".parse().unwrap();
    let mut listener = Listener::at(studying(record, None));
    listener.press(Key::ArrowLeft);
    listener.wait_for(&["Too hasty"]);
    listener.wait_for(&["The game is level", "stands better"]);
}
