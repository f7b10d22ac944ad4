//! The town's square, late in the afternoon.

use bevy::prelude::*;

use super::Scenery;
use super::site::{GROUND, PAFTA, SEATS, WALL, brink};
use super::thatch::around;
use crate::app::stage::scene::bake::noise::{Chance, swell};
use crate::app::stage::scene::bake::{Light, rgb};
use crate::files::settings::Place;

pub fn light() -> Light {
    Light {
        to_sun: Vec3::new(-0.9, 0.43, 0.1).normalize(),
        softness: 0.007,
        sun: Vec3::new(3.5, 2.15, 0.95),
        sky: Vec3::new(0.29, 0.41, 0.62),
        bounce: Vec3::new(0.36, 0.25, 0.16),
        hearth: Vec3::ZERO,
        hearth_position: Vec3::Y * 100.0,
        warm_haze: rgb(0xF0C48C),
        cool_haze: rgb(0x8899BC),
        haze_distance: 3300.0,
    }
}

fn on_ground(x: f32, z: f32) -> Vec3 {
    Vec3::new(x, GROUND, z)
}

impl Scenery {
    pub fn mora(&mut self) {
        self.shade_tree(on_ground(-26.0, -23.5), 47.0);
        // This one stands between the board and the sun, and dapples the paving.
        self.shade_tree(on_ground(-56.0, 21.0), 46.0);
        self.moringa(on_ground(30.0, 42.0), 46.0);
        self.moringa(on_ground(98.0, -26.0), 56.0);
        self.pafta(PAFTA);
        self.town_wall();
        self.kerb(Place::Mora);

        self.seat(SEATS, -0.9, Vec3::new(4.6, 0.55, 2.1), 3.4);
        self.seat(on_ground(30.0, 2.0), 1.4, Vec3::new(4.2, 0.5, 2.0), 3.2);
        self.seat(on_ground(-23.0, -11.0), 0.7, Vec3::new(4.4, 0.55, 2.0), 3.2);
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
        for (x, z) in [(0.4, 9.0), (12.5, 3.0), (-12.5, 2.0)] {
            self.boulder(on_ground(x, z), Vec3::new(2.1, 0.75, 1.6));
        }
        for _ in 0..170 {
            let at = self.rng.heading() * self.rng.between(5.0, 30.0);
            if at.z > brink(Place::Mora, at.x) + 1.5 {
                self.fallen_leaf(at.with_y(GROUND));
            }
        }
        for _ in 0..16 {
            let x = self.rng.between(21.0, 33.0);
            let foot = Vec3::new(
                x - 3.0,
                -10.0,
                brink(Place::Mora, x) - self.rng.between(2.0, 9.0),
            );
            let height = self.rng.between(9.0, 14.0);
            self.sorghum(foot, height);
        }
        // Shrubs cover the bare banks under the pafta and below the kerb.
        for (x, y, z) in [
            (33.0, -22.0, -52.0),
            (39.0, -21.0, -60.0),
            (30.0, -24.0, -44.0),
            (-14.0, -50.0, -76.0),
            (-23.0, -49.0, -73.0),
            (17.0, -50.0, -77.0),
            (9.0, -51.0, -75.0),
        ] {
            self.bush(Vec3::new(x, y, z), 6.0);
        }
    }

    /// The high wall round the west, the south and the east.
    pub fn town_wall(&mut self) {
        let path = |along: f32| {
            let outward = around(-0.33 + 0.64 * along);
            (outward * Vec3::new(if outward.x > 0.0 { WALL.x + 6.0 } else { 78.0 }, 0.0, 56.0))
                .with_y(GROUND)
        };
        self.wall(
            path,
            |along| 12.0 + 8.0 * along + 1.5 * swell(Vec2::new(along * 9.0, 0.0)),
            2.1,
        );
        for _ in 0..90 {
            let (along, height) = (self.rng.f32(), self.rng.between(2.0, 4.0));
            self.tuft(path(along) * Vec3::new(0.95, 1.0, 0.95), height);
        }
    }

    /// The wall along the brink. It is a single course where it would hide the view.
    pub fn kerb(&mut self, place: Place) {
        let x_at = |along: f32| -50.0 + 100.0 * along;
        let path = |along: f32| on_ground(x_at(along), brink(place, x_at(along)));
        let lowest = if place == Place::Mora { 0.8 } else { 2.6 };
        let height = |along: f32| lowest + 0.1 * (x_at(along).abs() - 22.0).max(0.0);
        self.wall(path, height, if place == Place::Mora { 0.82 } else { 1.3 });
        for (from, to) in [(0.0, 0.25), (0.75, 1.0)] {
            // Where the brink curves back into view, so does the wall that holds it up.
            let below = |along: f32| path(f32::lerp(from, to, along)) - Vec3::new(0.0, 13.0, 0.6);
            self.wall(below, |_| 13.0, 2.2);
        }
        for _ in 0..50 {
            let (along, height) = (0.5 + self.rng.spread(0.3), self.rng.between(0.6, 1.3));
            self.tuft(path(along) + Vec3::Z * 0.8, height);
        }
    }
}
