//! Plays out an ending whose result is proven.

use super::{Engine, Limit, Stop};
use crate::game::{Awa, Game};

/// Small, because it is asked after every move.
const PROOF_NODES: u64 = 30_000;
/// A proof that was found once may be harder to find again a move later.
const PLAY_NODES: u64 = 20 * PROOF_NODES;

impl Engine {
    /// Best play for both sides to the real end of the game, if its margin is proven.
    pub fn finish(&mut self, game: &Game, stop: &Stop) -> Option<Vec<Awa>> {
        let proof = self
            .analyse(game, Limit::Nodes(PROOF_NODES), stop)
            .filter(|it| it.exact)?;
        let mut ending = game.clone();
        ending.play(proof.best).ok()?;
        while ending.outcome().is_none() {
            let step = self
                .analyse(&ending, Limit::Nodes(PLAY_NODES), stop)
                .filter(|it| it.exact)?;
            ending.play(step.best).ok()?;
        }
        let margin = ending.outcome()?.score().margin(game.position().mover());
        (margin as f32 == proof.margin).then(|| ending.moves()[game.moves().len()..].to_vec())
    }
}
