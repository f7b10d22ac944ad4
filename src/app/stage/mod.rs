//! What is seen and heard: the scene, the camera and the sound.

pub mod audio;
pub mod camera;
mod presence;
pub mod scene;
pub mod screenshot;
mod snapshot;

use bevy::prelude::*;

use scene::{SceneChoice, SceneStatus};

use super::common::screen::Screen;
use super::events::{BrowserRequested, FrameRequested, Phase};
use super::modes::discover::Cards;
use super::platform::sleep::request_frames_while;
use crate::files::settings::Settings;

/// All that needs no graphics adapter and no sound device.
pub(super) fn plugin(app: &mut App) {
    app.add_plugins((camera::plugin, audio::plugin))
        .add_systems(Update, choose_the_scene.in_set(Phase::Modes));
}

/// The picture and the sound themselves.
pub(super) fn window_plugin(app: &mut App) {
    app.add_plugins((
        scene::plugin,
        presence::plugin,
        audio::output::plugin,
        snapshot::plugin,
    ))
    .add_systems(
        Update,
        hide_loading_screen.run_if(resource_changed::<SceneStatus>),
    );
    request_frames_while(app, FrameRequested::AtOnce, |scene: Res<SceneStatus>| {
        scene.moving
    });
    request_frames_while(app, FrameRequested::AtLeisure, |scene: Res<SceneStatus>| {
        scene.animated
    });
}

fn hide_loading_screen(scene: Res<SceneStatus>, mut requests: MessageWriter<BrowserRequested>) {
    if scene.visible {
        requests.write(BrowserRequested::HideLoadingScreen);
    }
}

fn choose_the_scene(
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
