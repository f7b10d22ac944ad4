//! What each point sees of the sun and the sky, from depth maps drawn on the CPU.

use bevy::prelude::*;
use rayon::prelude::*;

use super::raster::cover;
use super::{Light, Openness, Shape};

/// In radians.
const GOLDEN_ANGLE: f32 = 2.399_963;
const SUN_TAPS: usize = 12;
const SKY_DIRECTIONS: usize = 12;
/// How far from the board the fine maps and the coarse maps reach.
const NEAR: f32 = 18.0;
const FAR: f32 = 130.0;

type Triangle = [Vec3; 3];

pub struct Shadows {
    /// The table, other solid things and leaves each have a map, because one map knows only the
    /// first thing in the sun's way, and each blurs by a different amount.
    sun: Vec<DepthMap>,
    near_sky: Vec<DepthMap>,
    far_sky: Vec<DepthMap>,
    softness: f32,
    taps: [Vec2; SUN_TAPS],
}

impl Shadows {
    pub fn cast(light: &Light, solids: &[&Shape], leaves: &[&Shape]) -> Self {
        let within = |shape: &Shape, reach: f32| -> Vec<Triangle> {
            let triangles = shape
                .triangles
                .iter()
                .map(|&triangle| shape.corners(triangle));
            triangles
                .filter(|corners| corners[0].length() < reach)
                .collect()
        };
        let solid: Vec<_> = solids
            .iter()
            .flat_map(|shape| within(shape, 1.4 * FAR))
            .collect();
        let (near, far): (Vec<_>, Vec<_>) = solid
            .iter()
            .partition(|corners| corners[0].length() < 0.9 * NEAR);
        let leaves: Vec<_> = leaves
            .iter()
            .flat_map(|shape| within(shape, 1.4 * FAR))
            .collect();
        let sky = |reach: f32, casters: &[&[Triangle]]| {
            let directions = (0..SKY_DIRECTIONS).into_par_iter().map(|index| {
                let level = 0.97 * spiral(index, SKY_DIRECTIONS);
                Vec3::new(level.x, (1.0 - level.length_squared()).sqrt(), level.y)
            });
            directions
                .map(|towards| DepthMap::draw(towards, reach, 256, casters))
                .collect()
        };
        Self {
            sun: [(NEAR, &near), (FAR, &far), (0.6 * FAR, &leaves)]
                .into_par_iter()
                .map(|(reach, casters)| DepthMap::draw(light.to_sun, reach, 1024, &[casters]))
                .collect(),
            near_sky: sky(NEAR, &[&near]),
            far_sky: sky(FAR, &[&far, &leaves]),
            softness: light.softness,
            taps: std::array::from_fn(|index| spiral(index, SUN_TAPS)),
        }
    }

    pub fn openness(&self, at: Vec3, normal: Vec3) -> Openness {
        if at.length() > 1.4 * FAR {
            return Openness::FULL;
        }
        let mut sky = 0.42 + 0.58 * open_sky(&self.far_sky, at, normal);
        if at.length() < NEAR {
            sky *= 0.15 + 0.85 * open_sky(&self.near_sky, at, normal);
        }
        Openness {
            sun: self
                .sun
                .iter()
                .map(|map| self.sunlight(map, at, normal))
                .product(),
            sky,
        }
    }

    /// Finds how far off the things in the sun's way are, and blurs their shadow to match.
    fn sunlight(&self, map: &DepthMap, at: Vec3, normal: Vec3) -> f32 {
        let point = map.project(at + normal * 1.5 * map.texel);
        // The surface's own slope in the map, or a wide blur would shade it with itself.
        let tilted = map.turn * normal;
        let slope = -tilted.xy() / tilted.z.max(0.25) * map.texel;
        let beside = |offset: Vec2| point + offset.extend(offset.dot(slope));
        let widest = (self.softness * 45.0).min(14.0 * map.texel) / map.texel;
        let (mut gaps, mut blockers) = (0.0, 0.0);
        for (index, &tap) in self.taps.iter().enumerate() {
            let probe = beside(tap * widest * (index + 1) as f32 / SUN_TAPS as f32);
            let gap = map.height(probe.x as i32, probe.y as i32) - probe.z;
            if gap > map.texel {
                gaps += gap;
                blockers += 1.0;
            }
        }
        if blockers == 0.0 || blockers == SUN_TAPS as f32 {
            return f32::from(blockers == 0.0);
        }
        let radius = (self.softness * gaps / blockers / map.texel).clamp(0.8, widest.max(0.8));
        self.taps
            .iter()
            .map(|&tap| map.clear(beside(tap * radius)))
            .sum::<f32>()
            / SUN_TAPS as f32
    }
}

fn open_sky(maps: &[DepthMap], at: Vec3, normal: Vec3) -> f32 {
    let (mut open, mut all) = (0.0, 0.0);
    for map in maps {
        let weight = (map.turn * normal).z.max(0.0) + 0.02;
        open += weight * map.clear(map.project(at + normal * 1.5 * map.texel));
        all += weight;
    }
    open / all
}

/// One of `count` points that fill the unit disc evenly.
pub fn spiral(index: usize, count: usize) -> Vec2 {
    Vec2::from_angle(index as f32 * GOLDEN_ANGLE) * ((index as f32 + 0.5) / count as f32).sqrt()
}

/// The scene from infinitely far off in one direction: how near each texel's first surface is.
struct DepthMap {
    turn: Mat3,
    /// The width of a texel in the world.
    texel: f32,
    size: i32,
    heights: Vec<f32>,
}

impl DepthMap {
    fn draw(towards: Vec3, reach: f32, size: i32, casters: &[&[Triangle]]) -> Self {
        let (across, up) = towards.any_orthonormal_pair();
        let mut map = Self {
            turn: Mat3::from_cols(across, up, towards).transpose(),
            texel: 2.0 * reach / size as f32,
            size,
            heights: vec![f32::MIN; (size * size) as usize],
        };
        for corners in casters.iter().copied().flatten() {
            let projected = corners.map(|corner| map.project(corner));
            cover(projected, size, |index, height| {
                map.heights[index] = map.heights[index].max(height);
            });
        }
        map
    }

    /// Texels across and up, and world units towards the viewer.
    #[inline]
    fn project(&self, at: Vec3) -> Vec3 {
        let turned = self.turn * at;
        (turned.xy() / self.texel + self.size as f32 / 2.0).extend(turned.z)
    }

    #[inline]
    fn height(&self, x: i32, y: i32) -> f32 {
        if (x as u32).max(y as u32) >= self.size as u32 {
            return f32::MIN;
        }
        self.heights[y as usize * self.size as usize + x as usize]
    }

    /// How much of a projected point the viewer sees.
    fn clear(&self, point: Vec3) -> f32 {
        let (x, y) = (point.x as i32, point.y as i32);
        let heights = Vec4::new(
            self.height(x, y),
            self.height(x + 1, y),
            self.height(x, y + 1),
            self.height(x + 1, y + 1),
        );
        if heights.max_element() <= point.z {
            return 1.0;
        }
        let seen = (1.0 - (heights - point.z).max(Vec4::ZERO) / (1.5 * self.texel)).max(Vec4::ZERO);
        let row = seen.xy().lerp(seen.zw(), (point.y - y as f32).abs());
        row.x.lerp(row.y, (point.x - x as f32).abs())
    }
}
