//! The slab of basalt on which the board and the captured pairs lie.

use bevy::prelude::*;

use super::block::Block;
use crate::app::common::layout::{BOARD_SIZE, TABLE_HALF_SIZE};
use crate::app::stage::scene::Tier;
use crate::app::stage::scene::bake::noise::{cell, grain, smooth_noise};
use crate::app::stage::scene::bake::{
    Light, Openness, Shadows, Shape, SurfaceMaps, SurfacePoint, bake_maps, rgb, smoothstep,
};

const SLAB: Block = Block {
    core: Vec2::new(TABLE_HALF_SIZE.x - 0.6, TABLE_HALF_SIZE.y - 0.45),
    margin: Vec2::new(0.75, 0.55),
    shoulder_radius: 0.1,
    top: 0.0,
    thickness: 0.36,
    unevenness: Vec2::new(0.14, 0.06),
    wander_length: 1.5,
};

pub fn shape() -> Shape {
    const STEPS: UVec2 = UVec2::new(28, 12);
    let mut shape = Shape::default();
    SLAB.skirt(&mut shape, STEPS);
    // The skirt's last ring is the core's outline, which a fan closes.
    let centre = shape.vertices.len() as u32;
    let ring = shape
        .vertices
        .iter()
        .rev()
        .take_while(|v| v.position.xz().abs().cmple(SLAB.core + 1e-4).all());
    let first = centre - ring.count() as u32;
    shape.vertices.push(SLAB.vertex(Vec2::ZERO));
    shape
        .triangles
        .extend((first..centre - 1).map(|index| [index, index + 1, centre]));
    shape
}

pub fn maps(light: &Light, shadows: &Shadows, tier: Tier) -> SurfaceMaps {
    let (basalt, weathered, lichen) = (rgb(0x3D3F42), rgb(0x54514D), rgb(0x727666));
    let point = |uv| {
        let sheet = SLAB.sheet_at(uv);
        let position = SLAB.point(sheet);
        let (coarse, fine) = (grain(sheet * 0.23 + 5.0), grain(sheet * 0.95));
        let outer = smoothstep(-0.9, 0.1, SLAB.past_edge(sheet) + 0.5 * coarse);
        let on_side = smoothstep(-0.1, 0.15, SLAB.past_edge(sheet));
        // The stone has flaked along its bed, and been knocked into facets at its edge.
        let bed = smooth_noise(sheet * Vec2::new(0.3, 0.5)) + 0.3 * coarse;
        let flaked = smoothstep(0.2, 0.24, bed) + smoothstep(-0.34, -0.3, bed);
        let facet = cell(sheet * 1.3 + 0.2 * coarse);
        let tilt = facet.offset.dot(facet.random - 0.5) * smoothstep(0.0, 0.25, facet.margin);
        let pit = smoothstep(-0.5, -0.75, fine);
        let crust = smoothstep(
            0.3,
            0.55,
            smooth_noise(sheet * 1.1 + 9.0) * outer + 0.6 * fine - 0.1,
        );
        let seam = cell(sheet * Vec2::new(0.2, 0.3) + 0.1 * coarse + 0.012 * fine + 0.4).margin;
        let crack = smoothstep(0.006, 0.0, seam)
            * smoothstep(-0.1, 0.5, smooth_noise(sheet * 0.4) + outer - 0.3);
        let stone = (1.0 - 0.6 * crack)
            * basalt.lerp(
                weathered,
                smoothstep(-0.6, 0.8, coarse + 0.5 * outer - 0.2 * flaked),
            );

        let from_plank = (position.xz().abs() - BOARD_SIZE.xz() / 2.0 + 0.2)
            .max(Vec2::ZERO)
            .length()
            - 0.2;
        let contact = smoothstep(-0.08, 0.16, from_plank);
        SurfacePoint {
            position,
            bump: 0.014 * flaked - 0.012 * crack + 0.03 * coarse + 0.0055 * fine - 0.004 * pit
                + 0.22 * on_side * tilt,
            colour: stone.lerp(lichen, 0.5 * crust) * (1.0 + 0.22 * fine) * (1.0 - 0.2 * pit),
            roughness: 0.72 + 0.2 * outer,
            openness: Openness {
                sun: 0.2 + 0.8 * contact,
                sky: 0.2 + 0.8 * contact,
            },
        }
    };
    let size = SLAB.sheet_size() * tier.pick(72.0, 130.0, 170.0);
    bake_maps(size, light, tier, point, |at, normal| {
        shadows.openness(at, normal)
    })
}
