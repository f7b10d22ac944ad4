//! The four kinds of exercise, and what each asks of the learner.

use crate::app::common::programme::Course;
use crate::engine::{self, Lesson, Puzzle, StrategyLesson};
use crate::files::progress::{Blunder, Change, Progress};
use crate::game::{Awa, Format, Game, Position, Rules, Score};

#[derive(Clone, Copy, Debug)]
pub enum Exercise {
    Rule(&'static Lesson),
    Strategy(&'static StrategyLesson),
    Puzzle(&'static Puzzle),
    Blunder(Blunder),
}

impl Exercise {
    pub fn at(course: Course, index: usize, progress: &Progress) -> Option<Self> {
        match course {
            Course::Lessons => engine::lessons().get(index).map(Self::Rule),
            Course::Strategy => engine::strategy_lessons().get(index).map(Self::Strategy),
            Course::Puzzles => engine::puzzles().get(index).map(Self::Puzzle),
            Course::Blunders => progress.blunders().get(index).copied().map(Self::Blunder),
        }
    }

    pub fn position(self) -> Position {
        *self.game().position()
    }

    pub fn game(self) -> Game {
        let at = |position| Game::starting_at(position, Rules::Standard, Format::Full);
        match self {
            Self::Rule(lesson) => at(lesson.position),
            Self::Strategy(lesson) => at(lesson.position),
            Self::Puzzle(puzzle) => puzzle.game(),
            Self::Blunder(blunder) => blunder.game(),
        }
    }

    /// A lesson's id, which also names its messages.
    pub fn lesson_id(self) -> Option<&'static str> {
        match self {
            Self::Rule(lesson) => Some(&lesson.id),
            Self::Strategy(lesson) => Some(&lesson.id),
            Self::Puzzle(_) | Self::Blunder(_) => None,
        }
    }

    /// How many moves the learner makes, unless they play to the end of the game.
    pub fn turns(self) -> Option<usize> {
        match self {
            Self::Strategy(lesson) => lesson.turns,
            Self::Puzzle(puzzle) => Some(puzzle.turns()),
            Self::Rule(_) | Self::Blunder(_) => Some(1),
        }
    }

    /// A puzzle would be no puzzle with a preview.
    pub fn has_preview(self) -> bool {
        match self {
            Self::Rule(_) => true,
            Self::Strategy(lesson) => !lesson.unaided,
            Self::Puzzle(_) | Self::Blunder(_) => false,
        }
    }

    /// The moves, of either side, that are known to be right after so many.
    pub fn known_moves(self, played: usize) -> Vec<Awa> {
        match self {
            Self::Rule(lesson) => lesson.answers.clone(),
            Self::Strategy(_) => Vec::new(),
            Self::Puzzle(puzzle) => Vec::from_iter(puzzle.line().get(played).copied()),
            Self::Blunder(blunder) => vec![blunder.better],
        }
    }

    /// Whether the engine may find another move as good.
    pub fn has_open_answer(self) -> bool {
        matches!(self, Self::Strategy(_) | Self::Blunder(_))
    }

    /// The pairs captured before a rule's lesson begins, which only the lesson on the ending explains.
    pub fn unexplained_pairs(self) -> Option<Score> {
        let Self::Rule(lesson) = self else {
            return None;
        };
        let mut game = self.game();
        let goes_on = game.play(lesson.answers[0]).is_ok() && game.outcome().is_none();
        goes_on.then(|| lesson.position.captured())
    }

    /// A puzzle or a blunder whose answer was shown comes back another time.
    pub fn credit(self, was_revealed: bool) -> Option<Change> {
        match self {
            Self::Puzzle(puzzle) if !was_revealed => Some(Change::PuzzleSolved(puzzle.id())),
            Self::Blunder(blunder) if !was_revealed => Some(Change::BlunderSolved(blunder)),
            _ => self.lesson_id().map(|id| Change::LessonDone(id.to_owned())),
        }
    }

    pub fn miss(self) -> Option<Change> {
        match self {
            Self::Puzzle(puzzle) => Some(Change::PuzzleMissed(puzzle.id())),
            _ => None,
        }
    }
}
