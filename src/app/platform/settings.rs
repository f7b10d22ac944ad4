//! Makes the language, the scene and the window follow the settings.

use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowMode};

use crate::app::common::screen::Screen;
use crate::app::events::Phase;
use crate::app::modes::discover::Cards;
use crate::app::stage::scene::SceneChoice;
use crate::files::language::Words;
use crate::files::settings::Settings;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (speak, set_the_stage, fill_the_screen).in_set(Phase::Input),
    );
}

/// Never exclusive fullscreen, which panics on Linux.
pub fn window_mode(settings: &Settings) -> WindowMode {
    if settings.fullscreen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    }
}

fn speak(settings: Res<Settings>, mut words: ResMut<Words>, mut spoken: Local<Option<String>>) {
    if *spoken != settings.language {
        spoken.clone_from(&settings.language);
        words.select(spoken.as_deref());
    }
}

fn set_the_stage(
    settings: Res<Settings>,
    screen: Res<State<Screen>>,
    cards: Res<Cards>,
    mut choice: ResMut<SceneChoice>,
) {
    let of_card = cards.place().filter(|_| *screen.get() == Screen::Discover);
    choice.set_if_neq(SceneChoice {
        place: of_card.unwrap_or(settings.place),
        quality: settings.quality,
    });
}

fn fill_the_screen(settings: Res<Settings>, mut window: Single<&mut Window, With<PrimaryWindow>>) {
    if window.mode != window_mode(&settings) {
        window.mode = window_mode(&settings);
    }
}
