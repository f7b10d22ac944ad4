//! Input: turns the mouse, touch and the keyboard into requests.

mod board;
mod gestures;
mod keys;
mod picking;

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::events::Phase;
use crate::game::Awa;
pub use picking::pick;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<WindowEvent>()
        .add_message::<Intent>()
        .init_resource::<Pointing>()
        .init_resource::<Activity>()
        .add_systems(
            Update,
            (note_activity, gestures::read, keys::read, board::act)
                .chain()
                .in_set(Phase::Input),
        );
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Mouse,
    Touch,
    Keyboard,
}

/// The awa that the player is considering.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pointing {
    pub awa: Option<Awa>,
    pub device: Device,
}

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

/// What a gesture or a key means for the board.
#[derive(Message, Clone, Copy, Debug)]
enum Intent {
    Point(Pointing),
    /// A click, a tap or a key, on an awa or on nothing.
    Choose(Pointing),
}

fn note_activity(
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
