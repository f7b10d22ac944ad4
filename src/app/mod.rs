//! The Bevy program.
//!
//! Four parts make the game: [`rules`], [`input`], [`animation`] and [`ui`]. They never call one
//! another. They talk through the messages in [`events`], and read one another's resources.

pub mod animation;
pub mod input;
pub mod rules;
pub mod ui;

pub mod common;
pub mod dev;
pub mod events;
pub mod modes;
pub mod platform;
pub mod stage;
pub mod start;

use bevy::prelude::*;

use crate::game::Position;
use crate::launch::{Launch, Mode};
use common::screen;
use dev::bench;
use modes::{discover, exhibit, lessons, opponent, saving, spectator};
use platform::{settings, window};
use stage::{audio, camera, scene, screenshot};

/// Does what the command line asked for.
pub fn launch(launch: Launch) -> anyhow::Result<()> {
    match launch.mode {
        Mode::Screenshot {
            out,
            record,
            view,
            place,
        } => {
            let position = record.map_or(Position::START, |record| *record.game().position());
            let choice = scene::SceneChoice {
                place: place.unwrap_or_default(),
                quality: launch.options.quality.unwrap_or_default(),
            };
            let size = launch.options.size.unwrap_or(window::USUAL_SIZE);
            screenshot::run(&out, &position, view, choice, size.into())
        }
        Mode::BenchFrames { json } => bench::frames(launch.options, json),
        Mode::BenchSoak {
            json,
            minutes,
            window,
        } => bench::soak(launch.options, minutes, window, json),
        _ => window::run(window::open(launch)?),
    }
}

/// All of the game that needs no window, no graphics adapter and no sound device.
fn game(app: &mut App) {
    app.add_plugins((
        (events::plugin, settings::plugin, screen::plugin),
        (rules::plugin, input::plugin, animation::plugin, ui::plugin),
        (
            audio::plugin,
            camera::plugin,
            opponent::plugin,
            saving::plugin,
        ),
        (
            discover::plugin,
            lessons::plugin,
            exhibit::plugin,
            spectator::plugin,
        ),
    ));
}
