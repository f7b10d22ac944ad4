//! Lights a shape's vertices, and cuts it into meshes that can be culled and drawn nearest first.

use std::collections::BTreeMap;
use std::f32::consts::TAU;

use bevy::asset::RenderAssetUsages;
use bevy::mesh::{Indices, PrimitiveTopology, VertexAttributeValues};
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::attributes::{ATTRIBUTE_COLOUR, ATTRIBUTE_HAZE, ATTRIBUTE_SHADING};
use super::serialise::AsMesh;
use super::texture::{Texel, pack, pack_colour};
use super::{Light, Shadows, Shape, Vertex};
use crate::app::common::layout::{CLEARING_HEIGHT, CLEARING_RADIUS};
use crate::app::stage::scene::Tier;

/// Where one ring of chunks ends and the next begins.
const RINGS: [f32; 3] = [60.0, 200.0, 700.0];
const SECTORS: f32 = 8.0;

#[derive(Serialize, Deserialize)]
pub struct Chunk {
    /// 0 is the nearest.
    pub ring: u8,
    #[serde(with = "AsMesh")]
    pub mesh: Mesh,
}

pub fn chunks(shapes: &[&Shape], light: &Light, shadows: &Shadows, tier: Tier) -> Vec<Chunk> {
    let mut places = BTreeMap::<_, Vec<_>>::new();
    for (number, shape) in shapes.iter().enumerate() {
        for &triangle in &shape.triangles {
            let corners = shape.corners(triangle);
            if faces_clearing(corners) {
                places
                    .entry(place(corners[0]))
                    .or_default()
                    .push((number, triangle));
            }
        }
    }
    places
        .into_par_iter()
        .map(|((ring, ..), triangles)| {
            let part = part_of(shapes, &triangles);
            let mesh = lit_mesh(&part, light, shadows, tier);
            Chunk { ring, mesh }
        })
        .collect()
}

/// The ribbons on one `side` of the board along Z, lit, with their sway in place of the texture's
/// strength. Their edges are blended, so the furthest come first.
pub fn ribbon_mesh(ribbons: &Shape, side: f32, light: &Light, shadows: &Shadows) -> Mesh {
    let corner = |&(_, triangle): &(usize, [u32; 3])| ribbons.corners(triangle)[0];
    let mut triangles: Vec<_> = (ribbons.triangles.iter())
        .map(|&triangle| (0, triangle))
        .filter(|triangle| corner(triangle).z * side > 0.0)
        .collect();
    triangles.sort_by(|a, b| corner(b).length().total_cmp(&corner(a).length()));
    let shape = part_of(&[ribbons], &triangles);
    let colours = each(&shape, |v| {
        let seen = v.openness.times(shadows.openness(v.position, v.normal));
        let falling = light.irradiance(v.position, v.normal, seen, v.translucency);
        pack_colour(Light::tone_map(v.colour * falling), v.sway)
    });
    bare_mesh(&shape)
        .with_inserted_attribute(ATTRIBUTE_COLOUR, VertexAttributeValues::Unorm8x4(colours))
}

/// A mesh whose colour all comes from a texture.
pub fn sheet_mesh(shape: &Shape) -> Mesh {
    bare_mesh(shape).with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, each(shape, |v| v.normal))
}

/// Whether any camera can ever see the triangle's front.
fn faces_clearing([a, b, c]: [Vec3; 3]) -> bool {
    let normal = (b - a).cross(c - a);
    CLEARING_RADIUS * normal.xz().length() + (CLEARING_HEIGHT * normal.y).max(0.0) > normal.dot(a)
}

/// The ring and the sector.
fn place(at: Vec3) -> (u8, u8) {
    let distance = at.xz().length();
    let ring = RINGS.iter().filter(|&&end| distance > end).count() as u8;
    let sector = (at.x.atan2(at.z) / TAU + 0.5) * SECTORS;
    (ring, sector as u8)
}

/// Gathers triangles, each given with the number of its shape.
fn part_of(shapes: &[&Shape], triangles: &[(usize, [u32; 3])]) -> Shape {
    let mut part = Shape::default();
    let mut renumbered = HashMap::new();
    for &(number, triangle) in triangles {
        part.triangles.push(triangle.map(|index| {
            *renumbered.entry((number, index)).or_insert_with(|| {
                part.vertices.push(shapes[number].vertices[index as usize]);
                part.vertices.len() as u32 - 1
            })
        }));
    }
    part
}

fn lit_mesh(shape: &Shape, light: &Light, shadows: &Shadows, tier: Tier) -> Mesh {
    let seen = |v: &Vertex| v.openness.times(shadows.openness(v.position, v.normal));
    let bytes =
        |pack: &dyn Fn(&Vertex) -> Texel| VertexAttributeValues::Unorm8x4(each(shape, pack));
    if tier == Tier::High {
        let openness = |v: &Vertex| {
            let seen = seen(v);
            pack(Vec4::new(seen.sun, seen.sky, v.roughness, v.translucency))
        };
        let haze = |v: &Vertex| {
            let haze = light.haze(v.position);
            pack_colour(haze.xyz(), haze.w)
        };
        return sheet_mesh(shape)
            .with_inserted_attribute(ATTRIBUTE_COLOUR, bytes(&|v| pack_colour(v.colour, v.grain)))
            .with_inserted_attribute(ATTRIBUTE_SHADING, bytes(&openness))
            .with_inserted_attribute(ATTRIBUTE_HAZE, bytes(&haze));
    }
    let shown = |v: &Vertex| {
        let falling = light.irradiance(v.position, v.normal, seen(v), v.translucency);
        let (clear, haze) = (Light::tone_map(v.colour * falling), light.haze(v.position));
        let colour = clear.lerp(haze.xyz(), haze.w);
        // The texture belongs to the thing and not to the haze in front of it.
        let share = clear.element_sum() * (1.0 - haze.w) / colour.element_sum().max(1e-5);
        pack_colour(colour, v.grain * share)
    };
    bare_mesh(shape).with_inserted_attribute(ATTRIBUTE_COLOUR, bytes(&shown))
}

fn bare_mesh(shape: &Shape) -> Mesh {
    Mesh::new(
        PrimitiveTopology::TriangleList,
        RenderAssetUsages::RENDER_WORLD,
    )
    .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, each(shape, |v| v.position))
    .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, each(shape, |v| v.uv))
    .with_inserted_indices(Indices::U32(shape.triangles.concat()))
}

fn each<T>(shape: &Shape, value: impl Fn(&Vertex) -> T) -> Vec<T> {
    shape.vertices.iter().map(value).collect()
}
