//! Round houses, the pafta, and the town that they make.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::land::Land;
use super::scenery::{Scenery, around};
use super::site::{NEAREST_HOUSE, PAFTA, beyond_yard};
use crate::app::stage::scene::bake::noise::RngExt;
use crate::app::stage::scene::bake::{Vertex, rgb};
use crate::files::settings::Place;

/// The houses that frame the view from each seat, with their radii.
const NEIGHBOURS: [(Vec3, f32); 9] = [
    (NEAREST_HOUSE, 14.0),
    (Vec3::new(-52.0, -31.0, -84.0), 15.0),
    (Vec3::new(-36.0, -45.0, -132.0), 14.0),
    (Vec3::new(-104.0, -30.0, -140.0), 15.0),
    (Vec3::new(54.0, -21.0, 84.0), 16.5),
    (Vec3::new(48.0, -37.0, 134.0), 15.0),
    (Vec3::new(-30.0, -45.0, 124.0), 14.0),
    (Vec3::new(-92.0, -31.0, 132.0), 15.0),
    (Vec3::new(-52.0, -33.0, 72.0), 13.0),
];

impl Scenery {
    /// A house with an eave of this radius.
    pub fn house(&mut self, foot: Vec3, radius: f32) {
        const SIDES: usize = 11;
        let wall_height = 0.62 * radius;
        let daub = Vertex::of(rgb(0x5E4A3C), 0.8).tinted(self.rng.between(0.7, 1.1));
        let plinth = Vertex::of(rgb(0x3E3C38), 1.0);
        self.solid.grid(SIDES, 4, |side, row| {
            let turns = side as f32 / SIDES as f32;
            // A stone platform levels the slope.
            let (surface, out, up, open) = [
                (plinth, 0.95, -3.0, 0.5),
                (plinth, 0.9, -0.05, 1.0),
                (daub, 0.72, 0.0, 0.7),
                (daub, 0.72, 0.5, 0.8),
                (daub, 0.72, 1.15, 0.1),
            ][row];
            let at = foot + around(turns) * out * radius + Vec3::Y * up * wall_height;
            surface
                .at(at)
                .mapped(Vec2::new(turns * 3.0, up.min(0.0) * 0.3 + up * 0.04))
                .sheltered(open)
        });
        let front = (-foot.x).atan2(-foot.z) / TAU + self.rng.spread(0.16);
        let doorway = [(-1.0, 0.0), (1.0, 0.0), (0.8, 0.8), (-0.8, 0.8)].map(|(side, up)| {
            let at =
                foot + around(front + side * 0.032) * 0.75 * radius + Vec3::Y * up * wall_height;
            Vertex::of(rgb(0x17100C), 0.0).at(at)
        });
        self.solid.facet(&doorway, 0.0);
        let steepness = self.rng.between(1.05, 1.3);
        self.peaks
            .push(foot + Vec3::Y * (wall_height + 0.8 * steepness * radius));
        self.roof(foot + Vec3::Y * wall_height, radius, steepness * radius);
    }

    /// The communal house: open below, with a loft under its great roof.
    pub fn pafta(&mut self, foot: Vec3) {
        const RADIUS: f32 = 22.0;
        const LOFT: f32 = 13.0;
        for post in 0..11 {
            self.post(
                foot + around(post as f32 / 11.0) * 0.7 * RADIUS,
                LOFT + 5.0,
                0.85,
            );
        }
        self.post(foot, LOFT, 1.4);
        let joist = Vertex::of(rgb(0x4A3526), 0.8).sheltered(0.5);
        for step in -8..=8 {
            let across = step as f32 / 9.0;
            let end = |side: f32| {
                foot + Vec3::new(across, 0.0, side * (1.0 - across * across).sqrt()) * 0.8 * RADIUS
            };
            self.solid.tube(
                &[-1.0, 1.0].map(|side| (end(side) + Vec3::Y * LOFT, 0.8)),
                5,
                joist,
            );
        }
        self.wall(|along| foot + around(along) * 0.84 * RADIUS, |_| 2.4, 1.5);
        self.roof(foot + Vec3::Y * LOFT, RADIUS, 1.16 * RADIUS);
    }

    /// A trunk set upright, as crooked as it grew.
    pub fn post(&mut self, foot: Vec3, height: f32, radius: f32) {
        let spine: Vec<_> = (0..=8)
            .map(|joint| {
                let up = joint as f32 / 8.0;
                (
                    foot + Vec3::Y * height * up + self.rng.heading() * 0.16 * radius,
                    radius * (1.1 - 0.25 * up),
                )
            })
            .collect();
        let mut timber = Vertex::of(rgb(0x54463A), 1.0);
        timber.roughness = 0.65;
        self.solid.tube(&spine, self.sides(7), timber);
    }

    /// Houses and trees on the slopes below the yard.
    pub fn town(&mut self, place: Place, land: &Land) {
        let on_land = |level: Vec2| Vec3::new(level.x, land.height(level), level.y);
        let mut taken = vec![PAFTA.xz()];
        if place == Place::Mora {
            self.pafta(PAFTA);
            self.platform(PAFTA, 23.0);
        }
        for (foot, radius) in NEIGHBOURS {
            self.house(foot, radius);
            self.platform(foot, radius);
            taken.push(foot.xz());
        }
        for (x, z, height) in [
            (-78.0, -190.0, 62.0),
            (-62.0, 104.0, 58.0),
            (118.0, 190.0, 60.0),
        ] {
            self.moringa(on_land(Vec2::new(x, z)), height);
            taken.push(Vec2::new(x, z));
        }
        for _ in 0..1500 {
            let level = self.rng.heading().xz() * self.rng.between(45.0, 400.0);
            // Along the ridge, the wall hides all but the first row.
            let downhill = level.y.abs() > 0.7 * level.x.abs();
            let beyond = beyond_yard(place, level);
            let built = if downhill { 8.0..400.0 } else { 8.0..45.0 };
            let is_near = |other: &Vec2| other.distance(level) < 21.0 + 0.035 * beyond;
            if !built.contains(&beyond) || taken.iter().any(is_near) {
                continue;
            }
            taken.push(level);
            let foot = on_land(level);
            let size = self.rng.between(0.85, 1.15) * (1.0 - beyond / 1100.0);
            match self.rng.u8(..20) {
                // Anything tall would hide the valley.
                _ if level.length() < 105.0 && downhill => self.bush(foot, 9.0 * size),
                0..=10 => self.house(foot + Vec3::Y, if downhill { 12.0 } else { 16.0 } * size),
                11 => self.moringa(foot, 36.0 * size),
                _ => self.bush(foot, 12.0 * size),
            }
        }
    }

    /// Faces the ground under a house with stones, and plants shrubs at its foot.
    fn platform(&mut self, top: Vec3, radius: f32) {
        const HEIGHT: f32 = 8.0;
        let front = (-top.x).atan2(-top.z) / TAU;
        let rim = |turns: f32| top + around(front + turns) * radius;
        self.wall(
            |along| rim(0.6 * along - 0.3) - Vec3::Y * HEIGHT,
            |_| HEIGHT,
            2.1,
        );
        let earth = Vertex::of(rgb(0x5A5040), 0.8);
        let floor: Vec<_> = (0..14).map(|at| earth.at(rim(at as f32 / 14.0))).collect();
        self.solid.facet(&floor, 0.05);
        for side in [-0.24, -0.12, 0.0, 0.12, 0.24] {
            let foot = top.lerp(rim(side), 1.2) - Vec3::Y * (HEIGHT + self.rng.between(6.0, 10.0));
            self.bush(foot, 8.5);
        }
    }
}
