//! Basalt, stone by stone: boulders, seats and dry walls.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use super::scenery::{Scenery, around};
use crate::app::stage::scene::bake::noise::{RngExt, smooth_noise};
use crate::app::stage::scene::bake::{Vertex, rgb, smoothstep};

const BASALTS: [u32; 6] = [0x4C4A49, 0x55504B, 0x434346, 0x5A544C, 0x4A4644, 0x544A42];
/// Texture tiles to the unit.
const GRAIN_SCALE: f32 = 0.11;

/// The point and the normal, in some direction, of a cube that has lost its edges and, along each
/// of `cuts`, a corner.
fn worn_block(outward: Vec3, cuts: &[Vec3]) -> (Vec3, Vec3) {
    let (mut sum, mut normal) = (0.0, Vec3::ZERO);
    let faces = Vec3::AXES.map(|axis| axis * axis.dot(outward).signum());
    for face in faces.iter().chain(cuts) {
        let towards = face.dot(outward).max(0.0);
        sum += towards.powi(4);
        normal += face * towards.powi(3);
    }
    (outward / sum.sqrt().sqrt(), normal)
}

impl Scenery {
    /// A weathered block. The scale is half its size, and its flattest face is its +Y.
    pub fn stone(&mut self, placed: Transform) {
        let mut rng = self.rng.fork();
        let apparent = self.apparent(placed.scale.max_element(), placed.translation);
        let sides = (apparent * 115.0).clamp(6.0, 18.0) as usize;
        let rings = sides / 2;
        // Hands, feet and dust have paled the stones round the board.
        let worn = 1.0 + 0.3 * smoothstep(40.0, 20.0, placed.translation.length());
        let mut surface = Vertex::of(rgb(BASALTS[rng.usize(..BASALTS.len())]), 0.95)
            .tinted(worn * rng.between(0.7, 1.25) * if self.wet { 0.75 } else { 1.0 });
        surface.roughness = if self.wet { 0.5 } else { 0.8 };
        let (start, lichen) = (rng.f32(), rgb(if self.wet { 0x46523A } else { 0x7A7660 }));
        let cuts: [Vec3; 5] = std::array::from_fn(|_| rng.direction() * rng.between(0.85, 1.15));
        let mut normals = Vec::new();
        self.solid.grid(sides, rings, |side, ring| {
            let (up, out) = f32::lerp(-0.95, FRAC_PI_2, ring as f32 / rings as f32).sin_cos();
            let outward = around(start + side as f32 / sides as f32) * out + Vec3::Y * up;
            let (local, normal) = worn_block(outward, &cuts);
            let patch = (local.xz() + local.y * 0.7) * 1.4 + 40.0 * start;
            let dent = Vec3::new(
                smooth_noise(patch),
                smooth_noise(patch + 9.0),
                smooth_noise(patch + 17.0),
            );
            normals.push(placed.rotation * (normal / placed.scale).normalize() + 0.25 * dent);
            let unfolded = local.xz() * placed.scale.xz() * (1.5 - 0.5 * local.y);
            let colour = (surface.colour).lerp(lichen, 0.4 * smoothstep(0.1, 0.7, dent.y));
            Vertex { colour, ..surface }
                .at(placed * (local * (1.06 + 0.07 * dent.x)))
                .mapped(unfolded * GRAIN_SCALE + start)
                .sheltered(0.2 + 0.8 * smoothstep(-0.8, 0.7, local.y))
        });
        for (vertex, normal) in (self.solid.vertices.iter_mut().rev()).zip(normals.iter().rev()) {
            vertex.normal = normal.normalize();
        }
    }

    /// A stone that lies on the ground at `foot`, turned any way.
    pub fn boulder(&mut self, foot: Vec3, half_size: Vec3) {
        let turn = Quat::from_rotation_y(self.rng.spread(3.0));
        let centre = foot + Vec3::Y * half_size.y * 0.8;
        self.stone(
            Transform::from_translation(centre)
                .with_rotation(turn)
                .with_scale(half_size),
        );
    }

    /// A slab across two stones, with its length turned by `yaw` from the X axis.
    pub fn seat(&mut self, foot: Vec3, yaw: f32, half_size: Vec3, height: f32) {
        let turn = Quat::from_rotation_y(yaw);
        let under = (height - 2.0 * half_size.y) * 0.6;
        for end in [-0.58, 0.58] {
            let support = Vec3::new(half_size.z * 0.7, under, half_size.z * 0.75);
            self.boulder(foot + turn * Vec3::X * end * half_size.x, support);
        }
        let centre = foot + Vec3::Y * (height - half_size.y);
        self.stone(
            Transform::from_translation(centre)
                .with_rotation(turn)
                .with_scale(half_size),
        );
    }

    /// A dry wall whose foot follows `path` from 0 to 1, built of stones about `course` high.
    pub fn wall(&mut self, path: impl Fn(f32) -> Vec3, height: impl Fn(f32) -> f32, course: f32) {
        const STEP: f32 = 0.01;
        let stride = |along: f32| (path(along + STEP) - path(along)) / STEP;
        let mut level = 0.0;
        let tallest = (0..=20)
            .map(|step| height(step as f32 / 20.0))
            .fold(0.0, f32::max);
        while level < tallest {
            // The biggest stones lie at the bottom.
            let rise = course * (1.15 - 0.35 * level / tallest);
            let mut along = 0.0;
            while along < 1.0 {
                let half = Vec3::new(
                    self.rng.between(0.55, 1.15),
                    0.75,
                    self.rng.between(0.56, 0.7),
                ) * rise;
                let half_step = half.x * 0.88 / stride(along).length();
                along += half_step;
                if level + 0.5 * rise < height(along) {
                    let sag = 0.25 * rise * (along * stride(along).length() * 0.2).sin();
                    let centre =
                        path(along) + Vec3::Y * (level + 0.45 * rise + sag * level.min(1.0));
                    let inward = stride(along).cross(Vec3::Y).normalize();
                    let inward = inward * -inward.dot(centre).signum();
                    let turn = Transform::IDENTITY.looking_to(inward, Vec3::Y).rotation
                        * Quat::from_rotation_x(-FRAC_PI_2)
                        * Quat::from_rotation_y(self.rng.spread(0.14));
                    let centre = centre + inward * self.rng.spread(0.1 * rise);
                    self.stone(
                        Transform::from_translation(centre)
                            .with_rotation(turn)
                            .with_scale(half),
                    );
                }
                along += half_step;
            }
            level += rise;
        }
        // The dark between the stones.
        let dark = Vertex::of(rgb(0x2E2723), 0.0);
        for step in (0..40).filter(|_| tallest > 1.5 * course) {
            let [from, to] = [step, step + 1].map(|step| 0.002 + step as f32 * 0.0249);
            let top = |along: f32| path(along) + Vec3::Y * (height(along) - 0.8 * course).max(0.0);
            self.solid.flake(
                &[path(from), path(to), top(to), top(from)].map(|at| dark.at(at).facing(Vec3::Y)),
            );
        }
    }
}
