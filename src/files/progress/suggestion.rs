//! What to do next: the path from the first move to the top level.

use super::record::Progress;
use crate::engine::{self, Level, Puzzle, Theme};

/// With the first half of the course, on captures, a player is ready for level 2.
const LESSONS_BEFORE_LEVEL_2: usize = 5;

/// Lessons are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Suggestion {
    Rule(usize),
    Strategy(usize),
    Level(Level),
    Blunder,
    PuzzleOfTheDay,
    Puzzle,
}

impl Progress {
    pub fn suggestion(&self, of_the_day: &Puzzle) -> Suggestion {
        let rule = engine::lessons()
            .iter()
            .position(|it| !self.has_done(&it.id));
        let strategy = engine::strategy_lessons()
            .iter()
            .position(|it| !self.has_done(&it.id));
        let beaten = self.levels_beaten().last().copied();
        let level = beaten.map_or(Some(Level::ALL[0]), Level::next);
        let is_level_due = match (beaten.map(Level::number), strategy) {
            (None, Some(lesson)) => lesson == 0,
            (Some(1), Some(lesson)) => lesson == LESSONS_BEFORE_LEVEL_2,
            _ => false,
        };
        // Whoever has gone further needs no rules.
        let is_new = beaten.is_none() && strategy == Some(0);
        (rule.filter(|_| is_new).map(Suggestion::Rule))
            .or((!self.blunders().is_empty()).then_some(Suggestion::Blunder))
            .or(level.filter(|_| is_level_due).map(Suggestion::Level))
            .or(strategy.map(Suggestion::Strategy))
            .or((!self.has_tried(of_the_day)).then_some(Suggestion::PuzzleOfTheDay))
            .or(level.map(Suggestion::Level))
            .unwrap_or(Suggestion::Puzzle)
    }

    /// The index of the puzzle to follow `last`: a new one at the player's grade, of this theme or
    /// else of the themes in turn.
    pub fn next_puzzle(&self, theme: Option<Theme>, last: Option<usize>) -> usize {
        let (all, themes) = (engine::puzzles(), Theme::ALL.len());
        let due = last.map_or(0, |last| all[last].theme as usize + 1);
        let is_fit =
            |&index: &usize| Some(index) != last && theme.is_none_or(|it| it == all[index].theme);
        let unfitness = |&index: &usize| {
            let puzzle = &all[index];
            (
                (self.has_solved(puzzle), self.has_tried(puzzle)),
                puzzle.grade.abs_diff(self.puzzle_grade()),
                (puzzle.theme as usize + themes - due) % themes,
                Some(index) < last,
            )
        };
        (0..all.len())
            .filter(is_fit)
            .min_by_key(unfitness)
            .unwrap_or(0)
    }
}
