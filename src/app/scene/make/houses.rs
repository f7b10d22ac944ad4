//! Round houses, the pafta, and the town that they make.

use bevy::prelude::*;

use super::Scenery;
use super::land::Land;
use super::site::{NEAREST_HOUSE, beyond_yard};
use super::thatch::around;
use crate::app::scene::bake::noise::Chance;
use crate::app::scene::bake::{Vertex, rgb};
use crate::settings::Setting;

impl Scenery {
    /// A house with an eave of this radius.
    pub fn house(&mut self, foot: Vec3, radius: f32) {
        const SIDES: usize = 14;
        let wall_height = 0.72 * radius;
        let daub = Vertex::of(rgb(0x96684A), 0.7).tinted(self.rng.between(0.7, 1.1));
        self.solid.grid(SIDES, 2, |side, row| {
            let turns = side as f32 / SIDES as f32;
            // It goes on below its foot, for the sake of the slope.
            let (up, open) = [(-1.2, 0.6), (0.45, 0.9), (1.15, 0.1)][row];
            let at = foot + around(turns) * 0.72 * radius + Vec3::Y * up * wall_height;
            daub.at(at)
                .mapped(Vec2::new(turns * 3.0, up * 0.05))
                .sheltered(open)
        });
        let front = (-foot.x).atan2(-foot.z) / std::f32::consts::TAU + self.rng.spread(0.16);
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
        const RADIUS: f32 = 25.0;
        const LOFT: f32 = 14.0;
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
        let mut timber = Vertex::of(rgb(0x70553C), 1.0);
        timber.roughness = 0.65;
        self.solid.tube(&spine, 10, timber);
    }

    /// Houses and trees on the slopes all round the yard.
    pub fn town(&mut self, setting: Setting, land: &Land) {
        self.house(NEAREST_HOUSE, 15.0);
        let mut taken = vec![NEAREST_HOUSE.xz()];
        for _ in 0..1100 {
            let level = self.rng.heading().xz() * self.rng.between(70.0, 460.0);
            // Only the north has a view down the hill. Elsewhere the wall hides all but the first row.
            let reach = if -level.y > 0.5 * level.x.abs() {
                420.0
            } else {
                42.0
            };
            let beyond = beyond_yard(setting, level);
            if !(14.0..reach).contains(&beyond)
                || taken
                    .iter()
                    .any(|other| other.distance(level) < 27.0 + 0.05 * beyond)
            {
                continue;
            }
            taken.push(level);
            let foot = Vec3::new(level.x, land.height(level), level.y);
            let size = self.rng.between(0.85, 1.15) * (1.0 - beyond / 1100.0);
            // Tall trees would hide the valley, or put the board in the shade.
            let in_the_way =
                level.x.abs() < -0.55 * level.y && beyond < 150.0 || level.x < -2.0 * level.y.abs();
            match self.rng.u8(..10) {
                0..=5 => self.house(foot, 14.5 * size),
                _ if in_the_way => self.bush(foot, 9.0 * size),
                6..=7 => self.moringa(foot, 46.0 * size),
                _ => self.bush(foot, 14.0 * size),
            }
        }
    }
}
