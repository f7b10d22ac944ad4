//! Input: turns the mouse, touch and the keyboard into requests.

mod access_keys;
mod activity;
mod board;
mod keyboard;
mod keys;
mod mouse;
mod picking;
mod pointer;
mod staff;
mod study_keys;
mod touch;

use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::common::pointing::Pointing;
use super::events::{FrameRequested, Phase};
use super::platform::sleep::request_frames_while;

pub use activity::Activity;
pub use picking::pick;
pub use staff::STAFF_HOLD;

pub(super) fn plugin(app: &mut App) {
    let systems = (
        mouse::read_mouse,
        touch::read_fingers,
        activity::track_activity,
        pointer::hide_cursor,
        keys::read_keys,
        staff::detect_corner_hold,
        board::point_and_choose,
    );
    app.add_message::<WindowEvent>()
        .init_resource::<Pointing>()
        .init_resource::<Activity>()
        .add_systems(Update, systems.chain().in_set(Phase::Input));
    request_frames_while(app, FrameRequested::AtOnce, |activity: Res<Activity>| {
        activity.just_now()
    });
}
