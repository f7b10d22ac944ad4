//! What the sounds are built from: noise, a filter and panning.

use std::f32::consts::{FRAC_PI_4, PI};

use bevy::math::Vec2;
use fastrand::Rng;

use super::RATE_HZ;

/// One instant of sound: left, then right.
pub type StereoSample = Vec2;

/// Evenly from -1 to 1.
pub fn noise(rng: &mut Rng) -> f32 {
    2.0 * rng.f32() - 1.0
}

/// `value`, give or take this share of it.
pub fn jitter(value: f32, share: f32, rng: &mut Rng) -> f32 {
    value * (1.0 + share * noise(rng))
}

pub fn frames(seconds: f32) -> usize {
    (seconds * RATE_HZ) as usize
}

/// What to multiply by at every frame, to fall to 1/e in this time.
pub fn decay_per_frame(seconds: f32) -> f32 {
    (-1.0 / (seconds * RATE_HZ)).exp()
}

/// The two ears' gains, with the same power wherever `pan` is between -1 and 1.
pub fn panned(pan: f32) -> StereoSample {
    Vec2::from_angle((pan + 1.0) * FRAC_PI_4)
}

/// A band-pass filter for both ears. Its state-variable form can be retuned while it sounds.
#[derive(Clone, Copy, Default)]
pub struct BandPass {
    slope: f32,
    damping: f32,
    scale: f32,
    band: StereoSample,
    low: StereoSample,
}

impl BandPass {
    pub fn new(centre_hz: f32, q: f32) -> Self {
        let mut band = Self::default();
        band.tune(centre_hz, q);
        band
    }

    pub fn tune(&mut self, centre_hz: f32, q: f32) {
        self.slope = (PI * centre_hz / RATE_HZ).tan();
        self.damping = 1.0 / q;
        self.scale = 1.0 / (1.0 + self.slope * (self.slope + self.damping));
    }

    /// The centre passes at its own level.
    pub fn pass(&mut self, input: StereoSample) -> StereoSample {
        let band = (self.band + (input - self.low) * self.slope) * self.scale;
        self.band = 2.0 * band - self.band;
        self.low += 2.0 * self.slope * band;
        band * self.damping
    }
}
