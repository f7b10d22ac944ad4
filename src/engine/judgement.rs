//! Judges a learner's move: in a lesson, a puzzle, or a second try at a mistake.

use serde::{Deserialize, Serialize};

use super::review::LEAST_LOSS_PAIRS;
use super::{Effort, Engine, Explanation, Review, Stop};
use crate::game::{Awa, Game};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Judgement {
    pub tried: Awa,
    /// Whether it is about as good as the best move.
    pub is_right: bool,
    /// How many pairs better it is than the mistake that it is to replace.
    pub gain: f32,
    /// The best answer to it, unless it ends the game.
    pub reply: Option<Awa>,
    /// Why it is worse than the best move or, if it is right, better than the mistake.
    pub explanation: Option<Explanation>,
}

impl Engine {
    /// It searches as the review does, so the two agree.
    pub fn judge(
        &mut self,
        game: &Game,
        tried: Awa,
        mistake: Option<Awa>,
        stop: &Stop,
    ) -> Option<Judgement> {
        let best = self.best_at_second_look(game, stop)?;
        let mut weigh = |awa| match awa == best.best {
            true => Some(best.clone()),
            false => self.weigh_move(game, awa, Review::SECOND_LOOK_NODES, stop),
        };
        let attempt = weigh(tried)?;
        let original = match mistake {
            Some(awa) if awa == tried => Some(attempt.value()),
            Some(awa) => Some(weigh(awa)?.value()),
            None => None,
        };
        let half_of_it = original.map_or(f32::INFINITY, |it| (best.margin - it.margin) / 2.0);
        let is_as_good = best.margin - attempt.margin < LEAST_LOSS_PAIRS.min(half_of_it);
        let is_right = mistake != Some(tried) && (tried == best.best || is_as_good);
        let compared = match is_right {
            true => original.map(|original| [attempt.value(), original]),
            false => Some([best.value(), attempt.value()]),
        };
        let mut after = game.clone();
        after.play(tried).ok()?;
        Some(Judgement {
            tried,
            is_right,
            gain: original.map_or(0.0, |it| attempt.margin - it.margin),
            reply: self.best_at_second_look(&after, stop).map(|it| it.best),
            explanation: compared.and_then(|it| self.explain(game, it, Effort::Full, stop)),
        })
    }
}
