//! Makes the language, the scene and the window follow the settings.

use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowMode};

use super::discover::Deck;
use super::events::Phase;
use super::language::Words;
use super::scene::Stage;
use super::screen::Screen;
use crate::settings::Settings;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (speak, set_the_stage, fill_the_screen).in_set(Phase::Input),
    );
}

/// Never exclusive fullscreen, which panics on Linux.
pub(super) fn window_mode(settings: &Settings) -> WindowMode {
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
    deck: Res<Deck>,
    mut stage: ResMut<Stage>,
) {
    let of_card = deck.setting().filter(|_| *screen.get() == Screen::Discover);
    stage.set_if_neq(Stage {
        setting: of_card.unwrap_or(settings.setting),
        quality: settings.quality,
    });
}

fn fill_the_screen(settings: Res<Settings>, mut window: Single<&mut Window, With<PrimaryWindow>>) {
    if window.mode != window_mode(&settings) {
        window.mode = window_mode(&settings);
    }
}
