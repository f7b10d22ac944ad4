//! A good move, with a reason that can be seen on the board.

use serde::{Deserialize, Serialize};

use super::review::LEAST_LOSS_PAIRS;
use super::threats::{largest_capture, pairs_in_reach, pass};
use super::{Effort, Engine, Explanation, Limit, Stop, Value, Values, customary_moves};
use crate::game::{Awa, AwaSet, Game, Position};

/// For the best move, and as many again for the others.
const HINT_NODES: u64 = 750_000;
/// A player who asks for a hint is waiting to move.
const MOST_MOVES: usize = 12;

/// A move to suggest to a player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hint {
    pub awa: Awa,
    pub reason: Reason,
    /// Why it is better than a move that the player might choose instead.
    pub explanation: Option<Explanation>,
}

/// What is said first for a move. Where several hold, the earliest in this list is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    OnlyMove,
    /// It opens the game from `K` or `L`.
    CustomaryOpening,
    Captures {
        pairs: usize,
    },
    /// The opponent threatens these pairs, and has no capture after this move.
    Rescues {
        endangered: AwaSet,
    },
    /// No other move is worse by a pair.
    AsGoodAsAny,
    /// The search prefers it. Only the explanation can say why, if there is one.
    Best,
}

impl Engine {
    /// A move for the player whose turn it is, within about a second.
    pub fn hint(&mut self, game: &Game, stop: &Stop) -> Option<Hint> {
        let mut values = self.values(game, Limit::Nodes(HINT_NODES), stop)?;
        (values.moves).retain(|value| customary_moves(game).contains(value.awa));
        self.hint_from(game, &values, stop)
    }

    /// What can be said for the first of these moves.
    pub fn hint_from(&mut self, game: &Game, values: &Values, stop: &Stop) -> Option<Hint> {
        let best = *values.moves.first()?;
        let (played, rules) = (game.preview(best.awa).ok()?, game.rules());
        let is_opening = *game.position() == Position::START;
        let rivals = if is_opening {
            Vec::new()
        } else {
            rivals(game, &values.moves)
        };
        let endangered = pairs_in_reach(&pass(game.position())?, rules);
        let reason = if game.legal_moves().len() == 1 {
            Reason::OnlyMove
        } else if is_opening && customary_moves(game).contains(best.awa) {
            Reason::CustomaryOpening
        } else if let pairs @ 1.. = played.captured().len() {
            Reason::Captures { pairs }
        } else if !is_opening
            && !endangered.is_empty()
            && largest_capture(played.after(), rules) == 0
        {
            Reason::Rescues { endangered }
        } else if rivals.is_empty() && !is_opening {
            Reason::AsGoodAsAny
        } else {
            Reason::Best
        };
        let explain = |rival| self.explain(game, [best, rival], Effort::Within(MOST_MOVES), stop);
        Some(Hint {
            awa: best.awa,
            reason,
            explanation: rivals.into_iter().find_map(explain),
        })
    }
}

/// Of the moves that are worse by a pair: the largest capture, as it tempts; the best; and the worst.
fn rivals(game: &Game, moves: &[Value]) -> Vec<Value> {
    let worse = (moves.iter()).filter(|it| moves[0].margin - it.margin >= LEAST_LOSS_PAIRS);
    let pairs = |it: &&Value| game.preview(it.awa).map_or(0, |it| it.captured().len());
    let tempting = worse.clone().filter(|it| pairs(it) > 0).max_by_key(pairs);
    let mut rivals = Vec::new();
    for rival in [tempting, worse.clone().next(), worse.clone().next_back()] {
        rivals.extend(rival.filter(|it| !rivals.contains(*it)));
    }
    rivals
}
