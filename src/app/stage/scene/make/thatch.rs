//! Conical thatch, laid in courses with ragged ends, and the pot on its top.

use bevy::prelude::*;
use fastrand::Rng;

use super::scenery::{Scenery, around};
use crate::app::stage::scene::bake::noise::{RngExt, smooth_noise};
use crate::app::stage::scene::bake::{Vertex, rgb};

impl Scenery {
    /// A roof whose eave is a circle round `centre`.
    pub fn roof(&mut self, centre: Vec3, radius: f32, height: f32) {
        let mut rng = self.rng.fork();
        let apparent = self.apparent(radius, centre);
        let bundles = (apparent * apparent.sqrt() * 2000.0).clamp(10.0, 420.0) as usize;
        let courses = (apparent * 40.0).clamp(2.0, 9.0) as usize;
        let straw =
            rgb(0x6E5C46).lerp(rgb(0x585046), rng.f32()) * if self.wet { 0.75 } else { 1.0 };
        let surface = Vertex::of(straw, 0.9);
        // The cone is a little hollow, as thatch sags.
        let on_cone = |turns: f32, up: f32, proud: f32| {
            let uneven = 1.0 + 0.035 * smooth_noise(around(turns).xz() * 2.0 + centre.xz() + up);
            let out = radius * ((1.0 - up) * (1.0 - 0.16 * up) * uneven + proud);
            centre + around(turns) * out + Vec3::Y * height * up
        };
        for course in 0..courses {
            let span = 0.95 / courses as f32;
            let ends: Vec<Vec2> = (0..bundles)
                .map(|_| Vec2::new(rng.f32(), rng.f32()))
                .collect();
            let first = self.solid.vertices.len();
            self.solid.grid(bundles, 2, |bundle, row| {
                let (turns, end) = (bundle as f32 / bundles as f32, ends[bundle % bundles]);
                let ragged = end.x * (14.0 / bundles as f32).sqrt().mul_add(-0.3, 0.42);
                let (up, proud, open) =
                    [(-ragged, 0.026, 1.0), (0.5, 0.018, 0.9), (1.02, 0.004, 0.3)][row];
                let up = (course as f32 + up) * span;
                let weathering = smooth_noise(around(turns).xz() * 3.0 + up * 3.0 + centre.zx());
                let uv = Vec2::new(
                    turns * (radius * 0.25).round(),
                    up * 0.045 + course as f32 * 0.37,
                );
                let tint =
                    0.82 + 0.3 * end.y + 0.35 * weathering + if row == 0 { 0.16 } else { 0.0 };
                surface
                    .at(on_cone(turns, up, proud))
                    .mapped(uv)
                    .tinted(tint)
                    .sheltered(open)
            });
            // Ragged ends must not tip the normals, or the roof would look crumpled.
            for vertex in &mut self.solid.vertices[first..] {
                let outward = (vertex.position - centre).with_y(0.0).normalize();
                vertex.normal = (outward * height + Vec3::Y * radius).normalize();
            }
        }
        let underside = surface.tinted(0.3).sheltered(0.5);
        self.solid.grid(16, 1, |side, row| {
            underside.at(on_cone(side as f32 / 16.0, [0.5, 0.02][row], -0.03))
        });
        // Loose straws hang from the eave and, seen from close by, from every course.
        let fringed = if radius > 0.18 * centre.length() {
            courses
        } else {
            usize::from(radius > 0.09 * centre.length())
        };
        for course in 0..fringed {
            let up = 0.95 * course as f32 / courses as f32;
            for _ in 0..(bundles as f32 * 3.0 * (1.0 - up)) as usize {
                let turns = rng.f32();
                let root = on_cone(turns, up - rng.between(0.0, 0.02), 0.034);
                let down = (on_cone(turns, up - 0.1, 0.045) - root).normalize();
                self.straw(&mut rng, root, down * 0.42 * radius.sqrt(), 0.15, surface);
            }
        }
        self.pot(
            centre + Vec3::Y * height * 0.915,
            0.105 * radius.min(19.0),
            0x74472F,
        );
    }

    /// One loose straw, which hangs roughly along `hang`.
    pub fn straw(
        &mut self,
        rng: &mut Rng,
        root: Vec3,
        hang: Vec3,
        half_width: f32,
        surface: Vertex,
    ) {
        let tip = root + hang * rng.between(0.4, 1.3) + rng.direction() * 0.14 * hang.length();
        let across = hang.cross(root.with_y(0.0)).normalize_or(Vec3::X) * half_width;
        let normal = (hang.with_y(0.0).normalize_or_zero() + Vec3::Y * 0.6).normalize();
        let mut straw = surface.facing(normal).tinted(rng.between(0.5, 1.3));
        (straw.grain, straw.translucency) = (0.0, 0.12);
        self.leaves
            .flake(&[root - across, root + across, tip].map(|at| straw.at(at)));
    }

    /// A plain round-bellied pot of clay.
    pub fn pot(&mut self, foot: Vec3, radius: f32, clay: u32) {
        /// Radius and height, up the outside and over the lip.
        const PROFILE: [(f32, f32); 11] = [
            (0.55, 0.0),
            (0.86, 0.32),
            (1.0, 0.8),
            (0.92, 1.25),
            (0.62, 1.62),
            (0.42, 1.82),
            (0.42, 2.08),
            (0.56, 2.3),
            (0.5, 2.34),
            (0.36, 2.1),
            (0.0, 1.9),
        ];
        let apparent = self.apparent(radius, foot);
        let sides = (apparent * 420.0).clamp(5.0, 24.0) as usize;
        let rings: &[usize] = if apparent > 0.012 {
            &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
        } else {
            &[0, 2, 5, 7]
        };
        let mut surface = Vertex::of(rgb(clay), 0.35);
        surface.roughness = 0.55;
        self.solid.grid(sides, rings.len() - 1, |side, row| {
            let ((out, up), turns) = (PROFILE[rings[row]], side as f32 / sides as f32);
            let at = foot + (around(turns) * out + Vec3::Y * up) * radius;
            let sooted = 0.85 + 0.35 * smooth_noise(at.xy() / radius + at.z);
            let open = if rings[row] > 8 {
                0.1
            } else {
                (0.4 + up).min(1.0)
            };
            surface
                .at(at)
                .mapped(Vec2::new(turns, up * 0.16))
                .tinted(sooted)
                .sheltered(open)
        });
    }
}
