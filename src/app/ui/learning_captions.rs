//! Puts exercises and progress into words.

use super::captions;
use super::explanation_captions::{of_fault, of_hint};
use crate::app::modes::lessons::{Exercise, Lessons, Verdict};
use crate::engine::{self, Puzzle, Theme};
use crate::files::language::Words;
use crate::files::progress::Suggestion;

pub fn title(words: &Words, exercise: Exercise) -> String {
    match (exercise, exercise.lesson_id()) {
        (_, Some(id)) => words.get(&format!("lesson-{id}")),
        (Exercise::Puzzle(puzzle), _) => of_puzzle(words, puzzle),
        _ => words.get("blunder"),
    }
}

/// What a puzzle is, before it is opened.
pub fn of_puzzle(words: &Words, puzzle: &Puzzle) -> String {
    say!(
        words,
        "puzzle-kind",
        theme = words.get(&format!("theme-{}", puzzle.theme.key())),
        grade = words.get(&format!("grade-{}", puzzle.grade))
    )
}

/// The task, or how the learner has fared with it.
pub fn of_exercise(words: &Words, lessons: &Lessons, is_remembered: bool) -> String {
    let exercise = lessons.exercise();
    match (lessons.verdict(), exercise, lessons.why()) {
        (.., Some(why)) => of_hint(words, why),
        (Verdict::Wrong(_), Exercise::Rule(_), _) => words.get("lesson-wrong"),
        (Verdict::Wrong(Some(it)), ..) => of_fault(words, it, &words.get("that-move")),
        (Verdict::Wrong(None), ..) => words.get("missed-unexplained"),
        (Verdict::Pending, ..) => task(words, exercise, lessons.turns_done() > 0),
        (Verdict::Right, Exercise::Puzzle(puzzle), _) => {
            let solved = say!(words, &puzzle_key(puzzle, "solved"), pairs = puzzle.pairs);
            with_reminder(words, solved, lessons, is_remembered)
        }
        (Verdict::Right, Exercise::Blunder(_), _) => {
            with_reminder(words, words.get("blunder-solved"), lessons, is_remembered)
        }
        (Verdict::Right, ..) => lesson_message(words, exercise, "done"),
    }
}

fn task(words: &Words, exercise: Exercise, has_begun: bool) -> String {
    match exercise {
        Exercise::Puzzle(puzzle) if has_begun => words.get(&puzzle_key(puzzle, "on")),
        Exercise::Puzzle(puzzle) => say!(words, &puzzle_key(puzzle, "task"), pairs = puzzle.pairs),
        Exercise::Blunder(_) => words.get("blunder-task"),
        _ => lesson_message(words, exercise, if has_begun { "on" } else { "task" }),
    }
}

fn with_reminder(words: &Words, solved: String, lessons: &Lessons, is_remembered: bool) -> String {
    match lessons.was_revealed() && is_remembered {
        true => format!("{solved} {}", words.get("comes-back")),
        false => solved,
    }
}

fn lesson_message(words: &Words, exercise: Exercise, stage: &str) -> String {
    words.get(&format!(
        "lesson-{}-{stage}",
        exercise.lesson_id().unwrap_or_default()
    ))
}

fn puzzle_key(puzzle: &Puzzle, stage: &str) -> String {
    match puzzle.theme {
        Theme::Capture => format!("puzzle-{stage}"),
        theme => format!("puzzle-{}-{stage}", theme.key()),
    }
}

pub fn of_suggestion(words: &Words, suggestion: Suggestion) -> String {
    let lesson = |exercise| say!(words, "suggest-lesson", title = title(words, exercise));
    match suggestion {
        Suggestion::Rule(index) => lesson(Exercise::Rule(&engine::lessons()[index])),
        Suggestion::Strategy(index) => {
            lesson(Exercise::Strategy(&engine::strategy_lessons()[index]))
        }
        Suggestion::Level(level) => say!(
            words,
            "suggest-level",
            number = level.number(),
            name = captions::level(words, level)
        ),
        Suggestion::Blunder => words.get("suggest-blunder"),
        Suggestion::PuzzleOfTheDay => words.get("puzzle-of-the-day"),
        Suggestion::Puzzle => words.get("visit-puzzles"),
    }
}
