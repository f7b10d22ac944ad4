//! Puts a whole setting together, and lights it.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use serde_with::{As, Same};

use super::land::{self, Land};
use super::panorama::Face;
use super::scenery::Scenery;
use super::site::GROUND;
use super::{board, ground, mora, particles, sky, slab, veranda};
use crate::app::common::layout::SEAT_EYE;
use crate::app::stage::scene::Tier;
use crate::app::stage::scene::bake::noise::{GRAIN_SPAN, TILE_TEXELS, grain};
use crate::app::stage::scene::bake::{
    AsImage, AsMesh, Chunk, Light, Reflection, Shadows, SurfaceMaps, chunks, ribbon_mesh,
    sheet_mesh, tile,
};
use crate::files::settings::Place;

const LOW_DETAIL: f32 = 0.55;

/// A setting, ready to be handed to the renderer.
#[derive(Serialize, Deserialize)]
pub struct BuiltScene {
    pub place: Place,
    pub tier: Tier,
    pub light: Light,
    #[serde(with = "As::<(AsMesh, Same)>")]
    pub board: (Mesh, SurfaceMaps),
    #[serde(with = "As::<(AsMesh, Same)>")]
    pub slab: (Mesh, SurfaceMaps),
    #[serde(with = "As::<(AsMesh, Same)>")]
    pub ground: (Mesh, SurfaceMaps),
    #[serde(with = "As::<(AsMesh, Same)>")]
    pub sky: (Mesh, SurfaceMaps),
    /// The stones, trees and timbers round the board; the town beyond; and the grain of both.
    pub near: Vec<Chunk>,
    pub far: Vec<Chunk>,
    #[serde(with = "AsImage")]
    pub grain: Image,
    pub land: Vec<Chunk>,
    #[serde(with = "AsImage")]
    pub terraces: Image,
    /// What the wind moves, to the north and to the south.
    #[serde(with = "As::<[AsMesh; 2]>")]
    pub foliage: [Mesh; 2],
    #[serde(with = "AsMesh")]
    pub particles: Mesh,
    #[serde(with = "As::<Option<AsMesh>>")]
    pub flecks: Option<Mesh>,
    /// Only on the low tier.
    pub low_detail: Option<LowDetail>,
}

/// The place in few triangles, for a camera that moves.
#[derive(Serialize, Deserialize)]
pub struct LowDetail {
    #[serde(with = "AsMesh")]
    pub board: Mesh,
    pub near: Vec<Chunk>,
    #[serde(with = "AsMesh")]
    pub high_sky: Mesh,
    /// The meshes that carry the images of all that is far.
    #[serde(with = "As::<[(Same, AsMesh); 4]>")]
    pub panorama: [(Face, Mesh); 4],
}

pub fn build(place: Place, tier: Tier) -> BuiltScene {
    let light = match place {
        Place::Mora => mora::light(),
        Place::Veranda => veranda::light(),
    };
    let detail = tier.pick(1.2, 1.6, 2.2);
    let land = Land::new(place);
    let (board, slab) = (board::shape(tier), slab::shape());
    let ((near, far, shadows), (board_maps, hills, sky)) = rayon::join(
        || {
            let near = near_things(place, &light, detail);
            let far = far_things(place, &light, &land, tier.pick(1.0, 1.6, 2.2));
            let solids = [&near.solid, &far.solid, &board, &slab];
            let shadows = Shadows::cast(&light, &solids, &[&near.leaves, &far.leaves]);
            (near, far, shadows)
        },
        || {
            (
                board::maps(&light, tier),
                land.shape(light.to_sun, tier),
                sky::texture(place, &light, tier),
            )
        },
    );
    let lit = |things: &Scenery| chunks(&[&things.solid, &things.leaves], &light, &shadows, tier);
    let low_detail = || LowDetail {
        board: sheet_mesh(&board::low_detail()),
        near: lit(&near_things(place, &light, LOW_DETAIL)),
        high_sky: sheet_mesh(&sky::high_shape()),
        panorama: Face::ALL.map(|face| (face, sheet_mesh(&face.sheet(&[&far.solid, &hills])))),
    };
    let reflection = || Reflection::new(&[&near.solid], GROUND, SEAT_EYE, light.warm_haze);
    // Much of the first half keeps only one core busy.
    let ((low_detail, foliage, near_lit, far_lit, land), (slab_maps, ground_maps)) = rayon::join(
        || {
            (
                (tier == Tier::Low).then(low_detail),
                [-1.0, 1.0].map(|side| ribbon_mesh(&near.swaying, side, &light, &shadows)),
                lit(&near),
                lit(&far),
                chunks(&[&hills], &light, &shadows, tier),
            )
        },
        || {
            let reflection = near.wet.then(reflection);
            (
                slab::maps(&light, &shadows, tier),
                ground::maps(place, &light, &shadows, reflection.as_ref(), tier),
            )
        },
    );
    BuiltScene {
        place,
        tier,
        light,
        board: (sheet_mesh(&board), board_maps),
        slab: (sheet_mesh(&slab), slab_maps),
        ground: (sheet_mesh(&ground::shape(place)), ground_maps),
        sky: (
            sheet_mesh(&sky::shape()),
            SurfaceMaps {
                colour: sky,
                relief: None,
            },
        ),
        near: near_lit,
        far: far_lit,
        grain: tile(TILE_TEXELS as u32, tier, |uv| {
            Vec3::splat((1.0 + 0.4 * grain(uv * GRAIN_SPAN)).powi(2))
        }),
        land,
        terraces: land::terraces(tier),
        foliage,
        particles: sheet_mesh(&particles::airborne(place, tier, &far.peaks, detail)),
        flecks: (place == Place::Mora).then(|| sheet_mesh(&particles::flecks(detail))),
        low_detail,
    }
}

fn near_things(place: Place, light: &Light, detail: f32) -> Scenery {
    let mut things = Scenery::new(detail, place == Place::Veranda, light.to_sun);
    for x in [-3.2, 0.0, 3.2] {
        things.boulder(Vec3::new(x, GROUND, 0.0), Vec3::new(1.2, 0.86, 1.2));
    }
    match place {
        Place::Mora => things.mora(),
        Place::Veranda => things.veranda(),
    }
    things
}

fn far_things(place: Place, light: &Light, land: &Land, detail: f32) -> Scenery {
    let mut things = Scenery::new(detail, place == Place::Veranda, light.to_sun);
    things.town(place, land);
    things.town_wall();
    things.countryside(land);
    if things.wet {
        // Or they would glow as if the sun were out.
        for leaf in &mut things.leaves.vertices {
            *leaf = leaf.tinted(0.55);
        }
    }
    things
}
