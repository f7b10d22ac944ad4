//! A good move, with a reason that can be seen on the board.

use serde::{Deserialize, Serialize};

use super::evaluation::spare_moves;
use super::search::SearchOptions;
use super::search_context::{SearchContext, gain, successors};
use super::threats::{largest_capture, pairs_in_reach, pass};
use super::{Analysis, Engine, Limit, Stop, customary_moves};
use crate::game::{Awa, AwaSet, Format, Game, Position, Rules};

const HINT_NODES: u64 = 1_500_000;
/// A player can follow so many moves of a line in their head.
const MAX_LINE_MOVES: usize = 5;

/// A move to suggest to a player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    /// The move.
    pub awa: Awa,
    /// Why it is good.
    pub reason: Reason,
}

/// What can be said for a move. Where several hold, the earliest in this list is given.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    /// The game is lost against best play, and this loses by least.
    ProvenLoss {
        /// By so many pairs.
        margin: u8,
    },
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
    /// The expected play ends in a capture, which leaves the player further ahead than now.
    Prepares {
        /// From this move to that capture.
        line: Vec<Awa>,
        /// How many pairs it takes.
        pairs: u8,
    },
    /// It leaves the player ahead in the race not to run out of moves.
    KeepsSpareMoves {
        /// The player's spare moves after it.
        own: u32,
        /// The opponent's.
        opposing: u32,
    },
    /// It leaves the opponent no capture, as not every move does.
    StaysSafe {
        /// The move that would leave most.
        risky: Awa,
        /// How many pairs that is.
        pairs: u8,
    },
    /// Nothing simpler explains it, so the expected play must.
    BestInSight {
        /// Its first moves.
        line: Vec<Awa>,
    },
}

impl Engine {
    /// A move for the player whose turn it is, in a fraction of a second.
    pub fn hint(&mut self, game: &Game, stop: &Stop) -> Option<Hint> {
        let search_options = SearchOptions::flawless(Limit::Nodes(HINT_NODES));
        explain(game, &self.play(game, search_options, stop)?)
    }
}

pub(super) fn explain(game: &Game, analysis: &Analysis) -> Option<Hint> {
    let (before, rules) = (game.position(), game.rules());
    let after = before.play(analysis.best, rules).ok()?;
    let pairs = gain(before, &after);
    let line = &analysis.line[..analysis.line.len().min(MAX_LINE_MOVES)];
    let margin = analysis.margin.abs() as u8;
    let reason = if game.legal_moves().len() == 1 {
        Reason::OnlyMove
    } else if *before == Position::START && customary_moves(game).contains(analysis.best) {
        Reason::CustomaryOpening
    } else if pairs > 0 {
        Reason::Captures { pairs }
    } else if analysis.exact && analysis.margin > 0.0 {
        Reason::ProvenWin { margin }
    } else if analysis.exact && analysis.margin == 0.0 {
        Reason::ProvenDraw
    } else if analysis.exact {
        Reason::ProvenLoss { margin }
    } else {
        let goes_on = SearchContext::of(game).verdict(&after).is_none();
        rescue(before, &after, rules)
            .or_else(|| threat(before, &after, rules))
            .or_else(|| preparation(before, line, rules))
            .or_else(|| race(&after, game.format()))
            .or_else(|| safety(before, &after, rules))
            .filter(|_| goes_on)
            .unwrap_or_else(|| Reason::BestInSight { line: line.into() })
    };
    Some(Hint {
        awa: analysis.best,
        reason,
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

fn preparation(before: &Position, line: &[Awa], rules: Rules) -> Option<Reason> {
    let lead = |position: &Position| position.captured().margin(before.mover());
    let mut position = *before;
    for (index, &awa) in line.iter().enumerate() {
        let next = position.play(awa, rules).ok()?;
        if lead(&next) > lead(before) {
            return Some(Reason::Prepares {
                line: line[..=index].into(),
                pairs: gain(&position, &next),
            });
        }
        position = next;
    }
    None
}

/// A short game is over long before anyone runs out of moves.
fn race(after: &Position, format: Format) -> Option<Reason> {
    let own = spare_moves(after.board(), after.mover().opponent());
    let opposing = spare_moves(after.board(), after.mover());
    (format == Format::Full && own > opposing).then_some(Reason::KeepsSpareMoves { own, opposing })
}

fn safety(before: &Position, after: &Position, rules: Rules) -> Option<Reason> {
    let (pairs, risky) = successors(before, rules)
        .map(|(awa, other)| (largest_capture(&other, rules), awa))
        .max()?;
    (pairs > 0 && largest_capture(after, rules) == 0).then_some(Reason::StaysSafe { risky, pairs })
}
