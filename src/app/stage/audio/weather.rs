//! Wind and rain, made afresh as they sound, so that they never repeat.

use std::f32::consts::TAU;

use bevy::math::FloatExt;
use fastrand::Rng;

use super::RATE_HZ;
use super::filter::{BandPass, StereoSample, decay_per_frame, frames, jitter, noise, panned};

/// How often the wind's filters follow its strength.
const RETUNE_FRAMES: u32 = 256;

/// Noise that is different in each ear, and so seems to come from all round.
fn wide_noise(rng: &mut Rng) -> StereoSample {
    StereoSample::new(noise(rng), noise(rng))
}

/// A value that glides from one random level between 0 and 1 to the next.
struct RandomWalk {
    from: f32,
    to: f32,
    progress: f32,
    usual_s: f32,
    this_s: f32,
}

impl RandomWalk {
    fn new(usual_s: f32) -> Self {
        Self {
            from: 0.3,
            to: 0.6,
            progress: 0.0,
            usual_s,
            this_s: usual_s,
        }
    }

    fn advance(&mut self, seconds: f32, rng: &mut Rng) -> f32 {
        self.progress += seconds / self.this_s;
        if self.progress >= 1.0 {
            (self.from, self.to, self.progress) = (self.to, rng.f32(), 0.0);
            self.this_s = jitter(self.usual_s, 0.5, rng);
        }
        let eased = self.progress * self.progress * (3.0 - 2.0 * self.progress);
        self.from.lerp(self.to, eased)
    }
}

/// A breeze over a hill: a low rush that rises in pitch with each gust, and leaves at its height.
pub struct Wind {
    gust: RandomWalk,
    flutter: RandomWalk,
    bearing: RandomWalk,
    rush: [BandPass; 2],
    leaves: [BandPass; 2],
    rush_level: StereoSample,
    leaves_level: StereoSample,
    until_retune: u32,
}

impl Wind {
    pub fn new() -> Self {
        Self {
            gust: RandomWalk::new(3.5),
            flutter: RandomWalk::new(0.22),
            bearing: RandomWalk::new(6.0),
            rush: [BandPass::default(); 2],
            leaves: [BandPass::new(3_200.0, 0.7); 2],
            rush_level: StereoSample::ZERO,
            leaves_level: StereoSample::ZERO,
            until_retune: 0,
        }
    }

    pub fn next(&mut self, rng: &mut Rng) -> StereoSample {
        if self.until_retune == 0 {
            self.retune(rng);
        }
        self.until_retune -= 1;
        through(&mut self.rush, wide_noise(rng)) * self.rush_level
            + through(&mut self.leaves, wide_noise(rng)) * self.leaves_level
    }

    fn retune(&mut self, rng: &mut Rng) {
        let seconds = RETUNE_FRAMES as f32 / RATE_HZ;
        let gust = self.gust.advance(seconds, rng);
        let flutter = self.flutter.advance(seconds, rng);
        let ears = panned(self.bearing.advance(seconds, rng) - 0.5);
        let centre_hz = 210.0 + 380.0 * gust + 40.0 * flutter;
        self.rush[0].tune(centre_hz, 0.5);
        self.rush[1].tune(centre_hz, 0.8 + gust);
        self.rush_level = ears * (0.3 + 0.7 * gust);
        self.leaves_level = ears * 0.09 * gust * gust * (0.4 + flutter);
        self.until_retune = RETUNE_FRAMES;
    }
}

fn through(bands: &mut [BandPass], input: StereoSample) -> StereoSample {
    bands.iter_mut().fold(input, |sound, band| band.pass(sound))
}

/// Rain heard from under an eave: a far wash, a dull patter on thatch, splashes and drips.
pub struct Rain {
    shower: RandomWalk,
    wash: [BandPass; 2],
    thatch: Patter,
    ground: Patter,
    drips: [Drip; 3],
}

impl Rain {
    pub fn new() -> Self {
        Self {
            shower: RandomWalk::new(5.0),
            wash: [BandPass::new(1_100.0, 0.35), BandPass::new(1_900.0, 0.35)],
            thatch: Patter::new(170.0, 520.0, 0.005),
            ground: Patter::new(55.0, 3_200.0, 0.0016),
            drips: [
                Drip::new(-0.7, 1_050.0, 1.3),
                Drip::new(0.15, 1_900.0, 2.9),
                Drip::new(0.75, 1_400.0, 1.9),
            ],
        }
    }

    pub fn next(&mut self, rng: &mut Rng) -> StereoSample {
        let heaviness = 0.7 + 0.5 * self.shower.advance(1.0 / RATE_HZ, rng);
        let drips: StereoSample = self.drips.iter_mut().map(|drip| drip.next(rng)).sum();
        through(&mut self.wash, wide_noise(rng)) * 0.06 * heaviness
            + self.thatch.next(heaviness, rng) * 0.7
            + self.ground.next(heaviness, rng) * 0.5
            + drips * 0.2
    }
}

/// Drops that fall at random on one surface, each a puff of noise. Most are faint.
struct Patter {
    chance_per_frame: f32,
    decay: f32,
    level: StereoSample,
    bands: [BandPass; 2],
}

impl Patter {
    /// Keeps the level from sinking to where arithmetic turns slow.
    const FLOOR: f32 = 1e-6;

    fn new(drops_per_s: f32, centre_hz: f32, decay_s: f32) -> Self {
        Self {
            chance_per_frame: drops_per_s / RATE_HZ,
            decay: decay_per_frame(decay_s),
            level: StereoSample::ZERO,
            bands: [BandPass::new(centre_hz, 0.6); 2],
        }
    }

    fn next(&mut self, heaviness: f32, rng: &mut Rng) -> StereoSample {
        if rng.f32() < self.chance_per_frame * heaviness {
            self.level += panned(noise(rng)) * rng.f32().powi(3);
        }
        self.level = self.level * self.decay + Self::FLOOR;
        through(&mut self.bands, self.level * noise(rng))
    }
}

/// A place where the eave drips into a puddle. The bubble that a drip traps rises in pitch.
struct Drip {
    ears: StereoSample,
    usual_hz: f32,
    usual_gap_s: f32,
    wait: usize,
    hz: f32,
    phase: f32,
    level: f32,
    decay: f32,
}

impl Drip {
    const RISE_PER_S: f32 = 11.0;
    const FAINTEST: f32 = 1e-3;

    fn new(pan: f32, usual_hz: f32, usual_gap_s: f32) -> Self {
        Self {
            ears: panned(pan),
            usual_hz,
            usual_gap_s,
            wait: frames(usual_gap_s),
            hz: usual_hz,
            phase: 0.0,
            level: 0.0,
            decay: decay_per_frame(14.0 / usual_hz),
        }
    }

    fn next(&mut self, rng: &mut Rng) -> StereoSample {
        if self.wait == 0 {
            self.wait = frames(jitter(self.usual_gap_s, 0.45, rng));
            self.hz = jitter(self.usual_hz, 0.22, rng);
            (self.phase, self.level) = (0.0, jitter(0.6, 0.65, rng));
        }
        self.wait -= 1;
        if self.level < Self::FAINTEST {
            return StereoSample::ZERO;
        }
        self.hz *= 1.0 + Self::RISE_PER_S / RATE_HZ;
        self.phase += TAU * self.hz / RATE_HZ;
        self.level *= self.decay;
        self.ears * self.level * self.phase.sin()
    }
}
