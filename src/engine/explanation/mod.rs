//! Says why one move is better than another, for hints, reviews, puzzles and commentary alike.
//!
//! Both moves are followed by best play, in step, until something that a player can count differs
//! by half of what the search found, and stays so. If nothing does, there is no explanation.

mod line;

use serde::{Deserialize, Serialize};

use super::{Engine, Limit, Race, Stop, Value};
use crate::game::{Awa, Game, Side};
pub use line::{Line, LineEnd};

/// The search for the first reply.
const REPLY_NODES: u64 = 160_000;
/// The search for each later move. Many moves are about equal, so each size finds other lines.
const STEP_NODES: [u64; 8] = [
    30_000, 15_000, 45_000, 10_000, 20_000, 12_000, 25_000, 8_000,
];
/// A difference must last for so many more moves, or a line could end just before a recapture.
const LASTING_MOVES: usize = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Explanation {
    pub better: Line,
    pub worse: Line,
    pub difference: Difference,
}

/// What the two lines differ in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Difference {
    /// Pairs that are captured: at once or by a threat, won or given away.
    Captures,
    /// The pairs that go to whoever can move for longer.
    Race,
}

/// How far to go for an explanation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// One pair of lines, of at most so many moves.
    Within(usize),
    /// Several pairs of lines, as long as any may be.
    Full,
}

impl Explanation {
    /// The longest line. Most moves of a race drop one seed, and are quick to show.
    pub const MOST_MOVES: usize = 40;
    /// How many of its moves may drop more.
    pub const MOST_LONG_MOVES: usize = 10;

    /// Whether the worse move does harm, and does not just miss a chance.
    pub fn has_a_refutation(&self) -> bool {
        self.worse.moves.len() > 1 || self.difference == Difference::Race
    }
}

impl Difference {
    /// The margin that `side` can count: its captures, or also what the race would bring.
    pub fn margin(self, game: &Game, side: Side) -> i32 {
        let captured = game.position().captured();
        let by_the_count = || {
            let race = Race::counted(game.position(), game.format())?;
            Some(race.score_if_won_by(race.leader()?))
        };
        let score = match (self, game.outcome()) {
            (Self::Captures, _) => captured,
            (Self::Race, Some(outcome)) => outcome.score(),
            (Self::Race, None) => by_the_count().unwrap_or(captured),
        };
        score.margin(side)
    }
}

/// Best play after one move, as far as it has been needed.
#[derive(Clone)]
struct Branch {
    side: Side,
    /// The game after each move, with the search's margin there for `side`.
    stages: Vec<(Game, f32)>,
    next: Option<Awa>,
}

impl Branch {
    /// After so many moves, or at the end of a game that is over sooner.
    fn after(&self, moves: usize) -> &(Game, f32) {
        &self.stages[moves.min(self.stages.len()) - 1]
    }

    fn margin(&self, difference: Difference, moves: usize) -> f32 {
        difference.margin(&self.after(moves).0, self.side) as f32
    }

    /// Whether the search gives the race to the side that the count does.
    fn has_a_true_count(&self, moves: usize) -> bool {
        let captured = self.margin(Difference::Captures, moves);
        let counted = self.margin(Difference::Race, moves) - captured;
        counted == 0.0 || counted * (self.after(moves).1 - captured) > 0.0
    }

    /// Without the last moves, where they change nothing that is counted.
    fn line(&self, difference: Difference, moves: usize) -> Line {
        let mut length = moves.min(self.stages.len());
        let is_settled = |earlier| {
            let captured = |moves| self.after(moves).0.position().captured();
            captured(earlier) == captured(moves)
                && self.margin(difference, earlier) == self.margin(difference, moves)
                && (difference == Difference::Captures || self.has_a_true_count(earlier))
        };
        while length > 1 && is_settled(length - 1) {
            length -= 1;
        }
        let game = &self.after(length).0;
        Line::of(game, game.moves().len() - length)
    }

    fn is_too_long(&self, moves: usize) -> bool {
        let line = self.stages.iter().take(moves);
        let played = line.filter_map(|(game, _)| game.retrace(game.moves().len() - 1));
        played.filter(|it| it.drops() > 1).count() > Explanation::MOST_LONG_MOVES
    }
}

impl Engine {
    /// Why `better` is worth more than `worse`.
    pub fn explain(
        &mut self,
        game: &Game,
        [better, worse]: [Value; 2],
        effort: Effort,
        stop: &Stop,
    ) -> Option<Explanation> {
        let loss = Some(better.margin - worse.margin).filter(|&loss| loss > 0.0)?;
        let (most_moves, tries) = match effort {
            Effort::Within(moves) => (moves, 1),
            Effort::Full => (Explanation::MOST_MOVES, STEP_NODES.len()),
        };
        let mut begun = [better, worse].map(|value| Branch {
            side: value.awa.owner(),
            stages: Vec::new(),
            next: Some(value.awa),
        });
        for branch in &mut begun {
            self.extend(branch, game, 1, REPLY_NODES, stop)?;
        }
        STEP_NODES[..tries].iter().find_map(|&nodes| {
            let mut branches = begun.clone();
            for moves in 1..=most_moves {
                for branch in &mut branches {
                    self.extend(branch, game, moves + LASTING_MOVES, nodes, stop)?;
                }
                if branches.iter().any(|branch| branch.is_too_long(moves)) {
                    break;
                }
                if let Some(difference) = difference_after(moves, &branches, loss) {
                    let [better, worse] = branches.map(|branch| branch.line(difference, moves));
                    return Some(Explanation {
                        better,
                        worse,
                        difference,
                    });
                }
            }
            None
        })
    }

    fn extend(
        &mut self,
        branch: &mut Branch,
        root: &Game,
        moves: usize,
        nodes: u64,
        stop: &Stop,
    ) -> Option<()> {
        while let Some(awa) = branch.next.filter(|_| branch.stages.len() < moves) {
            let mut game = branch.stages.last().map_or(root, |(game, _)| game).clone();
            game.play(awa).ok()?;
            let margin;
            (branch.next, margin) = match game.outcome() {
                Some(outcome) => (None, outcome.score().margin(branch.side) as f32),
                None => {
                    let found = self.analyse(&game, Limit::Nodes(nodes), stop)?;
                    (Some(found.best), found.margin_for(branch.side))
                }
            };
            branch.stages.push((game, margin));
        }
        Some(())
    }
}

fn difference_after(moves: usize, [better, worse]: &[Branch; 2], loss: f32) -> Option<Difference> {
    let shown =
        |difference, moves| better.margin(difference, moves) - worse.margin(difference, moves);
    let lasts = |it| (moves..=moves + LASTING_MOVES).all(|later| shown(it, later) >= loss / 2.0);
    // Or a slip within one of the lines would have made the difference.
    if better.after(moves).1 - worse.after(moves).1 < loss / 2.0 {
        return None;
    }
    if lasts(Difference::Captures) {
        return Some(Difference::Captures);
    }
    // The count gives every pair to one side, which can make much of a small difference.
    let is_in_proportion = shown(Difference::Race, moves) <= 2.0 * loss + 1.0;
    let is_true = better.has_a_true_count(moves) && worse.has_a_true_count(moves);
    (lasts(Difference::Race) && is_in_proportion && is_true).then_some(Difference::Race)
}
