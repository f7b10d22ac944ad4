//! What is worth telling an onlooker about a move. Most moves get nothing.

use serde::{Deserialize, Serialize};

use super::threats::{largest_capture, pairs_in_reach, pass};
use super::{Analysis, Engine, Limit, Stop};
use crate::game::{Awa, AwaSet, Ending, Game, Move, Score, Side};

/// A capture that was passed by is a mistake only if the search finds it this much better, in pairs.
const PLAINLY_BETTER: f32 = 2.0;
/// Threats to a single pair come with nearly every move.
const FEWEST_PAIRS: usize = 2;

/// Where several hold, the earliest in this list is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Remark {
    /// This side has won, or cannot be caught.
    Decides(Side),
    /// The move threw away a draw or a win, and this side held the win from there to the end.
    Turns(Side),
    /// The search proves that this side wins with best play. The game may yet turn, or may have been
    /// won earlier, beyond the search's reach.
    Proves(Side),
    /// The move from this awa would have captured so many pairs, and was plainly better.
    Missed(Awa, u8),
    /// The best reply takes these pairs, and another move would have left none to take.
    LeavesOpen(AwaSet),
    /// These pairs could have been taken, and now none can.
    Rescues(AwaSet),
    /// The mover could take these pairs next, and could not take so many before.
    Threatens(AwaSet),
}

impl Remark {
    /// How many positions are searched for each claim.
    pub const NODES: u64 = 60_000;

    /// The side that it says is winning.
    pub fn winner(self) -> Option<Side> {
        match self {
            Self::Decides(side) | Self::Turns(side) | Self::Proves(side) => Some(side),
            _ => None,
        }
    }
}

impl Engine {
    /// The remark on the move that follows those which `earlier` are about.
    pub fn remark(
        &mut self,
        game: &Game,
        earlier: &[Option<Remark>],
        stop: &Stop,
    ) -> Option<Remark> {
        let (index, limit) = (earlier.len(), Limit::Nodes(Remark::NODES));
        let (played, after) = (game.retrace(index)?, game.up_to(index + 1));
        let leader = earlier.iter().flatten().rev().find_map(|it| it.winner());
        if certain_winner(&game.up_to(index)).is_some() {
            return None;
        }
        if let Some(winner) = certain_winner(&after) {
            return (leader != Some(winner)).then_some(Remark::Decides(winner));
        }

        let reply = self.analyse(&after, limit, stop)?;
        if let Some(winner) = proven_winner(&reply).filter(|&it| leader != Some(it)) {
            return Some(match self.turns_for_good(game, index, winner, stop)? {
                true => Remark::Turns(winner),
                false => Remark::Proves(winner),
            });
        }
        if usize::from(largest_capture(played.before(), game.rules())) > played.captured().len() {
            let best = self.analyse(&game.up_to(index), limit, stop)?;
            let pairs = played
                .before()
                .trace(best.best, game.rules())
                .ok()?
                .captured()
                .len();
            if pairs > played.captured().len() && best.margin + reply.margin >= PLAINLY_BETTER {
                return Some(Remark::Missed(best.best, pairs as u8));
            }
        }
        left_open(&played, &reply, game).or_else(|| rescue_or_threat(&played, game))
    }

    /// Whether `winner` provably had no win before move `index`, and never let it go afterwards.
    fn turns_for_good(
        &mut self,
        game: &Game,
        index: usize,
        winner: Side,
        stop: &Stop,
    ) -> Option<bool> {
        if certain_winner(game) != Some(winner) {
            return Some(false);
        }
        // The position before is one move deeper.
        let before = self.analyse(&game.up_to(index), Limit::Nodes(8 * Remark::NODES), stop)?;
        if !before.exact || proven_winner(&before) == Some(winner) {
            return Some(false);
        }
        // Only the winner's own moves can lose the win.
        for moves in (index + 2..game.moves().len()).step_by(2) {
            let later = game.up_to(moves);
            if certain_winner(&later).is_some() {
                break;
            }
            let analysis = self.analyse(&later, Limit::Nodes(Remark::NODES), stop)?;
            if proven_winner(&analysis) != Some(winner) {
                return Some(false);
            }
        }
        Some(true)
    }
}

fn proven_winner(analysis: &Analysis) -> Option<Side> {
    let mover = analysis.best.owner();
    let leader = if analysis.margin > 0.0 {
        mover
    } else {
        mover.opponent()
    };
    (analysis.exact && analysis.margin != 0.0).then_some(leader)
}

fn certain_winner(game: &Game) -> Option<Side> {
    let captured = game.position().captured();
    let is_ahead_for_good = |&leader: &Side| captured[leader] >= Score::DECISIVE;
    let played_out = game.outcome().filter(|it| it.ending != Ending::Conceded);
    played_out.map_or(captured.leader().filter(is_ahead_for_good), |it| it.winner)
}

fn left_open(played: &Move, reply: &Analysis, game: &Game) -> Option<Remark> {
    let (before, after, rules) = (played.before(), played.after(), game.rules());
    let taken = after.trace(reply.best, rules).ok()?.captured();
    let open: AwaSet = taken
        .iter()
        .filter(|&awa| after.board().is_pair(awa))
        .collect();
    let is_safe = |awa| {
        before
            .play(awa, rules)
            .is_ok_and(|it| largest_capture(&it, rules) == 0)
    };
    (!open.is_empty() && before.legal_moves(rules).iter().any(is_safe))
        .then_some(Remark::LeavesOpen(open))
}

fn rescue_or_threat(played: &Move, game: &Game) -> Option<Remark> {
    let (before, after, rules) = (played.before(), played.after(), game.rules());
    if before.move_number() == 1 || !played.captured().is_empty() {
        return None;
    }
    let endangered = pairs_in_reach(&pass(before)?, rules);
    if endangered.len() >= FEWEST_PAIRS && largest_capture(after, rules) == 0 {
        return Some(Remark::Rescues(endangered));
    }
    let targets = pairs_in_reach(&pass(after)?, rules);
    let is_new = targets.len() > usize::from(largest_capture(before, rules));
    (targets.len() >= FEWEST_PAIRS && is_new).then_some(Remark::Threatens(targets))
}

/// The indices of at most `most` moves that tell the game's story, in the order of play.
pub fn highlights(game: &Game, remarks: &[Option<Remark>], most: usize) -> Vec<usize> {
    let weight = |index: usize| match remarks.get(index).copied().flatten() {
        Some(remark) if remark.winner().is_some() => usize::MAX,
        _ if index + 1 == game.moves().len() => usize::MAX,
        Some(Remark::Missed(_, pairs)) => usize::from(pairs),
        _ => game.retrace(index).map_or(0, |it| 2 * it.captured().len()),
    };
    let weighed = (0..game.moves().len()).map(|index| (weight(index), index));
    let mut weighed: Vec<_> = weighed.filter(|(weight, _)| *weight > 0).collect();
    weighed.sort_unstable();
    let mut chosen: Vec<_> = weighed
        .iter()
        .rev()
        .take(most)
        .map(|(_, index)| *index)
        .collect();
    chosen.sort_unstable();
    chosen
}
