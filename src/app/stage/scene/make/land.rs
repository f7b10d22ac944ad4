//! The highlands: the town's own hill, the valley, and the terraced hills beyond.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;
use fastnoise_lite::{FastNoiseLite, FractalType};

use super::Scenery;
use super::site::{GROUND, TERRACED_HILL, beyond_yard};
use super::thatch::around;
use crate::app::stage::scene::Tier;
use crate::app::stage::scene::bake::noise::{Chance, GRAIN_SPAN, grain, random, swell};
use crate::app::stage::scene::bake::{Shape, Vertex, rgb, smoothstep, tile};
use crate::files::settings::Place;

const VALLEY_FLOOR: f32 = -210.0;
const NEAREST: f32 = 12.0;
pub const FURTHEST: f32 = 6000.0;
const TERRACES_PER_TILE: f32 = 16.0;
/// From one terrace up to the next.
const TERRACE_RISE: f32 = 9.5;
/// Each hill's top, and its radius.
const HILLS: [(Vec3, f32); 10] = [
    (TERRACED_HILL, 640.0),
    (Vec3::new(-520.0, 20.0, -820.0), 520.0),
    (Vec3::new(980.0, 120.0, -760.0), 640.0),
    (Vec3::new(-420.0, 110.0, -2100.0), 950.0),
    (Vec3::new(1300.0, 260.0, -2100.0), 1100.0),
    (Vec3::new(-1500.0, 130.0, -700.0), 800.0),
    (Vec3::new(1400.0, 280.0, 500.0), 900.0),
    (Vec3::new(300.0, 330.0, 1400.0), 950.0),
    (Vec3::new(-800.0, 300.0, 1300.0), 900.0),
    (Vec3::new(-1900.0, 200.0, 500.0), 900.0),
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
        // The town's hill falls steeply to the north, and gently behind the wall.
        let northern = smoothstep(0.55, 0.99, -at.y / at.length());
        let at_brink = 12.0 * smoothstep(10.0, -5.0, at.y) * smoothstep(75.0, 55.0, at.x.abs());
        let fall = (at_brink + 30.0 * northern * northern) * smoothstep(-16.0, 4.0, beyond)
            + beyond.max(0.0) * 0.05.lerp(0.135, northern);
        let own_hill = (GROUND - 1.5 - fall - 0.9e-4 * beyond * beyond).max(VALLEY_FLOOR);
        let rough = self.relief.get_noise_2d(at.x, at.y);
        let gully = self.relief.get_noise_2d(at.y * 1.1, at.x * 1.7).abs() - 0.25;
        let hills = HILLS.iter().map(|&(top, radius)| {
            let out = at.distance(top.xz()) / radius * (1.0 + 0.3 * rough + 0.26 * gully);
            (top.y - VALLEY_FLOOR) * smoothstep(1.15, -0.08, out)
        });
        let range = 470.0 + 380.0 * self.relief.get_noise_2d(at.x * 0.2, at.y * 0.2);
        let mountains = range * smoothstep(2800.0, 5400.0, at.length()) * 1.35;
        let distant = VALLEY_FLOOR + hills.fold(mountains, f32::hypot);
        own_hill.max(distant) + rough * 0.022 * (beyond - 120.0).clamp(0.0, 2500.0)
    }

    /// The ground from the yard to the horizon. Its V is its height, so that the stripes of
    /// [`terraces`] follow the contours.
    pub fn shape(&self, to_sun: Vec3, tier: Tier) -> Shape {
        let (sectors, rings) = tier.pick((200, 76), (340, 130), (420, 160));
        let (dry, lush) = (rgb(0x6C603A), rgb(0x445A32));
        let mut shape = Shape::default();
        shape.grid(sectors, rings, |sector, ring| {
            // Rings crowd together where the hills are, and sectors where they are looked at.
            let along = 1.0 - ring as f32 / rings as f32;
            let outward = along + 0.2 * (PI * along).sin() + 0.075 * (TAU * along).sin();
            let turns = sector as f32 / sectors as f32;
            let heading = around(turns + 0.095 * (TAU * turns).sin() - 0.04);
            let level = heading.xz() * NEAREST * (FURTHEST / NEAREST).powf(outward);
            let at = Vec3::new(level.x, self.height(level), level.y);
            let rains = if self.place == Place::Veranda {
                0.9
            } else {
                0.4
            };
            let colour = dry.lerp(lush, (rains + 0.7 * swell(level * 0.004)).clamp(0.0, 1.0));
            let in_town = smoothstep(520.0, 380.0, level.length());
            let wooded = smoothstep(0.15, 0.6, woodland(level)).max(in_town);
            let farmed = smoothstep(3200.0, 1900.0, level.length()) * (1.0 - 0.8 * wooded);
            let colour = colour
                .lerp(rgb(0x303A26), 0.9 * wooded)
                .lerp(rgb(0x464E44), smoothstep(1800.0, 2800.0, level.length()));
            let contour =
                at.y + 7.0 * swell(level * 0.006) + 9.0 * swell(Vec2::splat(at.y * 0.018));
            let uv = Vec2::new(
                (level.x + 0.4 * level.y) / 600.0,
                -contour / (TERRACE_RISE * TERRACES_PER_TILE),
            );
            let mut vertex = Vertex::of(colour, farmed).at(at).mapped(uv);
            vertex.exposure.sun = self.sunlight(at, to_sun);
            vertex
        });
        let hidden = |corner: Vec3| beyond_yard(self.place, corner.xz()) < -2.0;
        let kept = shape
            .triangles
            .iter()
            .copied()
            .filter(|&triangle| !shape.corners(triangle).into_iter().all(hidden));
        shape.triangles = kept.collect();
        shape
    }

    /// The shadows of hills and of clouds.
    fn sunlight(&self, at: Vec3, to_sun: Vec3) -> f32 {
        let clearance = [70.0, 200.0, 420.0].map(|distance| {
            let ray = at + to_sun * distance;
            (ray.y - self.height(ray.xz())) / distance
        });
        let cloud = smoothstep(0.15, 0.5, swell(at.xz() * 0.0013 + 7.0))
            * smoothstep(500.0, 900.0, at.length())
            * smoothstep(3000.0, 2000.0, at.length());
        smoothstep(-0.05, 0.15, clearance.into_iter().fold(1.0, f32::min)) * (1.0 - 0.7 * cloud)
    }
}

/// Above 0 where trees grow.
fn woodland(level: Vec2) -> f32 {
    swell(level * 0.0055 + 1.0)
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
        for _ in 0..(2000.0 * self.detail) as usize {
            let level = around(self.rng.between(0.3, 0.65)).xz() * self.rng.between(480.0, 1500.0);
            if woodland(level) > self.rng.between(-0.5, 0.4) {
                let size = self.rng.between(4.0, 8.5);
                let green = rgb(0x364626) * self.rng.between(0.7, 1.3);
                self.mound(
                    on_land(level) + Vec3::Y * 0.6 * size,
                    Vec3::new(1.2, 0.85, 1.2) * size,
                    green,
                    5,
                );
            }
        }
        for (top, _) in &HILLS[..3] {
            for _ in 0..14 {
                let foot =
                    on_land(top.xz() + self.rng.heading().xz() * self.rng.between(10.0, 110.0));
                self.roof(foot + Vec3::Y * 3.0, 9.0, 12.0);
            }
        }
    }
}
