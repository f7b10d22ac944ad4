//! Small growing things: grass, sorghum, and leaves that have fallen.

use bevy::prelude::*;

use super::Scenery;
use crate::app::stage::scene::bake::noise::Chance;
use crate::app::stage::scene::bake::{Vertex, rgb};

fn blade(colour: Vec3) -> Vertex {
    let mut blade = Vertex::of(colour, 0.0).facing(Vec3::Y);
    blade.translucency = 0.55;
    blade
}

impl Scenery {
    /// A tuft of grass, which the rains have turned green or the sun has turned to straw.
    pub fn tuft(&mut self, foot: Vec3, height: f32) {
        let mut rng = self.rng.fork();
        let dryness = rng.f32() * if self.wet { 0.25 } else { 1.0 };
        let surface = blade(rgb(0x3C4C2C).lerp(rgb(0x80703F), dryness));
        for _ in 0..(14.0 * self.detail) as usize {
            let outward = rng.heading();
            let root = foot + outward * rng.between(0.0, 0.2) * height;
            let tip = root
                + (Vec3::Y + outward * rng.between(0.1, 0.7)) * height * rng.between(0.45, 1.0);
            let across = Vec3::Y.cross(foot).normalize() * (0.03 + 0.0018 * foot.length())
                / self.detail.sqrt();
            let base = surface.sheltered(0.45);
            self.leaves.flake(&[
                base.at(root - across),
                base.at(root + across),
                surface.at(tip).tinted(1.3),
            ]);
        }
    }

    /// A stalk of sorghum, with its arching leaves and its heavy rust-red head.
    pub fn sorghum(&mut self, foot: Vec3, height: f32) {
        let green = blade(rgb(0x38482A).lerp(rgb(0x545430), self.rng.f32()));
        let lean = self.rng.heading() * 0.12;
        let on_stalk = |up: f32| foot + (Vec3::Y + lean * up) * height * up;
        self.solid
            .tube(&[0.0, 0.5, 0.9].map(|up| (on_stalk(up), 0.1)), 3, green);
        let grain = blade(rgb(0x543224)).tinted(self.rng.between(0.7, 1.3));
        for _ in 0..34 {
            let (up, outward) = (self.rng.f32(), self.rng.heading());
            let at = on_stalk(0.87 + 0.14 * up) + outward * 0.9 * (up + 0.15) * (1.1 - up);
            let across = Vec3::Y.cross(foot).normalize() * 0.17;
            let cluster = grain.facing(outward).tinted(self.rng.between(0.5, 1.4));
            self.leaves.flake(
                &[-across, across, Vec3::Y * 0.45 + outward * 0.15]
                    .map(|corner| cluster.at(at + corner)),
            );
        }
        for leaf in 0..6 {
            let (root, outward) = (on_stalk(0.3 + 0.1 * leaf as f32), self.rng.heading());
            let across = (outward.cross(Vec3::Y) + Vec3::Y * 0.7) * 0.22;
            let surface = green.tinted(self.rng.between(0.7, 1.2));
            let arch = [
                (0.0, 0.0, 0.3),
                (0.1, 0.11, 1.0),
                (0.21, 0.11, 0.8),
                (0.32, 0.0, 0.0),
            ]
            .map(|(out, up, width)| {
                (
                    root + (outward * out + Vec3::Y * up) * height,
                    across * width,
                )
            });
            for pair in arch.windows(2) {
                let [(from, near), (to, far)] = [pair[0], pair[1]];
                self.leaves.flake(
                    &[from - near, from + near, to + far, to - far].map(|at| surface.at(at)),
                );
            }
        }
    }

    pub fn fallen_leaf(&mut self, at: Vec3) {
        let surface = Vertex::of(rgb(0x565A38).lerp(rgb(0x483C2E), self.rng.f32()), 0.0);
        let along = self.rng.heading() * self.rng.between(0.22, 0.36);
        let curl = Vec3::Y * self.rng.between(0.04, 0.12);
        for side in [-0.42, 0.42] {
            let edge = along.cross(Vec3::Y) * side + curl;
            let normal = (Vec3::Y - edge.with_y(0.0) * 2.5).normalize();
            let half = [
                -along,
                edge * 0.8 - along * 0.65,
                edge - along * 0.15,
                edge * 0.65 + along * 0.45,
                along * 1.15,
            ];
            self.leaves
                .flake(&half.map(|corner| surface.at(at + corner + Vec3::Y * 0.02).facing(normal)));
        }
    }
}
