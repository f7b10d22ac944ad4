//! When each step of a move happens, and where the hand is at any moment.
//!
//! It is all worked out before the move is shown, so the director can plan its shot from it.

use bevy::prelude::*;

use super::gestures;
use super::hand::Gesture;
use super::timed_step::{TimedStep, ease, place_of};
use crate::app::common::layout;
use crate::game::{Move, Step};

/// Most of this is the hand's way to the awa.
const FIRST_LIFT_SECS: f32 = 0.42;
/// The last seed must land before it is taken up again.
const RELAY_LIFT_SECS: f32 = 0.28;
const DROP_SECS: f32 = 0.14;
const SKIP_SECS: f32 = 0.2;
const LANDING_SECS: f32 = 0.12;
const ONE_SEED_SECS: f32 = 0.475;
/// A sowing longer than this is sped up in its middle, and never lasts more than the limit.
const UNCOMPRESSED_SECS: f32 = 7.0;
const SOWING_LIMIT_SECS: f32 = 11.5;
/// How long such a sowing takes to speed up, and to slow down for its end.
const RAMP_SECS: f32 = 2.5;
const FIRST_CAPTURE_SECS: f32 = 0.7;
/// For each pair after the first, and for each unit of the way to it.
const SWEEP_SECS: (f32, f32) = (0.15, 0.05);
/// From the last pair taken to the first laid down, from one laid to the next, and after them.
const CARRY_OFF_SECS: f32 = 0.6;
const LAY_SECS: f32 = 0.09;
const LET_GO_SECS: f32 = 0.18;
const CAPTURE_LIMIT_SECS: f32 = 3.4;

/// A move in time. Times are seconds from when the hand sets out.
#[derive(Clone, Debug)]
pub struct MoveTiming {
    steps: Vec<TimedStep>,
    /// When each captured pair is let go, and where it is to lie.
    releases: Vec<(f32, Vec3)>,
    gesture: Gesture,
    duration: f32,
}

impl MoveTiming {
    /// A move with at least this many drops is a long relay.
    const LONG_RELAY_DROPS: usize = 14;

    /// Times a move. `speed` is 1 for the normal pace.
    pub fn new(played: &Move, speed: f32) -> Self {
        let plain = played.steps();
        let (sowing, captures) = plain.split_at(plain.len() - played.captured().len());
        let mut lengths = sowing_lengths(sowing, played.drops(), speed);
        let sweeps = captures.windows(2).map(|pair| {
            SWEEP_SECS.0 + SWEEP_SECS.1 * place_of(pair[0]).distance(place_of(pair[1]))
        });
        let takings = captures
            .first()
            .map(|_| FIRST_CAPTURE_SECS)
            .into_iter()
            .chain(sweeps);
        let laying = |pair: usize| CARRY_OFF_SECS + LAY_SECS * pair as f32;
        let natural = takings.clone().sum::<f32>() + laying(captures.len()) + LET_GO_SECS;
        // A slow setting does not stretch a capture, which would break the limit on a move's length.
        let capture_speed = speed.max(1.0).max(natural / CAPTURE_LIMIT_SECS);
        lengths.extend(takings.map(|secs| secs / capture_speed));

        let (mut steps, mut gesture, mut end) = (Vec::new(), Gesture::default(), 0.0);
        for (index, (&step, secs)) in plain.iter().zip(lengths).enumerate() {
            let (dip, handle): (f32, fn(&mut Gesture, &TimedStep)) = match step {
                Step::Lift(_) if index == 0 => (0.74, gestures::scoop),
                Step::Lift(_) => (0.66, gestures::scoop),
                Step::Drop(_) => (1.0, gestures::drop),
                Step::Skip(_) => (1.0, gestures::hop),
                Step::Capture(_) if index == sowing.len() => (0.55, gestures::seize),
                Step::Capture(_) => (1.0, gestures::sweep),
            };
            let start = end;
            end += secs;
            let moment = start + dip * secs;
            steps.push(TimedStep {
                step,
                start,
                end,
                moment,
            });
            handle(&mut gesture, &steps[index]);
        }

        let captor = played.before().mover();
        let earlier = usize::from(played.before().captured()[captor]);
        let releases: Vec<_> = (0..captures.len())
            .map(|pair| {
                let place = layout::pair_centre(captor, earlier + pair);
                (end + laying(pair) / capture_speed, place)
            })
            .collect();
        let duration = match releases.last() {
            Some((last, _)) => last + LET_GO_SECS / capture_speed,
            None => end + LANDING_SECS / capture_speed,
        };
        if releases.is_empty() {
            gestures::finish(&mut gesture, duration);
        } else {
            gestures::lay(&mut gesture, end, &releases, duration);
        }
        Self {
            steps,
            releases,
            gesture,
            duration,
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

    pub fn steps(&self) -> &[TimedStep] {
        &self.steps
    }

    /// In seconds.
    pub fn duration(&self) -> f32 {
        self.duration
    }

    /// When each captured pair is let go, and where it is to lie.
    pub fn releases(&self) -> &[(f32, Vec3)] {
        &self.releases
    }

    pub(super) fn gesture(&self) -> &Gesture {
        &self.gesture
    }

    /// Where the next seed to fall is carried.
    pub fn hand_at(&self, time: f32) -> Vec3 {
        self.gesture.pinch_at(time)
    }
}

fn sowing_lengths(steps: &[Step], drops: usize, speed: f32) -> Vec<f32> {
    let mut lengths: Vec<f32> = (steps.iter().enumerate())
        .map(|(index, step)| natural_secs(index, *step) / speed)
        .collect();
    let natural: f32 = lengths.iter().sum();
    if drops == 1 {
        let allowed = (ONE_SEED_SECS - LANDING_SECS) / speed;
        lengths
            .iter_mut()
            .for_each(|secs| *secs *= (allowed / natural).min(1.0));
    } else if natural > UNCOMPRESSED_SECS {
        let (over, room) = (
            natural - UNCOMPRESSED_SECS,
            SOWING_LIMIT_SECS - UNCOMPRESSED_SECS,
        );
        compress(
            &mut lengths,
            UNCOMPRESSED_SECS + room * over / (over + room),
        );
    }
    lengths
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
fn compress(lengths: &mut [f32], target: f32) {
    let total: f32 = lengths.iter().sum();
    let mut elapsed = 0.0;
    let weight: Vec<f32> = (lengths.iter())
        .map(|secs| {
            let middle = elapsed + secs / 2.0;
            elapsed += secs;
            ease(middle.min(total - middle) / RAMP_SECS).powi(2)
        })
        .collect();
    let compressed = |secs: f32, weight: f32, strength: f32| secs / (1.0 + strength * weight);
    let (mut weak, mut strong) = (0.0_f32, 10_000.0);
    for _ in 0..40 {
        let strength = weak.midpoint(strong);
        let each = lengths.iter().zip(&weight);
        let sum: f32 = each
            .map(|(&secs, &weight)| compressed(secs, weight, strength))
            .sum();
        *(if sum > target { &mut weak } else { &mut strong }) = strength;
    }
    for (secs, weight) in lengths.iter_mut().zip(weight) {
        *secs = compressed(*secs, weight, strong);
    }
}
