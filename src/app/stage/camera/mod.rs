//! The camera: which viewpoint is in use, and the smooth way from one to the next.

mod choice;
pub mod director;
mod fitted;
mod orbit;
mod rig;
pub mod views;

use bevy::prelude::*;

use crate::app::events::Phase;
use choice::CameraChoice;

pub fn plugin(app: &mut App) {
    let systems = (
        choice::take_requests,
        choice::choose_viewpoint,
        rig::follow_viewpoint,
    );
    app.init_resource::<CameraChoice>()
        .add_plugins(rig::plugin)
        .add_systems(Update, systems.chain().in_set(Phase::Presentation));
}
