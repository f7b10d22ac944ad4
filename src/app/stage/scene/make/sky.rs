//! The sky: a dome, and its texture.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use super::land::FURTHEST;
use super::scenery::around;
use crate::app::stage::scene::Tier;
use crate::app::stage::scene::bake::noise::{grain, smooth_noise};
use crate::app::stage::scene::bake::{Light, Shape, Vertex, Wrap, image_from_fn, rgb, smoothstep};
use crate::files::settings::Place;

/// Most rows go to the low sky, which is what people see.
fn direction(uv: Vec2) -> Vec3 {
    let elevation = (FRAC_PI_2 + 0.04) * uv.y * (0.17 + 0.83 * uv.y * uv.y) - 0.04;
    around(-uv.x) * elevation.cos() + Vec3::Y * elevation.sin()
}

pub fn shape() -> Shape {
    dome_from_row(0)
}

/// From about 20° up: all that the panorama may leave uncovered.
pub fn high_shape() -> Shape {
    dome_from_row(10)
}

fn dome_from_row(lowest: usize) -> Shape {
    let mut shape = Shape::default();
    shape.grid(48, 18 - lowest, |column, row| {
        let uv = Vec2::new(column as f32 / 48.0, (lowest + row) as f32 / 18.0);
        Vertex::of(Vec3::ONE, 1.0)
            .at(direction(uv) * FURTHEST * 1.1)
            .mapped(uv)
    });
    shape
}

pub fn texture(place: Place, light: &Light, tier: Tier) -> Image {
    let [zenith, middle, glow, lit_cloud, shaded_cloud] = match place {
        Place::Mora => [0x4272AA, 0x8CAEC6, 0xFFD694, 0xFFDDB0, 0xA898A8],
        Place::Veranda => [0x5A6B7A, 0x7E919D, 0xB4C1C3, 0xA3B2B8, 0x62727F],
    }
    .map(rgb);
    let cover = if place == Place::Mora { 0.04 } else { -0.3 };
    let size = UVec2::new(1152, 96) * tier.pick(2, 3, 4);
    image_from_fn(size, Wrap::Clamp, tier, |uv| {
        let towards = direction(uv);
        let up = towards.y.max(0.0);
        let sunward = smoothstep(-0.2, 1.0, towards.dot(light.to_sun));
        let horizon = light
            .haze_towards(towards)
            .lerp(glow, 0.7 * smoothstep(0.0, 0.04, up));
        let clear = horizon
            .lerp(middle, smoothstep(0.02, 0.16 + 0.3 * sunward, up))
            .lerp(zenith, smoothstep(0.07, 0.55, up))
            .lerp(glow, sunward.powi(3) * 0.85);
        // Clouds lie on a ceiling, and are bright where they thin out towards the sun.
        let ceiling = towards.xz() / (up + 0.13) * Vec2::new(0.75, 1.0);
        let density = |at: Vec2| 0.75 * smooth_noise(at + 11.0) + 0.42 * grain(at * 0.55);
        let cloud = density(ceiling);
        let lit = smoothstep(
            -0.22,
            0.22,
            cloud - density(ceiling + light.to_sun.xz() * 0.16),
        );
        let amount = smoothstep(cover, cover + 0.42, cloud) * smoothstep(0.025, 0.09, up);
        clear.lerp(
            shaded_cloud.lerp(lit_cloud, lit.max(sunward)),
            0.85 * amount,
        )
    })
}
