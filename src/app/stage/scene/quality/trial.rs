//! Judges frame times a few seconds at a time, to tell a slow machine from a hiccup.

use std::time::Duration;

/// A display of 50 or 60 frames a second is kept up with.
const FULL_RATE: Duration = Duration::from_millis(21);
/// Slower than 25 frames a second. A display that is capped at 30 is not slow.
const SLOW: Duration = Duration::from_millis(40);
const VERY_SLOW: Duration = Duration::from_millis(400);
/// This many very slow frames in a row end a trial at once.
const VERY_SLOW_RUN: u32 = 3;
/// Wayland says nothing of a hidden window, but lets it draw only about this often.
const THROTTLED: Duration = Duration::from_millis(950);
const LENGTH: Duration = Duration::from_secs(2);
/// One long stall is not a trial.
const FEWEST_FRAMES: u32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    VerySlow,
    Slow,
    /// Playable, but below the display's usual rate.
    Fair,
    FullRate,
}

#[derive(Debug, Default)]
pub struct Trial {
    elapsed: Duration,
    frames: u32,
    below_full_rate: u32,
    slow: u32,
    very_slow_run: u32,
}

impl Trial {
    /// Takes one frame's time, and gives a verdict if that ends the trial.
    pub fn add(&mut self, frame: Duration, has_focus: bool) -> Option<Verdict> {
        if frame >= THROTTLED && !has_focus {
            return None;
        }
        self.elapsed += frame;
        self.frames += 1;
        self.below_full_rate += u32::from(frame > FULL_RATE);
        self.slow += u32::from(frame > SLOW);
        self.very_slow_run = match frame > VERY_SLOW {
            true => self.very_slow_run + 1,
            false => 0,
        };
        let verdict = match self.frames {
            _ if self.very_slow_run == VERY_SLOW_RUN => Verdict::VerySlow,
            frames if frames < FEWEST_FRAMES || self.elapsed < LENGTH => return None,
            frames if 2 * self.slow > frames => Verdict::Slow,
            frames if 4 * self.below_full_rate > frames => Verdict::Fair,
            _ => Verdict::FullRate,
        };
        *self = Self::default();
        Some(verdict)
    }
}
