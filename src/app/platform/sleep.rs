//! Draws frames only while something asks for them, and otherwise sleeps until the next input.

use std::time::Duration;

use bevy::prelude::*;
use bevy::time::TimeReceiver;
use bevy::winit::{UpdateMode, WinitSettings};

use super::kiosk::Kiosk;
use super::monitors::WindowVisibility;
use super::worker::JobCounter;
use crate::app::events::FrameRequested;

pub fn plugin(app: &mut App) {
    // With this, a frame's time is when the last one was drawn, which may be a whole sleep ago.
    app.world_mut().remove_resource::<TimeReceiver>();
    app.init_resource::<Pacing>()
        .add_systems(Last, (time_frames, pace_frames).chain());
}

/// Frames go on for a moment after the last change, so that all of it reaches the screen.
const FRAMES_AFTER_CHANGE: u8 = 4;
const SLOW_INTERVAL: Duration = Duration::from_millis(50);
const POLL: Duration = Duration::from_millis(100);
/// The exhibit counts idle seconds, and must keep up its heartbeat.
const EXHIBIT_SLEEP: Duration = Duration::from_millis(900);
const SLEEP: Duration = Duration::from_secs(10);
/// The most game time that one frame may bring: enough for 4 frames a second.
const LONGEST_FRAME: Duration = Duration::from_millis(250);
/// Time spent asleep is not game time, or whatever wakes the game would start with a jump.
const WAKING_FRAME: Duration = Duration::from_millis(16);

#[derive(Resource, Debug, Default)]
pub struct Pacing {
    frames_left: u8,
    was_working: bool,
    /// A running mean of the frames that had no sleep before them.
    usual_frame: Duration,
}

impl Pacing {
    /// Whether frames follow one another with no sleep between, so that their time means something.
    pub fn is_continuous(&self) -> bool {
        self.frames_left > 0
    }
}

/// Sends this request in every frame that ends with the condition true.
pub fn request_frames_while<M>(
    app: &mut App,
    request: FrameRequested,
    condition: impl SystemCondition<M>,
) {
    let send = move |mut requests: MessageWriter<FrameRequested>| _ = requests.write(request);
    app.add_systems(Last, send.run_if(condition).before(pace_frames));
}

fn time_frames(winit: Res<WinitSettings>, time: Res<Time<Real>>, mut pacing: ResMut<Pacing>) {
    if winit.focused_mode == UpdateMode::Continuous {
        pacing.usual_frame = (3 * pacing.usual_frame + time.delta()) / 4;
    }
}

pub fn pace_frames(
    mut requests: MessageReader<FrameRequested>,
    job_counter: Res<JobCounter>,
    kiosk: Option<Res<Kiosk>>,
    visibility: Res<WindowVisibility>,
    mut pacing: ResMut<Pacing>,
    mut winit: ResMut<WinitSettings>,
    mut time: ResMut<Time<Virtual>>,
) {
    let (mut requests, mut longest_sleep) = (Vec::from_iter(requests.read().copied()), SLEEP);
    requests.retain(|request| match *request {
        FrameRequested::After(wait) => {
            longest_sleep = longest_sleep.min(wait);
            false
        }
        _ => true,
    });
    let is_working = job_counter.is_busy();
    let has_just_finished = std::mem::replace(&mut pacing.was_working, is_working) && !is_working;
    pacing.frames_left = if visibility.is_hidden {
        // The game goes on at a low rate, and these frames are not timed.
        0
    } else if has_just_finished || requests.contains(&FrameRequested::AtOnce) {
        FRAMES_AFTER_CHANGE
    } else {
        pacing.frames_left.saturating_sub(1)
    };

    // After a sleep a browser renders twice for one picture, so a slow one would save nothing.
    let is_too_slow_to_sleep =
        cfg!(target_arch = "wasm32") && pacing.usual_frame > SLOW_INTERVAL && !visibility.is_hidden;

    let sleep = UpdateMode::reactive_low_power;
    let (mode, longest) = match kiosk {
        _ if pacing.is_continuous() => (UpdateMode::Continuous, LONGEST_FRAME),
        _ if !requests.is_empty() && is_too_slow_to_sleep => {
            (UpdateMode::Continuous, LONGEST_FRAME)
        }
        _ if !requests.is_empty() => (sleep(SLOW_INTERVAL), LONGEST_FRAME),
        _ if is_working => (sleep(POLL), LONGEST_FRAME),
        Some(_) => (sleep(EXHIBIT_SLEEP), WAKING_FRAME),
        None => (sleep(longest_sleep), WAKING_FRAME),
    };
    (winit.focused_mode, winit.unfocused_mode) = (mode, mode);
    time.set_max_delta(longest);
}
