//! What the puddles reflect to the two seats, baked once.

use bevy::prelude::*;

use super::Shape;
use super::raster::cover;

/// How far from the board the reflection reaches.
const REACH: f32 = 32.0;
const TEXELS: i32 = 512;
/// What is higher than this is left out, or the roof would darken every puddle.
const HIGHEST: f32 = 10.5;

pub struct Reflection {
    /// For each texel of the ground, the colour and the distance of the thing that it shows.
    things: Vec<Vec4>,
}

impl Reflection {
    /// Each half of the ground is seen from the seat opposite. `eye` is South's.
    pub fn new(shapes: &[&Shape], ground: f32, eye: Vec3, sky: Vec3) -> Self {
        let mut things = vec![sky.extend(f32::MAX); (TEXELS * TEXELS) as usize];
        for shape in shapes {
            for &triangle in &shape.triangles {
                let corners = shape.corners(triangle);
                if !corners.iter().all(|at| (ground..HIGHEST).contains(&at.y)) {
                    continue;
                }
                let eye = eye.with_z(eye.z.copysign(-corners[0].z));
                let seen = corners.map(|at| {
                    let along = (eye.y - ground) / (eye.y + at.y - 2.0 * ground);
                    texel(eye.lerp(at, along).xz()).extend(at.distance(eye))
                });
                let colour = shape.vertices[triangle[0] as usize].colour * 0.6;
                cover(seen, TEXELS, |index, distance| {
                    if distance < things[index].w {
                        things[index] = colour.extend(distance);
                    }
                });
            }
        }
        Self { things }
    }

    pub fn colour_at(&self, level: Vec2) -> Vec3 {
        let at = texel(level).clamp(Vec2::ZERO, Vec2::splat(TEXELS as f32 - 2.0));
        let (corner, within) = (at.as_ivec2(), at - at.as_ivec2().as_vec2());
        let row = |y: i32| {
            let left = (y * TEXELS + corner.x) as usize;
            (self.things[left].xyz()).lerp(self.things[left + 1].xyz(), within.x)
        };
        row(corner.y).lerp(row(corner.y + 1), within.y)
    }
}

fn texel(level: Vec2) -> Vec2 {
    (level / REACH + 1.0) * TEXELS as f32 / 2.0
}
