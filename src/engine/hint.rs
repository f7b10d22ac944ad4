//! A good move, with a reason that can be seen on the board.

use super::evaluation::spare_moves;
use super::referee::{Referee, gain};
use super::search::Manner;
use super::threats::{largest_capture, pairs_in_reach, pass};
use super::{Analysis, Engine, Limit, Stop};
use crate::game::{Awa, AwaSet, Format, Game, Position, Rules};

const HINT_NODES: u64 = 1_500_000;

/// A move to suggest to a player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// The move.
    pub awa: Awa,
    /// Why it is good.
    pub reason: Reason,
}

/// What can be said for a move. Where several hold, the earliest in this list is given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// No other move is legal.
    OnlyMove,
    /// It opens the game from `K` or `L`.
    CustomaryOpening,
    /// It captures at once.
    Captures {
        /// How many pairs.
        pairs: u8,
    },
    /// It wins whatever the opponent does.
    ProvenWin {
        /// By at least this many pairs.
        margin: u8,
    },
    /// Best play on both sides draws.
    ProvenDraw,
    /// The opponent threatens a capture, and has none after this move.
    Rescues {
        /// The pairs that would be lost if it were the opponent's turn.
        endangered: AwaSet,
    },
    /// It prepares a larger capture than the player has now, unless the opponent prevents it.
    Threatens {
        /// How many pairs.
        pairs: u8,
    },
    /// It leaves the player ahead in the race not to run out of moves.
    KeepsSpareMoves {
        /// The player's spare moves after it.
        own: u32,
        /// The opponent's.
        opposing: u32,
    },
    /// Nothing simpler explains it: it came out best in the search.
    BestInSight,
}

impl Engine {
    /// A move for the player whose turn it is, in a fraction of a second.
    pub fn hint(&mut self, game: &Game, stop: &Stop) -> Option<Hint> {
        let manner = Manner::flawless(Limit::Nodes(HINT_NODES));
        let analysis = self.play(game, manner, stop)?;
        Some(Hint {
            awa: analysis.best,
            reason: explain(game, &analysis)?,
        })
    }
}

fn explain(game: &Game, analysis: &Analysis) -> Option<Reason> {
    let (before, rules) = (game.position(), game.rules());
    let after = before.play(analysis.best, rules).ok()?;
    let pairs = gain(before, &after);
    Some(if game.legal_moves().len() == 1 {
        Reason::OnlyMove
    } else if *before == Position::START {
        Reason::CustomaryOpening
    } else if pairs > 0 {
        Reason::Captures { pairs }
    } else if analysis.exact && analysis.margin > 0.0 {
        Reason::ProvenWin {
            margin: analysis.margin as u8,
        }
    } else if analysis.exact && analysis.margin == 0.0 {
        Reason::ProvenDraw
    } else if Referee::of(game).verdict(&after).is_some() {
        Reason::BestInSight
    } else {
        rescue(before, &after, rules)
            .or_else(|| threat(before, &after, rules))
            .or_else(|| race(&after, game.format()))
            .unwrap_or(Reason::BestInSight)
    })
}

fn rescue(before: &Position, after: &Position, rules: Rules) -> Option<Reason> {
    let endangered = pairs_in_reach(&pass(before)?, rules);
    let safe = largest_capture(after, rules) == 0;
    (safe && !endangered.is_empty()).then_some(Reason::Rescues { endangered })
}

fn threat(before: &Position, after: &Position, rules: Rules) -> Option<Reason> {
    let pairs = largest_capture(&pass(after)?, rules);
    (pairs > largest_capture(before, rules)).then_some(Reason::Threatens { pairs })
}

/// A short game is over long before anyone runs out of moves.
fn race(after: &Position, format: Format) -> Option<Reason> {
    let own = spare_moves(after.board(), after.mover().opponent());
    let opposing = spare_moves(after.board(), after.mover());
    (format == Format::Full && own > opposing).then_some(Reason::KeepsSpareMoves { own, opposing })
}
