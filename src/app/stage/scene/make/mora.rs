//! The town's square, late in the afternoon.

use bevy::prelude::*;

use super::scenery::Scenery;
use super::site::{GROUND, SEATS, WALL, brink};
use crate::app::stage::scene::bake::noise::{RngExt, smooth_noise};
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
        haze_distance: 3000.0,
    }
}

fn on_ground(x: f32, z: f32) -> Vec3 {
    Vec3::new(x, GROUND, z)
}

impl Scenery {
    /// What stands on the square or at its edge.
    pub fn mora(&mut self) {
        // Each player has a tree at the sunny edge of the view, and sorghum at the other.
        for side in [-1.0, 1.0] {
            let at = |x: f32, y: f32, z: f32| Vec3::new(x, y, z * side);
            self.shade_tree(at(-25.5, -9.0, 20.5), 47.0);
            self.low_bough(at(-24.5, 10.5, 20.5), at(-10.5, 9.6, 23.0));
            self.low_bough(at(-25.0, 7.0, 20.5), at(-17.0, 6.8, 18.5));
            for stalk in 0..7 {
                let x = 16.5 + 0.95 * stalk as f32;
                let back = brink(Place::Mora, x) + self.rng.between(2.5, 6.0);
                let height = self.rng.between(8.0, 9.5) + 0.55 * stalk as f32;
                self.sorghum(at(x, -8.5, back), height);
            }
        }
        self.kerb(Place::Mora);
        self.seat(SEATS, -0.9, Vec3::new(4.6, 0.55, 2.1), 3.4);
        self.seat(on_ground(31.0, 4.0), 1.4, Vec3::new(4.2, 0.5, 2.0), 3.2);
        self.seat(on_ground(-27.0, -4.0), 1.3, Vec3::new(4.4, 0.55, 2.0), 3.2);
        // Low stones for those who watch.
        for (x, z) in [(13.5, 1.5), (-13.5, -1.0)] {
            self.boulder(on_ground(x, z), Vec3::new(2.1, 0.75, 1.6));
        }
        for _ in 0..(70.0 * self.detail * self.detail) as usize {
            let at = self.rng.heading() * self.rng.between(5.0, 24.0);
            if at.z.abs() < brink(Place::Mora, at.x) - 1.5 {
                self.fallen_leaf(at.with_y(GROUND));
            }
        }
    }

    /// The high wall that closes the ridge to the east and to the west.
    pub fn town_wall(&mut self) {
        for (x, height) in [(WALL.x, 17.0), (-62.0, 11.0)] {
            let path = |along: f32| {
                let across = 2.0 * along - 1.0;
                on_ground(x * (1.0 - 0.14 * across * across), 36.0 * across)
            };
            let uneven = |along: f32| height + 1.5 * smooth_noise(Vec2::new(along * 6.0, 0.0));
            self.wall(path, uneven, 2.1);
            for _ in 0..24 {
                let (along, height) = (self.rng.f32(), self.rng.between(2.0, 4.0));
                self.tuft(path(along) * Vec3::new(0.95, 1.0, 1.0), height);
            }
        }
    }

    /// One course of stones along each brink, low enough to look over.
    pub fn kerb(&mut self, place: Place) {
        for side in [-1.0, 1.0] {
            let path = |along: f32| {
                let x = f32::lerp(-34.0, 34.0, along);
                on_ground(x, side * brink(place, x))
            };
            self.wall(
                path,
                |_| 0.9,
                if place == Place::Mora { 0.86 } else { 1.15 },
            );
            for _ in 0..22 {
                let (along, height) = (0.5 + self.rng.spread(0.28), self.rng.between(0.6, 1.3));
                self.tuft(path(along) - Vec3::Z * side * 0.8, height);
            }
        }
    }
}
