//! Tracks the time since the last input.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::keyboard::{Held, Keyboard};
use crate::app::events::{FingerAction, FingerEvent};
use crate::app::platform::speech::Speech;

/// When somebody last touched anything.
#[derive(Resource, Debug, Default)]
pub struct Activity {
    idle: Duration,
    just_now: bool,
    has_pressed: bool,
}

impl Activity {
    pub fn idle(&self) -> Duration {
        self.idle
    }

    /// Whether there was input in this frame.
    pub fn just_now(&self) -> bool {
        self.just_now
    }

    /// Whether a click, a tap or a plain key ended in this frame. Moving the mouse does not count.
    pub fn has_pressed(&self) -> bool {
        self.has_pressed
    }
}

pub(super) fn track_activity(
    time: Res<Time<Real>>,
    speech: Res<Speech>,
    mut events: MessageReader<WindowEvent>,
    mut fingers: MessageReader<FingerEvent>,
    mut keyboard: Local<Keyboard>,
    mut activity: ResMut<Activity>,
) {
    let (mut has_moved, mut is_touched) = (false, false);
    (activity.just_now, activity.has_pressed) = (false, false);
    for event in events.read() {
        let is_press = match event {
            WindowEvent::CursorMoved(moved) => {
                // A window that opens under the pointer reports a position, but no motion.
                has_moved |= moved.delta.is_some_and(|by| by != Vec2::ZERO);
                continue;
            }
            WindowEvent::TouchInput(_) => {
                is_touched = true;
                continue;
            }
            WindowEvent::MouseWheel(_) => false,
            WindowEvent::MouseButtonInput(input) => !input.state.is_pressed(),
            WindowEvent::KeyboardInput(input) => keyboard
                .read(input)
                .is_some_and(|stroke| stroke.held == Held::Nothing),
            _ => continue,
        };
        activity.just_now = true;
        activity.has_pressed |= is_press;
    }
    // X11 moves the cursor along with the first finger, which may only be resting.
    activity.just_now |= has_moved && !is_touched;
    for finger in fingers.read() {
        activity.just_now = true;
        activity.has_pressed |=
            matches!(finger.action, FingerAction::Tapped | FingerAction::Lifted);
    }
    activity.idle = if activity.just_now {
        Duration::ZERO
    } else if speech.is_speaking() {
        // Whoever listens to a long card is still there.
        activity.idle
    } else {
        activity.idle + time.delta()
    };
}
