//! What every legal move is worth, and not only the best.

use serde::{Deserialize, Serialize};

use super::search::{SearchOptions, Value};
use super::search_context::SearchContext;
use super::{Analysis, Engine, Level, Limit, Stop};
use crate::game::Game;

/// However quickly the best move was found, the others get so many positions.
const LEAST_NODES: u64 = 20_000;

/// All that one look at a position found.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Values {
    pub analysis: Analysis,
    /// Every legal move, the best first.
    pub moves: Vec<Value>,
}

impl Values {
    /// The positions in each of the ever deeper looks that the study board takes.
    pub const LOOKS: [u64; 4] = [30_000, 250_000, 1_250_000, Level::TOP.nodes()];

    pub fn are_all_proven(&self) -> bool {
        self.moves.iter().all(|value| value.exact)
    }
}

impl Engine {
    /// Finds the best move within the limit, and spends as much again on all the others.
    pub fn values(&mut self, game: &Game, limit: Limit, stop: &Stop) -> Option<Values> {
        let analysis = self.analyse(game, limit, stop)?;
        let best = analysis.value();
        let nodes = match limit {
            Limit::Nodes(nodes) => nodes,
            _ => analysis.nodes.max(LEAST_NODES),
        };
        let others = game.legal_moves().without(best.awa);
        let search_options = SearchOptions::flawless(Limit::Nodes(nodes));
        let mut moves = self.weigh_each(&SearchContext::of(game), others, search_options, stop)?;
        // The first search went deeper, and found none of these better than the best.
        for other in moves.iter_mut().filter(|other| !other.exact) {
            other.margin = other.margin.min(best.margin);
        }
        moves.sort_by(|a, b| b.margin.total_cmp(&a.margin));
        moves.insert(0, best);
        Some(Values { analysis, moves })
    }
}
