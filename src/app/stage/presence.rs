//! The weather is seen and heard only while somebody seems to be there.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use super::scene::Ambience;
use crate::app::animation::Playback;
use crate::app::common::screen::Screen;
use crate::app::events::Phase;
use crate::app::input::Activity;
use crate::files::settings::Settings;

pub fn plugin(app: &mut App) {
    app.init_resource::<Presence>()
        .add_systems(Update, calm_the_weather.in_set(Phase::Presentation));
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
