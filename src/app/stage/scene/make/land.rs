//! The highlands: the town's own hill, the valley, and the terraced hills beyond.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;
use fastnoise_lite::{FastNoiseLite, FractalType};

use super::scenery::{Scenery, around};
use super::site::{GROUND, TERRACED_HILL, beyond_yard};
use crate::app::stage::scene::Tier;
use crate::app::stage::scene::bake::noise::{GRAIN_SPAN, RngExt, grain, random, smooth_noise};
use crate::app::stage::scene::bake::{Shape, Vertex, rgb, smoothstep, tile};
use crate::files::settings::Place;

const VALLEY_FLOOR: f32 = -260.0;
const NEAREST: f32 = 9.0;
pub const FURTHEST: f32 = 6000.0;
const TERRACES_PER_TILE: f32 = 16.0;
/// From one terrace up to the next.
const TERRACE_RISE: f32 = 9.5;
/// Each hill's top, and its radius.
const HILLS: [(Vec3, f32); 13] = [
    (TERRACED_HILL, 620.0),
    (Vec3::new(-520.0, -70.0, -800.0), 470.0),
    (Vec3::new(-330.0, -20.0, 1100.0), 620.0),
    (Vec3::new(480.0, -85.0, 760.0), 430.0),
    (Vec3::new(980.0, 10.0, -860.0), 620.0),
    (Vec3::new(-620.0, -5.0, -2100.0), 900.0),
    (Vec3::new(1400.0, 50.0, -2200.0), 1000.0),
    (Vec3::new(-1600.0, 20.0, -1100.0), 800.0),
    (Vec3::new(1500.0, 90.0, 300.0), 900.0),
    (Vec3::new(800.0, 10.0, 2000.0), 900.0),
    (Vec3::new(-1300.0, 50.0, 1700.0), 900.0),
    (Vec3::new(1500.0, 30.0, 1400.0), 700.0),
    (Vec3::new(-1900.0, 60.0, 300.0), 900.0),
];

pub struct Land {
    place: Place,
    relief: FastNoiseLite,
}

impl Land {
    pub fn new(place: Place) -> Self {
        let mut relief = FastNoiseLite::with_seed(1971);
        relief.set_fractal_type(Some(FractalType::FBm));
        relief.set_fractal_octaves(Some(3));
        relief.set_frequency(Some(0.0016));
        Self { place, relief }
    }

    pub fn height(&self, at: Vec2) -> f32 {
        let beyond = beyond_yard(self.place, at);
        // The ridge falls steeply to the north and the south, and gently along its length.
        let flank = smoothstep(0.25, 0.95, at.y.abs() / at.length());
        let fall = (3.0 + 19.0 * flank) * smoothstep(-8.0, 14.0, beyond)
            + beyond.max(0.0) * 0.06.lerp(0.21, flank);
        let own_hill = (GROUND - 1.5 - fall - 1.2e-4 * beyond * beyond).max(VALLEY_FLOOR);
        let rough = self.relief.get_noise_2d(at.x, at.y);
        let gully = self.relief.get_noise_2d(at.y * 1.1, at.x * 1.7).abs() - 0.25;
        let hills = HILLS.iter().map(|&(top, radius)| {
            let out = at.distance(top.xz()) / radius * (1.0 + 0.3 * rough + 0.26 * gully);
            (top.y - VALLEY_FLOOR) * smoothstep(1.15, -0.08, out)
        });
        // Two ranges, one behind the other, with sharp crests.
        let crest = |scale: f32| {
            let noise = |scale: f32| self.relief.get_noise_2d(at.x * scale, at.y * scale).abs();
            1.0 - 0.75 * noise(scale) - 0.16 * noise(3.1 * scale)
        };
        let range =
            |distance: f32, depth: f32| smoothstep(depth, 0.0, (at.length() - distance).abs());
        let mountains = if at.length() < 2400.0 {
            0.0
        } else {
            (370.0 * range(3400.0, 1000.0) * crest(0.3))
                .max(600.0 * range(5700.0, 1700.0) * crest(0.17))
        };
        let distant = VALLEY_FLOOR + hills.fold(mountains, f32::hypot);
        own_hill.max(distant) + rough * 0.022 * (beyond - 120.0).clamp(0.0, 2500.0)
    }

    /// The ground from the yard to the horizon. Its V is its height, so that the stripes of
    /// [`terraces`] follow the contours.
    pub fn shape(&self, to_sun: Vec3, tier: Tier) -> Shape {
        let (sectors, rings) = tier.pick((300, 84), (420, 130), (520, 160));
        let (dry, lush) = (rgb(0x6C603A), rgb(0x445A32));
        let mut shape = Shape::default();
        shape.grid(sectors, rings, |sector, ring| {
            // Rings crowd together where the hills are, and sectors where they are looked at.
            let along = 1.0 - ring as f32 / rings as f32;
            let outward = along + 0.2 * (PI * along).sin() + 0.075 * (TAU * along).sin();
            let turns = sector as f32 / sectors as f32;
            let heading = around(turns - 0.04 * (2.0 * TAU * turns).sin());
            let level = heading.xz() * NEAREST * (FURTHEST / NEAREST).powf(outward);
            let at = Vec3::new(level.x, self.height(level), level.y);
            let rains = if self.place == Place::Veranda {
                0.9
            } else {
                0.4
            };
            let colour = dry.lerp(
                lush,
                (rains + 0.7 * smooth_noise(level * 0.004)).clamp(0.0, 1.0),
            );
            let in_town = smoothstep(520.0, 380.0, level.length());
            let wooded = smoothstep(0.15, 0.6, woodland(level)).max(in_town);
            let farmed = smoothstep(3200.0, 1900.0, level.length()) * (1.0 - 0.8 * wooded);
            let colour = colour
                .lerp(rgb(0x303A26), 0.9 * wooded)
                .lerp(rgb(0x464E44), smoothstep(1800.0, 2800.0, level.length()));
            let contour = at.y
                + 7.0 * smooth_noise(level * 0.006)
                + 9.0 * smooth_noise(Vec2::splat(at.y * 0.018));
            let uv = Vec2::new(
                (level.x + 0.4 * level.y) / 600.0,
                -contour / (TERRACE_RISE * TERRACES_PER_TILE),
            );
            let mut vertex = Vertex::of(colour, farmed).at(at).mapped(uv);
            vertex.openness.sun = self.sunlight(at, to_sun);
            vertex
        });
        shape
    }

    /// The shadows of hills and of clouds.
    fn sunlight(&self, at: Vec3, to_sun: Vec3) -> f32 {
        let clearance = [70.0, 200.0, 420.0].map(|distance| {
            let ray = at + to_sun * distance;
            (ray.y - self.height(ray.xz())) / distance
        });
        let cloud = smoothstep(0.15, 0.5, smooth_noise(at.xz() * 0.0013 + 7.0))
            * smoothstep(500.0, 900.0, at.length())
            * smoothstep(3000.0, 2000.0, at.length());
        smoothstep(-0.05, 0.15, clearance.into_iter().fold(1.0, f32::min)) * (1.0 - 0.7 * cloud)
    }
}

/// Above 0 where trees grow.
fn woodland(level: Vec2) -> f32 {
    smooth_noise(level * 0.0055 + 1.0)
}

/// Terraces from the top down: a field in plots, the sunlit lip of its wall, the wall, its shadow.
pub fn terraces(tier: Tier) -> Image {
    let crops = [
        Vec3::new(1.55, 1.35, 1.0),
        Vec3::new(0.9, 1.1, 0.8),
        Vec3::new(1.4, 1.1, 0.95),
        Vec3::new(1.15, 1.25, 0.85),
    ];
    tile(512, tier, |uv| {
        let rough = grain(uv * GRAIN_SPAN * Vec2::new(2.0, 1.0));
        let level = uv.y * TERRACES_PER_TILE + 0.2 * grain(uv * GRAIN_SPAN);
        let (terrace, down) = (
            level.rem_euclid(TERRACES_PER_TILE) as i32,
            level.rem_euclid(1.0),
        );
        let plot = (uv.x + random(IVec2::new(terrace, 0)).x).fract() * 5.0;
        let crop =
            crops[(random(IVec2::new(terrace, 1 + plot as i32)).x * crops.len() as f32) as usize];
        let field = crop * (0.75 + 0.9 * down) * (1.0 + 0.5 * rough);
        let wall = Vec3::new(0.4, 0.42, 0.5) * (1.0 + rough) * (1.0 - 1.3 * (down - 0.62));
        field.lerp(wall, smoothstep(0.58, 0.65, down))
    })
}

impl Scenery {
    /// Trees dotted over the hills, and a town on the nearest tops.
    pub fn countryside(&mut self, land: &Land) {
        let on_land = |level: Vec2| Vec3::new(level.x, land.height(level), level.y);
        for _ in 0..(1900.0 * self.detail) as usize {
            let turns = self.rng.spread(0.17) + if self.rng.bool() { 0.5 } else { 0.0 };
            let level = around(turns).xz() * self.rng.between(420.0, 1400.0);
            if woodland(level) > self.rng.between(-0.5, 0.4) {
                let size = self.rng.between(3.5, 7.5);
                let green = rgb(0x364626) * self.rng.between(0.7, 1.3);
                self.mound(
                    on_land(level) + Vec3::Y * 0.6 * size,
                    Vec3::new(1.2, 0.85, 1.2) * size,
                    green,
                    5,
                );
            }
        }
        for (top, _) in &HILLS[..4] {
            for _ in 0..14 {
                let foot =
                    on_land(top.xz() + self.rng.heading().xz() * self.rng.between(10.0, 110.0));
                self.roof(foot + Vec3::Y * 3.0, 9.0, 12.0);
            }
        }
    }
}
