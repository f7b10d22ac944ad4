//! What the course on playing well teaches, as a player that follows nothing else.

use crate::engine::{moves_in, spare_moves};
use crate::game::{Move, Position, Rules, Side};

/// A habit that can be left out, to see what it is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Principle {
    /// Count what the opponent can capture in reply, also against a capture of one's own.
    SeeThreats,
    /// Follow each relay to its end, and not only its first handful.
    FollowRelays,
    /// Leave few pairs in one's own row.
    BreakPairs,
    /// Make a threat that no reply meets.
    SetTraps,
    /// Spend few spare moves: walk seeds singly, and keep them in one's row.
    KeepSpareMoves,
    /// Give the other row few.
    Starve,
}

impl Principle {
    pub const ALL: [Self; 6] = [
        Self::SeeThreats,
        Self::FollowRelays,
        Self::BreakPairs,
        Self::SetTraps,
        Self::KeepSpareMoves,
        Self::Starve,
    ];
}

/// Pairs come first. The other principles choose among the moves that are level in pairs.
pub fn merit(played: &Move, rules: Rules, left_out: Option<Principle>) -> i32 {
    let follows = |principle| i32::from(left_out != Some(principle));
    let (after, side) = (played.after(), played.awa().owner());
    let seen = |it: &Move| match follows(Principle::FollowRelays) == 1 || it.laps() == 1 {
        true => it.captured().len() as i32,
        false => 0,
    };
    let most = |at: &Position| moves_in(at, rules).iter().map(seen).max().unwrap_or(0);
    let (replies, given) = (moves_in(after, rules), most(after));
    let is_a_trap = !replies.is_empty() && replies.iter().all(|reply| most(reply.after()) > 0);
    let spare = |side: Side| spare_moves(after.board(), side) as i32;
    1000 * (seen(played) - follows(Principle::SeeThreats) * given)
        + 500 * follows(Principle::SetTraps) * i32::from(is_a_trap)
        - 5 * follows(Principle::BreakPairs) * after.board().pairs(side).len() as i32
        + follows(Principle::KeepSpareMoves) * spare(side)
        - follows(Principle::Starve) * spare(side.opponent())
}
