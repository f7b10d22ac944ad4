//! The sounds of seeds and wood: each a few ringing modes and a burst of noise.

use std::f32::consts::{PI, TAU};

use bevy::math::Vec2;
use fastrand::Rng;

use super::filter::{BandPass, decay_per_frame, frames, jitter, noise};
use super::{Cue, RATE_HZ, Sound};

/// The plank's modes: frequency in Hz, decay time in ms, and level. The lowest are near those of a
/// free hardwood bar of the board's size, damped by the surface that it lies on.
const PLANK: [(f32, f32, f32); 9] = [
    (228.0, 22.0, 0.30),
    (470.0, 17.0, 0.42),
    (625.0, 15.0, 0.55),
    (965.0, 12.0, 0.70),
    (1_210.0, 10.0, 0.80),
    (1_930.0, 7.0, 0.85),
    (2_710.0, 5.0, 0.85),
    (3_640.0, 3.6, 0.75),
    (5_150.0, 2.4, 0.60),
];
/// The clack of two hard shells, in the same units.
const SHELL: [(f32, f32, f32); 4] = [
    (2_850.0, 3.4, 0.70),
    (4_150.0, 2.8, 1.00),
    (5_900.0, 2.0, 0.75),
    (8_300.0, 1.3, 0.45),
];
/// The round, hollow note under a capture.
const BLOCK: [(f32, f32, f32); 4] = [
    (228.0, 32.0, 0.50),
    (415.0, 36.0, 1.00),
    (1_010.0, 21.0, 0.55),
    (1_870.0, 11.0, 0.28),
];
/// The pitch of a middling hollow.
const HOLLOW_HZ: f32 = 1_480.0;
/// A mode is left off once it is this faint: -80 dB.
const FAINTEST: f32 = 1e-4;

/// A cue's sound, in mono. `ring` shortens every decay, from 1 for a sound on its own.
pub fn render(cue: Cue, ring: f32, rng: &mut Rng) -> Vec<f32> {
    let mut synth = Synth {
        samples: Vec::new(),
        start: 0,
        place: cue.place,
        ring,
        rng,
    };
    let level = cue.force.powf(0.9);
    match cue.sound {
        Sound::SeedOnWood => synth.seed_on_wood(level, cue.force),
        Sound::SeedOnSeed => synth.seed_on_seed(level, cue.force),
        Sound::Scoop => synth.scoop(level),
        Sound::Capture { earlier } => synth.capture(level, earlier),
        Sound::Refusal => synth.plank(0.38 * level, 480.0, 0.85),
        Sound::Turn => synth.rising_knocks(level),
    }
    synth.samples
}

/// Builds the samples of one sound.
struct Synth<'a> {
    samples: Vec<f32>,
    /// The frame at which the next part begins.
    start: usize,
    place: f32,
    ring: f32,
    rng: &'a mut Rng,
}

impl Synth<'_> {
    fn seed_on_wood(&mut self, level: f32, force: f32) {
        let reach_hz = 1_300.0 + 4_200.0 * force;
        self.plank(0.17 * level, reach_hz, 1.0);
        // No two carved hollows are the same size.
        let hollow_hz = HOLLOW_HZ * (1.0 + 0.13 * (23.0 * self.place).sin());
        let hollow_hz = jitter(hollow_hz, 0.02, self.rng);
        self.mode(hollow_hz, 9.0, 0.16 * level);
        self.burst(reach_hz, 0.9, 0.45 * level);
        // The plank's higher modes are too many to count, and die away as noise.
        self.burst(1_700.0, 14.0, 0.07 * level);
    }

    fn seed_on_seed(&mut self, level: f32, force: f32) {
        self.clack(0.19 * level, 2_500.0 + 7_000.0 * force);
        // The seed below hands the blow on to the wood.
        self.plank(0.06 * level, 1_400.0, 1.0);
    }

    /// Fingers brush the hollow, and seeds jostle as they leave it.
    fn scoop(&mut self, level: f32) {
        let length = frames(0.13 * self.ring);
        let mut band = BandPass::new(jitter(1_100.0, 0.15, self.rng), 1.1);
        let samples = span(&mut self.samples, self.start, length);
        for (index, sample) in samples.iter_mut().enumerate() {
            let swell = (PI * (index as f32 / length as f32).sqrt()).sin().powi(2);
            *sample += 0.1 * level * swell * band.pass(Vec2::splat(noise(self.rng))).x;
        }
        self.plank(0.06 * level, 700.0, 1.0);
        for fading in [0.8, 1.0, 0.7, 0.45, 0.3] {
            self.start += frames(jitter(0.019, 0.7, self.rng) * self.ring);
            let level = jitter(0.13 * fading * level, 0.35, self.rng);
            self.clack(level, 4_000.0);
        }
    }

    /// Two seeds meet in the hand and are set down, one and two. A sweep climbs a little.
    fn capture(&mut self, level: f32, earlier: u8) {
        let pitch = 1.0 + 0.045 * f32::from(earlier.min(8));
        self.clack(0.1 * level, 6_000.0);
        for (after_s, weight, lower) in [(0.014, 0.6, 1.13), (0.078, 1.0, 1.0)] {
            self.start += frames(after_s);
            let level = weight * level;
            for (hz, decay_ms, share) in BLOCK {
                self.mode(hz * pitch * lower, decay_ms, 0.35 * share * level);
            }
            self.seed_on_wood(0.6 * level, 0.6);
        }
    }

    /// Two knocks on the block, a fourth apart.
    fn rising_knocks(&mut self, level: f32) {
        for pitch in [1.5, 2.0] {
            for (hz, decay_ms, share) in BLOCK {
                self.mode(hz * pitch, 2.0 * decay_ms, 0.2 * share * level);
            }
            self.start += frames(0.15);
        }
    }

    fn plank(&mut self, level: f32, reach_hz: f32, pitch: f32) {
        for (number, (hz, decay_ms, share)) in PLANK.into_iter().enumerate() {
            // A mode sounds as much as it moves at the place that is struck.
            let shape = (PI * (number as f32 + 2.5) * self.place - PI / 4.0).cos();
            let shape = (0.4 + 0.6 * shape.abs()).copysign(shape);
            let level = jitter(level * share * shape * reached(hz, reach_hz), 0.2, self.rng);
            let hz = jitter(hz * pitch, 0.015, self.rng);
            self.mode(hz, decay_ms, level);
        }
    }

    fn clack(&mut self, level: f32, reach_hz: f32) {
        let size = jitter(1.0, 0.14, self.rng);
        for (hz, decay_ms, share) in SHELL {
            let hz = jitter(hz * size, 0.04, self.rng);
            self.mode(hz, decay_ms, level * share * reached(hz, reach_hz));
        }
        self.burst(0.6 * reach_hz, 0.7, 1.2 * level);
    }

    /// A damped sine.
    fn mode(&mut self, hz: f32, decay_ms: f32, level: f32) {
        let decay_s = decay_ms / 1_000.0 * self.ring;
        let turn = Vec2::from_angle(TAU * hz / RATE_HZ) * decay_per_frame(decay_s);
        let mut phasor = Vec2::new(level, 0.0);
        for sample in span(&mut self.samples, self.start, audible(level, decay_s)) {
            *sample += phasor.y;
            phasor = turn.rotate(phasor);
        }
    }

    /// A band of noise that dies away.
    fn burst(&mut self, hz: f32, decay_ms: f32, mut level: f32) {
        let decay_s = decay_ms / 1_000.0 * self.ring;
        let decay = decay_per_frame(decay_s);
        let mut band = BandPass::new(hz, 0.8);
        for sample in span(&mut self.samples, self.start, audible(level, decay_s)) {
            *sample += level * band.pass(Vec2::splat(noise(self.rng))).x;
            level *= decay;
        }
    }
}

/// How much of a blow goes into a mode. A harder blow is a shorter one, so it reaches higher.
fn reached(hz: f32, reach_hz: f32) -> f32 {
    1.0 / (1.0 + (hz / reach_hz).powi(2))
}

/// For how many frames a decaying sound can be heard.
fn audible(level: f32, decay_s: f32) -> usize {
    frames(decay_s * (level.abs() / FAINTEST).ln())
}

/// These frames of a sound, which is lengthened to hold them.
fn span(samples: &mut Vec<f32>, start: usize, length: usize) -> &mut [f32] {
    samples.resize(samples.len().max(start + length), 0.0);
    &mut samples[start..start + length]
}
