//! How the hand does each step of a move: it scoops, drops, hops, sweeps and lays down.

use bevy::prelude::*;

use super::hand::{Gesture, Grip};
use super::timed_step::{TimedStep, ease};

/// How high over the board the seeds are carried, and how much higher the hand hops.
const CARRY: f32 = 0.56;
const HOP: f32 = 0.42;
/// How low the hand asks to go in a bowl. The wood may stop it sooner.
const SCOOP: f32 = -0.07;
/// How high a captured pair is held up, and from how high it is let down on the slab.
const HOLD_UP: f32 = 0.8;
const LAYING: f32 = 0.14;

/// How much of a gesture is made: from 1 for a long step to 0 for one too short to show it.
fn amplitude(step: &TimedStep) -> f32 {
    ease((step.end - step.start - 0.025) / 0.075)
}

pub fn scoop(gesture: &mut Gesture, step: &TimedStep) {
    let amplitude = amplitude(step);
    let mut pass = |time, height, grip| {
        let pinch = step.place() + Vec3::Y * CARRY.lerp(height, amplitude);
        gesture.pass(time, pinch, Grip::HOLDING.lerp(grip, amplitude));
    };
    // It opens first and dips late, which leaves a seed that is still falling in sight.
    pass(step.start.lerp(step.moment, 0.5), CARRY + 0.12, Grip::OPEN);
    pass(step.moment, SCOOP, Grip::SCOOPING);
    pass(step.end, 0.75 * CARRY, Grip::HOLDING);
}

pub fn drop(gesture: &mut Gesture, step: &TimedStep) {
    let amplitude = amplitude(step);
    let to = step.place() + Vec3::Y * CARRY;
    let from = gesture.end().unwrap_or(to);
    // Most of the way is made early, and slowing over each awa gives the sowing its rhythm. From
    // one row to the other it goes late and high, or it would hide the seed that is still falling.
    let changes_row = from.z * to.z < 0.0;
    let (ahead, swing) = if changes_row {
        (-0.25, 0.2)
    } else {
        (0.16, 0.04)
    };
    let between = from.lerp(to, 0.5 + ahead * amplitude);
    let swung = between.with_y(between.y.max(to.y) + swing * amplitude);
    gesture.pass(step.start.midpoint(step.end), swung, Grip::HOLDING);
    gesture.pass(step.end, to, Grip::HOLDING.lerp(Grip::PARTING, amplitude));
}

pub fn hop(gesture: &mut Gesture, step: &TimedStep) {
    let amplitude = amplitude(step).sqrt();
    let over = step.place() + Vec3::Y * (CARRY + HOP * amplitude);
    gesture.pass(step.end, over, Grip::HOLDING.lerp(Grip::LIFTED, amplitude));
}

/// Takes the facing pair, and holds it up.
pub fn seize(gesture: &mut Gesture, step: &TimedStep) {
    let over = |height| step.place() + Vec3::Y * height;
    // It lets the last seed land in sight before it crosses to the other row.
    if let Some(last) = gesture.end() {
        let risen = last + Vec3::Y * 0.12;
        gesture.pass(step.start.lerp(step.moment, 0.32), risen, Grip::PARTING);
    }
    gesture.pass(step.start.lerp(step.moment, 0.7), over(CARRY), Grip::OPEN);
    gesture.pass(step.moment, over(SCOOP), Grip::SCOOPING);
    gesture.pass(step.end, over(HOLD_UP), Grip::LIFTED);
}

/// Skims along the row to one more pair.
pub fn sweep(gesture: &mut Gesture, step: &TimedStep) {
    let to = step.place() + Vec3::Y * SCOOP;
    let between = gesture.end().unwrap_or(to).lerp(to, 0.8);
    let skimming = between.with_y(between.y.max(step.place().y + 0.22));
    gesture.pass(step.start.lerp(step.end, 0.6), skimming, Grip::PARTING);
    gesture.pass(step.end, to, Grip::SCOOPING);
}

/// Carries the captured pairs off the board from `start`, and lets each go at its time and place.
pub fn lay(gesture: &mut Gesture, start: f32, pairs: &[(f32, Vec3)], end: f32) {
    let (Some(from), [(arrival, first), ..], [.., (_, last)]) = (gesture.end(), pairs, pairs)
    else {
        return;
    };
    let high = |pinch: Vec3| pinch.with_y(from.y.max(HOLD_UP));
    gesture.pass(
        start.lerp(*arrival, 0.22),
        high(from.lerp(*first, 0.1)),
        Grip::HOLDING,
    );
    gesture.pass(
        start.lerp(*arrival, 0.72),
        high(from.lerp(*first, 0.88)),
        Grip::HOLDING,
    );
    for (laid, &(time, place)) in pairs.iter().enumerate() {
        let opened = (laid + 1) as f32 / pairs.len() as f32;
        let grip = Grip::HOLDING.lerp(Grip::PARTING, 0.3 + 0.7 * opened);
        gesture.pass(time, place + Vec3::Y * LAYING, grip);
    }
    gesture.pass(end, *last + Vec3::Y * CARRY, Grip::OPEN);
}

/// Lets the hand go slack over the last awa.
pub fn finish(gesture: &mut Gesture, end: f32) {
    if let Some(last) = gesture.end() {
        gesture.pass(end, last + Vec3::Y * 0.08, Grip::OPEN);
    }
}
