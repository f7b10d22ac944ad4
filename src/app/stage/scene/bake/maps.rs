//! Bakes the textures of a surface that is seen from close by, with its relief and its shadows.

use bevy::prelude::*;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use serde_with::As;

use super::serialise::AsImage;
use super::texture::{Texel, Wrap, image, pack, pack_colour};
use super::{Light, Openness};
use crate::app::stage::scene::Tier;

/// The rows that one thread bakes at a time. A texture's sides are multiples of it.
const BAND: usize = 16;
/// Cast shadows are soft, so they are found only this many texels apart.
const SHADOW_STEP: usize = 4;

/// One point of a surface.
#[derive(Clone, Copy)]
pub struct SurfacePoint {
    pub position: Vec3,
    /// Relief that the light shows and the mesh leaves out.
    pub bump: f32,
    pub colour: Vec3,
    pub roughness: f32,
    /// Shade that the surface casts on itself.
    pub openness: Openness,
}

#[derive(Serialize, Deserialize)]
pub struct SurfaceMaps {
    /// The lit colour and the gloss or, on the high tier, the unlit colour and the roughness.
    #[serde(with = "AsImage")]
    pub colour: Image,
    /// Only on the high tier: the normal's X and Z, and the openness to sun and sky.
    #[serde(with = "As::<Option<AsImage>>")]
    pub relief: Option<Image>,
}

/// Bakes at least `texels`. U runs along +X and V along +Z. `shadows` gets a position and a normal.
pub fn bake_maps(
    texels: Vec2,
    light: &Light,
    tier: Tier,
    point_at: impl Fn(Vec2) -> SurfacePoint + Sync,
    shadows: impl Fn(Vec3, Vec3) -> Openness + Sync,
) -> SurfaceMaps {
    let size = texels
        .as_uvec2()
        .map(|side| side.next_multiple_of(BAND as u32));
    let (width, stride) = (size.x as usize, size.x as usize + 2);
    let bake_band = |band: usize| {
        let points: Vec<SurfacePoint> = (band * BAND..(band + 1) * BAND + 2)
            .flat_map(|y| (0..stride).map(move |x| Vec2::new(x as f32, y as f32) + 0.5))
            .map(|texel| point_at(texel / size.as_vec2()))
            .collect();
        let near = |x: usize, y: usize| {
            let onwards = &points[y * stride + x..];
            [&onwards[0], &onwards[1], &onwards[stride]]
        };
        let cast: Vec<Vec<Openness>> = (0..=BAND)
            .step_by(SHADOW_STEP)
            .map(|y| {
                let row = (0..=width).step_by(SHADOW_STEP).map(|x| near(x, y));
                row.map(|points| shadows(points[0].position, normals(points).0))
                    .collect()
            })
            .collect();
        let (mut colours, mut reliefs) = (Vec::<Texel>::new(), Vec::<Texel>::new());
        for (x, y) in (0..BAND).flat_map(|y| (0..width).map(move |x| (x, y))) {
            let (point, normal) = (near(x, y)[0], normals(near(x, y)).1);
            let seen = point.openness.times(between(&cast, x, y));
            if tier == Tier::High {
                let level = 0.5 + 0.5 * normal.xz();
                colours.push(pack_colour(point.colour, point.roughness));
                reliefs.push(pack(Vec4::new(level.x, level.y, seen.sun, seen.sky)));
            } else {
                let lit = point.colour * light.irradiance(point.position, normal, seen, 0.0);
                let gloss = (1.0 - point.roughness).powi(2) * (0.35 * seen.sky + 0.65 * seen.sun);
                colours.push(pack_colour(Light::tone_map(lit), gloss));
            }
        }
        (colours, reliefs)
    };
    let (colours, reliefs): (Vec<_>, Vec<_>) = (0..size.y as usize / BAND)
        .into_par_iter()
        .map(bake_band)
        .unzip();
    let join = |bands: Vec<Vec<Texel>>| image(size, bands.concat(), Wrap::Clamp, tier);
    SurfaceMaps {
        colour: join(colours),
        relief: (tier == Tier::High).then(|| join(reliefs)),
    }
}

/// The normal of the form, and the normal with its relief, from a point and two of its neighbours.
#[inline]
fn normals([here, right, below]: [&SurfacePoint; 3]) -> (Vec3, Vec3) {
    let (along_u, along_v) = (
        right.position - here.position,
        below.position - here.position,
    );
    let form = along_v.cross(along_u).normalize_or(Vec3::Y);
    let bumped = (along_v + form * (below.bump - here.bump))
        .cross(along_u + form * (right.bump - here.bump));
    (form, bumped.normalize_or(form))
}

#[inline]
fn between(cast: &[Vec<Openness>], x: usize, y: usize) -> Openness {
    let share = |texel: usize| (texel % SHADOW_STEP) as f32 / SHADOW_STEP as f32;
    let (column, row) = (x / SHADOW_STEP, y / SHADOW_STEP);
    let across = |row: &[Openness]| row[column].lerp(row[column + 1], share(x));
    across(&cast[row]).lerp(across(&cast[row + 1]), share(y))
}
