//! The sparring partner: an opponent of any strength between the levels, which follows the
//! player's results.
//!
//! It has the levels' failings, which are a person's: it looks only so far ahead, loses track of a
//! long relay, and thinks too little of the race. Its attention also comes and goes.

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::search::SearchOptions;
use super::{Level, Limit};
use crate::game::Position;

/// Each move is played at a skill up to this many tenths above or below its own.
const ATTENTION: i32 = 3;

/// A level in tenths, from 0.5 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Skill(u8);

impl Skill {
    const LEAST: u8 = 5;
    const MOST: u8 = 10 * Level::TOP.number();

    pub fn tenths(self) -> u8 {
        self.0
    }

    fn plus(self, tenths: i32) -> Self {
        Self((i32::from(self.0) + tenths).clamp(Self::LEAST.into(), Self::MOST.into()) as u8)
    }

    /// Level 1 cannot be made weaker by looking less. Below it, ever more moves leave a capture open.
    pub(super) fn is_careless(self, seed: u64) -> bool {
        Rng::with_seed(seed).u8(Self::LEAST..10) >= self.0
    }

    pub(super) fn search_options(self, position: &Position, seed: u64) -> SearchOptions {
        let Self(tenths) = self.plus(Rng::with_seed(!seed).i32(-ATTENTION..=ATTENTION));
        let below = Level::new(tenths / 10).unwrap_or(Level::ALL[0]);
        let above = below.next().unwrap_or(below);
        let share = f64::from(tenths.saturating_sub(10 * below.number())) / 10.0;
        let [low, high] = [below, above].map(|level| level.search_options(position, seed));
        // Strength goes with the logarithm of these.
        let between = |low: f64, high: f64| (low * (high / low).powf(share)).round();
        SearchOptions {
            limit: Limit::Nodes(between(below.nodes() as f64, above.nodes() as f64) as u64),
            laps_followed: between(low.laps_followed.into(), high.laps_followed.into()) as u32,
            network_share: low.network_share
                + (high.network_share - low.network_share) * share as f32,
            ..low
        }
    }
}

impl fmt::Display for Skill {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

impl FromStr for Skill {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let tenths = text
            .parse::<f32>()
            .map(|level| (10.0 * level).round() as u8);
        let skill = tenths
            .ok()
            .filter(|it| (Self::LEAST..=Self::MOST).contains(it));
        skill.map(Self).ok_or("a skill is a number from 0.5 to 5")
    }
}

impl TryFrom<String> for Skill {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<Skill> for String {
    fn from(skill: Skill) -> Self {
        skill.to_string()
    }
}

/// Where the partner stands with one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Sparring {
    pub skill: Skill,
    pub games: u32,
}

impl Default for Sparring {
    fn default() -> Self {
        Self {
            skill: Skill(15),
            games: 0,
        }
    }
}

impl Sparring {
    /// One step up after the player's win and one down after a loss, so that they come to win half.
    pub fn follow(&mut self, players_result: Ordering) {
        let step = match self.games {
            ..4 => 5,
            4..8 => 3,
            8.. => 2,
        };
        self.skill = self.skill.plus(step * players_result as i32);
        self.games = self.games.saturating_add(1);
    }
}
