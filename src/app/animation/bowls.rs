//! Which bowls have seeds that still move.

use bevy::prelude::*;

use crate::game::Awa;

/// Left alone, a heap can shiver for many seconds, so it is held still after this long.
const SETTLING_SECS: f32 = 1.1;
/// By the last part of that time, every seed has landed.
const LAST_SECS: f32 = 0.7;

#[derive(Resource, Debug)]
pub struct Bowls {
    /// For each awa, the seconds until its seeds are held still.
    unrest: [f32; Awa::COUNT],
    put_back: u32,
}

/// The seeds have only just been laid out.
impl Default for Bowls {
    fn default() -> Self {
        Self {
            unrest: [LAST_SECS; Awa::COUNT],
            put_back: 0,
        }
    }
}

impl Bowls {
    /// Whether every seed in a bowl has come to rest.
    pub fn are_calm(&self) -> bool {
        self.unrest.iter().all(|&secs| secs <= 0.0)
    }

    /// How many seeds have had to be put back since the program started.
    pub fn put_back(&self) -> u32 {
        self.put_back
    }

    pub(super) fn stir(&mut self, awa: Awa) {
        self.unrest[awa.index()] = SETTLING_SECS;
    }

    /// Wakes a bowl whose seeds were laid in it, and so need not land first.
    pub(super) fn nudge(&mut self, awa: Awa) {
        self.unrest[awa.index()] = LAST_SECS;
    }

    /// The seconds that a bowl has left, once its seeds have landed and until they are held.
    pub(super) fn last_moments(&self, awa: Awa) -> Option<f32> {
        Some(self.unrest[awa.index()]).filter(|&left| left > 0.0 && left <= LAST_SECS)
    }

    pub(super) fn count_stray(&mut self) {
        self.put_back += 1;
    }

    pub(super) fn let_time_pass(&mut self, secs: f32) {
        self.unrest = self.unrest.map(|left| (left - secs).max(0.0));
    }

    pub(super) fn is_calm(&self, awa: Awa) -> bool {
        self.unrest[awa.index()] <= 0.0
    }
}
