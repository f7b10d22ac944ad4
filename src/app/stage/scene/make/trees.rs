//! Trees: limbs that carry sprays of leaves, which grow coarser with distance.

use bevy::prelude::*;

use super::Scenery;
use super::thatch::around;
use crate::app::common::layout::{CLEARING_HEIGHT, CLEARING_RADIUS};
use crate::app::stage::scene::bake::noise::{Chance, swell};
use crate::app::stage::scene::bake::{Vertex, rgb};

/// What tells one kind of tree from another. Lengths are shares of its height.
struct Habit {
    /// The trunk's radius at even steps from the ground to the fork.
    trunk: [f32; 5],
    fork: f32,
    spread: f32,
    limbs: usize,
    sprays_per_limb: usize,
    spray_radius: f32,
    bark: u32,
    leaf: u32,
}

impl Scenery {
    /// A broad old tree to sit under.
    pub fn shade_tree(&mut self, foot: Vec3, height: f32) {
        let habit = Habit {
            trunk: [0.082, 0.054, 0.047, 0.049, 0.044],
            fork: 0.35,
            spread: 0.62,
            limbs: 8,
            sprays_per_limb: 9,
            spray_radius: 0.115,
            bark: 0x66574A,
            leaf: 0x46582A,
        };
        self.tree(foot, height, &habit);
    }

    /// A moringa, with its swollen pale trunk and its thin crown.
    pub fn moringa(&mut self, foot: Vec3, height: f32) {
        let habit = Habit {
            trunk: [0.06, 0.068, 0.055, 0.036, 0.028],
            fork: 0.48,
            spread: 0.34,
            limbs: 4,
            sprays_per_limb: 3,
            spray_radius: 0.13,
            bark: 0x6E6B66,
            leaf: 0x46572F,
        };
        self.tree(foot, height, &habit);
    }

    /// A low round tree.
    pub fn bush(&mut self, foot: Vec3, radius: f32) {
        let green = rgb(0x2C3E28).lerp(rgb(0x464E2A), self.rng.f32());
        for _ in 0..3 {
            let offset = self.rng.heading() * 0.55 + Vec3::Y * self.rng.between(0.3, 1.0);
            self.spray(foot + offset * radius, 0.7 * radius, green);
        }
    }

    fn tree(&mut self, foot: Vec3, height: f32, habit: &Habit) {
        let close = foot.length() < 110.0;
        let bark = Vertex::of(rgb(habit.bark), 1.0);
        let lean = self.rng.heading() * 0.05 * height;
        let on_trunk = |up: f32| foot + Vec3::Y * (up * habit.fork * height - 1.0) + lean * up * up;
        let mut trunk: Vec<_> = (0..5)
            .map(|joint| (on_trunk(joint as f32 / 4.0), habit.trunk[joint] * height))
            .collect();
        trunk.push((on_trunk(1.3), 0.0));
        self.solid.tube(&trunk, if close { 20 } else { 6 }, bark);
        for limb in 0..habit.limbs {
            let outward = around((limb as f32 + self.rng.spread(0.3)) / habit.limbs as f32);
            let upright = [0.22, 0.8, 0.4, 0.62][limb % 4] + self.rng.spread(0.08);
            let reach = outward * habit.spread * (1.0 - upright * upright).sqrt()
                + Vec3::Y * (1.0 - habit.fork) * upright;
            let (root, girth) = (on_trunk(0.62), 0.66 * habit.trunk[4] * height);
            let spine = self.bough(
                root,
                on_trunk(0.95) + reach * height * 0.9,
                girth,
                if close { 10 } else { 3 },
            );
            self.solid.tube(&spine, if close { 8 } else { 4 }, bark);
            for _ in 0..habit.sprays_per_limb {
                let (joint, girth) = spine[self.rng.usize(spine.len() * 4 / 7..spine.len())];
                let offset = self.rng.direction() * Vec3::new(1.0, 0.45, 1.0) + Vec3::Y * 0.25;
                let centre = joint + offset * 0.34 * habit.spread * height;
                if close {
                    let twig = self.bough(joint, centre, 0.5 * girth, 3);
                    self.solid.tube(&twig, 4, bark);
                }
                let green = rgb(habit.leaf)
                    * Vec3::new(
                        self.rng.between(0.75, 1.35),
                        self.rng.between(0.85, 1.15),
                        1.0,
                    );
                self.spray(centre, habit.spray_radius * height, green);
            }
        }
    }

    /// A crooked arch that tapers from `girth`.
    fn bough(&mut self, from: Vec3, to: Vec3, girth: f32, joints: usize) -> Vec<(Vec3, f32)> {
        let length = from.distance(to);
        (0..=joints)
            .map(|joint| {
                let along = joint as f32 / joints as f32;
                let bend = Vec3::Y * 1.1 * (1.0 - along).powi(2) + self.rng.direction() * 0.05;
                (
                    from.lerp(to, along) + bend * along * length,
                    girth * (1.0 - 0.84 * along.powf(0.8)),
                )
            })
            .collect()
    }

    /// A flattened ball of leaves.
    fn spray(&mut self, centre: Vec3, radius: f32, green: Vec3) {
        const DIAMOND: [(f32, f32); 4] = [(0.0, -1.0), (1.0, -0.25), (0.0, 1.0), (-1.0, -0.25)];
        const OVAL: [(f32, f32); 6] = [
            (0.0, -0.9),
            (0.8, -0.5),
            (0.75, 0.25),
            (0.0, 1.0),
            (-0.75, 0.25),
            (-0.8, -0.5),
        ];
        const SQUASH: Vec3 = Vec3::new(1.0, 0.6, 1.0);
        let mut rng = self.rng.fork();
        let half_length = (0.009 * centre.length()).max(0.72) / self.detail.sqrt();
        let far = centre.length() > 110.0 || centre.y < -10.0;
        if far {
            self.mound(centre, SQUASH * radius * 0.8, green * 0.8, 6);
        }
        let count = (radius / half_length).powi(2) * if far { 1.7 } else { 2.6 };
        for _ in 0..count as usize {
            let outward = rng.direction();
            let depth = rng.between(if far { 0.6 } else { 0.1 }, 1.15).sqrt();
            let at = centre + outward * SQUASH * radius * depth;
            let along =
                (rng.direction() + outward * 0.6 - Vec3::Y * 0.35).normalize() * half_length;
            let across = along.cross(rng.direction()).normalize() * 0.48 * half_length;
            let normal = (outward + Vec3::Y * 0.4 + rng.direction() * 0.5).normalize();
            let mut leaf = Vertex::of(green * rng.between(0.75, 1.3), 0.0)
                .facing(normal)
                .sheltered((0.35 + 0.45 * depth + 0.3 * outward.y).min(1.0));
            (leaf.translucency, leaf.roughness) = (if far { 0.12 } else { 0.55 }, 0.6);
            if !self.is_unwanted(at) {
                let outline: &[(f32, f32)] = if self.detail > 1.0 && !far {
                    &OVAL
                } else {
                    &DIAMOND
                };
                let corners: Vec<_> = outline
                    .iter()
                    .map(|&(x, y)| leaf.at(at + across * x + along * y))
                    .collect();
                self.leaves.flake(&corners);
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
            let lumpy = 1.0 + 0.3 * swell(local.xz() * 2.0 + centre.xz());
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
        let in_gap = shadow.length() < 45.0 && swell(shadow * Vec2::new(0.2, 0.45) + 3.0) > -0.1;
        on_board
            || in_gap
            || leaf.xz().length() < CLEARING_RADIUS + 1.5 && leaf.y < CLEARING_HEIGHT + 1.5
    }
}
