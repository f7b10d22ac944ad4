//! How the hand does each step of a move: it scoops, drops, hops, sweeps and lays down.

use bevy::prelude::*;

use super::beat::{Beat, ease};
use super::hand::{Gesture, Grip};

/// How high over the board the seeds are carried, and how much higher the hand hops.
const CARRY: f32 = 0.46;
const HOP: f32 = 0.42;
/// How low the hand asks to go in a bowl. The wood may stop it sooner.
const SCOOP: f32 = -0.07;
/// How high a captured pair is held up, and from how high it is let down on the slab.
const TROPHY: f32 = 0.8;
const LAYING: f32 = 0.14;

/// From 1 for a beat with time for a flourish to 0 for one in which it would be a twitch.
fn leisure(beat: &Beat) -> f32 {
    ease((beat.end - beat.start - 0.025) / 0.075)
}

pub fn scoop(gesture: &mut Gesture, beat: &Beat) {
    let leisure = leisure(beat);
    let mut pass = |time, height, grip| {
        let pinch = beat.place() + Vec3::Y * CARRY.lerp(height, leisure);
        gesture.pass(time, pinch, Grip::HOLDING.lerp(grip, leisure));
    };
    // It opens first and dips late, which leaves a seed that is still falling in sight.
    pass(beat.start.lerp(beat.moment, 0.5), CARRY, Grip::OPEN);
    pass(beat.moment, SCOOP, Grip::SCOOPING);
    pass(beat.end, 0.75 * CARRY, Grip::HOLDING);
}

pub fn drop(gesture: &mut Gesture, beat: &Beat) {
    let leisure = leisure(beat);
    let to = beat.place() + Vec3::Y * CARRY;
    // Most of the way is made early, and slowing over each awa gives the sowing its beat.
    let between = gesture.end().unwrap_or(to).lerp(to, 0.5 + 0.16 * leisure);
    let swung = between.with_y(between.y.max(to.y) + 0.04 * leisure);
    gesture.pass(beat.start.midpoint(beat.end), swung, Grip::HOLDING);
    gesture.pass(beat.end, to, Grip::HOLDING.lerp(Grip::PARTING, leisure));
}

pub fn hop(gesture: &mut Gesture, beat: &Beat) {
    let leisure = leisure(beat).sqrt();
    let over = beat.place() + Vec3::Y * (CARRY + HOP * leisure);
    gesture.pass(beat.end, over, Grip::HOLDING.lerp(Grip::LIFTED, leisure));
}

/// Takes the facing pair, and holds it up.
pub fn seize(gesture: &mut Gesture, beat: &Beat) {
    let over = |height| beat.place() + Vec3::Y * height;
    gesture.pass(beat.start.lerp(beat.moment, 0.6), over(CARRY), Grip::OPEN);
    gesture.pass(beat.moment, over(SCOOP), Grip::SCOOPING);
    gesture.pass(beat.end, over(TROPHY), Grip::LIFTED);
}

/// Skims along the row to one more pair.
pub fn sweep(gesture: &mut Gesture, beat: &Beat) {
    let to = beat.place() + Vec3::Y * SCOOP;
    let between = gesture.end().unwrap_or(to).lerp(to, 0.8);
    let skimming = between.with_y(between.y.max(beat.place().y + 0.22));
    gesture.pass(beat.start.lerp(beat.end, 0.6), skimming, Grip::PARTING);
    gesture.pass(beat.end, to, Grip::SCOOPING);
}

/// Carries the captured pairs off the board from `start`, and lets each go at its time and place.
pub fn lay(gesture: &mut Gesture, start: f32, pairs: &[(f32, Vec3)], end: f32) {
    let (Some(from), [(arrival, first), ..], [.., (_, last)]) = (gesture.end(), pairs, pairs)
    else {
        return;
    };
    let high = |pinch: Vec3| pinch.with_y(from.y.max(TROPHY));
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
