//! How long a player has for a move.

use std::time::Duration;

use crate::game::{Move, Step};

/// A side's first move has this many times as long, as its player may still be sending the link.
const FIRST_MOVE_FACTOR: u64 = 5;
const LONGEST_SOWING_MILLIS: u64 = 11_500;
const LANDING_MILLIS: u64 = 200;
const CAPTURE_MILLIS: u64 = 3400;

/// In a game with so many `seconds` for a move, after so many `moves`.
pub fn time_for_move(seconds: u32, moves: usize) -> Duration {
    let factor = if moves < 2 { FIRST_MOVE_FACTOR } else { 1 };
    Duration::from_secs(factor * u64::from(seconds))
}

/// As long as the move takes to show at the slowest speed. The receiver's clock waits for it.
pub fn sowing_time(played: &Move) -> Duration {
    let steps = played.steps().iter().map(|step| match step {
        Step::Lift(_) => 650,
        Step::Skip(_) => 310,
        Step::Drop(_) => 220,
        Step::Capture(_) => 0,
    });
    let end = match played.captured().is_empty() {
        true => LANDING_MILLIS,
        false => CAPTURE_MILLIS + LANDING_MILLIS,
    };
    Duration::from_millis(steps.sum::<u64>().min(LONGEST_SOWING_MILLIS) + end)
}
