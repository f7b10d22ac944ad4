//! Whether the hand is running, and how fast: the spectator's transport.

use bevy::prelude::*;

use crate::app::events::{Phase, PlaybackRequested};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Playback>()
        .add_systems(Update, obey.in_set(Phase::Animation));
}

const SLOWEST_RATE: f32 = 0.25;
const FASTEST_RATE: f32 = 8.0;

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
    rate: f32,
}

impl Default for Playback {
    fn default() -> Self {
        Self {
            flow: Flow::Running,
            rate: 1.0,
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
}

fn obey(mut requests: MessageReader<PlaybackRequested>, mut playback: ResMut<Playback>) {
    for request in requests.read() {
        match request {
            PlaybackRequested::TogglePause if playback.flow == Flow::Running => {
                playback.flow = Flow::Paused;
            }
            PlaybackRequested::TogglePause => playback.flow = Flow::Running,
            PlaybackRequested::Pause => playback.flow = Flow::Paused,
            PlaybackRequested::StepLap => playback.flow = Flow::ToEndOfLap,
            PlaybackRequested::StepMove => playback.flow = Flow::ToEndOfMove,
            PlaybackRequested::Faster => playback.rate = (playback.rate * 2.0).min(FASTEST_RATE),
            PlaybackRequested::Slower => playback.rate = (playback.rate / 2.0).max(SLOWEST_RATE),
            PlaybackRequested::Reset => *playback = Playback::default(),
            PlaybackRequested::Finish => {}
        }
    }
}
