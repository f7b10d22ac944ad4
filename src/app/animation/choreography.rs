//! When each step of a move happens, and where the hand is at any moment.
//!
//! It is all worked out before the move is shown, so the director can plan its shot from it.

use std::f32::consts::PI;

use bevy::prelude::*;

use crate::app::common::layout;
use crate::game::{Move, Step};

const FIRST_LIFT_SECS: f32 = 0.14;
/// Longer than the first, because the last seed must land before it is taken up again.
const RELAY_LIFT_SECS: f32 = 0.25;
const DROP_SECS: f32 = 0.15;
const SKIP_SECS: f32 = 0.17;
const LANDING_SECS: f32 = 0.14;
const ONE_SEED_SECS: f32 = 0.45;
/// A sowing longer than this is hurried in its middle, and never lasts more than the limit.
const UNHURRIED_SECS: f32 = 7.0;
const SOWING_LIMIT_SECS: f32 = 11.5;
/// How long a hurried sowing takes to speed up, and to slow down for its end.
const RAMP_SECS: f32 = 2.5;
const FIRST_CAPTURE_SECS: f32 = 0.35;
const SECOND_CAPTURE_SECS: f32 = 0.5;
const SWEEP_SECS: f32 = 0.11;
const CAPTURE_FLIGHT_SECS: f32 = 0.55;

/// How high the hand travels above the board, and how much higher it hops.
const HAND_HEIGHT: f32 = 0.42;
const HOP_HEIGHT: f32 = 0.38;
/// The share of a relay's lift that the hand spends going down.
const DIP: f32 = 0.55;

/// One step, and the stretch of time that leads up to it.
#[derive(Clone, Copy, Debug)]
pub struct Beat {
    pub step: Step,
    pub start: f32,
    pub end: f32,
    /// When the seeds move: at the bottom of a lift's dip, else at the end.
    pub moment: f32,
}

impl Beat {
    pub fn place(&self) -> Vec3 {
        let (Step::Lift(awa) | Step::Drop(awa) | Step::Skip(awa) | Step::Capture(awa)) = self.step;
        layout::awa_centre(awa)
    }

    fn hand_at_end(&self) -> Vec3 {
        let hop = matches!(self.step, Step::Skip(_));
        self.place() + Vec3::Y * (HAND_HEIGHT + if hop { HOP_HEIGHT } else { 0.0 })
    }
}

/// A move in time. Times are seconds from the first lift.
#[derive(Clone, Debug)]
pub struct Choreography {
    beats: Vec<Beat>,
    duration: f32,
}

impl Choreography {
    /// A move with at least this many drops is a long relay.
    const LONG_RELAY_DROPS: usize = 14;

    /// Times a move. `speed` is 1 for the normal pace.
    pub fn new(played: &Move, speed: f32) -> Self {
        let steps = played.steps();
        let captures = played.captured().len();
        let sowing = &steps[..steps.len() - captures];
        let mut lengths: Vec<f32> = (sowing.iter().enumerate())
            .map(|(index, step)| natural_secs(index, *step) / speed)
            .collect();
        let natural: f32 = lengths.iter().sum();
        if played.drops() == 1 {
            let allowed = (ONE_SEED_SECS - LANDING_SECS) / speed;
            lengths
                .iter_mut()
                .for_each(|secs| *secs *= (allowed / natural).min(1.0));
        } else if natural > UNHURRIED_SECS {
            let (over, room) = (natural - UNHURRIED_SECS, SOWING_LIMIT_SECS - UNHURRIED_SECS);
            hurry(&mut lengths, UNHURRIED_SECS + room * over / (over + room));
        }
        // A slow setting does not stretch a capture, which would break the limit on a move's length.
        let brisk = speed.max(1.0);
        lengths.extend((0..captures).map(|index| match index {
            0 => FIRST_CAPTURE_SECS / brisk,
            1 => SECOND_CAPTURE_SECS / brisk,
            _ => SWEEP_SECS / brisk,
        }));

        let mut end = 0.0;
        let beats = steps.iter().zip(lengths).map(|(&step, secs)| {
            let start = end;
            end += secs;
            let moment = match step {
                Step::Lift(_) if start == 0.0 => start,
                Step::Lift(_) => start + DIP * secs,
                _ => end,
            };
            Beat {
                step,
                start,
                end,
                moment,
            }
        });
        let beats = beats.collect();
        let tail = if captures > 0 {
            CAPTURE_FLIGHT_SECS
        } else {
            LANDING_SECS
        };
        Self {
            beats,
            duration: end + tail / brisk,
        }
    }

    /// Whether a move deserves a shot of its own: a capture or a long relay.
    pub fn is_dramatic(played: &Move) -> bool {
        !played.captured().is_empty() || played.drops() >= Self::LONG_RELAY_DROPS
    }

    /// Whether a move is taken in at a glance: a few seeds in one lap, and no capture.
    pub fn is_small(played: &Move) -> bool {
        played.laps() == 1 && played.drops() <= 3 && played.captured().is_empty()
    }

    pub fn beats(&self) -> &[Beat] {
        &self.beats
    }

    /// In seconds.
    pub fn duration(&self) -> f32 {
        self.duration
    }

    /// From the last beat to the end: the time in which a captured pair must reach its place.
    pub(super) fn tail_secs(&self) -> f32 {
        self.duration - self.beats[self.beats.len() - 1].end
    }

    pub fn hand_at(&self, time: f32) -> Vec3 {
        let index = self.beats.partition_point(|beat| beat.end < time);
        let index = index.min(self.beats.len() - 1);
        let beat = &self.beats[index];
        let to = beat.hand_at_end();
        let share = |from: f32, to: f32| ((time - from) / (to - from).max(1e-6)).clamp(0.0, 1.0);
        if let Step::Lift(_) = beat.step {
            let raised = if time < beat.moment {
                1.0 - share(beat.start, beat.moment)
            } else {
                share(beat.moment, beat.end)
            };
            return beat.place() + Vec3::Y * HAND_HEIGHT * ease(raised);
        }
        let along = share(beat.start, beat.end);
        // Slowing a little over each awa gives the sowing its beat, without stopping the hand.
        let from = self.beats[index - 1].hand_at_end();
        let swing = Vec3::Y * 0.05 * (PI * along).sin();
        from.lerp(to, along.midpoint(ease(along))) + swing
    }
}

pub(super) fn ease(share: f32) -> f32 {
    SmoothStepCurve.sample_clamped(share)
}

fn natural_secs(index: usize, step: Step) -> f32 {
    match step {
        Step::Lift(_) if index == 0 => FIRST_LIFT_SECS,
        Step::Lift(_) => RELAY_LIFT_SECS,
        Step::Skip(_) => SKIP_SECS,
        Step::Drop(_) | Step::Capture(_) => DROP_SECS,
    }
}

/// Shortens the middle of a sowing until it lasts `target` seconds. Its two ends stay readable.
fn hurry(lengths: &mut [f32], target: f32) {
    let total: f32 = lengths.iter().sum();
    let mut elapsed = 0.0;
    let haste: Vec<f32> = (lengths.iter())
        .map(|secs| {
            let middle = elapsed + secs / 2.0;
            elapsed += secs;
            ease(middle.min(total - middle) / RAMP_SECS).powi(2)
        })
        .collect();
    let hurried = |secs: f32, haste: f32, strength: f32| secs / (1.0 + strength * haste);
    let (mut weak, mut strong) = (0.0_f32, 10_000.0);
    for _ in 0..40 {
        let strength = weak.midpoint(strong);
        let each = lengths.iter().zip(&haste);
        let sum: f32 = each
            .map(|(&secs, &haste)| hurried(secs, haste, strength))
            .sum();
        *(if sum > target { &mut weak } else { &mut strong }) = strength;
    }
    for (secs, haste) in lengths.iter_mut().zip(haste) {
        *secs = hurried(*secs, haste, strong);
    }
}
