//! The light of a setting. It must agree with `light.wgsl`.

use bevy::prelude::*;
use bevy::render::render_resource::ShaderType;
use serde::{Deserialize, Serialize};

/// The linear colour of an sRGB `0xRRGGBB`.
pub fn rgb(hex: u32) -> Vec3 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color::srgb_u8(red, green, blue).to_linear().to_vec3()
}

/// Eases from 0 at `from` to 1 at `to`, which may be the smaller of the two.
pub fn smoothstep(from: f32, to: f32, value: f32) -> f32 {
    let along = ((value - from) / (to - from)).clamp(0.0, 1.0);
    along * along * (3.0 - 2.0 * along)
}

/// How much of the sun and of the sky a point sees, each from 0 to 1.
#[derive(Clone, Copy, Debug)]
pub struct Openness {
    pub sun: f32,
    pub sky: f32,
}

impl Openness {
    pub const FULL: Self = Self { sun: 1.0, sky: 1.0 };

    pub fn times(self, other: Self) -> Self {
        Self {
            sun: self.sun * other.sun,
            sky: self.sky * other.sky,
        }
    }

    pub fn lerp(self, other: Self, along: f32) -> Self {
        Self {
            sun: self.sun.lerp(other.sun, along),
            sky: self.sky.lerp(other.sky, along),
        }
    }
}

/// Colours are linear, and scaled so that white facing a light of 1 gives back 1.
#[derive(Clone, Copy, Debug, Default, ShaderType, Serialize, Deserialize)]
pub struct Light {
    /// Towards the sun or, in the rain, the brightest part of the sky.
    pub to_sun: Vec3,
    /// How much a shadow's edge widens for each unit that it is cast.
    pub softness: f32,
    pub sun: Vec3,
    pub sky: Vec3,
    /// What the ground throws back.
    pub bounce: Vec3,
    /// Firelight from a doorway, and where it comes from.
    pub hearth: Vec3,
    pub hearth_position: Vec3,
    /// The colour of the distance, as it is shown, towards the sun and away from it.
    pub warm_haze: Vec3,
    pub cool_haze: Vec3,
    /// The distance at which about two thirds of a thing's colour is lost.
    pub haze_distance: f32,
}

impl Light {
    /// The light that falls on a surface. Sunlight also comes through one that is `translucent`.
    pub fn irradiance(&self, at: Vec3, normal: Vec3, seen: Openness, translucent: f32) -> Vec3 {
        let facing = normal.dot(self.to_sun);
        let sun = self.sun * seen.sun * facing.max(0.0).lerp(0.75, translucent);
        let around =
            self.bounce.lerp(self.sky, 0.5 + 0.5 * normal.y) + self.sun * 0.035 * (1.0 + facing);
        let to_hearth = self.hearth_position - at;
        let squared = to_hearth.length_squared();
        let turned = (0.25 + 0.75 * normal.dot(to_hearth) / squared.sqrt()).max(0.0);
        sun + around * seen.sky + self.hearth * (turned * seen.sky.sqrt() / (1.0 + squared / 200.0))
    }

    /// The haze's colour in a direction.
    pub fn haze_towards(&self, direction: Vec3) -> Vec3 {
        let sunward = direction
            .xz()
            .normalize_or_zero()
            .dot(self.to_sun.xz().normalize());
        self.cool_haze
            .lerp(self.warm_haze, smoothstep(-0.35, 1.0, sunward))
    }

    /// The haze between the clearing and a point: its colour, and how much it hides.
    pub fn haze(&self, at: Vec3) -> Vec4 {
        const CLEAR_DISTANCE: f32 = 35.0;
        // It gathers in the valleys, which parts each hill from the one before it.
        let thickness = 0.8 + 0.7 * smoothstep(60.0, -260.0, at.y);
        let beyond = (at.length() - CLEAR_DISTANCE).max(0.0);
        // A little comes at once, to keep the town quieter than the board.
        let depth = (beyond * thickness + 420.0 * beyond / (beyond + 200.0)) / self.haze_distance;
        self.haze_towards(at).extend(1.0 - (-depth).exp())
    }

    /// Brings light into the display's range, with a fit of the ACES curve.
    pub fn tone_map(light: Vec3) -> Vec3 {
        (light * (2.51 * light + 0.06) / (light * (2.43 * light + 0.59) + 0.14)).min(Vec3::ONE)
    }
}
