//! What is worth telling an onlooker about a move. Most moves get nothing.

use serde::{Deserialize, Serialize};

use super::threats::{largest_capture, pairs_in_reach, pass};
use super::{Analysis, Effort, Engine, Explanation, Limit, Race, Stop, Value};
use crate::game::{AwaSet, Ending, Game, Move, Score, Side};

/// A move is called a mistake only if the search finds another this much better, in pairs.
const PLAINLY_BETTER: f32 = 2.0;
/// An onlooker is not shown the lines, so they must be short enough to be seen on the board.
const MOST_MOVES: usize = 4;
/// A proof for the position before a move is one move deeper than the proof after it.
const PROOF_NODES: u64 = 8 * Remark::NODES;
/// Threats to a single pair come with nearly every move.
const FEWEST_PAIRS: usize = 2;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Remark {
    pub point: Option<Point>,
    pub verdict: Option<Verdict>,
}

/// What a move has done on the board. Where several hold, the earliest in this list is made.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Point {
    /// Its worse line begins with the move.
    Mistake(Explanation),
    /// The count of spare moves now favours this side, and last favoured the other or neither.
    LeadsTheRace(Side),
    /// These pairs could have been taken, and now none can.
    Rescues(AwaSet),
    /// The mover could take these pairs next, and could not take so many before.
    Threatens(AwaSet),
}

/// Who is winning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    /// This side has won, or cannot be caught.
    Decided(Side),
    /// The move threw away a draw or a win, and this side held the win from there to the end.
    Turns(Side),
    /// The search proves that this side wins with best play. The game may yet turn, or may have been
    /// won earlier, beyond the search's reach.
    Proves(Side),
}

impl Verdict {
    pub fn winner(self) -> Side {
        let (Self::Decided(side) | Self::Turns(side) | Self::Proves(side)) = self;
        side
    }
}

impl Remark {
    /// How many positions are searched for each claim.
    pub const NODES: u64 = 60_000;

    pub fn is_silent(&self) -> bool {
        *self == Self::default()
    }

    /// Only what the board shows, and nothing of how the game will end.
    #[must_use]
    pub fn without_spoilers(self) -> Self {
        let tells_the_end =
            |point: &Point| matches!(point, Point::Mistake(it) if it.worse.ends_the_game());
        Self {
            point: self.point.filter(|point| !tells_the_end(point)),
            verdict: self.verdict.filter(|it| matches!(it, Verdict::Decided(_))),
        }
    }
}

impl Engine {
    /// The remark on the move that follows those which `earlier` are about.
    pub fn remark(&mut self, game: &Game, earlier: &[Remark], stop: &Stop) -> Option<Remark> {
        let (index, limit) = (earlier.len(), Limit::Nodes(Remark::NODES));
        let (played, before, after) = (
            game.retrace(index)?,
            game.up_to(index),
            game.up_to(index + 1),
        );
        if certain_winner(&before).is_some() {
            return Some(Remark::default());
        }
        let leader = earlier
            .iter()
            .rev()
            .find_map(|it| it.verdict)
            .map(Verdict::winner);
        if let Some(winner) = certain_winner(&after) {
            let is_news = leader != Some(winner) || after.outcome().is_none();
            let verdict = is_news.then_some(Verdict::Decided(winner));
            return Some(Remark {
                point: None,
                verdict,
            });
        }
        let Some(reply) = self.analyse(&after, limit, stop) else {
            return Some(Remark::default());
        };

        let verdict = match proven_winner(&reply).filter(|&it| leader != Some(it)) {
            Some(winner) if self.turns_for_good(game, index, winner, stop)? => {
                Some(Verdict::Turns(winner))
            }
            winner => winner.map(Verdict::Proves),
        };
        let (nodes, effort) = match verdict {
            Some(Verdict::Turns(_)) => (PROOF_NODES, Effort::Full),
            _ => (Remark::NODES, Effort::Within(MOST_MOVES)),
        };
        let best = self.analyse(&before, Limit::Nodes(nodes), stop)?.value();
        let made = Value {
            awa: played.awa(),
            margin: -reply.margin,
            exact: reply.exact,
        };
        let is_mistake =
            index > 0 && best.awa != made.awa && best.margin - made.margin >= PLAINLY_BETTER;
        let mistake = is_mistake.then(|| self.explain(&before, [best, made], effort, stop));
        let point = (mistake.flatten().map(Point::Mistake))
            .or_else(|| new_race_leader(&after).map(Point::LeadsTheRace))
            .or_else(|| rescue_or_threat(&played, game));
        Some(Remark { point, verdict })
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
        let before = self.analyse(&game.up_to(index), Limit::Nodes(PROOF_NODES), stop)?;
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

fn new_race_leader(game: &Game) -> Option<Side> {
    let leader = |position| Race::at(position, game.format())?.leader();
    let (now, earlier) = game.positions().split_last()?;
    leader(now).filter(|&side| earlier.iter().rev().find_map(leader) != Some(side))
}

fn rescue_or_threat(played: &Move, game: &Game) -> Option<Point> {
    let (before, after, rules) = (played.before(), played.after(), game.rules());
    if before.move_number() == 1 || !played.captured().is_empty() {
        return None;
    }
    let endangered = pairs_in_reach(&pass(before)?, rules);
    if endangered.len() >= FEWEST_PAIRS && largest_capture(after, rules) == 0 {
        return Some(Point::Rescues(endangered));
    }
    let targets = pairs_in_reach(&pass(after)?, rules);
    let is_new = targets.len() > usize::from(largest_capture(before, rules));
    (targets.len() >= FEWEST_PAIRS && is_new).then_some(Point::Threatens(targets))
}

/// The indices of at most `most` moves that tell the game's story, in the order of play.
pub fn highlights(game: &Game, remarks: &[Remark], most: usize) -> Vec<usize> {
    let weight = |index: usize| {
        let captured = game.retrace(index).map_or(0, |it| it.captured().len());
        match &remarks[index] {
            remark if remark.verdict.is_some() || index + 1 == game.moves().len() => usize::MAX,
            Remark {
                point: Some(Point::Mistake(it)),
                ..
            } => it.better.won().max(2 * captured),
            Remark {
                point: Some(Point::LeadsTheRace(_)),
                ..
            } => 3.max(2 * captured),
            _ => 2 * captured,
        }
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
