//! Who else asks for moves and games, and what a player's choices mean.

pub mod attract;
mod bookmark;
pub mod coach;
pub mod discover;
pub mod event;
pub mod exhibit;
pub mod launching;
pub mod lessons;
pub mod live;
mod navigation;
pub mod opponent;
pub mod pasting;
pub mod play;
pub mod progress;
pub mod saving;
pub mod spectator;
pub mod staff;
pub mod study;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        (navigation::plugin, launching::plugin),
        pasting::plugin,
        (play::plugin, live::plugin, event::plugin),
        opponent::plugin,
        coach::plugin,
        (saving::plugin, progress::plugin),
        bookmark::plugin,
        spectator::plugin,
        study::plugin,
        lessons::plugin,
        discover::plugin,
        exhibit::plugin,
        attract::plugin,
        staff::plugin,
    ));
}
