//! A move as the hand makes it: key moments, and a smooth way through them.

use bevy::prelude::*;

use super::grip::Grip;
use super::posture::Posture;
use crate::app::common::layout;
use crate::game::Side;

#[derive(Clone, Copy, Debug)]
struct Key {
    time: f32,
    pinch: Vec3,
    grip: Grip,
}

/// Times are seconds from the start of the move.
#[derive(Clone, Debug, Default)]
pub struct Gesture(Vec<Key>);

impl Gesture {
    /// Adds a moment after the others.
    pub fn pass(&mut self, time: f32, pinch: Vec3, grip: Grip) {
        self.0.push(Key { time, pinch, grip });
    }

    /// Where the last moment so far leaves the hand.
    pub fn end(&self) -> Option<Vec3> {
        self.0.last().map(|key| key.pinch)
    }

    pub fn pinch_at(&self, time: f32) -> Vec3 {
        let (index, share) = self.stretch_at(time);
        let (from, to) = (self.0[index], self.0[index + 1]);
        let third = (to.time - from.time) / 3.0;
        let mut points = [
            from.pinch,
            from.pinch + third * self.velocity(index),
            to.pinch - third * self.velocity(index + 1),
            to.pinch,
        ];
        for last in (1..points.len()).rev() {
            for point in 0..last {
                points[point] = points[point].lerp(points[point + 1], share);
            }
        }
        points[0]
    }

    pub fn posture_at(&self, side: Side, time: f32) -> Posture {
        const FORESIGHT_SECS: f32 = 0.16;
        const MOST_SWAY: f32 = 0.24;
        let (index, share) = self.stretch_at(time);
        let eased = SmoothStepCurve.sample_clamped(share);
        let grip = self.0[index].grip.lerp(self.0[index + 1].grip, eased);
        let mut posture = Posture::reaching(side, self.pinch_at(time), grip);
        // The wrist swings towards where the hand is going, and the fingers trail behind it.
        let ahead = (self.pinch_at(time + FORESIGHT_SECS) - posture.pinch) * layout::towards(side);
        let sway = MOST_SWAY * ahead.xz().dot(Vec2::from_angle(-posture.turn)).tanh();
        posture.turn += sway;
        posture.grip = grip.swayed(-sway);
        posture
    }

    /// The key before a time, and how far it is from there to the next.
    fn stretch_at(&self, time: f32) -> (usize, f32) {
        let after = self.0.partition_point(|key| key.time < time);
        let index = after.clamp(1, self.0.len() - 1) - 1;
        let (from, to) = (self.0[index].time, self.0[index + 1].time);
        (
            index,
            ((time - from) / (to - from).max(1e-6)).clamp(0.0, 1.0),
        )
    }

    /// Zero along an axis on which the hand turns back, so that it never overshoots a key.
    fn velocity(&self, index: usize) -> Vec3 {
        let Some([before, key, after]) = self.0.get(index.saturating_sub(1)..index + 2) else {
            return Vec3::ZERO;
        };
        let mean = |from: &Key, to: &Key| (to.pinch - from.pinch) / (to.time - from.time).max(1e-6);
        let (coming, going) = (mean(before, key), mean(key, after));
        let goes_on = (coming * going).cmpgt(Vec3::ZERO);
        Vec3::select(goes_on, 2.0 * coming * going / (coming + going), Vec3::ZERO)
    }
}
