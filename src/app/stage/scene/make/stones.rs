//! Basalt, stone by stone: boulders, seats and dry walls.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy::prelude::*;

use super::Scenery;
use crate::app::stage::scene::bake::noise::Chance;
use crate::app::stage::scene::bake::{Vertex, rgb, smoothstep};

const BASALTS: [u32; 6] = [0x4C4A49, 0x55504B, 0x434346, 0x5A544C, 0x4A4644, 0x544A42];
/// Texture tiles to the unit.
const GRAIN_SCALE: f32 = 0.11;

impl Scenery {
    /// A roughly squared stone. The scale is half its size, and its flattest face is its +Y.
    pub fn stone(&mut self, placed: Transform) {
        /// From the bottom up: how far out, how high, and how open to the sky.
        const RINGS: [(f32, f32, f32); 4] = [
            (0.86, -1.0, 0.25),
            (1.02, -0.3, 0.75),
            (0.98, 0.66, 1.0),
            (0.8, 1.0, 1.0),
        ];
        let close = self.apparent(placed.scale.max_element(), placed.translation) > 0.06;
        let (sides, rings) = if close {
            (8, &RINGS[..])
        } else {
            (6, &[RINGS[0], RINGS[2], RINGS[3]][..])
        };
        let mut rng = self.rng.fork();
        // Hands, feet and dust have paled the stones round the board.
        let worn = 1.0 + 0.35 * smoothstep(40.0, 20.0, placed.translation.length());
        let mut surface = Vertex::of(rgb(BASALTS[rng.usize(..BASALTS.len())]), 0.95)
            .tinted(worn * rng.between(0.8, 1.2));
        surface.roughness = if self.wet { 0.5 } else { 0.8 };
        let (start, lean) = (rng.f32(), rng.heading() * 0.12);
        let outline: Vec<Vec3> = (0..sides)
            .map(|side| {
                let round = Vec2::from_angle(
                    -TAU * (side as f32 + start + rng.spread(0.28)) / sides as f32,
                );
                let squared = round / round.powf(2.0).length().sqrt() * rng.between(0.9, 1.06);
                Vec3::new(squared.x, 0.0, squared.y)
            })
            .collect();
        let corners: Vec<Vec<Vertex>> = rings
            .iter()
            .map(|&(out, up, open)| {
                let corner = |&level: &Vec3| {
                    let rough = rng.direction() * if up < 1.0 { 0.11 } else { 0.04 };
                    let local = level * out + Vec3::Y * (up + level.dot(lean)) + rough;
                    let rounding = placed.rotation * local.normalize() * 0.55;
                    surface.at(placed * local).facing(rounding).sheltered(open)
                };
                outline.iter().map(corner).collect()
            })
            .collect();
        for pair in corners.windows(2) {
            for side in 0..sides {
                let next = (side + 1) % sides;
                self.solid.facet(
                    &[pair[0][side], pair[0][next], pair[1][next], pair[1][side]],
                    GRAIN_SCALE,
                );
            }
        }
        self.solid.facet(&corners[corners.len() - 1], GRAIN_SCALE);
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
        for step in 0..40 {
            let [from, to] = [step, step + 1].map(|step| 0.002 + step as f32 * 0.0249);
            let top = |along: f32| path(along) + Vec3::Y * (height(along) - 0.8 * course).max(0.0);
            self.solid.flake(
                &[path(from), path(to), top(to), top(from)].map(|at| dark.at(at).facing(Vec3::Y)),
            );
        }
    }
}
