//! Which bowls have seeds that still move.

use bevy::prelude::*;

use crate::game::Awa;

/// Left alone, a heap can jitter for many seconds, so it is held still after this long.
const SETTLING_SECS: f32 = 1.1;
/// By the last part of that time, every seed has landed.
const LINING_UP_SECS: f32 = 0.7;

#[derive(Resource, Debug)]
pub struct Bowls {
    /// For each awa, the seconds until its seeds are held still.
    settling_secs: [f32; Awa::COUNT],
    put_back: u32,
}

/// The seeds have only just been laid out.
impl Default for Bowls {
    fn default() -> Self {
        Self {
            settling_secs: [LINING_UP_SECS; Awa::COUNT],
            put_back: 0,
        }
    }
}

impl Bowls {
    /// Whether every seed in a bowl has come to rest.
    pub fn are_calm(&self) -> bool {
        self.settling_secs.iter().all(|&secs| secs <= 0.0)
    }

    /// How many seeds have had to be put back since the program started.
    pub fn put_back(&self) -> u32 {
        self.put_back
    }

    pub(super) fn wake(&mut self, awa: Awa) {
        self.settling_secs[awa.index()] = SETTLING_SECS;
    }

    /// Wakes a bowl whose seeds were laid in it, and so need not land first.
    pub(super) fn wake_briefly(&mut self, awa: Awa) {
        self.settling_secs[awa.index()] = LINING_UP_SECS;
    }

    /// The seconds that a bowl has left, once its seeds have landed and until they are held.
    pub(super) fn lining_up_secs(&self, awa: Awa) -> Option<f32> {
        Some(self.settling_secs[awa.index()]).filter(|&left| left > 0.0 && left <= LINING_UP_SECS)
    }

    pub(super) fn count_stray(&mut self) {
        self.put_back += 1;
    }

    pub(super) fn tick(&mut self, secs: f32) {
        self.settling_secs = self.settling_secs.map(|left| (left - secs).max(0.0));
    }

    pub(super) fn is_calm(&self, awa: Awa) -> bool {
        self.settling_secs[awa.index()] <= 0.0
    }
}
