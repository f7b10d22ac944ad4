//! Who leads.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{PlayerId, PlayerStatus};
use crate::game::{Outcome, Side};

/// One player's results.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub points: u32,
    pub pairs: u32,
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
}

impl Tally {
    pub fn add(&mut self, outcome: Outcome, side: Side) {
        match outcome.winner {
            Some(winner) if winner == side => self.won += 1,
            Some(_) => self.lost += 1,
            None => self.drawn += 1,
        }
        self.points = 2 * self.won + self.drawn;
        self.pairs += u32::from(outcome.score()[side]);
    }

    pub fn games(self) -> u32 {
        self.won + self.drawn + self.lost
    }

    /// Points, then pairs. Neither can fall, so nobody gains by sitting out.
    fn merit(self) -> (u32, u32) {
        (self.points, self.pairs)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    pub player: PlayerId,
    pub name: String,
    /// From 1. Those who are level share one.
    pub place: usize,
    #[serde(flatten)]
    pub tally: Tally,
    pub status: PlayerStatus,
}

/// Sorts them, and gives each its place.
pub fn rank(standings: &mut [Standing]) {
    standings.sort_by_key(|it| (Reverse(it.tally.merit()), it.player));
    for index in 0..standings.len() {
        let merit = standings[index].tally.merit();
        standings[index].place = 1 + standings.partition_point(|it| it.tally.merit() > merit);
    }
}
