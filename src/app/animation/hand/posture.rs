//! Where a hand is and how it is held, and how it keeps off the wood.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::grip::Grip;
use super::skeleton::{Limb, Skeleton};
use crate::app::common::layout::{self, BOARD_SIZE, BOWL_DEPTH, BOWL_RADIUS};
use crate::game::Side;

/// Between the tips of the thumb and the first two fingers, as the palm has it.
const PINCH: Vec3 = Vec3::new(-0.14, -0.6, -0.89);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Posture {
    /// Where the next seed to fall is held.
    pub pinch: Vec3,
    /// How far the fingers point to their player's left, in radians.
    pub turn: f32,
    pub grip: Grip,
    /// From 0 for a hand that has faded away to 1.
    pub presence: f32,
}

impl Posture {
    /// On an arm that swings from its player's right, and so never lies along their line of sight.
    pub fn reaching(side: Side, pinch: Vec3, grip: Grip) -> Self {
        Self {
            pinch,
            turn: 1.04 - 0.085 * pinch.x * layout::towards(side),
            grip,
            presence: 1.0,
        }
    }

    pub fn lerp(self, other: Self, share: f32) -> Self {
        Self {
            pinch: self.pinch.lerp(other.pinch, share),
            turn: self.turn.lerp(other.turn, share),
            grip: self.grip.lerp(other.grip, share),
            presence: self.presence.lerp(other.presence, share),
        }
    }

    /// From around the pinch to the world.
    pub fn frame(&self, side: Side) -> Isometry3d {
        let seat = if side == Side::South { 0.0 } else { PI };
        Isometry3d::new(
            self.pinch,
            Quat::from_rotation_y(seat + self.turn) * self.grip.tilt(),
        )
    }

    pub fn skeleton(&self, side: Side) -> Skeleton {
        Skeleton::new(
            self.frame(side) * Isometry3d::from_translation(-PINCH),
            &self.grip,
        )
    }

    /// Raised by as much as it would sink into the board or the slab.
    pub fn clear_of_the_wood(mut self, side: Side) -> Self {
        let balls = self
            .skeleton(side)
            .limbs()
            .into_iter()
            .flat_map(Limb::balls);
        self.pinch.y += balls.map(sinking).fold(0.0, f32::max);
        self
    }

    /// Drawn back towards its own side, until it is clear of the hand opposite.
    pub fn clear_of_hand(mut self, side: Side, other: Self) -> Self {
        const GAP: f32 = 0.1;
        /// How far it is drawn back for each unit by which the other comes along the board.
        const RAMP: f32 = 1.0;
        if self.presence * other.presence == 0.0 {
            return self;
        }
        let balls = |posture: Self, side| posture.skeleton(side).limbs().map(Limb::balls);
        let (own, others) = (balls(self, side), balls(other, side.opponent()));
        let towards = layout::towards(side);
        let fronts = others.as_flattened().iter().map(|it| it.z * towards + it.w);
        let front = fronts.fold(f32::MIN, f32::max) + GAP;
        let mut retreat = 0.0_f32;
        for own in (own.as_flattened().iter()).filter(|it| it.z * towards - it.w < front) {
            for other in others.as_flattened() {
                let reach = own.w + other.w + GAP;
                let aside = ((own.x - other.x).abs() - reach).max(0.0);
                let behind = (own.z - other.z) * towards;
                retreat = retreat.max(reach - behind - RAMP * aside);
            }
        }
        self.pinch.z += retreat * towards;
        self
    }
}

/// How far a ball is too low. Edges and rims count as ramps, which a hand can glide over.
fn sinking(ball: Vec4) -> f32 {
    const RAMP: f32 = 1.2;
    let (centre, radius) = (ball.xyz(), ball.w);
    let beyond = (centre.xz().abs() - BOARD_SIZE.xz() / 2.0).max_element() - radius;
    let plank = (BOARD_SIZE.y - RAMP * beyond).clamp(0.0, BOARD_SIZE.y);
    let over_bowl = layout::bowl_at(centre).map_or(0.0, |awa| {
        let outward = layout::awa_centre(awa).xz().distance(centre.xz()) / BOWL_RADIUS;
        BOWL_DEPTH * (1.0 - outward * outward)
    });
    plank - over_bowl + radius - centre.y
}

/// Where a seed lies in the handful, from the pinch: the first is next to fall, and the rest fill
/// the hollow of the hand.
pub fn place_in_hand(rank: usize) -> Isometry3d {
    const LAYER: [Vec3; 4] = [
        Vec3::new(-0.03, 0.13, 0.0),
        Vec3::new(0.1, 0.15, -0.04),
        Vec3::new(0.08, 0.14, 0.11),
        Vec3::new(0.2, 0.19, 0.09),
    ];
    let at = match rank {
        0 => Vec3::new(-0.02, -0.03, 0.0),
        1 => Vec3::new(0.11, -0.01, 0.06),
        2 => Vec3::new(0.02, 0.03, 0.15),
        // In a large handful, seeds share places.
        _ => LAYER[(rank - 3) % 4] + Vec3::new(0.0, 0.11, 0.04) * ((rank - 3) / 4 % 3) as f32,
    };
    let askew = Quat::from_rotation_y(0.5 * (2.4 * rank as f32).sin());
    Isometry3d::new(at, askew * Quat::from_rotation_x(PI / 2.0))
}
