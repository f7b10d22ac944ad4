//! Finds capture puzzles in the games of a learner against itself.

use std::collections::HashSet;
use std::fmt::Write;
use std::ops::RangeInclusive;

use crate::engine::{Engine, Level, Limit, Stop};
use crate::game::{Awa, Format, Game, Move, Position, Rules, Side};

const HEADING: &str = "\
# Capture puzzles, easiest first, found by the engine with `lamlameta make puzzles`.
# In each, one move captures more pairs than any other, and a search agrees that it is best.
";
/// Fuller awa are hard to count at a glance.
const MOST_SEEDS_IN_AN_AWA: u8 = 6;
const FEWEST_CHOICES: usize = 4;
const CHECK: Limit = Limit::Nodes(200_000);
/// By so much must the solution beat every other move.
const CLEAR_MARGIN_PAIRS: f32 = 1.5;

/// A kind of puzzle.
struct Wanted {
    grade: u8,
    count: usize,
    laps: RangeInclusive<usize>,
    drops: RangeInclusive<usize>,
    /// Whether the hand must skip a pair, if that matters.
    skips: Option<bool>,
    /// Whether another move captures too, but less.
    decoy: bool,
}

#[rustfmt::skip]
const WANTED: [Wanted; 8] = [
    Wanted { grade: 1, count: 3, laps: 1..=1, drops: 1..=1, skips: Some(false), decoy: false },
    Wanted { grade: 1, count: 4, laps: 1..=1, drops: 2..=5, skips: Some(false), decoy: false },
    Wanted { grade: 2, count: 4, laps: 2..=2, drops: 3..=8, skips: Some(false), decoy: false },
    Wanted { grade: 2, count: 3, laps: 3..=3, drops: 5..=10, skips: Some(false), decoy: false },
    Wanted { grade: 3, count: 4, laps: 3..=5, drops: 8..=20, skips: Some(true), decoy: false },
    Wanted { grade: 3, count: 3, laps: 3..=6, drops: 8..=22, skips: Some(true), decoy: true },
    Wanted { grade: 4, count: 4, laps: 7..=9, drops: 20..=35, skips: Some(true), decoy: true },
    Wanted { grade: 4, count: 3, laps: 10..=14, drops: 30..=50, skips: None, decoy: true },
];

/// The text of `puzzles.toml`.
pub fn find() -> String {
    let mut text = HEADING.to_owned();
    let mut games = (0..).map(|seed| super::short_game(Level::default(), seed));
    let mut seen = HashSet::new();
    for wanted in &WANTED {
        let in_game = |game: Game| game.positions().iter().find_map(|at| wanted.solution(at));
        let found = games.by_ref().filter_map(in_game);
        let fresh = found.filter(|solution| seen.insert(*solution.before().board()));
        let mut solutions: Vec<_> = fresh.take(wanted.count).collect();
        solutions.sort_by_key(Move::drops);
        for solution in solutions {
            write!(
                text,
                "\n[[puzzle]]\nposition = \"{}\"\nsolution = \"{}\"\npairs = {}\ngrade = {}\n",
                solution.before(),
                solution.awa(),
                solution.captured().len(),
                wanted.grade
            )
            .expect("writing to a string cannot fail");
        }
    }
    text
}

impl Wanted {
    /// The solution, if the position makes a puzzle of this kind.
    fn solution(&self, position: &Position) -> Option<Move> {
        let countable = Awa::all().all(|awa| position.board()[awa] <= MOST_SEEDS_IN_AN_AWA);
        if position.mover() != Side::South || !countable {
            return None;
        }
        let game = Game::starting_at(*position, Rules::Standard, Format::Full);
        let legal = game.legal_moves().iter();
        let mut others: Vec<_> = legal.filter_map(|awa| game.preview(awa).ok()).collect();
        others.sort_by_key(|other| other.captured().len());
        let solution = others.pop()?;
        let (pairs, next_most) = (solution.captured().len(), others.last()?.captured().len());
        let fits = others.len() + 1 >= FEWEST_CHOICES
            && pairs > next_most.max(1)
            && self.decoy == (next_most > 0)
            && self.laps.contains(&solution.laps())
            && self.drops.contains(&solution.drops())
            && self
                .skips
                .is_none_or(|skips| skips != solution.skipped().is_empty());
        (fits && is_clearly_best(&solution, &others)).then_some(solution)
    }
}

fn is_clearly_best(solution: &Move, others: &[Move]) -> bool {
    let mut engine = Engine::new();
    let mut margin = |played: &Move| {
        let game = Game::starting_at(*played.after(), Rules::Standard, Format::Full);
        engine
            .analyse(&game, CHECK, &Stop::default())
            .map(|reply| -reply.margin)
    };
    let Some(best) = margin(solution) else {
        return false;
    };
    let clearly_worse = |other| margin(other).is_some_and(|it| it + CLEAR_MARGIN_PAIRS <= best);
    others.iter().rev().all(clearly_worse)
}
