//! The things of a setting while they are being built. Each kind of thing adds its own methods.

use std::f32::consts::TAU;

use bevy::prelude::*;
use fastrand::Rng;

use crate::app::stage::scene::bake::Shape;

pub struct Scenery {
    pub solid: Shape,
    pub leaves: Shape,
    /// Ribbons, which the wind moves.
    pub swaying: Shape,
    /// Near the top of each house's roof, where smoke can rise.
    pub peaks: Vec<Vec3>,
    /// A thing that depends on the detail forks this, so that every detail has the same plan.
    pub rng: Rng,
    /// More where there can be more and finer things.
    pub detail: f32,
    pub wet: bool,
    pub to_sun: Vec3,
}

impl Scenery {
    pub fn new(detail: f32, wet: bool, to_sun: Vec3) -> Self {
        Self {
            solid: Shape::default(),
            leaves: Shape::default(),
            swaying: Shape::default(),
            peaks: Vec::new(),
            rng: Rng::with_seed(12),
            detail,
            wet,
            to_sun,
        }
    }

    /// Roughly the angle that a length spans from the board, in radians, scaled by the detail.
    pub fn apparent(&self, length: f32, at: Vec3) -> f32 {
        self.detail * length / at.length().max(10.0)
    }

    /// How many sides a round thing gets that has `usual` at a detail of 1.
    pub fn sides(&self, usual: usize) -> usize {
        ((usual as f32 * self.detail) as usize).max(3)
    }
}

/// The direction on the level that is this share of a turn from +Z, towards +X.
pub fn around(turns: f32) -> Vec3 {
    let (sine, cosine) = (turns * TAU).sin_cos();
    Vec3::new(sine, 0.0, cosine)
}
