//! Decides what each hand is to do.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{MoveTiming, Shown, Sowing};
use crate::app::common::layout::{self, TABLE_HALF_SIZE};
use crate::app::common::lens::Lens;
use crate::app::events::{MoveChosen, Phase};
use crate::app::rules::CurrentGame;
use crate::files::settings::Settings;
use crate::game::{Awa, AwaSet, Side};
use crate::session::Player;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LastChoice>()
        .add_systems(Update, remember_choice.in_set(Phase::Animation));
}

/// How early a hand may set out for the seeds, in a pause for the camera.
const EARLIEST_REACH: f32 = -0.3;
/// How long a hand stays over the board after a small move, in case another follows.
const STAY_SECS: f32 = 2.0;
const NEAR_STAY_SECS: f32 = 1.0;
/// The computer's hand acknowledges a capture of this many pairs.
const GOOD_CAPTURE: usize = 2;
const ACKNOWLEDGE_SECS: f32 = 1.1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Task {
    /// Out of sight, as one's own hand is until it reaches out.
    Away,
    /// Beside this many pairs.
    Rest(u8),
    /// Over the awa that hold its seeds.
    Think(AwaSet),
    /// Ready for a move that is already known.
    Await(Awa),
    /// Where its last move ended.
    Stay {
        awa: Awa,
        is_near: bool,
    },
    Acknowledge,
    /// The move with this number.
    Sow(u32),
    Gather,
}

impl Task {
    pub fn moves_seeds(self) -> bool {
        matches!(self, Self::Sow(_) | Self::Gather)
    }
}

#[derive(Resource, Default)]
struct LastChoice(Option<MoveChosen>);

fn remember_choice(mut chosen: MessageReader<MoveChosen>, mut last: ResMut<LastChoice>) {
    last.0 = chosen.read().last().copied().or(last.0);
}

/// All that decides what a hand is doing.
#[derive(SystemParam)]
pub(super) struct Situation<'w> {
    pub shown: Res<'w, Shown>,
    pub settings: Res<'w, Settings>,
    pub lens: Res<'w, Lens>,
    current: Res<'w, CurrentGame>,
    choice: Res<'w, LastChoice>,
}

impl Situation<'_> {
    /// The next task of a hand that has been at this one for `secs`.
    pub fn task(&self, side: Side, task: Task, secs: f32) -> Task {
        let shown = &self.shown;
        let sowing = shown.sowing().filter(|_| shown.mover() == side);
        let next = match sowing {
            _ if shown.gatherer() == Some(side) => return Task::Gather,
            Some(sowing) if sowing.time < EARLIEST_REACH => Some(sowing.played.awa()),
            Some(sowing) if sowing.time <= sowing.timing.duration() => {
                return Task::Sow(sowing.played.before().move_number());
            }
            _ => self.next_move().filter(|awa| awa.owner() == side),
        };
        // From above the end of the board, as on an upright phone, both hands are like one's own.
        let is_near = self.lens.pose.eye().z * layout::towards(side) > TABLE_HALF_SIZE.y
            || self.lens.direction_of(side).x.abs() > 0.99;
        let is_to_think = self.current.game().position().mover() == side
            && self.current.decider().is_some_and(Player::is_computer);
        let is_acknowledging = match task {
            Task::Acknowledge if secs < ACKNOWLEDGE_SECS => true,
            _ => self.has_lost_good_capture(side),
        };
        let rest = Task::Rest(shown.captured()[side]);
        match (next, self.stay(side, task, secs, is_near)) {
            _ if !self.settings.hand || !self.current.kind().is_whole_game() => Task::Away,
            _ if self.current.awaits_an_opponent() => Task::Away,
            (_, Some(stay)) if is_near => stay,
            _ if is_near => Task::Away,
            _ if self.settings.reduced_motion => rest,
            _ if is_acknowledging => Task::Acknowledge,
            (Some(awa), _) => Task::Await(awa),
            // Any sooner, and it would crowd the hand that sows.
            _ if is_to_think && shown.is_still() => Task::Think(shown.board().occupied(side)),
            (_, stay) => stay.unwrap_or(rest),
        }
    }

    /// The move that the record or the computer is about to make.
    fn next_move(&self) -> Option<Awa> {
        let is_soon = (self.shown.sowing()).is_none_or(|it| MoveTiming::is_small(&it.played));
        let choice = (self.choice.0).filter(|it| is_soon && it.revision == self.current.revision());
        (self.current.move_to_follow()).or(choice.map(|it| it.awa))
    }

    /// Keeps a hand over the board for as long as small moves follow one another.
    fn stay(&self, side: Side, task: Task, secs: f32, is_near: bool) -> Option<Task> {
        let shown = &self.shown;
        let goes_on = shown.small_move_run() > 0
            && shown.gatherer().is_none()
            && (shown.sowing()).is_none_or(|it| MoveTiming::is_small(&it.played));
        // An onlooker's camera is lower than a seat, and the near hand would hide the bowls from it.
        let is_wanted =
            !self.settings.reduced_motion && (!is_near || self.current.kind().is_played());
        let awa = match task {
            Task::Sow(_) => (shown.last_move().filter(|it| it.awa().owner() == side))?.end(),
            Task::Stay { awa, .. } if secs < if is_near { NEAR_STAY_SECS } else { STAY_SECS } => {
                awa
            }
            _ => return None,
        };
        (goes_on && is_wanted).then_some(Task::Stay { awa, is_near })
    }

    /// Whether a person is carrying off a good capture from this side, and it is the computer's.
    fn has_lost_good_capture(&self, side: Side) -> bool {
        let is_good = |sowing: &Sowing| {
            sowing.played.captured().len() >= GOOD_CAPTURE
                && sowing.steps_shown == sowing.played.steps().len()
                && sowing.time < sowing.timing.duration()
        };
        self.current.seats()[side].is_computer()
            && self.current.kind().is_played()
            && self.shown.mover() != side
            && self.shown.sowing().is_some_and(is_good)
    }
}
