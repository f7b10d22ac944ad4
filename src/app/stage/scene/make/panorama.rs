//! The four sheets of the panorama, which stand in for all that is far while the camera moves.
//!
//! Each sheet's image is rendered from a seat, where it therefore matches the real thing. The sheet
//! bulges towards the nearer houses and hills, so that it nearly matches from elsewhere too.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::app::common::layout::SEAT_EYE;
use crate::app::stage::scene::bake::{Shape, Vertex};

/// Half an image's height and the side of a sheet's cell, one unit from the eye.
const HALF_HEIGHT: f32 = 0.75;
const CELL: f32 = 0.125;
const TEXELS_PER_UNIT: f32 = 512.0;
/// A sheet is beyond the level ground, and before the sky.
const NEAREST: f32 = 64.0;
const FURTHEST: f32 = 3000.0;
/// A sheet's lowest row of texels is stretched down to this slope, to leave no gap by the ground.
const STEEPEST: f32 = 6.0;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Face {
    forward: Vec3,
    half_width: f32,
}

impl Face {
    /// Those towards the valleys are wider than a seat's view, which so has no seam.
    pub const ALL: [Self; 4] = [
        Self::new(Vec3::NEG_Z, 1.5),
        Self::new(Vec3::Z, 1.5),
        Self::new(Vec3::X, 0.75),
        Self::new(Vec3::NEG_X, 0.75),
    ];

    const fn new(forward: Vec3, half_width: f32) -> Self {
        Self {
            forward,
            half_width,
        }
    }

    pub fn eye(self) -> Transform {
        Transform::from_translation(Vec3::Y * SEAT_EYE.y - self.forward * SEAT_EYE.z)
            .looking_to(self.forward, Vec3::Y)
    }

    pub fn projection(self) -> Projection {
        Projection::Perspective(PerspectiveProjection {
            fov: 2.0 * HALF_HEIGHT.atan(),
            far: 10_000.0,
            ..default()
        })
    }

    pub fn texels(self) -> UVec2 {
        (2.0 * self.half_size() * TEXELS_PER_UNIT).as_uvec2()
    }

    fn half_size(self) -> Vec2 {
        Vec2::new(self.half_width, HALF_HEIGHT)
    }

    /// In place of a normal, each corner carries its UV times its depth, and that depth. Their
    /// quotient is exact all over a sloping cell.
    pub(super) fn sheet(self, far: &[&Shape]) -> Shape {
        let cells = (2.0 * self.half_size() / CELL).as_uvec2();
        let (columns, rows) = (cells.x as usize, cells.y as usize);
        let nearness = self.nearness(far, columns + 1, rows + 1);
        let mut carried = Vec::new();
        let mut sheet = Shape::default();
        sheet.grid(columns, rows + 1, |column, row| {
            let inner = row.saturating_sub(1);
            let share = Vec2::new(column as f32, inner as f32) / cells.as_vec2();
            let mut slope = (2.0 * share - 1.0) * self.half_size();
            if row == 0 {
                slope.y = -STEEPEST;
            }
            let depth = nearness[inner][column].recip();
            carried.push(Vec3::new(share.x, 1.0 - share.y, 1.0) * depth);
            Vertex::of(Vec3::ONE, 0.0).at(self.eye() * (slope.extend(-1.0) * depth))
        });
        for (vertex, carried) in sheet.vertices.iter_mut().zip(carried) {
            vertex.normal = carried;
        }
        sheet
    }

    /// One over the depth of what is seen through each corner, smoothed so that roofs do not bend.
    fn nearness(self, far: &[&Shape], columns: usize, rows: usize) -> Vec<Vec<f32>> {
        let mut nearest = vec![vec![FURTHEST.recip(); columns]; rows];
        let to_view = self.eye().compute_affine().inverse();
        for vertex in far.iter().flat_map(|shape| &shape.vertices) {
            let at = to_view.transform_point3(vertex.position);
            let corner = (at.xy() / -at.z + self.half_size()) / CELL + 0.5;
            if at.z < 0.0
                && corner.min_element() >= 0.0
                && let Some(row) = nearest.get_mut(corner.y as usize)
                && let Some(nearness) = row.get_mut(corner.x as usize)
            {
                *nearness = nearness.max((-at.z).max(NEAREST).recip());
            }
        }
        let beside =
            |index: usize, count: usize| [index.max(1) - 1, index, (index + 1).min(count - 1)];
        let mean = |column, row| {
            let sum = |row: usize| beside(column, columns).map(|column| nearest[row][column]);
            beside(row, rows)
                .map(sum)
                .as_flattened()
                .iter()
                .sum::<f32>()
                / 9.0
        };
        (0..rows)
            .map(|row| (0..columns).map(|column| mean(column, row)).collect())
            .collect()
    }
}
