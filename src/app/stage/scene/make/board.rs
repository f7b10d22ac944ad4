//! The plank with its 24 bowls: its form, and its wood.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::block::Block;
use crate::app::common::layout::{
    AWA_PITCH, BOARD_SIZE, BOWL_DEPTH, BOWL_RADIUS, ROW_OFFSET, awa_centre, bowl_depth_at,
};
use crate::app::stage::scene::Tier;
use crate::app::stage::scene::bake::noise::{cell, grain, smooth_noise};
use crate::app::stage::scene::bake::{
    Light, Openness, Shape, SurfaceMaps, SurfacePoint, bake_maps, rgb, smoothstep,
};
use crate::game::Awa;

const CORE: Vec2 = Vec2::new(AWA_PITCH * Awa::PER_ROW as f32 / 2.0, 2.0 * ROW_OFFSET);
const SHOULDER_RADIUS: f32 = 0.075;
const PLANK: Block = Block {
    core: CORE,
    margin: Vec2::new(
        BOARD_SIZE.x / 2.0 - CORE.x - SHOULDER_RADIUS,
        BOARD_SIZE.z / 2.0 - CORE.y - SHOULDER_RADIUS,
    ),
    shoulder_radius: SHOULDER_RADIUS,
    top: BOARD_SIZE.y,
    thickness: BOARD_SIZE.y,
    unevenness: Vec2::new(0.075, 0.02),
    wander_length: 0.9,
};
/// How far the rounding of a rim reaches to either side of the true edge.
const RIM_ROUNDING: f32 = 0.024;

/// A bowl's depth by its radius, with the rim worn round.
struct Profile(Vec<f32>);

impl Profile {
    const STEP: f32 = 0.001;

    fn new() -> Self {
        let rounded = |radius: f32| {
            let depths = (-16..=16)
                .map(|step| bowl_depth_at((radius + RIM_ROUNDING * step as f32 / 16.0).abs()));
            depths.sum::<f32>() / 33.0
        };
        Self(
            (0..=(AWA_PITCH / Self::STEP) as usize)
                .map(|step| rounded(step as f32 * Self::STEP))
                .collect(),
        )
    }

    fn depth(&self, radius: f32) -> f32 {
        let steps = radius / Self::STEP;
        let index = steps as usize;
        self.0
            .get(index..index + 2)
            .map_or(0.0, |pair| pair[0].lerp(pair[1], steps - index as f32))
    }
}

pub fn shape(tier: Tier) -> Shape {
    const COARSE: [f32; 6] = [0.359, 0.332, 0.3, 0.24, 0.14, 0.0];
    const FINE: [f32; 10] = [
        0.359, 0.345, 0.33, 0.312, 0.285, 0.245, 0.19, 0.12, 0.06, 0.0,
    ];
    carved(tier.pick(6, 12, 12), tier.pick(&COARSE[..], &FINE, &FINE))
}

/// For a camera that moves. The texture makes its bowls look round.
pub fn low_detail() -> Shape {
    carved(3, &[0.352, 0.255, 0.0])
}

/// Each bowl is a set of rings, the last of which is the rectangle that it shares with its
/// neighbours, so that rims are round and nothing gapes.
fn carved(per_side: usize, rings: &[f32]) -> Shape {
    let profile = Profile::new();
    let mut shape = Shape::default();
    let half_cell = Vec2::new(AWA_PITCH / 2.0, ROW_OFFSET);
    for centre in Awa::all().map(|awa| awa_centre(awa).xz()) {
        let first = shape.vertices.len();
        shape.grid(4 * per_side, rings.len(), |column, ring| {
            let Some(&radius) = ring.checked_sub(1).map(|ring| &rings[ring]) else {
                let corner = (0..column / per_side).fold(Vec2::ONE, |corner, _| -corner.perp());
                let along = (column % per_side) as f32 / per_side as f32;
                return PLANK.vertex(centre + corner.lerp(-corner.perp(), along) * half_cell);
            };
            let angle = TAU * (0.125 - column as f32 / (4 * per_side) as f32);
            let vertex = PLANK.vertex(centre + Vec2::from_angle(angle) * radius);
            vertex.at(vertex.position - Vec3::Y * profile.depth(radius))
        });
        // The top is flat right up to the rim.
        for vertex in &mut shape.vertices[first..][..2 * (4 * per_side + 1)] {
            vertex.normal = Vec3::Y;
        }
    }
    PLANK.skirt(
        &mut shape,
        UVec2::new(Awa::PER_ROW as u32, 2) * per_side as u32,
    );
    shape
}

pub fn maps(light: &Light, tier: Tier) -> SurfaceMaps {
    let (profile, timber) = (Profile::new(), Timber::new());
    let point = |uv| {
        let sheet = PLANK.sheet_at(uv);
        let column = ((sheet.x + CORE.x) / AWA_PITCH).clamp(0.0, Awa::PER_ROW as f32 - 1.0) as u8;
        let centre = Vec2::new(
            (f32::from(column) + 0.5) * AWA_PITCH - CORE.x,
            ROW_OFFSET.copysign(sheet.y),
        );
        let from_centre = sheet - centre;
        let depth = profile.depth(from_centre.length());
        let position = PLANK.point(sheet) - Vec3::Y * depth;
        let mut point = timber.worked(position, sheet, from_centre.length());
        point.openness = Openness {
            sun: sun_in_bowl(light, from_centre, depth),
            sky: (1.0 - 0.3 * depth / BOWL_DEPTH)
                * (0.35 + 0.65 * smoothstep(-0.05, 0.3, position.y)),
        };
        point
    };
    let texels_per_unit = tier.pick(180.0, 260.0, 340.0);
    bake_maps(
        PLANK.sheet_size() * texels_per_unit,
        light,
        tier,
        point,
        |_, _| Openness::FULL,
    )
}

/// Whether the sun clears the rim.
fn sun_in_bowl(light: &Light, from_centre: Vec2, depth: f32) -> f32 {
    let at_top = from_centre + light.to_sun.xz() * depth / light.to_sun.y;
    let blur = 0.02 + 5.0 * light.softness * depth;
    let clear = smoothstep(BOWL_RADIUS + blur, BOWL_RADIUS - blur, at_top.length());
    // It strikes the far wall squarely, which is held back so that the seeds outshine it.
    (0.55 * clear).lerp(1.0, smoothstep(0.05, 0.0, depth))
}

struct Timber {
    early_wood: Vec3,
    late_wood: Vec3,
    /// What years of hands multiply the colour by.
    patina: Vec3,
}

impl Timber {
    fn new() -> Self {
        Self {
            early_wood: rgb(0x9A7C5A),
            late_wood: rgb(0x4C3426),
            patina: Vec3::new(0.23, 0.175, 0.17),
        }
    }

    /// The colour inside the log. Its rings are true cylinders, so they run on through the bowls.
    fn colour(&self, at: Vec3, fibre: f32) -> Vec3 {
        let drift = smooth_noise(Vec2::new(at.x * 0.33, at.z * 0.9 + at.y));
        let pith = Vec2::new(-0.55 + 0.035 * at.x, 0.12 + 0.03 * at.x);
        // The grain parts and flows round two knots.
        let knots = [Vec2::new(-1.45, 0.02), Vec2::new(2.9, 0.9)]
            .map(|knot| ((at.xz() - knot) * Vec2::new(2.4, 6.0)).length_squared());
        let swirl: f32 = knots
            .iter()
            .map(|squared| 1.0 / (1.0 + 4.0 * squared))
            .sum();
        let age = at.yz().distance(pith) + 0.09 * drift + 0.011 * fibre + 0.2 * swirl;
        let year = age * 24.0 + 1.8 * smooth_noise(Vec2::new(age * 5.0, 3.0)) + 9.0;
        let season = year - (year as i32) as f32;
        let late = smoothstep(0.35, 0.88, season) * smoothstep(1.0, 0.88, season);
        let streak = smooth_noise(Vec2::new(age * 6.0, at.x * 0.12));
        self.early_wood.lerp(
            self.late_wood,
            (0.22 + 0.42 * late + 0.4 * streak + 0.6 * swirl * swirl).clamp(0.0, 1.0),
        ) * (1.0 + 0.3 * fibre)
    }

    /// The wood as the adze and the players have left it, `radius` from the nearest bowl's centre.
    fn worked(&self, position: Vec3, sheet: Vec2, radius: f32) -> SurfacePoint {
        let across = position.z + position.y * sheet.y.signum();
        let fibre = grain(Vec2::new(position.x * 0.09, across * 2.3));
        let blotch = grain(sheet * Vec2::new(0.5, 0.9) + 3.0);
        let in_bowl = smoothstep(
            BOWL_RADIUS + 0.008,
            BOWL_RADIUS - 0.03,
            radius + 0.008 * blotch,
        );
        let handled = smoothstep(BOWL_RADIUS + 0.12, BOWL_RADIUS, radius + 0.06 * blotch);
        let on_side = smoothstep(0.05, 0.2, PLANK.past_edge(sheet));
        let on_end = smoothstep(4.3, 4.62, position.x.abs());

        let cut = cell(sheet * Vec2::new(3.4, 5.6) + 0.25 * blotch);
        let scallop = cut.offset.length_squared()
            * (0.016 + 0.007 * on_side)
            * (1.0 - 0.7 * handled)
            * (1.0 - in_bowl);
        let from_end = BOARD_SIZE.x / 2.0 - position.x.abs();
        let split = smooth_noise(Vec2::new(
            position.z * 2.6 + 0.03 * blotch,
            position.x * 0.1,
        ))
        .abs();
        let check = smoothstep(0.05, 0.0, split + 0.05 * from_end) * (1.0 - in_bowl);

        let pores = smoothstep(0.3, 0.7, grain(Vec2::new(position.x * 0.9, across * 7.0)));
        let wear = (1.0 + 0.3 * blotch)
            * (1.0 - 0.3 * pores)
            * (1.0 + 0.12 * (cut.random.x - 0.5) * (1.0 - handled));
        let darkened = (0.22 * handled + 0.3 * on_side + 0.3 * on_end + 0.78 * in_bowl).min(1.0);
        SurfacePoint {
            position,
            bump: scallop + 0.0011 * fibre * (1.0 - 0.8 * in_bowl) - 0.006 * check,
            colour: self.colour(position, fibre)
                * Vec3::ONE.lerp(self.patina, darkened)
                * wear
                * (1.0 - 0.8 * check),
            roughness: (0.64 - 0.1 * handled - 0.1 * in_bowl + 0.14 * fibre + 0.15 * pores)
                .min(1.0),
            openness: Openness::FULL,
        }
    }
}
