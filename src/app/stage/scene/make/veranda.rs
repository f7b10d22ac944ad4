//! Under the eave before a house door, in the rainy season.

use bevy::prelude::*;

use super::ground::{puddle, wetness};
use super::scenery::{Scenery, around};
use super::site::{DOOR, GROUND, HOUSE, beyond_yard, brink, eave, sill};
use crate::app::stage::scene::bake::noise::{RngExt, smooth_noise};
use crate::app::stage::scene::bake::{Light, Vertex, rgb, smoothstep};
use crate::files::settings::Place;

/// How far it is from the eave to the roof's middle, and the rise for each unit of that.
const TO_RIDGE: f32 = 30.0;
const ROOF_SLOPE: f32 = 1.05;

pub fn light() -> Light {
    Light {
        to_sun: Vec3::new(-0.8, 0.4, -0.42).normalize(),
        softness: 0.16,
        sun: Vec3::new(1.85, 1.95, 2.0),
        sky: Vec3::new(0.56, 0.68, 0.82),
        bounce: Vec3::new(0.3, 0.33, 0.35),
        hearth: Vec3::new(2.3, 1.4, 0.62),
        hearth_position: DOOR + Vec3::new(-2.0, -1.0, 1.6),
        warm_haze: rgb(0xA9B9BD),
        cool_haze: rgb(0x8499A6),
        haze_distance: 2100.0,
    }
}

impl Scenery {
    /// What stands under the roof or in the yard.
    pub fn veranda(&mut self) {
        self.great_roof();
        self.house_front();
        self.kerb(Place::Veranda);
        for side in [-1.0, 1.0] {
            let along_sill = |along: f32| {
                let x = f32::lerp(-12.0, 17.0, along);
                Vec3::new(x, GROUND, side * sill(x))
            };
            self.wall(along_sill, |_| 0.5, 0.55);
        }
        for (x, z, radius, clay) in [
            (15.6, -19.6, 2.1, 0x5E4232),
            (12.6, -16.6, 1.35, 0x553A2C),
            (8.7, -4.4, 0.84, 0x6A4834),
            (9.9, -3.0, 0.58, 0x6E5644),
            (17.4, 15.6, 2.3, 0x664230),
            (13.4, 16.4, 1.5, 0x483628),
            (9.0, 4.3, 0.82, 0x6A4834),
        ] {
            self.pot(Vec3::new(x, GROUND, z), radius, clay);
        }
        self.seat(
            Vec3::new(27.0, GROUND, 7.0),
            1.3,
            Vec3::new(5.0, 0.6, 2.2),
            3.6,
        );
        // Chaff lies about the dry floor.
        let mut rng = self.rng.fork();
        for _ in 0..(200.0 * self.detail * self.detail) as usize {
            let at = (rng.heading() * rng.between(5.0, 22.0)).with_y(GROUND + 0.04);
            let (along, tint) = (rng.heading() * rng.between(0.3, 0.8), rng.between(0.5, 1.2));
            if wetness(at.xz()) < 0.1 {
                let chaff = Vertex::of(rgb(0x94805A) * tint, 0.0).facing(Vec3::Y);
                self.leaves.flake(
                    &[-along, along, along.cross(Vec3::Y) * 0.1]
                        .map(|corner| chaff.at(at + corner)),
                );
            }
        }
        for (x, side) in [(-19.0, -1.0), (-20.0, 1.0)] {
            for stalk in 0..5 {
                let x = x - 1.3 * stalk as f32;
                let back = brink(Place::Veranda, x) + self.rng.between(1.5, 4.0);
                let height = self.rng.between(9.0, 12.5);
                self.sorghum(Vec3::new(x, -6.0, side * back), height);
            }
        }
        for _ in 0..90 {
            let foot = (self.rng.heading() * self.rng.between(11.0, 40.0)).with_y(GROUND);
            if wetness(foot.xz()) > 0.9
                && puddle(foot.xz()) < 0.1
                && foot.z.abs() < brink(Place::Veranda, foot.x)
                && foot.distance(HOUSE) > 22.0
            {
                self.tuft(foot, 0.9 + 0.025 * foot.length());
            }
        }
    }

    /// The roof as it is seen from below: thatch on hoops, on rafters, on posts.
    fn great_roof(&mut self) {
        let bundles = self.sides(120);
        let under = |turns: f32, inward: f32, below: f32| {
            let edge = eave(around(turns));
            let ridge = (edge + eave(-around(turns))) / 2.0;
            edge.lerp(ridge, inward / TO_RIDGE) + Vec3::Y * (inward * ROOF_SLOPE - below)
        };
        let straw = Vertex::of(rgb(0x6A5A42), 1.0);
        let mut rng = self.rng.fork();
        let tints: Vec<f32> = (0..bundles).map(|_| rng.between(0.6, 1.2)).collect();
        let rings = [TO_RIDGE, 16.0, 7.0, 2.0, 0.0];
        self.solid.grid(bundles, rings.len() - 1, |bundle, row| {
            let turns = bundle as f32 / bundles as f32;
            let smoked = 1.0 - 0.75 * smoothstep(0.0, 26.0, rings[row]);
            let uv = Vec2::new(turns * 22.0, rings[row] * 0.003);
            straw
                .at(under(turns, rings[row], 0.0))
                .mapped(uv)
                .tinted(tints[bundle % bundles] * smoked)
        });
        for _ in 0..(2400.0 * self.detail) as usize {
            let turns = rng.between(0.42, 1.1);
            let length = 1.9 + smooth_noise(around(turns).xz() * 22.0);
            let root = under(turns, rng.between(0.0, 0.35), 0.0);
            self.straw(
                &mut rng,
                root,
                (around(turns) * 0.55 - Vec3::Y) * length,
                0.15 / self.detail,
                straw.tinted(0.3),
            );
        }
        let pole = Vertex::of(rgb(0x4C3E32), 0.9);
        for rafter in 0..48 {
            let turns = (rafter as f32 + self.rng.spread(0.2)) / 48.0;
            let spine = [0.3, 6.0, 14.0, 28.0]
                .map(|inward| (under(turns + self.rng.spread(0.001), inward, 0.65), 0.36));
            self.solid.tube(&spine, self.sides(4), pole);
        }
        for (inward, below, radius) in [
            (1.8, 1.3, 0.5),
            (4.5, 0.2, 0.2),
            (8.0, 0.2, 0.2),
            (12.0, 0.2, 0.2),
            (18.0, 0.2, 0.2),
        ] {
            for quarter in 0..4 {
                let hoop: Vec<_> = (0..=16)
                    .map(|joint| {
                        (
                            under(
                                quarter as f32 / 4.0 + joint as f32 / 64.0,
                                inward,
                                below + self.rng.spread(0.08),
                            ),
                            radius,
                        )
                    })
                    .collect();
                self.solid.tube(&hoop, self.sides(3), pole);
            }
        }
        for turns in [0.012, 0.635, 0.75, 0.868] {
            let top = under(turns, 4.5, 0.2);
            // Beyond the brink, a post rises from the slope.
            let foot =
                top.with_y(GROUND - 1.5 * beyond_yard(Place::Veranda, top.xz()).clamp(0.0, 8.0));
            self.post(foot, top.y - foot.y, 0.7);
            self.boulder(foot, Vec3::new(1.5, 0.5, 1.4));
        }
    }
}
