//! What drifts through the air and over the ground: rain, smoke, birds, sunbeams and flecks of sun.
//!
//! Each is a square that stands at one point, and `particles.wgsl` moves it.

use bevy::prelude::*;
use fastrand::Rng;

use super::ground::{puddle, wetness};
use super::scenery::around;
use super::site::{GROUND, brink, eave};
use crate::app::stage::scene::Tier;
use crate::app::stage::scene::bake::noise::RngExt;
use crate::app::stage::scene::bake::{Shape, Vertex};
use crate::files::settings::Place;

/// `particles.wgsl` knows these by their numbers.
#[derive(Clone, Copy)]
enum Particle {
    Streak,
    Drip,
    Ripple,
    Smoke,
    LeftWing,
    RightWing,
    Shaft,
    Speck,
    Fleck,
}

/// In place of a normal, each corner carries the kind, the phase and the strength.
fn add(shape: &mut Shape, kind: Particle, at: Vec3, phase: f32, strength: f32) {
    let corner =
        Vertex::of(Vec3::ONE, 0.0)
            .at(at)
            .facing(Vec3::new(f32::from(kind as u8), phase, strength));
    let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
    shape.fan(corners.into_iter().map(|uv| corner.mapped(uv.into())));
}

/// Smoke from some of the roofs' `peaks`, and either birds or rain.
pub fn airborne(place: Place, tier: Tier, peaks: &[Vec3], detail: f32) -> Shape {
    const PUFFS: usize = 12;
    let mut rng = Rng::with_seed(3);
    let mut shape = Shape::default();
    for &peak in peaks.iter().step_by(2).take((4.0 * detail) as usize) {
        let start = rng.f32();
        for puff in 0..PUFFS {
            let phase = start + puff as f32 / PUFFS as f32;
            add(
                &mut shape,
                Particle::Smoke,
                peak,
                phase,
                rng.between(0.2, 0.42),
            );
        }
    }
    match place {
        Place::Mora => birds(&mut shape, &mut rng),
        Place::Veranda => rain(&mut shape, &mut rng, detail),
    }
    if (place, tier) == (Place::Mora, Tier::High) {
        sunbeams(&mut shape, &mut rng);
    }
    shape
}

/// Loose flocks that fly round the hill, one after another.
fn birds(shape: &mut Shape, rng: &mut Rng) {
    for (flock, size) in [5, 2, 3, 6, 1, 4].into_iter().enumerate() {
        let leader = around(0.035 + flock as f32 / 6.0) * rng.between(150.0, 210.0)
            + Vec3::Y * rng.between(14.0, 24.0);
        for _ in 0..size {
            let at = leader + rng.direction() * Vec3::new(15.0, 5.0, 15.0);
            let phase = rng.f32();
            add(shape, Particle::LeftWing, at, phase, 1.0);
            add(shape, Particle::RightWing, at, phase, 1.0);
        }
    }
}

/// The low sun through each tree's leaves, and the dust that floats in it.
fn sunbeams(shape: &mut Shape, rng: &mut Rng) {
    for side in [-1.0, 1.0] {
        for beam in 0..9 {
            let height = 0.4 + 0.85 * beam as f32 + rng.spread(0.3);
            let middle = Vec3::new(
                rng.between(-13.0, -7.0),
                height,
                side * rng.between(10.0, 16.0),
            );
            add(
                shape,
                Particle::Shaft,
                middle,
                rng.f32(),
                rng.between(0.5, 1.0),
            );
        }
        for _ in 0..110 {
            let at = Vec3::new(
                rng.spread(11.0),
                rng.between(0.0, 6.0),
                side * rng.between(2.5, 10.0),
            );
            add(shape, Particle::Speck, at, rng.f32(), rng.between(0.3, 1.0));
        }
    }
}

fn rain(shape: &mut Shape, rng: &mut Rng, detail: f32) {
    for _ in 0..(420.0 * detail) as usize {
        let foot = (rng.heading() * rng.between(9.0, 45.0)).with_y(GROUND);
        if wetness(foot.xz()) > 0.9 && foot.x < 0.8 * foot.z.abs() {
            add(
                shape,
                Particle::Streak,
                foot,
                rng.f32(),
                rng.between(0.12, 0.34),
            );
        }
    }
    for _ in 0..(200.0 * detail) as usize {
        let foot = (rng.heading() * rng.between(5.0, 19.0)).with_y(GROUND + 0.03);
        if puddle(foot.xz()) > 0.8 && foot.z.abs() < brink(Place::Veranda, foot.x) - 1.0 {
            add(shape, Particle::Ripple, foot, rng.f32(), 0.6);
        }
    }
    for _ in 0..50 {
        let straw = eave(around(rng.between(0.48, 1.04))) - Vec3::Y * 1.8;
        let start = rng.f32();
        for drop in [0.0, 0.3, 0.55] {
            add(shape, Particle::Drip, straw, start + drop, 0.85);
        }
    }
}

/// The sun that comes and goes through the leaves, on the paving that the slab leaves in view.
pub fn flecks(detail: f32) -> Shape {
    let mut rng = Rng::with_seed(4);
    let mut shape = Shape::default();
    for _ in 0..(90.0 * detail) as usize {
        let at = Vec3::new(rng.spread(17.0), GROUND + 0.03, rng.spread(11.0));
        if at.z.abs() < brink(Place::Mora, at.x) - 1.4 && at.length() > 5.0 {
            add(
                &mut shape,
                Particle::Fleck,
                at,
                rng.f32(),
                rng.between(0.5, 1.0),
            );
        }
    }
    shape
}
