//! Which tier is drawn: the one that was asked for, or the best that the machine keeps up with.

use std::time::Duration;

use bevy::prelude::*;
use bevy::render::renderer::RenderAdapterInfo;
use wgpu::DeviceType;

use super::{SceneChoice, SceneStatus};
pub use crate::app::common::tier::Tier;
use crate::app::platform::sleep::Pacing;
use crate::files::settings::Quality;

pub fn plugin(app: &mut App) {
    app.insert_resource(Tier::Low)
        .add_systems(PreUpdate, (choose, step_down).chain());
}

/// Slower than 25 frames a second. A display that is capped at 30 is not slow.
const SLOW_FRAME: Duration = Duration::from_millis(40);
/// Frames are judged this much at a time.
const TRIAL: Duration = Duration::from_secs(2);
/// Wayland says nothing of a hidden window, but lets it draw only about this often.
const HELD_BACK: Duration = Duration::from_millis(950);
/// One long stall is not a trial.
const FEWEST_FRAMES: u32 = 6;

impl Tier {
    /// The value that goes with this tier.
    pub fn pick<T>(self, low: T, medium: T, high: T) -> T {
        match self {
            Self::Low => low,
            Self::Medium => medium,
            Self::High => high,
        }
    }

    /// The tier to begin with on this kind of adapter.
    pub fn starting(quality: Quality, adapter: DeviceType) -> Self {
        match (quality, adapter) {
            (Quality::Low, _) | (Quality::Auto, DeviceType::Cpu) => Self::Low,
            (Quality::High, _) | (Quality::Auto, DeviceType::DiscreteGpu) => Self::High,
            (Quality::Medium | Quality::Auto, _) => Self::Medium,
        }
    }
}

/// Counts slow frames, to tell a slow machine from a hiccup.
#[derive(Debug, Default)]
pub struct Trial {
    elapsed: Duration,
    frames: u32,
    slow_frames: u32,
}

impl Trial {
    /// Takes one frame's time. True when that ends a trial in which most frames were slow.
    pub fn fails_with(&mut self, frame: Duration) -> bool {
        if frame >= HELD_BACK {
            return false;
        }
        self.elapsed += frame;
        self.frames += 1;
        self.slow_frames += u32::from(frame > SLOW_FRAME);
        if self.elapsed < TRIAL || self.frames < FEWEST_FRAMES {
            return false;
        }
        let ended = std::mem::take(self);
        2 * ended.slow_frames > ended.frames
    }
}

fn choose(
    choice: Res<SceneChoice>,
    adapter: Option<Res<RenderAdapterInfo>>,
    mut tier: ResMut<Tier>,
    mut chosen_for: Local<Option<Quality>>,
) {
    if chosen_for.replace(choice.quality) != Some(choice.quality) {
        let adapter = adapter.map_or(DeviceType::Cpu, |adapter| adapter.device_type);
        tier.set_if_neq(Tier::starting(choice.quality, adapter));
    }
}

fn step_down(
    choice: Res<SceneChoice>,
    pacing: Res<Pacing>,
    status: Res<SceneStatus>,
    time: Res<Time<Real>>,
    mut tier: ResMut<Tier>,
    mut trial: Local<Trial>,
    mut was_running: Local<bool>,
) {
    let running = choice.quality == Quality::Auto && pacing.is_continuous() && status.ready;
    // The first frame after a sleep has the sleep in its time.
    if std::mem::replace(&mut *was_running, running) && running && trial.fails_with(time.delta()) {
        let lower = tier.pick(Tier::Low, Tier::Low, Tier::Medium);
        tier.set_if_neq(lower);
    }
}
