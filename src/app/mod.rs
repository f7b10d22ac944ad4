//! The Bevy program.
//!
//! Four parts make the game: [`rules`], [`input`], [`animation`] and [`ui`]. They talk through the
//! messages in [`events`]. Imports run one way, and a part writes only its own resources:
//!
//! ```text
//! dev → film → start → ui → stage → modes → input → animation → rules → platform → events → common
//! ```

pub mod animation;
pub mod input;
pub mod rules;
pub mod ui;

pub mod common;
pub mod dev;
pub mod events;
mod film;
pub mod modes;
pub mod platform;
pub mod stage;
pub mod start;

use bevy::prelude::*;

use crate::game::Position;
use crate::launch::{Launch, Mode};

/// All of the game that needs no window, no graphics adapter and no sound device.
fn game_plugin(app: &mut App) {
    app.add_plugins((
        (
            events::plugin,
            platform::settings::plugin,
            platform::monitors::plugin,
            platform::speech::plugin,
            platform::host::plugin,
        ),
        (rules::plugin, input::plugin, animation::plugin, ui::plugin),
        (modes::plugin, stage::plugin),
    ));
}

/// What a real window adds.
fn window_plugin(app: &mut App) {
    app.add_plugins((
        platform::sleep::plugin,
        platform::window::plugin,
        stage::window_plugin,
        ui::window_plugin,
        dev::report::plugin,
    ));
}

/// Opens the window. `prepare` hands it whatever the command line has started already.
pub fn launch_with(launch: Launch, prepare: impl FnOnce(&mut App)) -> anyhow::Result<()> {
    let mut app = start::in_a_window(launch)?;
    prepare(&mut app);
    platform::window::run(app)
}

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
            let choice = stage::scene::SceneChoice {
                place: place.unwrap_or_default(),
                quality: launch.options.quality.unwrap_or_default(),
            };
            let size = launch
                .options
                .size
                .unwrap_or(platform::monitors::USUAL_SIZE);
            stage::screenshot::run(&out, &position, view, choice, size.into())
        }
        Mode::Film(film) => film::run(*film, launch.options),
        Mode::BenchFrames { json, only } => dev::bench::frames(launch.options, json, &only),
        Mode::BenchSoak {
            json,
            minutes,
            window,
        } => dev::bench::soak::run(launch.options, minutes, window, json),
        Mode::BenchVisits { json, games } => dev::bench::visits::run(launch.options, games, json),
        _ => launch_with(launch, |_| {}),
    }
}
