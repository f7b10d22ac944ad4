//! The date, and time that passes outside frames. Inside one, Bevy's `Time` is the clock.

use std::time::Duration;

use bevy::platform::time::Instant;

/// As a record's `Date` has it.
pub fn today() -> String {
    chrono::Local::now().format("%Y-%m-%d").to_string()
}

/// The days since the calendar began, by the local date.
pub fn day_number() -> usize {
    chrono::Datelike::num_days_from_ce(&chrono::Local::now()).unsigned_abs() as usize
}

#[derive(Clone, Copy, Debug)]
pub struct Stopwatch(Instant);

impl Stopwatch {
    pub fn start() -> Self {
        Self(Instant::now())
    }

    pub fn elapsed(self) -> Duration {
        self.0.elapsed()
    }
}
