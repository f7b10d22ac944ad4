//! The trunks and limbs of the shade tree and the moringa.

use bevy::prelude::*;

use super::scenery::{Scenery, around};
use crate::app::stage::scene::bake::noise::RngExt;
use crate::app::stage::scene::bake::{Vertex, rgb};

const LEAF: u32 = 0x42562A;

impl Scenery {
    /// A broad old tree to sit under. Its foot may be on the slope, below the paving.
    pub fn shade_tree(&mut self, foot: Vec3, top: f32) {
        const LIMBS: usize = 7;
        let bark = Vertex::of(rgb(0x564A40), 1.0);
        let fork = foot.with_y(0.42 * top) - foot.with_y(0.0).normalize() * 1.5;
        let trunk = [4.0, 2.9, 2.45, 2.2, 2.05, 2.0, 2.1, 2.2, 0.0];
        let trunk: Vec<_> = (trunk.iter().enumerate())
            .map(|(joint, &girth)| {
                let up = joint as f32 / 7.0;
                let crook = self.rng.heading() * 0.25;
                (
                    foot.lerp(fork, up * up).with_y(foot.y.lerp(fork.y, up)) + crook,
                    girth,
                )
            })
            .collect();
        self.solid.tube(&trunk, self.sides(12), bark);
        for limb in 0..LIMBS {
            let outward = around((limb as f32 + self.rng.spread(0.3)) / LIMBS as f32);
            let upright = [0.25, 0.8, 0.42, 0.62][limb % 4] + self.rng.spread(0.08);
            let reach = outward * (1.0 - upright * upright).sqrt() + Vec3::Y * upright;
            let spine = self.bough(fork - Vec3::Y * 2.5, fork + reach * 0.55 * top, 1.4, 7);
            self.solid.tube(&spine, self.sides(5), bark);
            for _ in 0..7 {
                let (joint, girth) = spine[self.rng.usize(4..spine.len())];
                let offset = self.rng.direction() * Vec3::new(1.0, 0.45, 1.0) + Vec3::Y * 0.25;
                let centre = joint + offset * 0.2 * top;
                let twig = self.bough(joint, centre, 0.5 * girth, 2);
                self.solid.tube(&twig, 3, bark);
                let green = rgb(LEAF) * Vec3::new(self.rng.between(0.75, 1.35), 1.0, 1.0);
                self.spray(centre, 0.12 * top, green);
            }
        }
    }

    /// A thin bough whose twigs hang into a player's view, and stir.
    pub fn low_bough(&mut self, from: Vec3, to: Vec3) {
        let spine = self.bough(from, to, 0.5, 8);
        let bark = Vertex::of(rgb(0x4A4036), 1.0);
        self.solid.tube(&spine, self.sides(4), bark);
        let onward = (to - from).normalize();
        for twig in 0..14 {
            let along = 8.0 * (0.25 + 0.74 * twig as f32 / 13.0);
            let joint = along as usize;
            let root = spine[joint].0.lerp(spine[joint + 1].0, along.fract());
            let heading = onward * 0.6 + self.rng.heading() * 0.7 - Vec3::Y * self.rng.f32();
            let reach = heading.normalize() * self.rng.between(2.2, 3.8);
            self.twig(root, reach, rgb(LEAF));
        }
    }

    /// A moringa: a swollen pale trunk, a few forking limbs, and a thin, feathery crown.
    pub fn moringa(&mut self, foot: Vec3, height: f32) {
        const BOTTLE: [f32; 9] = [0.062, 0.074, 0.076, 0.069, 0.057, 0.045, 0.036, 0.032, 0.02];
        let bark = Vertex::of(rgb(0x7C7870), 0.55);
        let lean = self.rng.heading() * 0.04 * height;
        let on_trunk = |up: f32| foot + Vec3::Y * (up * 0.46 * height - 1.0) + lean * up * up;
        let trunk: Vec<_> = (BOTTLE.iter().enumerate())
            .map(|(joint, girth)| (on_trunk(joint as f32 / 8.0), girth * height))
            .collect();
        self.solid.tube(&trunk, 12, bark);
        let start = self.rng.f32();
        for limb in 0..3 {
            let heading = Vec3::Y + around(start + limb as f32 / 3.0) * 0.62;
            let reach = heading.normalize() * 0.24 * height;
            self.fork(on_trunk(0.85), reach, 0.024 * height, 2, bark);
        }
    }

    /// A moringa's limb, which forks this many `times` more and ends in leaves.
    fn fork(&mut self, root: Vec3, reach: Vec3, girth: f32, times: u8, bark: Vertex) {
        let elbow = root + reach * 0.5 + reach.with_y(0.0) * 0.15;
        let spine = [
            (root, girth),
            (elbow, 0.75 * girth),
            (root + reach, 0.58 * girth),
        ];
        self.solid.tube(&spine, 5, bark);
        if times == 0 {
            let green = rgb(0x52682E) * self.rng.between(0.8, 1.25);
            return self.fronds(root + reach, 1.15 * reach.length(), green);
        }
        let aside = self.rng.heading();
        for side in [-0.6, 0.6] {
            let heading = reach.normalize() + aside * side + self.rng.direction() * 0.2;
            let onward = heading.normalize() * reach.length() * self.rng.between(0.6, 0.85);
            self.fork(root + reach, onward, 0.56 * girth, times - 1, bark);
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
}
