//! The Bevy program.
//!
//! Four parts make the game: [`rules`], [`input`], [`animation`] and [`ui`]. They never call one
//! another. They talk through the messages in [`events`], and read one another's resources.

pub mod animation;
pub mod input;
pub mod rules;
pub mod ui;

pub mod events;
pub mod layout;
pub mod lens;
pub mod screen;

pub mod audio;
pub mod camera;
pub mod discover;
pub mod language;
pub mod lessons;
pub mod opponent;
pub mod scene;
pub mod showcase;
pub mod spectator;
pub mod storage;

pub mod bench;
mod pacing;
mod preferences;
mod report;
pub mod screenshot;
pub mod simulation;
pub mod start;
mod window;

use bevy::prelude::*;

use crate::game::Position;
use crate::launch::{Launch, Mode};
pub use language::check_languages;

/// Does what the command line asked for.
pub fn launch(launch: Launch) -> anyhow::Result<()> {
    match launch.mode {
        Mode::Screenshot {
            out,
            record,
            view,
            setting,
        } => {
            let position = record.map_or(Position::START, |record| *record.game().position());
            let stage = scene::Stage {
                setting: setting.unwrap_or_default(),
                quality: launch.options.quality.unwrap_or_default(),
            };
            let size = launch.options.size.unwrap_or(window::USUAL_SIZE);
            screenshot::run(&out, &position, view, stage, size.into())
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
        (events::plugin, preferences::plugin, screen::plugin),
        (rules::plugin, input::plugin, animation::plugin, ui::plugin),
        (
            audio::plugin,
            camera::plugin,
            opponent::plugin,
            storage::plugin,
        ),
        (
            discover::plugin,
            lessons::plugin,
            showcase::plugin,
            spectator::plugin,
        ),
    ));
}
