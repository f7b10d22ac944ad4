//! The course on playing well, the puzzles, explanations that are shown, and the progress that is kept.

use std::fs;

use bevy::prelude::default;
use lamlameta::game::{Awa, Format, Game, Rules, Side};
use lamlameta::internals::animation::PhysicsOff;
use lamlameta::internals::common::Course;
use lamlameta::internals::engine::{
    Engine, Level, Limit, Stop, Strength, Theme, puzzles, strategy_lessons,
};
use lamlameta::internals::events::LessonRequested;
use lamlameta::internals::files::Progress;
use lamlameta::internals::launch::Mode;
use lamlameta::internals::modes::{
    Advice, Exercise, Lessons, PlayerProgress, Verdict, todays_puzzle,
};
use lamlameta::internals::rules::CurrentGame;
use lamlameta::internals::session::Player;
use lamlameta::record::Record;

use crate::table::{Table, awa, from, level};

/// `K` is safe and wins two pairs. `E` takes two at once and loses four, and `D` only loses.
const BAIT: &str = "2-0-0-1-1-0-0-0-2-2-2-0/1-1-0-1-0-0-2-0-0-0-2-1 S 7 8 41";

fn quick(mut table: Table) -> Table {
    table.set_frame_rate(8);
    table.app.insert_resource(PhysicsOff);
    table
}

fn restart(table: Table) -> Table {
    quick(Table::open_in(table.quit(), Mode::Title, default()))
}

fn progress(table: &Table) -> &Progress {
    table.get::<PlayerProgress>()
}

fn is_solved(table: &Table) -> bool {
    matches!(table.get::<Lessons>().verdict(), Verdict::Right)
}

fn play_in_exercise(table: &mut Table, awa: Awa) {
    table.request(awa);
    table.until("the reply or the verdict", |it| {
        let has_a_verdict = !matches!(it.get::<Lessons>().verdict(), Verdict::Pending);
        has_a_verdict || it.get::<CurrentGame>().awaits_human() && it.shown().is_still()
    });
    table.frames(2);
}

/// Plays what "Show me" gives, and says how many moves that was.
fn be_shown(table: &mut Table) -> usize {
    let mut turns = 0;
    while !is_solved(table) {
        table.press("show-me");
        table.until("the arrow", |it| it.get::<Lessons>().marked().is_some());
        play_in_exercise(table, table.get::<Lessons>().marked().unwrap());
        turns += 1;
    }
    turns
}

/// The first moves of the lines that the hand shows, and all the moves that it sows.
fn watch_demonstration(table: &mut Table) -> (Vec<Awa>, Vec<Awa>) {
    let (game, mut lines, mut sown) = (table.game().clone(), Vec::new(), Vec::new());
    table.until("a demonstration", |it| it.shown().demonstration().is_some());
    table.until("its end", |it| {
        lines.extend(it.shown().demonstration().and_then(|it| it.what_if));
        sown.extend(it.shown().sowing().map(|it| it.played.awa()));
        it.shown().is_still()
    });
    assert_eq!(
        (table.game(), table.shown().board()),
        (&game, game.position().board())
    );
    lines.dedup();
    sown.dedup();
    (lines, sown)
}

#[test]
fn the_course_can_be_played_through_with_a_restart_in_the_middle() {
    let mut table = quick(Table::open(Mode::Title));
    table.press("learn");
    assert!(table.says("not Konso tradition"));
    table.press("strategy-0");
    for (index, lesson) in strategy_lessons().iter().enumerate() {
        assert!(table.says(&format!("{} of 10", index + 1)), "{}", lesson.id);
        assert!(be_shown(&mut table) >= 2 && progress(&table).has_done(&lesson.id));
        if index == 3 {
            table = restart(table);
            assert!(table.says("Next: the lesson “When not to capture”"));
            table.press("suggestion");
        } else if index < 9 {
            table.press("next");
        }
    }
}

#[test]
fn a_puzzle_of_each_theme_and_grade_is_solved_on_the_board_and_remembered() {
    let mut table = quick(Table::open(Mode::Title));
    let chosen = Vec::from_iter(puzzles().iter().enumerate().step_by(20));
    for &(index, puzzle) in &chosen {
        table.send(LessonRequested::Start(Course::Puzzles, index));
        table.frames(3);
        assert_eq!(table.get::<Lessons>().marked(), None);
        for awa in puzzle.line().into_iter().step_by(2) {
            assert!(!is_solved(&table));
            play_in_exercise(&mut table, awa);
        }
        assert!(is_solved(&table) && table.says("That is it!"), "{puzzle:?}");
    }
    let mut table = restart(table);
    table.press("learn");
    assert!(table.says(&format!("{} of {} solved", chosen.len(), puzzles().len())));
    table.press("reset-progress");
    table.press("reset-progress");
    assert_eq!(progress(&restart(table)), &Progress::default());
}

#[test]
fn a_puzzle_that_was_shown_is_not_solved_and_the_exhibit_keeps_nothing() {
    let mut table = quick(Table::open(Mode::Title));
    table.press("learn");
    table.press("puzzle-of-the-day");
    be_shown(&mut table);
    let (_, today) = todays_puzzle();
    assert!(
        progress(&table).has_tried(today)
            && !progress(&table).has_solved(today)
            && table.says("come back")
    );

    let mut table = quick(Table::exhibit(default()));
    table.press("touch-to-play");
    table.press("visit-puzzles");
    for puzzle in puzzles()
        .iter()
        .filter(|it| it.theme == Theme::Capture)
        .take(2)
    {
        play_in_exercise(&mut table, puzzle.solution);
        assert!(is_solved(&table));
        table.press("next");
    }
    assert_eq!(progress(&table), &Progress::default());
    assert!(!table.quit().path().join("progress.toml").exists());
}

#[test]
fn a_wrong_try_is_shown_its_refutation_and_only_that_move_is_taken_back() {
    let mut table = Table::open(Mode::Title);
    table.send(LessonRequested::Start(Course::Strategy, 4));
    table.frames(3);
    play_in_exercise(&mut table, awa('E'));
    assert!(table.says("That move wins 2 pairs, and lets North capture 4."));
    assert_eq!(watch_demonstration(&mut table), (vec![], vec![awa('b')]));
    table.until_calm();
    table.assert_seeds_match_the_rules();

    table.press("try-again");
    play_in_exercise(&mut table, awa('K'));
    play_in_exercise(&mut table, awa('D'));
    table.press("try-again");
    assert_eq!(table.game().moves(), [awa('K'), awa('g')]);
}

#[test]
fn a_hint_shows_why_and_a_click_or_a_move_takes_it_back() {
    let mut table = Table::against(level(1), from(BAIT));
    table.until_framed();
    table.press("hint");
    table.until("the hint", |it| it.get::<Advice>().hint().is_some());
    table.press("hint");
    assert_eq!(watch_demonstration(&mut table).0, [awa('K'), awa('E')]);

    for is_a_move in [false, true] {
        table.letter("t");
        table.until("seeds in the hand", |it| it.shown().in_hand() > 0);
        assert!(table.says("will be taken back"));
        match is_a_move {
            true => table.request(awa('A')),
            false => table.click(awa('A')),
        }
        assert!(table.shown().demonstration().is_none());
        table.until_my_turn();
        table.until_calm();
        assert_eq!(table.game().moves().len(), 2 * usize::from(is_a_move));
        table.assert_seeds_match_the_rules();
    }
}

fn blunder_and_concede() -> Table {
    let mut table = quick(Table::against(level(3), from(BAIT)));
    table.request(awa('D'));
    table.until_my_turn();
    for name in ["menu", "concede", "concede-confirm"] {
        table.press(name);
    }
    table
}

#[test]
fn a_retry_explains_the_mistake_credits_a_better_try_and_proves_the_best() {
    let mut table = blunder_and_concede();
    table.press("retry-turn");
    table.until("the reason", |it| it.says("D lets North capture"));
    assert!(!table.says("K "));
    table.request(awa('E'));
    table.until("the credit", |it| {
        it.says("better than the move that was played")
    });
    assert_eq!(watch_demonstration(&mut table).1, [awa('b')]);
    table.press("try-again");
    table.request(awa('K'));
    table.until("the verdict", |it| it.says("K is the move"));
    table.press("show-why");
    assert_eq!(watch_demonstration(&mut table).0, [awa('K'), awa('D')]);
}

#[test]
fn a_blunder_comes_back_until_it_is_solved() {
    let mut table = blunder_and_concede();
    table.press("to-title");
    table.until("the blunder", |it| progress(it).blunders().len() == 1);
    for (tried, left) in [('D', 1), ('K', 0)] {
        table = restart(table);
        table.press("learn");
        table.press("blunders");
        assert!(
            matches!(table.get::<Lessons>().exercise(), Exercise::Blunder(it) if it.position.to_string() == BAIT)
        );
        play_in_exercise(&mut table, awa(tried));
        assert_eq!(progress(&table).blunders().len(), left);
    }
}

fn win_with_the_engine(table: &mut Table) {
    let mut engine = Engine::new();
    table.until_my_turn();
    while let Some(best) = engine.analyse(table.game(), Limit::Nodes(20_000), &Stop::default()) {
        table.request(best.best);
        table.until_my_turn();
    }
    assert_eq!(table.game().outcome().unwrap().winner, Some(Side::South));
    table.frames(3);
}

#[test]
fn a_level_is_beaten_only_without_help_and_a_restart_forgets_no_help() {
    for help in [&["hint"][..], &["undo"], &["menu", "study", "close"], &[]] {
        let short = Record::new(Game::new(Rules::Standard, Format::Short));
        let mut table = quick(Table::against(level(1), short));
        for _ in 0..2 {
            table.request(table.game().legal_moves().iter().last().unwrap());
            table.until_my_turn();
        }
        help.iter().for_each(|name| table.press(name));
        table.wait(1.0);
        let mut table = restart(table);
        table.press("continue");
        win_with_the_engine(&mut table);
        assert_eq!(
            progress(&table).levels_beaten().contains(&Level::ALL[0]),
            help.is_empty(),
            "{help:?}"
        );
    }
}

#[test]
fn the_sparring_partner_is_stronger_after_a_win() {
    let mut table = quick(Table::open(Mode::Title));
    let skill = |table: &Table| match table.get::<CurrentGame>().seats().north {
        Player::Computer(Strength::Sparring(skill)) => skill.tenths(),
        other => panic!("{other:?}"),
    };
    for name in ["new-game", "sparring", "start"] {
        table.press(name);
    }
    assert!(skill(&table) == 15 && table.says("Sparring partner 1.5"));
    win_with_the_engine(&mut table);
    table.press("play-again");
    table.request(awa('K'));
    let mut table = restart(table);
    table.press("continue");
    assert_eq!(skill(&table), 20);
}

#[test]
fn a_damaged_file_is_reported_at_the_start() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("progress.toml"), "lessons = [").unwrap();
    let mut table = Table::open_in(folder, Mode::Title, default());
    table.until("the notice", |it| {
        it.says("progress.toml could not be read")
    });
}
