//! A game as a player meets it: undo, offers, advice, and what is kept on the disk.

use std::fs;
use std::sync::mpsc;
use std::time::Duration;

use bevy::prelude::*;
use bevy::window::WindowEvent;
use lamlameta::game::{Ending, Game, Side};
use lamlameta::internals::common::Screen;
use lamlameta::internals::engine::{Engine, Limit, puzzles};
use lamlameta::internals::events::FileRequested;
use lamlameta::internals::files::{Quality, Settings};
use lamlameta::internals::launch::{Mode, Options};
use lamlameta::internals::modes::{Advice, SavedGames};
use lamlameta::internals::platform::{JobCounter, Worker};
use lamlameta::internals::rules::CurrentGame;
use lamlameta::internals::session::{Action, Asker};
use lamlameta::record::Record;

use crate::table::{Table, awa, from, level};

fn play_a_round(table: &mut Table) {
    let awa = table.game().legal_moves().iter().last().unwrap();
    table.request(awa);
    table.until_my_turn();
}

#[test]
fn undo_goes_back_to_my_own_decision_and_redo_returns() {
    let mut table = Table::against(level(2), Record::default());
    play_a_round(&mut table);
    play_a_round(&mut table);
    let played = table.game().clone();
    table.press("undo");
    table.wait(2.0);
    assert_eq!(table.game(), &played.up_to(2));
    table.press("redo");
    assert_eq!(table.game(), &played);
    table.assert_seeds_match_the_rules();
}

#[test]
fn a_request_for_an_older_game_is_dropped() {
    let mut table = Table::two_people(Record::default());
    let late = (table.get::<CurrentGame>()).ask(Asker::Person, Action::Move(awa('c')));
    table.request(awa('K'));
    table.send(late);
    table.frames(2);
    assert_eq!(table.game().moves(), [awa('K')]);
}

#[test]
fn the_score_waits_for_the_capture_to_be_seen() {
    let mut table = Table::two_people(from(
        "1-0-0-0-0-0-0-0-0-0-0-0/2-3-0-2-1-0-0-0-0-0-2-1 S 9 9 20",
    ));
    table.request(awa('A'));
    assert_eq!(table.game().position().captured()[Side::South], 12);
    let mut seen = vec![table.shown().captured()[Side::South]];
    table.until("the capture", |table| {
        seen.push(table.shown().captured()[Side::South]);
        table.shown().is_still()
    });
    seen.dedup();
    assert_eq!(seen, [9, 10, 11, 12]);
}

#[test]
fn a_game_is_saved_after_every_move_and_continued_from_the_title() {
    let mut table = Table::against(level(1), Record::default());
    play_a_round(&mut table);
    let played = table.game().clone();
    let folder = table.quit();
    assert_eq!(
        Record::read(&folder.path().join("autosave.lam"))
            .unwrap()
            .game(),
        &played
    );

    let mut table = Table::open_in(folder, Mode::Title, default());
    table.press("continue");
    assert_eq!((table.screen(), table.game()), (Screen::Play, &played));
    play_a_round(&mut table);
    assert_eq!(
        table.game().moves().len(),
        4,
        "the computer still has its seat"
    );

    let unfinished = table.game().clone();
    for name in ["menu", "new-game", "start"] {
        table.press(name);
    }
    play_a_round(&mut table);
    table.send(FileRequested::ListGames);
    table.wait(0.1);
    let kept = table.get::<SavedGames>().games();
    let kept = Vec::from_iter(kept.iter().map(|saved| saved.record.game()));
    assert!(kept.len() == 2 && kept.contains(&&unfinished) && kept.contains(&table.game()));
}

#[test]
fn conceding_loses_and_can_be_taken_back() {
    let mut table = Table::against(level(1), "K c".parse().unwrap());
    for name in ["menu", "concede", "concede-confirm"] {
        table.press(name);
    }
    let outcome = table.game().outcome().unwrap();
    assert_eq!(
        (outcome.ending, outcome.winner),
        (Ending::Conceded, Some(Side::North))
    );
    table.press("close");
    table.press("undo");
    assert_eq!(
        (table.game().outcome(), table.game().moves().len()),
        (None, 2)
    );
}

#[test]
fn thirteen_pairs_bring_an_offer_to_end_there() {
    let mut table = Table::two_people(from(
        "3-1-0-1-0-0-0-0-3-0-0-0/1-1-0-0-4-0-0-0-0-0-0-0 N 13 4 40",
    ));
    table.press("end-here");
    let outcome = table.game().outcome().unwrap();
    assert_eq!(
        (outcome.ending, outcome.winner),
        (Ending::Conceded, Some(Side::South))
    );
}

#[test]
fn a_long_proven_ending_can_be_finished_for_the_player() {
    let mut table = Table::against(
        level(5),
        from("1-0-0-0-0-0-0-0-0-0-0-0/0-0-1-0-0-0-0-0-0-0-0-0 S 11 12 101"),
    );
    table.until("the offer", |table| {
        std::thread::sleep(std::time::Duration::from_millis(1));
        table.control("finish-for-me").is_some()
    });
    let length = table.get::<Advice>().long_ending().unwrap().len();
    table.press("finish-for-me");
    table.until("the result", |table| table.control("play-again").is_some());
    assert_eq!(table.game().moves().len(), length);
}

#[test]
fn a_hint_is_for_one_position_only() {
    let puzzle = &puzzles()[0];
    let mut table = Table::against(level(1), from(&puzzle.position.to_string()));
    table.press("hint");
    table.until("the hint", |table| table.get::<Advice>().hint().is_some());
    assert_eq!(table.get::<Advice>().hint().unwrap().awa, puzzle.solution);
    table.request(puzzle.solution);
    assert!(table.get::<Advice>().hint().is_none());
}

#[test]
fn the_move_list_jumps_to_any_position_and_the_computer_waits() {
    let record: Record = "K c C g".parse().unwrap();
    let mut table = Table::against(level(1), record.clone());
    table.press("moves");
    table.press("move-0");
    table.wait(3.0);
    assert_eq!(table.game(), &record.game().up_to(1));
    table.press("latest-position");
    assert_eq!(table.game(), record.game());
}

#[test]
fn undo_while_the_computer_thinks_takes_effect_at_once_and_no_reply_follows() {
    let mut table = Table::against(level(5), Record::default());
    table.request(awa('K'));
    table.frames(2);
    assert!(
        table.get::<JobCounter>().is_busy(),
        "frames go on while it thinks"
    );
    table.ask(Action::Undo);
    table.frame();
    assert!(table.game().moves().is_empty() && table.shown().is_still());
    table.wait(10.0);
    assert!(table.game().moves().is_empty() && !table.get::<JobCounter>().is_busy());
}

#[test]
fn dropping_a_job_stops_its_search_and_frees_the_worker() {
    let job_counter = JobCounter::default();
    let worker = Worker::start(Engine::new(), &job_counter);
    let (begins, begun) = mpsc::channel();
    let endless = worker.ask(move |engine, stop| {
        begins.send(()).unwrap();
        engine.analyse(&Game::default(), Limit::Nodes(u64::MAX), stop)
    });
    let next = worker.ask(|_, _| Some("done"));
    begun.recv().unwrap();
    assert_eq!(next.result(), None);
    drop(endless);
    assert_eq!(next.result_within(Duration::from_secs(240)), Some("done"));
}

#[test]
fn the_rules_take_a_move_only_from_whoever_has_it() {
    let mut table = Table::against(level(1), Record::default());
    let mut moves_after = |letter, by| {
        let request = table
            .get::<CurrentGame>()
            .ask(by, Action::Move(awa(letter)));
        table.send(request);
        table.frame();
        table.game().moves().len()
    };
    assert_eq!(moves_after('K', Asker::Computer), 0);
    assert_eq!(moves_after('K', Asker::Playback), 0);
    assert_eq!(moves_after('K', Asker::Person), 1);
    assert_eq!(moves_after('c', Asker::Person), 1);
    assert_eq!(moves_after('c', Asker::Computer), 2);
}

#[test]
fn a_dropped_file_opens_and_a_broken_one_only_gets_a_message() {
    let mut table = Table::open(Mode::Title);
    for (name, text) in [
        ("broken.lam", "C a A g C"),
        ("a game é.lam", "\u{feff}1. k C\r\n"),
    ] {
        let path_buf = table.folder.path().join(name);
        fs::write(&path_buf, text).unwrap();
        table.send(WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile {
            window: Entity::PLACEHOLDER,
            path_buf,
        }));
        table.wait(0.2);
        if name == "broken.lam" {
            table.press("ok");
            assert_eq!(table.screen(), Screen::Title);
        }
    }
    assert_eq!(
        (table.screen(), table.game().moves()),
        (Screen::Play, &[awa('K'), awa('c')][..])
    );
    let copy = table.folder.path().join("copy.lam");
    table.send(FileRequested::SaveAs(copy.clone()));
    table.wait(0.2);
    assert_eq!(Record::read(&copy).unwrap().game(), table.game());
}

#[test]
fn settings_last_but_options_from_the_command_line_do_not() {
    let options = Options {
        quality: Some(Quality::High),
        ..default()
    };
    let mut table = Table::open_in(tempfile::tempdir().unwrap(), Mode::Title, options);
    table.press("settings");
    table.press("reduced-motion-on");
    let table = Table::open_in(table.quit(), Mode::Title, default());
    let settings = table.get::<Settings>();
    assert_eq!(
        (settings.reduced_motion, settings.quality),
        (true, Quality::Auto)
    );
}

#[test]
fn damaged_files_get_a_message_and_play_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["settings.toml", "autosave.lam"] {
        fs::write(folder.path().join(name), "[[ not what it should be").unwrap();
    }
    let mut table = Table::open_in(folder, Mode::Title, default());
    table.wait(0.2);
    for name in ["ok", "new-game", "start"] {
        table.press(name);
    }
    play_a_round(&mut table);
    let files = fs::read_dir(table.folder.path())
        .unwrap()
        .filter_map(|entry| fs::read(entry.unwrap().path()).ok());
    assert_eq!(
        files.filter(|bytes| bytes.starts_with(b"[[ not")).count(),
        2
    );
}
