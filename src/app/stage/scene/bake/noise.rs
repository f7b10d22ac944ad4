//! Noise that is cheap enough to call for millions of texels: two stored tiles, and cells.

use std::sync::LazyLock;

use bevy::prelude::*;
use fastrand::Rng;

/// How many units of [`grain`] one tile spans.
pub const GRAIN_SPAN: f32 = 8.0;
pub const TILE_TEXELS: usize = 512;
const SMOOTH_SPAN: f32 = 32.0;

static GRAIN: LazyLock<Tile> = LazyLock::new(|| {
    let octaves = [
        (8, 0.3),
        (16, 0.32),
        (32, 0.3),
        (64, 0.3),
        (128, 0.28),
        (256, 0.26),
    ];
    Tile::new(1, &octaves)
});
static SMOOTH: LazyLock<Tile> = LazyLock::new(|| Tile::new(2, &[(32, 0.9), (64, 0.35)]));

/// Rough noise, mostly within ±1, with detail of every size from 1 down to 1/32.
#[inline]
pub fn grain(at: Vec2) -> f32 {
    GRAIN.sample(at * (TILE_TEXELS as f32 / GRAIN_SPAN))
}

/// Smooth noise, mostly within ±1, whose bumps are about 1 across.
#[inline]
pub fn smooth_noise(at: Vec2) -> f32 {
    // Turned, so that the lattice lines up with nothing.
    SMOOTH.sample(Vec2::new(0.83, 0.56).rotate(at) * (TILE_TEXELS as f32 / SMOOTH_SPAN))
}

/// A square of noise that repeats without a seam.
struct Tile(Vec<f32>);

impl Tile {
    /// Sums octaves, each given as its cells across the tile and its strength.
    fn new(seed: u64, octaves: &[(usize, f32)]) -> Self {
        let mut rng = Rng::with_seed(seed);
        let mut values = vec![0.0; TILE_TEXELS * TILE_TEXELS];
        for &(cells, strength) in octaves {
            let lattice: Vec<f32> = (0..cells * cells).map(|_| rng.spread(strength)).collect();
            let span = TILE_TEXELS / cells;
            let axis: Vec<_> = (0..TILE_TEXELS)
                .map(|texel| {
                    let within = (texel % span) as f32 / span as f32;
                    let eased = super::smoothstep(0.0, 1.0, within);
                    (texel / span, (texel / span + 1) % cells, eased)
                })
                .collect();
            for (row, &(top, bottom, down)) in values.chunks_mut(TILE_TEXELS).zip(&axis) {
                let column =
                    |x| f32::lerp(lattice[top * cells + x], lattice[bottom * cells + x], down);
                for (value, &(left, right, across)) in row.iter_mut().zip(&axis) {
                    *value += column(left).lerp(column(right), across);
                }
            }
        }
        Self(values)
    }

    #[inline]
    fn sample(&self, texel: Vec2) -> f32 {
        let corner = floor(texel);
        let within = texel - corner.as_vec2();
        let wrap = |index: i32| index as usize % TILE_TEXELS;
        let row = |y| {
            let start = wrap(y) * TILE_TEXELS;
            self.0[start + wrap(corner.x)].lerp(self.0[start + wrap(corner.x + 1)], within.x)
        };
        row(corner.y).lerp(row(corner.y + 1), within.y)
    }
}

/// `f32::floor` is a library call on plain x86-64, and several times slower than this.
#[inline]
fn floor(at: Vec2) -> IVec2 {
    let truncated = at.as_ivec2();
    truncated - IVec2::new((at.x < 0.0).into(), (at.y < 0.0).into())
}

/// One of the irregular cells, about 1 across, that tile the plane.
pub struct Cell {
    /// Two numbers from 0 to 1 that are the same all over the cell.
    pub random: Vec2,
    /// From the cell's centre to the point that was asked for.
    pub offset: Vec2,
    /// Roughly the distance to the cell's border.
    pub margin: f32,
}

/// The cell in which a point lies.
pub fn cell(at: Vec2) -> Cell {
    let home = floor(at);
    let (mut nearest, mut second) = (f32::MAX, f32::MAX);
    let (mut owner, mut offset) = (home, Vec2::ZERO);
    for y in -1..=1 {
        for x in -1..=1 {
            let square = home + IVec2::new(x, y);
            let from_centre = at - square.as_vec2() - 0.08 - 0.84 * random(square);
            let squared = from_centre.length_squared();
            second = second.min(squared.max(nearest));
            if squared < nearest {
                (nearest, owner, offset) = (squared, square, from_centre);
            }
        }
    }
    Cell {
        random: random(owner + 977),
        offset,
        margin: (second.sqrt() - nearest.sqrt()) / 2.0,
    }
}

/// Two numbers from 0 to 1 that depend only on the square.
#[inline]
pub fn random(square: IVec2) -> Vec2 {
    let mixed =
        (square.x as u32).wrapping_mul(0x9E37_79B1) ^ (square.y as u32).wrapping_mul(0x85EB_CA77);
    let bits = (mixed ^ (mixed >> 15)).wrapping_mul(0xC2B2_AE3D);
    Vec2::new((bits >> 20) as f32, ((bits >> 8) & 0xFFF) as f32) / 4096.0
}

/// Random numbers in the shapes that scenery wants.
pub trait RngExt {
    fn between(&mut self, low: f32, high: f32) -> f32;

    fn spread(&mut self, reach: f32) -> f32 {
        self.between(-reach, reach)
    }

    /// A direction on the level.
    fn heading(&mut self) -> Vec3 {
        Quat::from_rotation_y(self.spread(std::f32::consts::PI)) * Vec3::X
    }

    /// Any direction, all being equally likely.
    fn direction(&mut self) -> Vec3 {
        let up = self.spread(1.0);
        self.heading() * (1.0 - up * up).sqrt() + Vec3::Y * up
    }
}

impl RngExt for Rng {
    fn between(&mut self, low: f32, high: f32) -> f32 {
        low.lerp(high, self.f32())
    }
}
