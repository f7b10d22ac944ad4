//! Blends cues and weather into one stream that stays clear and never clips, however busy.

use fastrand::Rng;

use super::filter::{StereoSample, decay_per_frame, frames, jitter, panned};
use super::weather::{Rain, Wind};
use super::{Cue, RATE_HZ, Sound, knocks};
use crate::files::settings::{Place, Settings};

const VOICE_LIMIT: usize = 16;
/// The board is in front of the listener, so nothing is heard in one ear alone.
const STEREO_WIDTH: f32 = 0.7;
/// Cues come in bunches, a frame's worth at a time, and are spread out by about this much.
const SPACING_S: f32 = 0.012;
/// A sound that would be later than this is left out.
const LATEST_S: f32 = 0.06;
/// For how long a sound counts towards the crowd.
const CROWD_MEMORY_S: f32 = 0.25;
/// The limiter leaves all that is below its knee alone, and lets nothing past its ceiling (-1 dB).
const KNEE: f32 = 0.6;
const CEILING: f32 = 0.89;
/// How long a level takes to go all the way from 0 to 1.
const KNOCKS_FADE_S: f32 = 0.03;
const WEATHER_FADE_S: f32 = 2.5;

/// How loud each part is, from 0 to 1, as a slider would have it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Levels {
    pub knocks: f32,
    pub wind: f32,
    pub rain: f32,
    /// Silences everything at once, where the weather would take its time.
    pub muted: bool,
}

impl Levels {
    /// The weather is heard only while the scene is `animated`, and never over speech.
    pub fn new(settings: &Settings, place: Place, animated: bool) -> Self {
        let weather = if animated && !settings.speech {
            settings.ambience
        } else {
            0.0
        };
        let (wind, rain) = match place {
            Place::Mora => (weather, 0.0),
            Place::Veranda => (0.6 * weather, weather),
        };
        Self {
            knocks: settings.volume,
            wind,
            rain,
            muted: settings.muted,
        }
    }
}

/// Turns cues into frames. With nothing to play it does no arithmetic at all.
pub struct Mixer {
    voices: Vec<Voice>,
    /// Frames until the next cue may start.
    busy_for: usize,
    /// The energy of recent cues, in which a full drop counts 1.
    crowd: f32,
    master: Fader,
    knocks: Fader,
    wind: (Wind, Fader),
    rain: (Rain, Fader),
    rng: Rng,
}

impl Mixer {
    pub fn new(levels: Levels, seed: u64) -> Self {
        let mut mixer = Self {
            voices: Vec::with_capacity(VOICE_LIMIT),
            busy_for: 0,
            crowd: 0.0,
            master: Fader::new(KNOCKS_FADE_S),
            knocks: Fader::new(KNOCKS_FADE_S),
            wind: (Wind::new(), Fader::new(WEATHER_FADE_S)),
            rain: (Rain::new(), Fader::new(WEATHER_FADE_S)),
            rng: Rng::with_seed(seed),
        };
        mixer.set_levels(levels);
        mixer.master.arrive();
        mixer.knocks.arrive();
        mixer
    }

    pub fn set_levels(&mut self, levels: Levels) {
        self.master.aim(if levels.muted { 0.0 } else { 1.0 });
        self.knocks.aim(levels.knocks);
        self.wind.1.aim(levels.wind);
        self.rain.1.aim(levels.rain);
    }

    /// Starts a sound, unless others would drown it. In a crowd it is softer and drier.
    pub fn play(&mut self, cue: Cue) {
        let cue = Cue {
            force: within(cue.force, 0.0, 1.0),
            place: within(cue.place, 0.0, 1.0),
            pan: within(cue.pan, -1.0, 1.0),
            ..cue
        };
        let is_late = self.busy_for > frames(LATEST_S);
        let is_drowned = cue.force <= 0.5 * self.crowd / (self.crowd + 3.0);
        let is_capture = matches!(cue.sound, Sound::Capture { .. });
        if self.master.is_shut() || self.knocks.is_shut() || (is_late || is_drowned) && !is_capture
        {
            return;
        }
        let room = 1.0 / (1.0 + self.crowd / 4.0).sqrt();
        let room = if is_capture { room.sqrt() } else { room };
        let voice = Voice {
            samples: knocks::render(cue, room, &mut self.rng).into_iter(),
            wait: self.busy_for.min(frames(LATEST_S)),
            ears: panned(cue.pan * STEREO_WIDTH) * room,
        };
        self.busy_for = voice.wait + frames(jitter(SPACING_S, 0.35, &mut self.rng));
        self.crowd += cue.force * cue.force;
        if self.voices.len() == VOICE_LIMIT {
            // The one nearest its end is the faintest.
            self.voices.sort_by_key(|voice| voice.samples.len());
            self.voices.swap_remove(0);
        }
        self.voices.push(voice);
    }

    /// How many cues are sounding.
    pub fn voices(&self) -> usize {
        self.voices.len()
    }

    /// Fills `block` with what comes next.
    pub fn render(&mut self, block: &mut [StereoSample]) {
        block.fill(StereoSample::ZERO);
        self.busy_for = self.busy_for.saturating_sub(block.len());
        self.crowd *= decay_per_frame(CROWD_MEMORY_S).powi(block.len() as i32);
        let is_calm = self.wind.1.is_shut() && self.rain.1.is_shut();
        if self.master.is_shut() || is_calm && self.voices() == 0 {
            self.voices.clear();
            self.master.arrive();
            self.knocks.arrive();
            return;
        }
        self.voices.retain_mut(|voice| voice.add_to(block));
        for frame in block {
            *frame *= self.knocks.next();
            if !self.wind.1.is_shut() {
                *frame += self.wind.0.next(&mut self.rng) * self.wind.1.next();
            }
            if !self.rain.1.is_shut() {
                *frame += self.rain.0.next(&mut self.rng) * self.rain.1.next();
            }
            *frame = (*frame * self.master.next()).map(limit);
        }
    }
}

/// Clamps a value, and takes one that is not a number (as from a window of no width) for 0.
fn within(value: f32, least: f32, most: f32) -> f32 {
    if value.is_nan() {
        0.0
    } else {
        value.clamp(least, most)
    }
}

fn limit(sample: f32) -> f32 {
    const HEADROOM: f32 = CEILING - KNEE;
    let excess = sample.abs() - KNEE;
    if excess <= 0.0 {
        return sample;
    }
    (KNEE + HEADROOM * (excess / HEADROOM).tanh()).copysign(sample)
}

/// A cue that is sounding, or is about to.
struct Voice {
    samples: std::vec::IntoIter<f32>,
    wait: usize,
    ears: StereoSample,
}

impl Voice {
    /// Gives whether there is more of it.
    fn add_to(&mut self, block: &mut [StereoSample]) -> bool {
        let waited = self.wait.min(block.len());
        self.wait -= waited;
        for (frame, sample) in block[waited..].iter_mut().zip(&mut self.samples) {
            *frame += self.ears * sample;
        }
        self.samples.len() > 0
    }
}

/// A level that glides, since a jump would click.
struct Fader {
    level: f32,
    target: f32,
    step: f32,
}

impl Fader {
    fn new(fade_s: f32) -> Self {
        Self {
            level: 0.0,
            target: 0.0,
            step: 1.0 / (fade_s * RATE_HZ),
        }
    }

    fn aim(&mut self, target: f32) {
        self.target = within(target, 0.0, 1.0);
    }

    fn arrive(&mut self) {
        self.level = self.target;
    }

    fn is_shut(&self) -> bool {
        self.level == 0.0 && self.target == 0.0
    }

    /// The next frame's gain: the level squared, which the ear takes as even steps.
    fn next(&mut self) -> f32 {
        self.level += (self.target - self.level).clamp(-self.step, self.step);
        self.level * self.level
    }
}
