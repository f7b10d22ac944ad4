//! Small growing things: grass, sorghum, twigs, and leaves that have fallen.

use bevy::prelude::*;

use super::scenery::Scenery;
use crate::app::stage::scene::bake::noise::RngExt;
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
        for _ in 0..(9.0 * self.detail * self.detail) as usize {
            let outward = rng.heading();
            let root = foot + outward * rng.between(0.0, 0.2) * height;
            let tip = root
                + (Vec3::Y + outward * rng.between(0.1, 0.7)) * height * rng.between(0.45, 1.0);
            let across =
                Vec3::Y.cross(foot).normalize() * (0.03 + 0.0018 * foot.length()) / self.detail;
            let base = surface.sheltered(0.45);
            self.leaves.flake(&[
                base.at(root - across),
                base.at(root + across),
                surface.at(tip).tinted(1.3),
            ]);
        }
    }

    /// A stalk of sorghum, with its long arching leaves and its heavy rust-red head.
    pub fn sorghum(&mut self, foot: Vec3, height: f32) {
        let mut rng = self.rng.fork();
        let ripeness = rng.f32() * if self.wet { 0.3 } else { 1.0 };
        let green = blade(rgb(0x3A4E28).lerp(rgb(0x5E5E2C), ripeness));
        let (lean, sideways) = (rng.heading() * 0.11, Vec3::Y.cross(foot).normalize());
        let on_stalk = |up: f32| {
            (
                foot + (Vec3::Y + lean * up * up) * height * up,
                0.7 * up * up,
            )
        };
        let stalk = [0.0, 0.4, 0.7, 0.92].map(on_stalk);
        (self.swaying).ribbon(&stalk, sideways * 0.1, 0.4, green.tinted(1.2));
        for leaf in 0..7 {
            let (root, sway) = on_stalk(0.3 + 0.075 * leaf as f32);
            // The leaves stand in two ranks, left and right by turns.
            let outward = sideways * [-1.0, 1.0][leaf % 2] + rng.heading() * 0.6;
            let (length, droop) = (height * rng.between(0.2, 0.3), rng.between(0.8, 1.6));
            let arch = [0.0, 0.2, 0.45, 0.72, 1.0].map(|along| {
                let rise = along * (1.25 - droop * along);
                let at = root + (outward * 0.8 * along + Vec3::Y * rise) * length;
                (at, sway + 0.4 * along * along)
            });
            let across = (Vec3::Y * 0.9 - outward * 0.35 + rng.heading() * 0.3) * 0.3;
            let surface = green.tinted(rng.between(0.65, 1.35));
            self.swaying.ribbon(&arch, across, 1.0, surface);
        }
        let grain = Vertex::of(rgb(0x6A3622).lerp(rgb(0x80582C), rng.f32()), 0.0);
        let (neck, sway) = on_stalk(0.9);
        let head = on_stalk(1.02).0 - neck;
        let core = grain.facing(Vec3::Y).tinted(0.5);
        (self.swaying).ribbon(
            &[(neck, sway), (neck + head, sway)],
            sideways * 0.4,
            1.0,
            core,
        );
        for _ in 0..(15.0 * self.detail) as usize {
            let (up, side) = (rng.f32(), rng.spread(1.0));
            let outward = (sideways * side - foot.with_y(0.0).normalize() * 0.7).normalize();
            let at = neck + head * up * 0.85 + outward * 1.1 * (up + 0.2) * (1.1 - up);
            let cluster = [(at, sway), (at + head * 0.24 + outward * 0.14, sway)];
            let surface = grain.facing(outward).tinted(rng.between(0.7, 1.6));
            self.swaying.ribbon(&cluster, sideways * 0.13, 1.0, surface);
        }
    }

    /// A hanging twig with its leaves, left and right by turns.
    pub fn twig(&mut self, root: Vec3, reach: Vec3, green: Vec3) {
        let mut rng = self.rng.fork();
        let on_twig = |along: f32| {
            let sag = Vec3::NEG_Y * 0.45 * reach.length() * along * along;
            (root + reach * along + sag, 0.55 * along)
        };
        let towards_board = -root.normalize();
        let sideways = reach.cross(towards_board).normalize();
        let bark = Vertex::of(rgb(0x3A3026), 0.0).facing(Vec3::Y);
        (self.swaying).ribbon(&[0.0, 0.5, 1.0].map(on_twig), sideways * 0.05, 0.5, bark);
        let leaves = (7.0 * self.detail) as usize;
        for leaf in 0..leaves {
            let (at, sway) = on_twig((leaf + 1) as f32 / leaves as f32);
            let splay = sideways * [-0.9, 0.9][leaf % 2] + reach.normalize() * 0.6;
            let along = (splay + rng.direction() * 0.5 - Vec3::Y * 0.5).normalize();
            let length = rng.between(0.85, 1.3) / self.detail.powf(0.25);
            let across = along
                .cross(towards_board + rng.direction() * 0.6)
                .normalize();
            let colour = green * Vec3::new(rng.between(0.7, 1.5), rng.between(0.8, 1.25), 1.0);
            let surface = blade(colour).facing((rng.direction() + Vec3::Y).normalize());
            let spine = [(at, sway), (at + along * length, sway + 0.35)];
            (self.swaying).ribbon(&spine, across * 0.24 * length, 1.0, surface);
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
