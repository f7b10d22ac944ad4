//! Whether the hand is running, and how fast: the spectator's playback controls.

use bevy::prelude::*;

use crate::app::events::PlaybackRequested;

const SLOWEST_RATE: f32 = 0.25;
const FASTEST_RATE: f32 = 8.0;
/// The pause before and after a dramatic move, in which a director's camera comes in and goes out.
const CAMERA_PAUSE_SECS: f32 = 1.6;
/// At a faster playback there is no such pause, as any travelling would be a blur.
const FASTEST_DIRECTED_RATE: f32 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Flow {
    Running,
    Paused,
    ToEndOfLap,
    ToEndOfMove,
}

#[derive(Resource, Debug)]
pub struct Playback {
    pub(super) flow: Flow,
    /// Steps that were asked for while another was still being shown.
    queued_steps: u32,
    rate: f32,
    is_directed: bool,
}

impl Default for Playback {
    fn default() -> Self {
        Self {
            flow: Flow::Running,
            queued_steps: 0,
            rate: 1.0,
            is_directed: false,
        }
    }
}

impl Playback {
    pub fn is_paused(&self) -> bool {
        self.flow == Flow::Paused
    }

    /// Whether it is running only as far as one lap or move.
    pub fn is_stepping(&self) -> bool {
        matches!(self.flow, Flow::ToEndOfLap | Flow::ToEndOfMove)
    }

    /// From ¼ to 8.
    pub fn rate(&self) -> f32 {
        self.rate
    }

    /// How long a dramatic move waits before it begins, and after it ends.
    pub fn camera_pause_secs(&self) -> f32 {
        if self.is_directed && self.rate <= FASTEST_DIRECTED_RATE {
            CAMERA_PAUSE_SECS
        } else {
            0.0
        }
    }

    /// Takes one queued step, for which the move being shown is cut short.
    pub(super) fn take_queued_step(&mut self) -> bool {
        let is_queued = self.queued_steps > 0;
        self.queued_steps -= u32::from(is_queued);
        is_queued
    }

    pub(super) fn stop_stepping(&mut self) {
        self.queued_steps = 0;
        if self.is_stepping() {
            self.flow = Flow::Paused;
        }
    }

    pub(super) fn change(&mut self, request: PlaybackRequested) {
        match request {
            PlaybackRequested::StepMove if self.flow == Flow::ToEndOfMove => self.queued_steps += 1,
            PlaybackRequested::Finish => self.stop_stepping(),
            PlaybackRequested::TogglePause if self.flow == Flow::Running => {
                self.flow = Flow::Paused
            }
            PlaybackRequested::TogglePause => self.flow = Flow::Running,
            PlaybackRequested::Pause => self.flow = Flow::Paused,
            PlaybackRequested::StepLap => self.flow = Flow::ToEndOfLap,
            PlaybackRequested::StepMove => self.flow = Flow::ToEndOfMove,
            PlaybackRequested::Faster => self.rate = (self.rate * 2.0).min(FASTEST_RATE),
            PlaybackRequested::Slower => self.rate = (self.rate / 2.0).max(SLOWEST_RATE),
            PlaybackRequested::Reset => (self.flow, self.rate) = (Flow::Running, 1.0),
            PlaybackRequested::Directed(is_directed) => self.is_directed = is_directed,
            PlaybackRequested::StepIfPaused if self.is_paused() => self.flow = Flow::ToEndOfMove,
            PlaybackRequested::StepIfPaused => {}
        }
        if self.flow != Flow::ToEndOfMove {
            self.queued_steps = 0;
        }
    }
}
