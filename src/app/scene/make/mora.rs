//! The town's square, late in the afternoon.

use bevy::prelude::*;

use super::Scenery;
use super::site::{GROUND, PAFTA, SEATS, SHADE_TREE, WALL, brink};
use super::thatch::around;
use crate::app::scene::bake::noise::{Chance, swell};
use crate::app::scene::bake::{Light, rgb};
use crate::settings::Setting;

pub fn light() -> Light {
    Light {
        to_sun: Vec3::new(-0.9, 0.43, 0.1).normalize(),
        softness: 0.011,
        sun: Vec3::new(3.1, 2.15, 1.15),
        sky: Vec3::new(0.24, 0.36, 0.6),
        bounce: Vec3::new(0.34, 0.22, 0.14),
        hearth: Vec3::ZERO,
        hearth_position: Vec3::Y * 100.0,
        warm_haze: rgb(0xEFCFA0),
        cool_haze: rgb(0xA3B0C6),
        haze_distance: 3000.0,
    }
}

fn on_ground(x: f32, z: f32) -> Vec3 {
    Vec3::new(x, GROUND, z)
}

impl Scenery {
    pub fn mora(&mut self) {
        self.shade_tree(SHADE_TREE, 50.0);
        // This one stands between the board and the sun, and dapples the paving.
        self.shade_tree(on_ground(-58.0, 17.0), 52.0);
        self.moringa(on_ground(52.0, 30.0), 52.0);
        self.moringa(on_ground(92.0, -36.0), 62.0);
        self.pafta(PAFTA);
        self.town_wall();
        self.kerb(Setting::Mora);

        self.seat(SEATS + Vec3::X * 2.0, 0.9, Vec3::new(4.6, 0.55, 2.1), 3.4);
        self.seat(on_ground(30.0, 2.0), 1.4, Vec3::new(4.2, 0.5, 2.0), 3.2);
        self.seat(on_ground(-23.0, -12.0), 0.6, Vec3::new(4.4, 0.55, 2.0), 3.2);
        for (turns, distance) in [(0.02, 34.0), (0.1, 31.0), (-0.08, 36.0), (-0.17, 31.0)] {
            let foot = (around(turns) * distance).with_y(GROUND);
            self.seat(
                foot,
                turns * std::f32::consts::TAU,
                Vec3::new(5.0, 0.6, 2.2),
                3.6,
            );
        }
        // Low stones for the players and for those who watch.
        for (x, z) in [(0.4, 9.0), (10.6, -3.4), (-10.4, -3.8), (11.5, 5.5)] {
            self.boulder(on_ground(x, z), Vec3::new(2.1, 0.75, 1.6));
        }
        for _ in 0..170 {
            let at = self.rng.heading() * self.rng.between(5.0, 30.0);
            if at.z > brink(Setting::Mora, at.x) + 1.5 {
                self.fallen_leaf(at.with_y(GROUND));
            }
        }
        for _ in 0..46 {
            let x = self.rng.between(17.0, 40.0) * if self.rng.u8(..3) == 0 { -1.0 } else { 1.0 };
            let foot = Vec3::new(
                x,
                -11.0,
                brink(Setting::Mora, x) - self.rng.between(4.0, 14.0),
            );
            let height = self.rng.between(12.0, 18.0);
            self.sorghum(foot, height);
        }
    }

    /// The high wall round the west, the south and the east.
    pub fn town_wall(&mut self) {
        let path = |along: f32| {
            let outward = around(-0.36 + 0.64 * along);
            (outward * Vec3::new(if outward.x > 0.0 { 96.0 } else { 72.0 }, 0.0, WALL.z + 2.0))
                .with_y(GROUND)
        };
        self.wall(
            path,
            |along| 19.0 + 2.5 * swell(Vec2::new(along * 14.0, 0.0)),
            2.5,
        );
        for _ in 0..90 {
            let (along, height) = (self.rng.f32(), self.rng.between(2.0, 4.0));
            self.tuft(path(along) * Vec3::new(0.95, 1.0, 0.95), height);
        }
    }

    /// The wall along the brink. It is a single course where it would hide the view.
    pub fn kerb(&mut self, setting: Setting) {
        let x_at = |along: f32| -62.0 + 124.0 * along;
        let path = |along: f32| on_ground(x_at(along), brink(setting, x_at(along)));
        let lowest = if setting == Setting::Mora { 1.0 } else { 5.5 };
        let height = |along: f32| lowest + 0.2 * (path(along).length() - 23.0).clamp(0.0, 32.0);
        self.wall(
            path,
            height,
            if setting == Setting::Mora { 1.05 } else { 1.6 },
        );
        for _ in 0..70 {
            let (along, height) = (0.5 + self.rng.spread(0.3), self.rng.between(0.8, 1.9));
            self.tuft(path(along) + Vec3::Z * 1.1, height);
        }
    }
}
