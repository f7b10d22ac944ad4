//! Whether anybody is there.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::WindowEvent;

/// When somebody last touched anything.
#[derive(Resource, Debug, Default)]
pub struct Activity {
    idle: Duration,
    just_now: bool,
}

impl Activity {
    pub fn idle(&self) -> Duration {
        self.idle
    }

    /// Whether there was input in this frame.
    pub fn just_now(&self) -> bool {
        self.just_now
    }
}

pub(super) fn note_activity(
    time: Res<Time<Real>>,
    mut events: MessageReader<WindowEvent>,
    mut activity: ResMut<Activity>,
) {
    let inputs = events.read().filter(|event| match event {
        // A window that opens under the pointer reports a position, but no motion.
        WindowEvent::CursorMoved(moved) => moved.delta.is_some_and(|delta| delta != Vec2::ZERO),
        WindowEvent::MouseButtonInput(_)
        | WindowEvent::MouseWheel(_)
        | WindowEvent::TouchInput(_)
        | WindowEvent::KeyboardInput(_) => true,
        _ => false,
    });
    activity.just_now = inputs.count() > 0;
    activity.idle = if activity.just_now {
        Duration::ZERO
    } else {
        activity.idle + time.delta()
    };
}
