//! Input: turns the mouse, touch and the keyboard into requests.

mod access_keys;
mod activity;
mod board;
mod gestures;
mod keyboard;
mod keys;
mod picking;
mod pointer;
mod staff;
mod study_keys;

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
        activity::track_activity,
        gestures::read_pointers,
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
