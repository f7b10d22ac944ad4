//! A level-topped block with rounded edges, unfolded flat for its texture: the plank and the slab.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use crate::app::stage::scene::bake::noise::smooth_noise;
use crate::app::stage::scene::bake::{Shape, Vertex};

/// A point of the unfolded *sheet* has the X and Z of the top. Past the top's edge, it runs on over
/// the shoulder and down the side.
pub struct Block {
    /// Half the size of the true rectangle in the middle of the top.
    pub core: Vec2,
    /// How far the top goes on beyond the core, along X and along Z.
    pub margin: Vec2,
    pub shoulder_radius: f32,
    pub top: f32,
    pub thickness: f32,
    /// How far the outline wanders, along X and along Z, and the length of one wander.
    pub unevenness: Vec2,
    pub wander_length: f32,
}

impl Block {
    /// From the core's edge to the bottom of the side, on the sheet.
    fn skirt_length(&self) -> f32 {
        self.margin.y + self.shoulder_radius * (FRAC_PI_2 - 1.0) + self.thickness
    }

    pub fn sheet_size(&self) -> Vec2 {
        2.0 * (self.core + self.skirt_length())
    }

    pub fn sheet_at(&self, uv: Vec2) -> Vec2 {
        (uv - 0.5) * self.sheet_size()
    }

    /// How far past the top's edge a point of the sheet is, or less than 0 on the top.
    pub fn past_edge(&self, sheet: Vec2) -> f32 {
        let outside = sheet.abs() - self.core;
        outside.max(Vec2::ZERO).length() + outside.max_element().min(0.0) - self.margin.y
    }

    pub fn point(&self, sheet: Vec2) -> Vec3 {
        let inner = sheet.clamp(-self.core, self.core);
        let Some(outward) = (sheet - inner).try_normalize() else {
            return Vec3::new(sheet.x, self.top, sheet.y);
        };
        let past = self.past_edge(sheet);
        let (sine, cosine) = (past / self.shoulder_radius)
            .clamp(0.0, FRAC_PI_2)
            .sin_cos();
        let down_side = (past - self.shoulder_radius * FRAC_PI_2).max(0.0);
        let of_margin = 1.0 + past.min(0.0) / self.margin.y;
        let wander = smooth_noise((inner + outward * 0.4) / self.wander_length + down_side * 0.7);
        let undercut = 0.2 * down_side * down_side;
        let reach = (self.margin + self.unevenness * wander) * of_margin
            + self.shoulder_radius * sine
            - undercut;
        let level = inner + outward * reach;
        Vec3::new(
            level.x,
            self.top - self.shoulder_radius * (1.0 - cosine) - down_side,
            level.y,
        )
    }

    pub fn vertex(&self, sheet: Vec2) -> Vertex {
        let uv = sheet / self.sheet_size() + 0.5;
        Vertex::of(Vec3::ONE, 1.0)
            .at(self.point(sheet))
            .facing(Vec3::Y)
            .mapped(uv)
    }

    /// Everything but the core, whose edges it meets in this many `steps` along X and along Z.
    pub fn skirt(&self, shape: &mut Shape, steps: UVec2) {
        const CORNER_STEPS: u32 = 5;
        let mut outline = Vec::new();
        let mut corner = Vec2::new(-1.0, 1.0);
        for count in [steps.x, steps.y, steps.x, steps.y] {
            let next = -corner.perp();
            let outward = (corner + next) / 2.0;
            let along = (0..count).map(|step| corner.lerp(next, step as f32 / count as f32));
            outline.extend(along.map(|point| (point * self.core, outward)));
            outline.extend((0..CORNER_STEPS).map(|step| {
                let turn = Vec2::from_angle(-FRAC_PI_2 * step as f32 / CORNER_STEPS as f32);
                (next * self.core, turn.rotate(outward))
            }));
            corner = next;
        }
        let (edge, shoulder) = (self.margin.y, self.shoulder_radius * FRAC_PI_2);
        let rings = [
            self.skirt_length(),
            edge + shoulder,
            edge + shoulder / 2.0,
            edge,
            0.0,
        ];
        shape.grid(outline.len(), rings.len() - 1, |column, ring| {
            let (inner, outward) = outline[column % outline.len()];
            self.vertex(inner + outward * rings[ring])
        });
    }
}
