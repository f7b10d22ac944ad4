//! The scene is drawn only while it can be seen, and lives only while somebody seems to be there.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use super::scene::{Ambience, MainCamera, SceneStatus};
use crate::app::animation::Playback;
use crate::app::common::screen::Screen;
use crate::app::events::Phase;
use crate::app::input::Activity;
use crate::app::platform::screens::Exposure;
use crate::files::settings::Settings;

pub fn plugin(app: &mut App) {
    app.init_resource::<Presence>().add_systems(
        Update,
        (calm_the_weather, draw_only_when_seen).in_set(Phase::Presentation),
    );
}

/// Rain and wind fade out after this long without input.
const DROWSY: Duration = Duration::from_secs(60);

#[derive(Resource, Default)]
pub struct Presence {
    pub is_felt: bool,
}

fn calm_the_weather(
    window: Single<&Window, With<PrimaryWindow>>,
    activity: Res<Activity>,
    settings: Res<Settings>,
    screen: Res<State<Screen>>,
    playback: Res<Playback>,
    mut presence: ResMut<Presence>,
    mut ambience: ResMut<Ambience>,
) {
    let is_on_show = screen.is_watched() && !playback.is_paused();
    let is_attended = window.focused && activity.idle() < DROWSY;
    presence.is_felt = is_on_show || is_attended;
    let lively = presence.is_felt && !settings.reduced_motion;
    ambience.set_if_neq(Ambience { lively });
}

/// Until the scene is ready, drawing is what compiles its shaders.
fn draw_only_when_seen(
    exposure: Res<Exposure>,
    scene: Res<SceneStatus>,
    mut camera: Single<&mut Camera, With<MainCamera>>,
) {
    let is_drawn = !exposure.is_hidden || !scene.ready;
    if camera.is_active != is_drawn {
        camera.is_active = is_drawn;
    }
}
