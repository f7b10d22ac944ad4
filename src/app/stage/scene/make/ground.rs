//! The level ground: worn paving in the mora, and beaten earth and puddles by the veranda.

use bevy::prelude::*;

use super::site::{GROUND, YARD, brink, sill};
use crate::app::stage::scene::Tier;
use crate::app::stage::scene::bake::noise::{cell, grain, smooth_noise};
use crate::app::stage::scene::bake::{
    Light, Openness, Reflection, Shadows, Shape, SurfaceMaps, SurfacePoint, Vertex, bake_maps, rgb,
    smoothstep,
};
use crate::files::settings::Place;

/// Texels are spread evenly within about this distance of the board, and ever more thinly beyond.
const SHARP_RADIUS: f32 = 9.0;
/// The mesh ends at the brink, so this far beyond it nothing need be baked.
const UNSEEN_PAST_BRINK: f32 = 2.5;

fn level_at(uv: Vec2) -> Vec2 {
    let squeeze = |corner: Vec2| (corner / SHARP_RADIUS).map(f32::asinh);
    let (low, high) = (squeeze(YARD.min), squeeze(YARD.max));
    (low + (high - low) * uv).map(f32::sinh) * SHARP_RADIUS
}

fn uv_at(level: Vec2) -> Vec2 {
    let squeeze = |point: Vec2| (point / SHARP_RADIUS).map(f32::asinh);
    (squeeze(level) - squeeze(YARD.min)) / (squeeze(YARD.max) - squeeze(YARD.min))
}

pub fn shape(place: Place) -> Shape {
    const STEPS: usize = 28;
    let mut shape = Shape::default();
    shape.grid(STEPS, STEPS, |column, row| {
        let level = level_at(Vec2::new(column as f32, (STEPS - row) as f32) / STEPS as f32);
        let level = level.with_y(level.y.clamp(-brink(place, level.x), brink(place, level.x)));
        Vertex::of(Vec3::ONE, 1.0)
            .at(Vec3::new(level.x, GROUND, level.y))
            .mapped(uv_at(level))
    });
    let flat = |[a, b, c]: [Vec3; 3]| (b - a).cross(c - a).y < 1e-3;
    let kept = shape
        .triangles
        .iter()
        .copied()
        .filter(|&triangle| !flat(shape.corners(triangle)));
    shape.triangles = kept.collect();
    shape
        .vertices
        .iter_mut()
        .for_each(|vertex| vertex.normal = Vec3::Y);
    shape
}

/// How wet the veranda's ground is, from 0 to 1. The wind blows the rain well in under the eave.
pub fn wetness(level: Vec2) -> f32 {
    let slope = sill(level.x + 0.5) - sill(level.x - 0.5);
    let past_sill = (level.y.abs() - sill(level.x)) / (1.0 + slope * slope).sqrt();
    smoothstep(-1.0, 0.4, past_sill + 0.6 * smooth_noise(level * 0.4))
}

/// How much of a puddle there is, from 0 to 1.
pub fn puddle(level: Vec2) -> f32 {
    let hollow = smooth_noise(level * Vec2::new(0.17, 0.2) + 4.0) + 0.22 * grain(level * 0.12);
    smoothstep(0.0, 0.3, hollow - 1.2 * (1.0 - wetness(level)) + 0.28)
}

pub fn maps(
    place: Place,
    light: &Light,
    shadows: &Shadows,
    reflection: Option<&Reflection>,
    tier: Tier,
) -> SurfaceMaps {
    let texels = tier.pick(1024, 1792, 2304);
    // The squeezing is the same for every row and for every column, and too slow to repeat.
    let axis: Vec<Vec2> = (0..texels + 2)
        .map(|texel| level_at(Vec2::splat((texel as f32 + 0.5) / texels as f32)))
        .collect();
    let (earth, dust) = match place {
        Place::Mora => (rgb(0x4E463A), rgb(0x7A6A54)),
        Place::Veranda => (rgb(0x3A332E), rgb(0x4C423A)),
    };
    let flags = [0x706A60, 0x63605B, 0x797060, 0x5B5957, 0x73685A].map(rgb);
    let point = |uv: Vec2| {
        let texel = (uv * texels as f32).as_uvec2();
        let level = Vec2::new(axis[texel.x as usize].x, axis[texel.y as usize].y);
        if level.y.abs() > brink(place, level.x) + UNSEEN_PAST_BRINK {
            return SurfacePoint {
                position: Vec3::new(level.x, GROUND, level.y),
                bump: 0.0,
                colour: earth,
                roughness: 1.0,
                openness: Openness::FULL,
            };
        }
        let (coarse, broad) = (grain(level * 0.14), smooth_noise(level * 0.075 + 2.0));
        let flag =
            cell(level * Vec2::new(0.5, 0.6) + 0.11 * coarse + 0.2 * smooth_noise(level * 0.5));
        // Earth has drifted over the stones in places, and fills the joints.
        let buried = match place {
            Place::Mora => smoothstep(0.15, 0.9, broad + 0.5 * (flag.random.y - 0.5)),
            Place::Veranda => {
                smoothstep(0.75, 0.05, wetness(level - flag.offset * 2.0))
                    .max(smoothstep(0.0, 0.7, broad))
                    * (0.5 + 0.5 * flag.random.y)
                    + 0.25 * smoothstep(0.6, 0.0, wetness(level))
            }
        };
        let joint = 0.012 + 0.5 * buried * buried + 0.018 * coarse;
        let stone = smoothstep(joint, joint + 0.025, flag.margin);
        let crown = smoothstep(joint - 0.01, joint + 0.1, flag.margin);
        let flagstone =
            flags[(flag.random.x * flags.len() as f32) as usize].lerp(dust, 0.35 * (1.0 - crown));
        let crevice = 1.0 - 0.4 * (1.0 - stone) * (1.0 - buried);
        let mut point = SurfacePoint {
            position: Vec3::new(level.x, GROUND, level.y),
            bump: crown
                * (0.075 + 0.22 * flag.offset.dot(flag.random - 0.5))
                * (1.0 - 0.6 * buried)
                + 0.05 * coarse,
            colour: earth
                .lerp(dust, buried * (0.6 + 0.7 * coarse))
                .lerp(flagstone, stone)
                * (1.0 + 0.35 * coarse),
            roughness: 0.95 - 0.22 * crown,
            openness: Openness {
                sun: crevice,
                sky: crevice,
            },
        };
        if let Some(reflection) = reflection {
            soak(&mut point, crown, reflection);
        }
        point
    };
    bake_maps(
        Vec2::splat(texels as f32),
        light,
        tier,
        point,
        |at, normal| {
            if at.z.abs() > brink(place, at.x) + UNSEEN_PAST_BRINK {
                return Openness::FULL;
            }
            shadows.openness(at, normal)
        },
    )
}

fn soak(point: &mut SurfacePoint, raised: f32, reflection: &Reflection) {
    let level = point.position.xz();
    let wet = wetness(level);
    if wet == 0.0 {
        return;
    }
    // Water fills the joints before it covers the stones.
    let water = smoothstep(0.0, 0.5, 1.5 * puddle(level) - 0.6 * raised);
    let ruffle = Vec2::X * 0.12 * smooth_noise(level * Vec2::new(0.7, 3.5));
    let mirrored = reflection.colour_at(level + ruffle);
    point.colour = (point.colour * Vec3::ONE.lerp(Vec3::new(0.3, 0.32, 0.34), wet))
        .lerp(0.3 * mirrored, (0.05 * raised * wet).max(0.8 * water));
    point.openness = point.openness.lerp(Openness::FULL, water);
    point.bump *= 1.0 - water;
    point.roughness = point
        .roughness
        .lerp(0.85 - raised * (0.2 + 0.3 * grain(level * 0.3)), wet)
        .lerp(0.8, water);
}
