//! Decides the tier and the pixel budget, from the player's choice, the adapter, earlier starts and
//! the frames' times. It touches no clock, disk or renderer.

use std::collections::BTreeMap;
use std::mem;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::trial::{Trial, Verdict};
use crate::app::common::tier::Tier;
use crate::app::platform::adapter::AdapterKind;
use crate::files::settings::Quality;

/// How many trials in a row must run at the full rate before the next preset is tried.
const TRIALS_BEFORE_STEP_UP: u32 = 3;
/// Each failure multiplies the wait before the next attempt by this.
const BACK_OFF: u32 = 8;

/// A tier, and the most pixels at which the scene is drawn. The cheaper is the lesser.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Preset {
    pub tier: Tier,
    pub pixels: u32,
}

impl Preset {
    /// What `auto` chooses from. The budgets just hold 1280×800, 1920×1200 and 2560×1600.
    const ALL: [Self; 6] = [
        Self::unlimited(Tier::Low),
        Self::new(Tier::Medium, 1_100_000),
        Self::new(Tier::Medium, 2_400_000),
        Self::new(Tier::Medium, 4_200_000),
        Self::new(Tier::High, 4_200_000),
        Self::unlimited(Tier::High),
    ];

    const fn new(tier: Tier, pixels: u32) -> Self {
        Self { tier, pixels }
    }

    pub const fn unlimited(tier: Tier) -> Self {
        Self::new(tier, u32::MAX)
    }

    fn first_on(adapter: AdapterKind) -> Self {
        match adapter {
            AdapterKind::Software => Self::ALL[0],
            AdapterKind::Other => Self::ALL[2],
            AdapterKind::Discrete => Self::ALL[4],
        }
    }

    /// What it comes to in a window of so many pixels.
    fn in_window(self, pixels: u32) -> Self {
        Self::new(self.tier, self.pixels.min(pixels))
    }
}

/// What is kept from one start to the next. The player's choice is no part of it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Remembered {
    /// All the rest holds only for the adapter of this name.
    adapter: String,
    /// Where `auto` starts.
    measured: Option<Preset>,
    /// How often the next preset up has been tried in vain.
    failed_probes: u32,
    /// A tier that was being built, and had not been drawn yet.
    unfinished: Option<Tier>,
    failed_starts: BTreeMap<Tier, FailedStarts>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct FailedStarts {
    count: u32,
    /// So many more starts keep below the tier.
    starts_left: u32,
}

#[derive(Debug)]
pub struct Tuner {
    adapter: AdapterKind,
    quality: Quality,
    remembered: Remembered,
    /// The highest tier of this run.
    limit: Tier,
    /// The highest tier that has been drawn in this run.
    proven: Tier,
    auto: Preset,
    /// `auto` has just stepped up, and stays only if the frames keep their full rate.
    is_probing: bool,
    trial: Trial,
    full_rate_trials: u32,
    /// In this run only, as another program may have been the cause.
    steps_down: u32,
}

impl Tuner {
    pub fn new(name: &str, adapter: AdapterKind, quality: Quality, mut last: Remembered) -> Self {
        if last.adapter != name {
            last = Remembered {
                adapter: name.to_owned(),
                ..Remembered::default()
            };
        }
        if let Some(tier) = last.unfinished.take() {
            let failed = last.failed_starts.entry(tier).or_default();
            failed.starts_left = BACK_OFF.saturating_pow(failed.count);
            failed.count = failed.count.saturating_add(1);
        }
        let mut limit = Tier::High;
        for (tier, failed) in &mut last.failed_starts {
            if failed.starts_left > 0 {
                failed.starts_left -= 1;
                limit = limit.min(tier.pick(Tier::Low, Tier::Low, Tier::Medium));
            }
        }
        let measured = last.measured.filter(|it| Preset::ALL.contains(it));
        let wanted = measured.unwrap_or(Preset::first_on(adapter));
        let allowed = Preset::ALL.into_iter().rfind(|it| it.tier <= limit);
        Self {
            adapter,
            quality,
            remembered: last,
            limit,
            proven: Tier::Low,
            auto: allowed.map_or(wanted, |allowed| allowed.min(wanted)),
            is_probing: false,
            trial: Trial::default(),
            full_rate_trials: 0,
            steps_down: 0,
        }
    }

    /// What to draw. A tier that the player has chosen is drawn at the window's resolution.
    pub fn preset(&self) -> Preset {
        self.chosen()
            .map_or(self.auto, |tier| Preset::unlimited(tier.min(self.limit)))
    }

    /// Whether the player gets less than they chose, because an earlier start failed.
    pub fn is_below_choice(&self) -> bool {
        self.chosen().is_some_and(|tier| tier > self.limit)
    }

    pub fn remembered(&self) -> &Remembered {
        &self.remembered
    }

    fn chosen(&self) -> Option<Tier> {
        match self.quality {
            Quality::Auto => None,
            Quality::Low => Some(Tier::Low),
            Quality::Medium => Some(Tier::Medium),
            Quality::High => Some(Tier::High),
        }
    }

    /// A new choice is obeyed, whatever has failed before.
    pub fn choose(&mut self, quality: Quality) {
        if mem::replace(&mut self.quality, quality) != quality {
            (self.limit, self.trial) = (Tier::High, Trial::default());
        }
    }

    /// The preset's scene is being built. If the program ends now, its start has failed.
    pub fn loading(&mut self) {
        self.remembered.unfinished = Some(self.preset().tier).filter(|&tier| tier > self.proven);
        self.trial = Trial::default();
    }

    /// The preset's scene has been drawn.
    pub fn drawn(&mut self) {
        self.proven = self.proven.max(self.preset().tier);
        self.remembered.unfinished = None;
        (self.remembered.failed_starts).retain(|&tier, _| tier > self.proven);
    }

    /// Takes the time of a frame that followed another with no sleep between.
    pub fn time_frame(&mut self, frame: Duration, window_pixels: u32, has_focus: bool) {
        if self.quality != Quality::Auto || self.adapter == AdapterKind::Software {
            return;
        }
        let Some(verdict) = self.trial.add(frame, has_focus) else {
            return;
        };
        let earlier_trials = mem::take(&mut self.full_rate_trials);
        let now = self.auto.in_window(window_pixels);
        let presets = || Preset::ALL.into_iter();
        let lower = presets().rfind(|it| it.in_window(window_pixels) < now);
        let lower = lower.unwrap_or(self.auto);
        let higher = presets().find(|it| it.in_window(window_pixels) > now);
        let failed_probes = self.remembered.failed_probes;
        match (verdict, mem::take(&mut self.is_probing)) {
            (Verdict::FullRate, true) => self.settle_on(self.auto, 0),
            (_, true) => self.settle_on(lower, failed_probes.saturating_add(1)),
            (Verdict::VerySlow, _) => self.step_down(Preset::ALL[0]),
            (Verdict::Slow, _) => self.step_down(lower),
            (Verdict::Fair, _) => {}
            (Verdict::FullRate, _) => {
                let wait = BACK_OFF.saturating_pow(failed_probes.saturating_add(self.steps_down));
                if earlier_trials + 1 < wait.saturating_mul(TRIALS_BEFORE_STEP_UP) {
                    self.full_rate_trials = earlier_trials + 1;
                } else if let Some(higher) = higher.filter(|it| it.tier <= self.limit) {
                    (self.auto, self.is_probing) = (higher, true);
                }
            }
        }
    }

    fn step_down(&mut self, to: Preset) {
        if to < self.auto {
            self.steps_down += 1;
            self.settle_on(to, 0);
        }
    }

    fn settle_on(&mut self, preset: Preset, failed_probes: u32) {
        self.auto = preset;
        self.remembered.measured = Some(preset);
        self.remembered.failed_probes = failed_probes;
    }
}
