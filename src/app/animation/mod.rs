//! Animation: shows each move with real seeds. All of Rapier is in here.
//!
//! Physics shows the game and never decides it. The hand and the seeds advance on the fixed step,
//! so a move looks and lasts the same at any frame rate.

mod bodies;
mod bowls;
mod carrying;
mod celebration;
mod contacts;
mod demonstration;
mod gathering;
mod gestures;
pub mod hand;
mod hand_task;
mod hands;
mod pace;
mod physics;
mod playback;
mod progress;
mod seeds;
mod settling;
mod shown;
mod timed_step;
mod timing;

use bevy::prelude::*;
use bevy_rapier3d::prelude::PhysicsSet;

use super::events::FrameRequested;
use super::platform::sleep::request_frames_while;

pub use bodies::Body;
pub use bowls::Bowls;
pub use hands::DrawnHand;
pub use physics::PhysicsOff;
pub use playback::Playback;
pub use shown::{Shown, Sowing};
pub use timing::MoveTiming;

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(
        FixedUpdate,
        (
            (Tick::Advance, Tick::Hand, Tick::Carry)
                .chain()
                .before(PhysicsSet::SyncBackend),
            Tick::Settle.after(PhysicsSet::Writeback),
        ),
    )
    .add_plugins((
        physics::plugin,
        bodies::plugin,
        carrying::plugin,
        celebration::plugin,
        settling::plugin,
        contacts::plugin,
        progress::plugin,
        hand_task::plugin,
        hands::plugin,
    ));
    let is_moving = |shown: Res<Shown>, playback: Res<Playback>, bowls: Res<Bowls>| {
        !shown.is_still() && !playback.is_paused() || !bowls.are_calm()
    };
    request_frames_while(app, FrameRequested::AtOnce, is_moving);
}

/// The parts of a fixed step. Rapier runs between `Carry` and `Settle`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Tick {
    Advance,
    Hand,
    Carry,
    Settle,
}
