//! Looks back over a game: who stood better, and where it turned.

use super::referee::Referee;
use super::search::Manner;
use super::{Analysis, Engine, Limit, Stop};
use crate::game::{Awa, AwaSet, Ending, Game, Side};

/// Every position gets a glance, and the moves that seem to have cost most a second look.
const GLANCE_NODES: u64 = 50_000;
const SECOND_LOOK_NODES: u64 = 400_000;
const SECOND_LOOKS: usize = 8;
const TURNING_POINTS: usize = 3;
/// A smaller loss is within the search's own error.
const LEAST_LOSS_PAIRS: f32 = 0.5;
/// Beyond about this margin, a game is lost or won already and further pairs matter less.
const CLEAR_LEAD_PAIRS: f32 = 8.0;

/// The story of a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// South's expected final margin in pairs, for each of the game's positions.
    pub standing: Vec<f32>,
    /// Up to three moves that cost most, in the order of play.
    pub turning_points: Vec<TurningPoint>,
}

/// A move that should have been another.
#[derive(Clone, Debug, PartialEq)]
pub struct TurningPoint {
    /// Its index in the game's moves.
    pub index: usize,
    /// What was played.
    pub played: Awa,
    /// What would have been better.
    pub better: Awa,
    /// The difference, in pairs.
    pub loss: f32,
}

impl Engine {
    /// Reviews a game, finished or not. `progress` hears the share that is done.
    pub fn review(
        &mut self,
        game: &Game,
        stop: &Stop,
        mut progress: impl FnMut(f32),
    ) -> Option<Review> {
        let second_look_cost = (2 * SECOND_LOOK_NODES / GLANCE_NODES) as usize;
        let glances = game.positions().len();
        let work = (glances + SECOND_LOOKS * second_look_cost) as f32;
        let played_out = game.outcome().filter(|end| end.ending != Ending::Conceded);

        let mut standing = Vec::new();
        for (index, position) in game.positions().iter().enumerate() {
            standing.push(match played_out.filter(|_| index == game.moves().len()) {
                Some(outcome) => outcome.score().margin(Side::South) as f32,
                None => {
                    let found = self.look(game, index, None, Limit::Nodes(GLANCE_NODES), stop)?;
                    for_side(position.mover(), found.margin)
                }
            });
            progress(standing.len() as f32 / work);
        }

        let seeming_harm = |index: usize| {
            let own = |at: usize| for_side(game.positions()[index].mover(), standing[at]);
            harm(own(index), own(index + 1))
        };
        let mut suspects: Vec<_> = (0..game.moves().len())
            .filter(|&index| game.positions()[index].legal_moves(game.rules()).len() > 1)
            .collect();
        suspects.sort_by(|&a, &b| seeming_harm(b).total_cmp(&seeming_harm(a)));

        let mut mistakes = Vec::new();
        for (done, &index) in suspects.iter().take(SECOND_LOOKS).enumerate() {
            let played = game.moves()[index];
            let limit = Limit::Nodes(SECOND_LOOK_NODES);
            let best = self.look(game, index, None, limit, stop)?;
            if best.best != played {
                let actual = self.look(game, index, Some(played), limit, stop)?.margin;
                let loss = best.margin - actual;
                let point = TurningPoint {
                    index,
                    played,
                    better: best.best,
                    loss,
                };
                mistakes.push((harm(best.margin, actual), point));
            }
            progress((glances + (done + 1) * second_look_cost) as f32 / work);
        }
        mistakes.retain(|(_, point)| point.loss >= LEAST_LOSS_PAIRS);
        mistakes.sort_by(|a, b| b.0.total_cmp(&a.0));
        mistakes.truncate(TURNING_POINTS);
        mistakes.sort_by_key(|(_, point)| point.index);
        progress(1.0);
        let turning_points = mistakes.into_iter().map(|(_, point)| point).collect();
        Some(Review {
            standing,
            turning_points,
        })
    }

    /// Searches the position before the move at `index`: all its moves, or `only` one.
    fn look(
        &mut self,
        game: &Game,
        index: usize,
        only: Option<Awa>,
        limit: Limit,
        stop: &Stop,
    ) -> Option<Analysis> {
        let referee = Referee::after(game, index);
        let moves = match only {
            Some(awa) => AwaSet::from_iter([awa]),
            None => referee.root.legal_moves(game.rules()),
        };
        self.search(&referee, moves, Manner::flawless(limit), stop)
    }
}

/// Turns South's margin into `side`'s, or back.
fn for_side(side: Side, margin: f32) -> f32 {
    if side == Side::South { margin } else { -margin }
}

/// How much a fall in the margin matters to the result.
fn harm(before: f32, after: f32) -> f32 {
    (before / CLEAR_LEAD_PAIRS).tanh() - (after / CLEAR_LEAD_PAIRS).tanh()
}
