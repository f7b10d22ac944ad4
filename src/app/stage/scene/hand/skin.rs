//! Meshes the distance field with surface nets: a vertex in each cell of a grid that the skin passes
//! through, and a quad across each edge of the grid that it cuts.

use std::collections::HashMap;

use bevy::asset::RenderAssetUsages;
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;

use super::sdf::HandSdf;
use crate::app::animation::hand::FOREARM_LENGTH;
use crate::app::stage::scene::render::ATTRIBUTE_BONES;

const LEAST: Vec3 = Vec3::new(-0.9, -0.7, -1.7);
const MOST: Vec3 = Vec3::new(0.7, 0.3, FOREARM_LENGTH);

pub struct HandMesh {
    points: Vec<Vec3>,
    /// From the fingertips to the wrist, so that what fades is drawn over what does not.
    triangles: Vec<[u32; 3]>,
}

impl HandMesh {
    pub fn over(sdf: &HandSdf, spacing: f32) -> Self {
        // Fingers and forearm curve less along the hand than across it.
        let cell = spacing * Vec3::new(1.0, 1.0, 1.3);
        let size = ((MOST - LEAST) / cell).ceil().as_ivec3() + 2;
        let corners = (0..size.z).flat_map(|z| {
            (0..size.y).flat_map(move |y| (0..size.x).map(move |x| IVec3::new(x, y, z)))
        });
        let place = |corner: IVec3| LEAST + corner.as_vec3() * cell;
        let depths: Vec<f32> = corners.clone().map(|at| sdf.distance(place(at))).collect();
        let depth = |at: IVec3| depths[((at.z * size.y + at.y) * size.x + at.x) as usize];

        // For each vertex, the sum of the cuts on its cell's edges, and their number.
        let (mut numbers, mut cuts, mut quads) = (HashMap::new(), Vec::new(), Vec::new());
        for corner in corners.filter(|corner| corner.cmplt(size - 1).all()) {
            for axis in 0..3 {
                let [along, across, up] = [0, 1, 2].map(|turn| IVec3::AXES[(axis + turn) % 3]);
                let (here, there) = (depth(corner), depth(corner + along));
                if (here < 0.0) == (there < 0.0) {
                    continue;
                }
                let cut = place(corner).lerp(place(corner + along), here / (here - there));
                let mut quad = [across + up, up, IVec3::ZERO, across].map(|back| {
                    let number = *numbers.entry(corner - back).or_insert(cuts.len());
                    cuts.resize(numbers.len(), Vec4::ZERO);
                    cuts[number] += cut.extend(1.0);
                    number
                });
                if there < 0.0 {
                    quad.reverse();
                }
                quads.push(quad);
            }
        }
        let settle = |cuts: Vec4| {
            (0..3).fold(cuts.xyz() / cuts.w, |point, _| {
                point - sdf.normal(point, 0.01) * sdf.distance(point)
            })
        };
        let points: Vec<Vec3> = cuts.into_iter().map(settle).collect();
        let halve = |[a, b, c, d]: [usize; 4]| {
            if points[a].distance(points[c]) < points[b].distance(points[d]) {
                [[a, b, c], [a, c, d]]
            } else {
                [[a, b, d], [b, c, d]]
            }
        };
        let triangles = quads.into_iter().flat_map(halve);
        let triangles = triangles
            .map(|corners| corners.map(|index| index as u32))
            .collect();
        Self { points, triangles }
    }

    pub fn mesh(&self, sdf: &HandSdf) -> Mesh {
        let points = self.points.iter().copied();
        let normals: Vec<Vec3> = points
            .clone()
            .map(|point| sdf.normal(point, 0.025))
            .collect();
        let skin = (points.clone().zip(&normals)).map(|(point, &normal)| {
            Vec2::new(HandSdf::opacity(point), sdf.openness(point, normal))
        });
        let bones = points.map(|point| {
            let mut weights: Vec<(f32, u8)> = sdf.weights(point).into_iter().zip(0..).collect();
            weights.sort_by(|one, other| other.0.total_cmp(&one.0));
            Vec4::from([0, 1, 2, 3].map(|rank| f32::from(weights[rank].1) + weights[rank].0 / 2.0))
        });
        Mesh::new(
            PrimitiveTopology::TriangleList,
            RenderAssetUsages::default(),
        )
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, self.points.clone())
        .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, skin.collect::<Vec<_>>())
        .with_inserted_attribute(ATTRIBUTE_BONES, bones.collect::<Vec<_>>())
        .with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, normals)
        .with_inserted_indices(Indices::U32(self.triangles.concat()))
    }
}
