//! Round houses, the pafta, and the town that they make.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::Scenery;
use super::land::Land;
use super::site::{NEAREST_HOUSE, beyond_yard};
use super::thatch::around;
use crate::app::stage::scene::bake::noise::Chance;
use crate::app::stage::scene::bake::{Vertex, rgb};
use crate::files::settings::Place;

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
        self.solid.tube(&spine, 10, timber);
    }

    /// Houses and trees on the slopes all round the yard.
    pub fn town(&mut self, place: Place, land: &Land) {
        let neighbours = match place {
            Place::Mora => &[
                (NEAREST_HOUSE, 15.0),
                (Vec3::new(-52.0, -30.0, -130.0), 14.0),
                (Vec3::new(88.0, -22.0, -176.0), 15.0),
                (Vec3::new(-4.0, -62.0, -140.0), 11.5),
                (Vec3::new(-40.0, -54.0, -94.0), 12.5),
                (Vec3::new(33.0, -53.0, -92.0), 12.5),
            ][..],
            Place::Veranda => &[
                (Vec3::new(16.0, -13.0, -112.0), 17.0),
                (Vec3::new(-26.0, -17.0, -128.0), 15.0),
                (Vec3::new(62.0, -14.0, -170.0), 16.0),
                (Vec3::new(-6.0, -30.0, -205.0), 14.0),
            ],
        };
        let mut taken = Vec::new();
        for &(foot, radius) in neighbours {
            self.house(foot, radius);
            // Its platform is faced with stones, and has shrubs at its foot.
            let front = (-foot.x).atan2(-foot.z) / TAU;
            self.wall(
                |along| foot + around(front + 0.64 * along - 0.32) * radius - Vec3::Y * 7.0,
                |_| 7.0,
                2.3,
            );
            for side in [-0.2, -0.02, 0.17] {
                self.bush(
                    foot + around(front + side) * 1.25 * radius - Vec3::Y * 17.0,
                    9.0,
                );
            }
            taken.push(foot.xz());
        }
        for level in [Vec2::new(-88.0, -170.0), Vec2::new(112.0, -215.0)] {
            self.moringa(Vec3::new(level.x, land.height(level), level.y), 56.0);
        }
        for _ in 0..2600 {
            let level = self.rng.heading().xz() * self.rng.between(70.0, 520.0);
            // Only the north has a view down the hill. Elsewhere the wall hides all but the first row.
            let downhill = -level.y > 0.9 * level.x.abs();
            let beyond = beyond_yard(place, level);
            let built = if downhill { 12.0..440.0 } else { 14.0..40.0 };
            if !built.contains(&beyond)
                || taken
                    .iter()
                    .any(|other| other.distance(level) < 21.0 + 0.02 * beyond)
            {
                continue;
            }
            taken.push(level);
            let foot = Vec3::new(level.x, land.height(level), level.y);
            let size = self.rng.between(0.85, 1.15) * (1.0 - beyond / 1000.0);
            // Anything tall would hide the valley, or put the board in the shade.
            let in_the_way = downhill && level.length() < 135.0 || level.x < -2.0 * level.y.abs();
            match self.rng.u8(..10) {
                _ if in_the_way && foot.y < -0.55 * level.length() => {}
                _ if in_the_way => self.bush(foot, 9.5 * size),
                0..=5 => self.house(foot + Vec3::Y, if downhill { 11.5 } else { 16.0 } * size),
                6 => self.moringa(foot, if downhill { 30.0 } else { 50.0 } * size),
                _ => self.bush(foot, 12.0 * size),
            }
        }
    }
}
