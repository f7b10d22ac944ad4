//! In the exhibit, the hand shows a lesson's move to a visitor who hesitates.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::exercise::Exercise;
use super::state::Lessons;
use crate::app::animation::Shown;
use crate::app::common::screen::{InterfaceArea, Screen};
use crate::app::events::{DemonstrationRequested, Phase};
use crate::app::input::Activity;
use crate::app::modes::exhibit::{HESITATION, RunningExhibit};
use crate::app::rules::CurrentGame;
use crate::files::settings::Settings;

pub(super) fn plugin(app: &mut App) {
    let is_due = resource_exists::<RunningExhibit>.and_then(in_state(Screen::Lesson));
    app.add_systems(
        Update,
        show_the_move.run_if(is_due).in_set(Phase::Presentation),
    );
}

#[derive(SystemParam)]
struct Visitor<'w> {
    time: Res<'w, Time<Real>>,
    activity: Res<'w, Activity>,
    interface: Res<'w, InterfaceArea>,
    settings: Res<'w, Settings>,
    current: Res<'w, CurrentGame>,
    shown: Res<'w, Shown>,
}

fn show_the_move(
    now: Visitor,
    lessons: Res<Lessons>,
    mut demonstrations: MessageWriter<DemonstrationRequested>,
    mut waited: Local<Duration>,
) {
    // A listener cannot watch, and would find the board changing under the narration.
    let is_occupied = now.interface.modal || now.settings.speech;
    *waited = match now.current.is_changed() || !now.shown.is_still() {
        true => Duration::ZERO,
        false => *waited + now.time.delta(),
    };
    if let (Exercise::Rule(_), Some(awa)) = (lessons.exercise(), lessons.marked())
        && let Ok(played) = now.current.game().preview(awa)
        && now.activity.idle().min(*waited) > HESITATION
        && !is_occupied
    {
        demonstrations.write(DemonstrationRequested(vec![vec![played]]));
    }
}
