//! The scene is drawn only while it can be seen, and lives only while somebody seems to be there.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use super::scene::{MainCamera, SceneActivity, SceneStatus, Tier};
use crate::app::animation::Playback;
use crate::app::common::screen::Screen;
use crate::app::events::Phase;
use crate::app::input::Activity;
use crate::app::platform::monitors::WindowVisibility;
use crate::app::rules::CurrentGame;
use crate::files::settings::Settings;
use crate::session::Player;

pub fn plugin(app: &mut App) {
    app.init_resource::<Presence>().add_systems(
        Update,
        (calm_the_weather, draw_only_when_seen).in_set(Phase::Presentation),
    );
}

/// Rain and wind fade out after this long without input.
const DROWSY: Duration = Duration::from_secs(60);
/// On the low tier the picture rests sooner, because the processor draws each frame.
const THRIFTY: Duration = Duration::from_secs(20);
/// A pointer that has rested for less than this is probably on its way somewhere.
const FIDGET: Duration = Duration::from_millis(300);

#[derive(Resource, Default)]
pub struct Presence {
    pub is_felt: bool,
}

#[derive(SystemParam)]
struct Audience<'w, 's> {
    window: Single<'w, 's, &'static Window, With<PrimaryWindow>>,
    activity: Res<'w, Activity>,
    screen: Res<'w, State<Screen>>,
    playback: Res<'w, Playback>,
}

fn calm_the_weather(
    audience: Audience,
    settings: Res<Settings>,
    tier: Res<Tier>,
    current: Res<CurrentGame>,
    mut presence: ResMut<Presence>,
    mut scene: ResMut<SceneActivity>,
) {
    let Audience {
        window,
        activity,
        screen,
        playback,
    } = audience;
    let is_on_show = screen.is_watched() && !playback.is_paused();
    let is_attended = window.focused && activity.idle() < DROWSY;
    presence.is_felt = is_on_show || is_attended;
    let is_worth_frames = is_on_show || activity.idle() < tier.pick(THRIFTY, DROWSY, DROWSY);
    let animate = presence.is_felt && is_worth_frames && !settings.reduced_motion;
    let avoid_long_frames =
        activity.idle() < FIDGET || matches!(current.decider(), Some(Player::Computer(_)));
    scene.set_if_neq(SceneActivity {
        animate,
        avoid_long_frames,
    });
}

/// Until the scene is ready, drawing is what compiles its shaders.
fn draw_only_when_seen(
    visibility: Res<WindowVisibility>,
    scene: Res<SceneStatus>,
    mut camera: Single<&mut Camera, With<MainCamera>>,
) {
    let is_drawn = !visibility.is_hidden || !scene.ready;
    if camera.is_active != is_drawn {
        camera.is_active = is_drawn;
    }
}
