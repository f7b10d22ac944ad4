//! The things of the place, all made from fixed seeds. [`place`] builds and lights a whole setting.

mod block;
mod board;
mod ground;
mod houses;
mod land;
mod mora;
mod plants;
mod rain;
pub mod site;
mod sky;
mod slab;
mod stones;
mod thatch;
mod trees;
mod veranda;

use bevy::prelude::*;
use fastrand::Rng;

use super::Tier;
use super::bake::noise::{GRAIN_SPAN, TILE_TEXELS, grain};
use super::bake::{Chunk, Light, Painting, Shadows, Shape, chunks, sheet_mesh, tile};
use crate::files::settings::Place;

/// A setting, ready to be handed to the renderer.
pub struct BuiltScene {
    pub place: Place,
    pub tier: Tier,
    pub light: Light,
    pub board: (Mesh, Painting),
    pub slab: (Mesh, Painting),
    pub ground: (Mesh, Painting),
    pub sky: (Mesh, Painting),
    /// Walls, roofs and trees, and the grain that they share.
    pub things: Vec<Chunk>,
    pub grain: Image,
    pub land: Vec<Chunk>,
    pub terraces: Image,
    pub rain: Option<Mesh>,
}

/// The things of a setting while they are being put up.
struct Scenery {
    solid: Shape,
    leaves: Shape,
    /// A thing whose detail depends on the tier forks this, so that all tiers have the same plan.
    rng: Rng,
    /// 1 on the low tier, and more where there can be more and finer things.
    detail: f32,
    wet: bool,
    to_sun: Vec3,
}

impl Scenery {
    /// Roughly the angle that a length spans from the board, in radians, scaled by the detail.
    fn apparent(&self, length: f32, at: Vec3) -> f32 {
        self.detail * length / at.length().max(10.0)
    }
}

pub fn build(place: Place, tier: Tier) -> BuiltScene {
    let light = match place {
        Place::Mora => mora::light(),
        Place::Veranda => veranda::light(),
    };
    let land = land::Land::new(place);
    let (board, slab) = (board::shape(tier), slab::shape());
    let ((scenery, shadows), (board_painting, hills, sky)) = rayon::join(
        || {
            let scenery = scenery(place, &land, &light, tier);
            let shadows = Shadows::cast(&light, &[&scenery.solid, &board, &slab], &scenery.leaves);
            (scenery, shadows)
        },
        || {
            (
                board::painting(&light, tier),
                land.shape(light.to_sun, tier),
                sky::painting(place, &light, tier),
            )
        },
    );
    let grit = tile(TILE_TEXELS as u32, tier, |uv| {
        Vec3::splat((1.0 + 0.4 * grain(uv * GRAIN_SPAN)).powi(2))
    });
    let things = chunks(&[&scenery.solid, &scenery.leaves], &light, &shadows, tier);
    // The paintings can have its memory.
    drop(scenery);
    BuiltScene {
        place,
        tier,
        light,
        board: (sheet_mesh(&board), board_painting),
        slab: (sheet_mesh(&slab), slab::painting(&light, &shadows, tier)),
        ground: (
            sheet_mesh(&ground::shape(place)),
            ground::painting(place, &light, &shadows, tier),
        ),
        sky: (
            sheet_mesh(&sky::shape()),
            Painting {
                colour: sky,
                relief: None,
            },
        ),
        things,
        grain: grit,
        land: chunks(&[&hills], &light, &shadows, tier),
        terraces: land::terraces(tier),
        rain: (place == Place::Veranda).then(|| sheet_mesh(&rain::shape(tier))),
    }
}

fn scenery(place: Place, land: &land::Land, light: &Light, tier: Tier) -> Scenery {
    let mut scenery = Scenery {
        solid: Shape::default(),
        leaves: Shape::default(),
        rng: Rng::with_seed(12),
        detail: tier.pick(1.0, 1.6, 2.0),
        wet: place == Place::Veranda,
        to_sun: light.to_sun,
    };
    for x in [-3.6, 0.0, 3.6] {
        scenery.boulder(Vec3::new(x, site::GROUND, 0.0), Vec3::new(1.7, 0.72, 1.9));
    }
    scenery.town(place, land);
    match place {
        Place::Mora => scenery.mora(),
        Place::Veranda => scenery.veranda(),
    }
    scenery.countryside(land);
    scenery
}
