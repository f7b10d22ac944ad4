//! Under the eave before a house door, in the rainy season.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::Scenery;
use super::ground::{puddle, wetness};
use super::site::{DOOR, GROUND, HOUSE, ROOF_RADIUS, brink, eave, sill};
use super::thatch::around;
use crate::app::stage::scene::bake::noise::{Chance, swell};
use crate::app::stage::scene::bake::{Light, Vertex, rgb, smoothstep};
use crate::files::settings::Place;

/// The roof's rise for each unit inwards.
const ROOF_SLOPE: f32 = 0.85;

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
        haze_distance: 1500.0,
    }
}

impl Scenery {
    pub fn veranda(&mut self) {
        self.great_roof();
        self.house_front();
        self.town_wall();
        self.kerb(Place::Veranda);
        let along_sill = |along: f32| {
            let x = f32::lerp(-16.5, 14.0, along);
            Vec3::new(x, GROUND, sill(x))
        };
        self.wall(along_sill, |_| 0.6, 0.66);
        self.moringa(Vec3::new(-25.0, GROUND, -54.0), 38.0);

        for (x, z, radius, clay) in [
            (17.0, -15.5, 2.3, 0x5E4232),
            (13.6, -17.6, 1.5, 0x553A2C),
            (23.5, 1.5, 2.0, 0x664230),
            (7.3, -5.2, 0.88, 0x6A4834),
            (8.6, -4.0, 0.58, 0x6E5644),
            (7.5, 9.5, 0.82, 0x6A4834),
            (9.4, 10.6, 0.62, 0x483628),
        ] {
            self.pot(Vec3::new(x, GROUND, z), radius, clay);
        }
        self.seat(
            Vec3::new(8.0, GROUND, 26.0),
            0.2,
            Vec3::new(5.0, 0.6, 2.2),
            3.6,
        );
        for (x, z) in [(0.4, 9.6), (12.0, 3.0), (-9.5, 12.5)] {
            self.boulder(Vec3::new(x, GROUND, z), Vec3::new(2.1, 0.75, 1.6));
        }
        // Chaff lies about the dry floor.
        let mut rng = self.rng.fork();
        for _ in 0..500 {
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
        for _ in 0..14 {
            let (x, back) = (self.rng.between(22.0, 32.0), self.rng.between(3.0, 9.0));
            let height = self.rng.between(9.0, 14.0);
            self.sorghum(
                Vec3::new(x, GROUND, brink(Place::Veranda, x) + back),
                height,
            );
        }
        for _ in 0..130 {
            let foot = (self.rng.heading() * self.rng.between(14.0, 50.0)).with_y(GROUND);
            if wetness(foot.xz()) > 0.9
                && puddle(foot.xz()) < 0.1
                && foot.z > brink(Place::Veranda, foot.x)
                && foot.distance(HOUSE) > 31.0
            {
                self.tuft(foot, 0.9 + 0.025 * foot.length());
            }
        }
    }

    /// The roof as it is seen from below: thatch on hoops, on rafters, on posts.
    fn great_roof(&mut self) {
        const BUNDLES: usize = 300;
        let under = |turns: f32, inward: f32, below: f32| {
            eave(around(turns).xz()) - around(turns) * inward
                + Vec3::Y * (inward * ROOF_SLOPE - below)
        };
        let straw = Vertex::of(rgb(0x6A5A42), 1.0);
        let tints: Vec<f32> = (0..BUNDLES).map(|_| self.rng.between(0.6, 1.2)).collect();
        let rings = [ROOF_RADIUS, 30.0, 16.0, 7.0, 2.0, 0.0];
        self.solid.grid(BUNDLES, rings.len() - 1, |bundle, row| {
            let turns = bundle as f32 / BUNDLES as f32;
            let smoked = 1.0 - 0.75 * smoothstep(0.0, 26.0, rings[row]);
            let uv = Vec2::new(turns * 22.0, rings[row] * 0.003);
            straw
                .at(under(turns, rings[row], 0.0))
                .mapped(uv)
                .tinted(tints[bundle % BUNDLES] * smoked)
        });
        let mut rng = self.rng.fork();
        for _ in 0..(3400.0 * self.detail.sqrt()) as usize {
            let turns = rng.between(0.4, 1.05);
            let length = 1.9 + swell(around(turns).xz() * 22.0);
            let root = under(turns, rng.between(0.0, 0.35), 0.0);
            self.straw(
                &mut rng,
                root,
                (around(turns) * 0.55 - Vec3::Y) * length,
                0.13,
                straw.tinted(0.3),
            );
        }
        let pole = Vertex::of(rgb(0x4C3E32), 0.9);
        for rafter in 0..64 {
            let turns = (rafter as f32 + self.rng.spread(0.2)) / 64.0;
            let spine = [0.3, 6.0, 14.0, 26.0, 50.0]
                .map(|inward| (under(turns + self.rng.spread(0.001), inward, 0.65), 0.36));
            self.solid.tube(&spine, 6, pole);
        }
        for (inward, below, radius) in [
            (1.8, 1.3, 0.5),
            (4.5, 0.2, 0.2),
            (8.0, 0.2, 0.2),
            (12.0, 0.2, 0.2),
            (16.5, 0.2, 0.2),
            (22.0, 0.2, 0.2),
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
                self.solid.tube(&hoop, 5, pole);
            }
        }
        for turns in [0.0, 0.07, 0.55, 0.615, 0.745, 0.81, 0.875, 0.94] {
            let top = under(turns, 1.8, 1.0);
            self.post(top.with_y(GROUND), top.y - GROUND, 0.75);
            self.boulder(top.with_y(GROUND), Vec3::new(1.5, 0.5, 1.4));
        }
    }

    /// A round wall of daubed staves, and the firelit door in it.
    fn house_front(&mut self) {
        const STAVES: usize = 150;
        const DOOR_HALF_TURNS: f32 = 0.026;
        const LINTEL: f32 = 13.0;
        let to_door = (DOOR - HOUSE).with_y(0.0);
        let front = to_door.x.atan2(to_door.z) / TAU;
        let on_wall = |turns: f32, up: f32, proud: f32| {
            HOUSE + around(front + turns) * (to_door.length() + proud) + Vec3::Y * up
        };
        let (daub, damp) = (rgb(0x68584A), rgb(0x3E3630));
        let mut panel = |from: f32, to: f32, bottom: f32, staves: usize| {
            self.solid.grid(staves, 18, |stave, row| {
                let (turns, up) = (
                    from.lerp(to, stave as f32 / staves as f32),
                    bottom.lerp(48.0, (row as f32 / 18.0).powi(2)),
                );
                let signed = turns - turns.round();
                let patch = swell(Vec2::new(signed * 45.0, up * 0.22));
                let at = on_wall(
                    turns,
                    up,
                    0.16 * patch + 0.1 * swell(Vec2::new(signed * 130.0, up * 0.1)),
                );
                let colour =
                    damp.lerp(daub, smoothstep(0.0, 6.0, up + 2.5 * patch)) * (1.0 + 0.15 * patch);
                Vertex::of(colour, 0.6)
                    .at(at)
                    .mapped(Vec2::new(turns * 8.0, up * 0.055))
            });
        };
        panel(DOOR_HALF_TURNS, 1.0 - DOOR_HALF_TURNS, 0.0, STAVES);
        panel(-1.1 * DOOR_HALF_TURNS, 1.1 * DOOR_HALF_TURNS, LINTEL, 8);
        for side in [-1.0, 1.0] {
            self.post(on_wall(side * DOOR_HALF_TURNS, 0.0, 0.1), LINTEL + 0.5, 0.7);
        }
        for stave in [-0.2, -0.155, -0.11, -0.068, 0.068, 0.11, 0.155, 0.2, 0.25] {
            self.post(on_wall(stave, 0.0, -0.05), 36.0, 0.5);
        }
        let lintel =
            [-1.5, 0.0, 1.5].map(|side| (on_wall(side * DOOR_HALF_TURNS, LINTEL, 0.5), 0.75));
        self.solid.tube(&lintel, 8, Vertex::of(rgb(0x4C3E32), 1.0));
        self.boulder(on_wall(0.0, 0.0, 1.2), Vec3::new(3.0, 0.5, 2.6));
        for (from, to) in [(0.04, 0.4), (-0.04, -0.4)] {
            self.wall(
                |along| on_wall(f32::lerp(from, to, along), 0.0, 0.3),
                |_| 2.2,
                1.1,
            );
        }
        // The door, of poles, is drawn half aside.
        for pole in 0..5 {
            self.post(
                on_wall((0.17 * pole as f32 - 0.85) * DOOR_HALF_TURNS, 0.0, -0.7),
                LINTEL,
                0.36,
            );
        }
        // The room within, which glows towards the hearth on its floor.
        self.solid.grid(40, 12, |column, row| {
            let at = Vec2::new(column as f32 / 20.0 - 1.0, row as f32 / 12.0);
            let from_fire = (at - Vec2::new(0.2, 0.05)) * Vec2::new(1.1, 1.0);
            let glow = smoothstep(0.95, 0.0, from_fire.length());
            let stave = if column % 3 == 0 { 0.5 } else { 1.0 };
            let colour = rgb(0x120A06).lerp(rgb(0xB87840), stave * glow.powi(5));
            let (turns, up) = (at.x * 3.0 * DOOR_HALF_TURNS, at.y * (LINTEL + 3.0));
            Vertex::of(colour, 0.9)
                .at(on_wall(turns, up, -3.8))
                .mapped(at * 0.6)
        });
        self.pot(on_wall(0.6 * DOOR_HALF_TURNS, 0.0, -2.0), 1.5, 0x1C1410);
    }
}
