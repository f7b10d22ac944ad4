//! Leaves by the thousand, which grow coarser with distance.

use bevy::prelude::*;
use fastrand::Rng;

use super::scenery::{Scenery, around};
use crate::app::common::layout::{CLEARING_HEIGHT, CLEARING_RADIUS};
use crate::app::stage::scene::bake::noise::{RngExt, smooth_noise};
use crate::app::stage::scene::bake::{Vertex, rgb};

/// Foliage spreads more than it rises.
const SQUASH: Vec3 = Vec3::new(1.0, 0.68, 1.0);

impl Scenery {
    /// Drooping fronds of small leaflets, all round the tip of a limb.
    pub fn fronds(&mut self, tip: Vec3, length: f32, green: Vec3) {
        let mut rng = self.rng.fork();
        let size = 0.0034 * tip.length() / self.detail.sqrt();
        for _ in 0..9 {
            let outward = rng.heading() + Vec3::Y * rng.between(0.1, 0.9);
            for _ in 0..(0.22 * (length / size).powi(2)).min(45.0) as usize {
                let along = rng.f32().sqrt();
                let stem = outward * along - Vec3::Y * 0.55 * along * along;
                let at = tip + (stem + rng.direction() * Vec3::new(0.2, 0.07, 0.2)) * length;
                let normal = (outward * 0.5 + Vec3::Y + rng.direction() * 0.5).normalize();
                let mut leaf = Vertex::of(green * rng.between(0.7, 1.3), 0.0).facing(normal);
                leaf.translucency = 0.35;
                self.speck(&mut rng, leaf.at(at), size);
            }
        }
    }

    /// A low round tree, too far off for its leaves to have a shape.
    pub fn bush(&mut self, foot: Vec3, radius: f32) {
        let mut rng = self.rng.fork();
        let green = rgb(0x2C4026).lerp(rgb(0x4A5428), rng.f32());
        let size = 0.0052 * foot.length() / self.detail.sqrt();
        for _ in 0..5 {
            let centre = foot + (rng.heading() * 0.6 + Vec3::Y * rng.between(0.3, 1.1)) * radius;
            let half_size = SQUASH * radius * rng.between(0.4, 0.62);
            self.mound(centre, half_size * 0.88, green * 0.55, 6);
            for _ in 0..(2.6 * (half_size.x / size).powi(2)) as usize {
                let outward = (rng.direction() - foot.normalize() * 0.7).normalize();
                let normal = (outward + Vec3::Y * 0.3 + rng.direction() * 0.4).normalize();
                let mut leaf = Vertex::of(green * rng.between(0.75, 1.3), 0.0)
                    .at(centre + outward * half_size * rng.between(0.9, 1.2))
                    .facing(normal)
                    .sheltered((0.7 + 0.45 * outward.y).min(1.0));
                leaf.translucency = 0.12;
                self.speck(&mut rng, leaf, size);
            }
        }
    }

    /// A far leaf: one triangle, turned to the board.
    fn speck(&mut self, rng: &mut Rng, leaf: Vertex, size: f32) {
        let back = -leaf.position.normalize();
        let up = back.cross(rng.direction()).normalize() * size;
        let right = up.cross(back) * 0.7;
        let corners = [up, -right - 0.6 * up, right - 0.6 * up];
        (self.leaves).fan(corners.map(|at| leaf.at(leaf.position + at)).into_iter());
    }

    /// A flattened ball of leaves, each folded along its rib.
    pub fn spray(&mut self, centre: Vec3, radius: f32, green: Vec3) {
        let mut rng = self.rng.fork();
        let half_length = 1.2 / self.detail.min(self.detail.sqrt());
        let count = 2.0 * self.detail.min(1.0) * (radius / half_length).powi(2);
        for _ in 0..count as usize {
            let outward = rng.direction();
            let depth = rng.between(0.1, 1.15).sqrt();
            let at = centre + outward * SQUASH * radius * depth;
            let along =
                (rng.direction() + outward * 0.6 - Vec3::Y * 0.35).normalize() * half_length;
            let across = along.cross(rng.direction()).normalize() * 0.48;
            let normal = (outward + Vec3::Y * 0.4 + rng.direction() * 0.5).normalize();
            let mut leaf = Vertex::of(green * rng.between(0.75, 1.3), 0.0)
                .facing(normal)
                .sheltered((0.35 + 0.45 * depth + 0.3 * outward.y).min(1.0));
            (leaf.translucency, leaf.roughness) = (0.55, 0.6);
            let edge = |side: f32| {
                let fold = across.cross(along) * 0.4;
                leaf.at(at + across * side * half_length - along * 0.25 + fold)
                    .facing((normal - across * side).normalize())
            };
            if !self.is_unwanted(at) {
                let (stalk, tip) = (leaf.at(at - along).tinted(0.7), leaf.at(at + along));
                self.leaves.flake(&[stalk, edge(1.0), tip, edge(-1.0)]);
            }
        }
    }

    /// A lump of foliage, too far off for its leaves to be told apart.
    pub fn mound(&mut self, centre: Vec3, half_size: Vec3, green: Vec3, sides: usize) {
        let surface = Vertex::of(green, 1.0);
        self.solid.grid(sides, 3, |side, row| {
            let (out, up, open) = [
                (0.5, -0.9, 0.3),
                (1.0, -0.1, 0.7),
                (0.72, 0.65, 1.0),
                (0.0, 1.0, 1.0),
            ][row];
            let local = around(side as f32 / sides as f32 + 0.09 * row as f32) * out + Vec3::Y * up;
            let lumpy = 1.0 + 0.3 * smooth_noise(local.xz() * 2.0 + centre.xz());
            surface
                .at(centre + local * half_size * lumpy)
                .mapped((local.xz() + local.y) * 0.07 + centre.xz())
                .sheltered(open)
        });
    }

    /// Whether a leaf would hang into the clearing or shade the board, or close a gap that dapples the paving.
    fn is_unwanted(&self, leaf: Vec3) -> bool {
        let shadow = (leaf - self.to_sun * leaf.y / self.to_sun.y).xz();
        let on_board = (shadow / Vec2::new(9.0, 2.5)).length() < 1.0;
        let in_gap =
            shadow.length() < 45.0 && smooth_noise(shadow * Vec2::new(0.2, 0.45) + 3.0) > -0.1;
        on_board
            || in_gap
            || leaf.xz().length() < CLEARING_RADIUS + 1.5 && leaf.y < CLEARING_HEIGHT + 1.5
    }
}
