//! The shapes that the hand takes.

use bevy::prelude::*;

/// In degrees. For each digit from the thumb outwards: how far it is spread towards the thumb's
/// side, and how far each joint is bent. Last, how far the palm is tipped forwards and rolled
/// thumb up, and how far the forearm is bent down from it and to the little finger's side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grip([Vec4; 6]);

impl Grip {
    /// As it is sculpted: with every digit clear of the next.
    pub const SPREAD: Self = Self::of([
        [42, 24, 10, 10],
        [13, 14, 16, 8],
        [1, 14, 16, 8],
        [-12, 14, 16, 8],
        [-27, 14, 16, 8],
        [0, 0, 0, 0],
    ]);
    /// Lying on its heel and its fingertips.
    pub const RESTING: Self = Self::of([
        [38, 17, 18, 16],
        [5, 20, 28, 12],
        [0, 20, 28, 13],
        [-4, 18, 28, 13],
        [-11, 17, 26, 12],
        [-9, 0, -14, 0],
    ]);
    /// In the air, with nothing to do.
    pub const LOOSE: Self = Self::of([
        [34, 24, 18, 16],
        [4, 12, 20, 10],
        [0, 17, 26, 13],
        [-2, 23, 32, 15],
        [-7, 26, 36, 16],
        [-2, 8, 6, 0],
    ]);
    /// About to close on the seeds in a bowl.
    pub const OPEN: Self = Self::of([
        [30, 36, 12, 14],
        [4, 22, 26, 14],
        [0, 26, 28, 14],
        [-3, 26, 28, 14],
        [-10, 20, 26, 14],
        [12, 8, 12, 0],
    ]);
    /// Round a few seeds.
    pub const HOLDING: Self = Self::of([
        [22, 38, 16, 24],
        [-1, 38, 42, 22],
        [1, 41, 44, 22],
        [5, 46, 50, 24],
        [9, 48, 54, 26],
        [4, 10, 4, 0],
    ]);
    /// Closing in a bowl, with the last two fingers drawn up over its rim.
    pub const SCOOPING: Self = Self::of([
        [24, 38, 14, 20],
        [-1, 36, 36, 20],
        [3, 41, 38, 20],
        [5, 40, 62, 30],
        [7, 34, 66, 34],
        [16, -4, 8, 0],
    ]);
    /// Closed, and cocked up from the wrist.
    pub const LIFTED: Self = Self::of([
        [22, 38, 16, 24],
        [-1, 39, 44, 24],
        [1, 43, 48, 24],
        [5, 50, 56, 26],
        [9, 54, 60, 28],
        [-10, 20, -10, 0],
    ]);
    /// Letting one go, between the thumb and the first two fingers.
    pub const PARTING: Self = Self::of([
        [29, 35, 8, 8],
        [2, 20, 30, 14],
        [1, 31, 36, 18],
        [4, 43, 48, 24],
        [8, 46, 52, 26],
        [9, 10, 8, 0],
    ]);

    /// Open, with the palm up.
    pub const OFFERING: Self = Self::of([
        [46, 10, 6, 8],
        [8, 6, 12, 8],
        [0, 9, 14, 8],
        [-6, 12, 18, 10],
        [-15, 15, 20, 12],
        [0, 127, 6, 0],
    ]);

    const fn of(degrees: [[i8; 4]; 6]) -> Self {
        let mut rows = [Vec4::ZERO; 6];
        let mut row = 0;
        while row < rows.len() {
            let [a, b, c, d] = degrees[row];
            rows[row] = Vec4::new(a as f32, b as f32, c as f32, d as f32);
            row += 1;
        }
        Self(rows)
    }

    pub fn lerp(self, other: Self, share: f32) -> Self {
        Self(std::array::from_fn(|row| {
            self.0[row].lerp(other.0[row], share)
        }))
    }

    /// With the forearm turned this much further, in radians.
    pub fn swayed(mut self, angle: f32) -> Self {
        self.0[5].w += angle.to_degrees();
        self
    }

    /// With a ripple running through the fingers.
    pub fn rippled(mut self, phase: f32) -> Self {
        for finger in 1..5 {
            self.0[finger] += Vec4::new(0.0, 6.0, 6.0, 3.0) * (phase + 0.9 * finger as f32).sin();
        }
        self
    }

    /// In radians.
    pub fn digits(&self) -> [Vec4; 5] {
        std::array::from_fn(|digit| self.0[digit].map(f32::to_radians))
    }

    /// How the palm is turned from lying flat.
    pub fn tilt(&self) -> Quat {
        let [tipped, rolled] = self.0[5].xy().map(f32::to_radians).to_array();
        Quat::from_rotation_x(-tipped) * Quat::from_rotation_z(-rolled)
    }

    /// How the forearm is turned from the palm, in radians.
    pub fn wrist(&self) -> Vec2 {
        self.0[5].zw().map(f32::to_radians)
    }
}
