//! Draws frames only while something moves, and otherwise sleeps until the next input.

use std::time::Duration;

use bevy::prelude::*;
use bevy::time::TimeReceiver;
use bevy::window::PrimaryWindow;
use bevy::winit::{UpdateMode, WinitSettings};
use bevy_egui::{EguiInput, EguiPreUpdateSet, egui};

use crate::app::animation::{Bowls, Playback, Shown};
use crate::app::common::screen::Screen;
use crate::app::common::seats::Player;
use crate::app::input::Activity;
use crate::app::modes::exhibit::RunningExhibit;
use crate::app::modes::opponent::Thinker;
use crate::app::modes::saving::SavedGames;
use crate::app::modes::spectator::Spectator;
use crate::app::rules::CurrentGame;
use crate::app::stage::camera::Framing;
use crate::app::stage::scene::{Ambience, Pacing, SceneStatus};
use crate::app::ui::Canvas;
use crate::files::settings::Settings;

pub fn plugin(app: &mut App) {
    // With this, a frame's time is when the last one was drawn, which may be a whole sleep ago.
    app.world_mut().remove_resource::<TimeReceiver>();
    app.init_resource::<Presence>()
        .add_systems(
            PreUpdate,
            let_the_interface_rest.after(EguiPreUpdateSet::ProcessInput),
        )
        .add_systems(Last, (calm_the_weather, pace));
}

/// Rain and wind fade out after this long without input.
const DROWSY: Duration = Duration::from_secs(60);
/// Frames go on for a moment after the last change, so that all of it reaches the screen.
const FRAMES_AFTER_CHANGE: u8 = 4;
const POLL: Duration = Duration::from_millis(100);
/// The exhibit counts idle seconds, and must show its supervisor that it lives.
const EXHIBIT_NAP: Duration = Duration::from_millis(900);
const SLEEP: Duration = Duration::from_secs(10);
/// The most game time that one frame may bring: enough for 4 frames a second.
const LONGEST_FRAME: Duration = Duration::from_millis(250);
/// Time spent asleep is not game time, or whatever wakes the game would start with a jump.
const WAKING_FRAME: Duration = Duration::from_millis(16);

/// Whether anybody seems to be there. The weather is seen and heard only then.
#[derive(Resource, Default)]
pub struct Presence {
    pub is_felt: bool,
}

/// bevy_egui reports the modifier keys in every frame, and egui answers any event with a new frame.
fn let_the_interface_rest(canvas: Res<Canvas>, mut input: Single<&mut EguiInput>) {
    let known = egui::Event::ModifiersChanged(canvas.ctx.input(|input| input.modifiers));
    input.events.retain(|event| *event != known);
}

fn calm_the_weather(
    window: Single<&Window, With<PrimaryWindow>>,
    (activity, settings, screen): (Res<Activity>, Res<Settings>, Res<State<Screen>>),
    playback: Res<Playback>,
    mut presence: ResMut<Presence>,
    mut ambience: ResMut<Ambience>,
) {
    let is_on_show = screen.is_watched() && !playback.is_paused();
    let is_attended = window.focused && activity.idle() < DROWSY;
    presence.is_felt = is_on_show || is_attended;
    let lively = presence.is_felt && !settings.reduced_motion;
    if ambience.lively != lively {
        ambience.lively = lively;
    }
}

pub fn pace(
    (current, shown, bowls, playback): (Res<CurrentGame>, Res<Shown>, Res<Bowls>, Res<Playback>),
    (scene, framing, activity, spectator): (
        Res<SceneStatus>,
        Res<Framing>,
        Res<Activity>,
        Res<Spectator>,
    ),
    (thinker, saved, exhibit): (Res<Thinker>, Res<SavedGames>, Option<Res<RunningExhibit>>),
    (mut winit, mut pacing): (ResMut<WinitSettings>, ResMut<Pacing>),
    mut time: ResMut<Time<Virtual>>,
    mut frames_left: Local<u8>,
    mut was_working: Local<bool>,
) {
    let is_working = thinker.is_busy() || saved.is_busy();
    let has_just_finished = std::mem::replace(&mut *was_working, is_working) && !is_working;
    let computer_is_ready = matches!(current.decider(), Some(Player::Computer(_))) && !is_working;
    let game_runs =
        !shown.is_still() || current.move_to_follow().is_some() || spectator.has_sequel();
    let moves = game_runs && !playback.is_paused()
        || computer_is_ready
        || has_just_finished
        || current.is_changed()
        || !bowls.are_calm()
        || !framing.has_arrived()
        || !scene.ready
        || scene.moving
        || activity.just_now();
    *frames_left = if moves {
        FRAMES_AFTER_CHANGE
    } else {
        frames_left.saturating_sub(1)
    };

    pacing.continuous = *frames_left > 0;
    let mode = match (pacing.continuous, is_working, exhibit) {
        (true, ..) => UpdateMode::Continuous,
        (_, true, _) => UpdateMode::reactive_low_power(POLL),
        (_, _, Some(_)) => UpdateMode::reactive_low_power(EXHIBIT_NAP),
        (_, _, None) => UpdateMode::reactive_low_power(SLEEP),
    };
    winit.focused_mode = mode;
    winit.unfocused_mode = mode;
    time.set_max_delta(if pacing.continuous || is_working {
        LONGEST_FRAME
    } else {
        WAKING_FRAME
    });
}
