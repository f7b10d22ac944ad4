//! The engine on the study board: values, threats, the review and "try again".

use std::fs;

use bevy::input::keyboard::Key;
use lamlameta::game::{Format, Game, Rules, Side};
use lamlameta::internals::common::Screen;
use lamlameta::internals::engine::{Theme, Values, puzzles};
use lamlameta::internals::modes::{GameReview, Retry, Study, Valuation};
use lamlameta::internals::rules::CurrentGame;
use lamlameta::record::Record;

use crate::study::studying;
use crate::table::{Table, from, level, vectors};

fn values(table: &Table) -> Option<&Values> {
    table.get::<Valuation>().values()
}

fn until_reviewed(table: &mut Table) {
    table.until("the review", |table| {
        table.get::<GameReview>().finished().is_some()
    });
    table.frames(3);
}

#[test]
fn values_deepen_on_the_board_and_end_as_the_command_gives_them() {
    let record: Record = "[Rules strict] K c C g".parse().unwrap();
    let mut table = studying(record.clone(), None);
    let mut depths = Vec::new();
    table.until("the last look", |table| {
        depths.extend(values(table).map(|values| values.analysis.depth));
        !table.get::<Valuation>().is_deepening()
    });
    assert!(
        depths.is_sorted() && depths.first() < depths.last(),
        "{depths:?}"
    );

    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_lamlameta"));
    let command = command
        .args(["analyse", "-", "--json"])
        .write_stdin(record.to_string());
    let report: serde_json::Value = serde_json::from_slice(&command.unwrap().stdout).unwrap();
    let moves = &values(&table).unwrap().moves;
    assert_eq!(moves.len(), record.game().legal_moves().len());
    for value in moves {
        let printed = report["values"][value.awa.to_string()].as_f64().unwrap();
        assert!(
            (printed - f64::from(value.margin)).abs() < 0.006,
            "{value:?} in {report}"
        );
        let tenths = format!("{:.1}", (value.margin.abs() * 10.0).round() / 10.0);
        let is_at_the_awa = |(text, place): &(String, bevy::math::Rect)| {
            text.ends_with(&tenths) && (place.center().x - table.pixel_of(value.awa).x).abs() < 45.0
        };
        assert!(table.painted().iter().any(is_at_the_awa), "{value:?}");
    }
}

#[test]
fn a_proven_line_is_played_out_to_its_margin() {
    let position = "0-0-0-0-0-0-0-0-0-1-1-0/0-0-0-0-0-0-0-0-0-1-1-0 S 11 11 101";
    let mut table = studying(
        format!("[Rules strict][Position \"{position}\"]")
            .parse()
            .unwrap(),
        None,
    );
    table.until("the proof", |table| {
        !table.get::<Valuation>().is_deepening()
    });
    let line = table.get::<Valuation>().best_line().to_vec();
    assert!(values(&table).unwrap().analysis.exact && table.says("Proven") && line.len() > 2);
    table.press("best-line");
    table.until("the line", |table| {
        !table.get::<Study>().is_playing_a_line()
    });
    assert_eq!(table.game().moves(), line);
}

#[test]
fn the_opponents_threat_is_named_and_their_awa_can_be_pointed_at() {
    let position = "1-0-0-0-0-0-0-0-0-0-0-0/2-3-0-2-1-0-0-0-0-0-2-1 N 9 9 20";
    let mut table = studying(from(position), None);
    table.until("the values", |table| values(table).is_some());
    assert!(table.says("South threatens to capture 3 pairs from A."));
    table.key(Key::ArrowDown);
    assert!(
        table.says("If South were to move: This sowing ends in the double ring. It captures 3")
    );
    table.key(Key::Enter);
    assert_eq!(table.game().moves(), []);
}

#[test]
fn between_two_people_the_engine_says_nothing_until_the_game_is_over() {
    let mut table = Table::two_people("K c C g".parse().unwrap());
    for name in ["menu", "study", "review", "engine"] {
        table.press(name);
    }
    table.wait(1.0);
    assert!(values(&table).is_none() && table.get::<GameReview>().finished().is_none());
    assert!(table.screen() == Screen::Study && table.says("without hints"));
    for name in ["close", "menu", "concede", "concede-confirm", "review"] {
        table.press(name);
    }
    table.until("the values", |table| values(table).is_some());
}

#[test]
fn the_better_move_is_hidden_until_the_player_has_found_it() {
    let puzzle = puzzles()
        .iter()
        .filter(|it| it.theme == Theme::Capture)
        .max_by_key(|it| it.pairs)
        .unwrap();
    let mut game = Game::starting_at(puzzle.position, Rules::Standard, Format::Full);
    let wrong: Vec<_> = game
        .legal_moves()
        .iter()
        .filter(|&it| it != puzzle.solution)
        .collect();
    game.play(wrong[0]).unwrap();
    game.concede(Side::South).unwrap();
    let mut table = Table::against(level(1), Record::new(game));
    table.press("review");
    until_reviewed(&mut table);
    table.press("turning-point-0");
    table.wait(0.5);
    assert!(table.says("Find a better move") && values(&table).is_none());

    table.request(wrong[1]);
    table.until("the verdict", |table| table.control("try-again").is_some());
    assert!(values(&table).is_none());
    table.press("try-again");
    table.request(puzzle.solution);
    table.until("the verdict", |table| table.says("is the move"));
    assert!(table.says(&format!(
        "{} captures {} pairs",
        puzzle.solution, puzzle.pairs
    )));
}

#[test]
fn a_review_lists_my_own_moves_and_play_goes_on_from_one() {
    let record = vectors("short-games.jsonl").remove(1);
    let mut table = Table::against(level(1), record.clone());
    table.press("review");
    table.press("engine");
    table.press("values");
    table.press("review");
    until_reviewed(&mut table);
    let review = table.get::<GameReview>().finished().unwrap().clone();
    let mine = review
        .turning_points
        .iter()
        .filter(|it| it.played.owner() == Side::South);
    let mine: Vec<_> = mine.collect();
    assert_eq!(table.get::<Retry>().points(&review), mine);
    table.press("turning-point-0");
    table.press("show-me");
    assert!(table.says(&format!("choice is {}", mine[0].better)));
    table.wait(2.0);
    assert_eq!(table.game(), &record.game().up_to(mine[0].index));

    table.press("play-on-from-here");
    table.request(mine[0].better);
    table.until_my_turn();
    let current = table.get::<CurrentGame>();
    assert_eq!(
        (table.screen(), current.seats().lone_human()),
        (Screen::Play, Some(Side::South))
    );
    let saved = fs::read_dir(table.folder.path().join("games")).unwrap();
    let saved = saved.map(|file| Record::read(&file.unwrap().path()).unwrap());
    assert_eq!(saved.filter(|it| it.game() == record.game()).count(), 1);
}
