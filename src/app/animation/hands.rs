//! Each side's hand: whether it sows, hovers, rests or is away, and its way from one to the next.

use std::f32::consts::PI;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::hand::{Grip, Posture, Skeleton};
use super::timed_step::ease;
use super::{Shown, Tick};
use crate::app::common::layout::{self, BOARD_SIZE, TABLE_HALF_SIZE};
use crate::app::common::lens::Lens;
use crate::app::events::{FrameRequested, Phase};
use crate::app::platform::sleep::request_frames_while;
use crate::app::rules::CurrentGame;
use crate::files::settings::Settings;
use crate::game::{Awa, Side};
use crate::session::Player;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_hands)
        .add_systems(FixedUpdate, move_hands.in_set(Tick::Hand))
        .add_systems(Update, draw_between_steps.in_set(Phase::Animation));
    request_frames_while(app, FrameRequested::AtOnce, is_any_moving);
}

/// How long a hand takes to go anywhere but to the seeds, and how early it may set out for those.
const RETURN_SECS: f32 = 0.55;
const WITHDRAW_SECS: f32 = 0.3;
const EARLIEST_REACH: f32 = -0.3;

/// A hand as it is to be drawn in this frame.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct DrawnHand {
    pub side: Side,
    pub skeleton: Skeleton,
    /// From 0 for a hand that is away to 1.
    pub presence: f32,
    /// Less than its presence when it is seen from so high up that it would hide the bowls.
    pub opacity: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Task {
    /// Out of sight, as one's own hand is until it reaches out.
    Away,
    Rest,
    Think,
    /// Ready for a move that is already known.
    Await(Awa),
    /// The move with this number.
    Sow(u32),
}

#[derive(Component, Debug)]
pub(super) struct Hand {
    pub side: Side,
    pub posture: Posture,
    pub previous: Posture,
    task: Task,
    /// How it was held when the task began.
    from: Posture,
    /// The task's clock then and now: the move's own for a sowing, else seconds from 0.
    began: f32,
    clock: f32,
}

/// All that decides what a hand is doing.
#[derive(SystemParam)]
struct Situation<'w> {
    shown: Res<'w, Shown>,
    current: Res<'w, CurrentGame>,
    settings: Res<'w, Settings>,
    lens: Res<'w, Lens>,
}

impl Situation<'_> {
    fn task(&self, side: Side) -> Task {
        let sowing = self.shown.sowing().filter(|_| self.shown.mover() == side);
        let is_to_move = self.current.game().position().mover() == side;
        let is_the_viewers = self.lens.pose.eye().z * layout::towards(side) > TABLE_HALF_SIZE.y;
        let thinks = matches!(self.current.decider(), Some(Player::Computer(_)));
        let next = match sowing {
            Some(sowing) if sowing.time < EARLIEST_REACH => Some(sowing.played.awa()),
            Some(sowing) if sowing.time <= sowing.timing.duration() => {
                return Task::Sow(sowing.played.before().move_number());
            }
            _ => self.current.move_to_follow().filter(|_| is_to_move),
        };
        match next {
            _ if is_the_viewers || !self.settings.hand => Task::Away,
            _ if !self.current.kind().is_whole_game() => Task::Away,
            _ if self.settings.reduced_motion => Task::Rest,
            Some(awa) => Task::Await(awa),
            // Any sooner, and from the seat it would look tangled with the hand that sows.
            None if thinks && is_to_move && self.shown.is_still() => Task::Think,
            None => Task::Rest,
        }
    }
}

impl Hand {
    fn begin(&mut self, task: Task, clock: f32, shown: &Shown) {
        // A hand that nobody sees comes straight in from the edge, not from where it left.
        if let (Task::Sow(_), 0.0, Some(sowing)) = (task, self.posture.presence, shown.sowing()) {
            self.posture = away(self.side, layout::awa_centre(sowing.played.awa()).x);
        }
        (self.task, self.from, self.began, self.clock) = (task, self.posture, clock, clock);
    }

    /// The posture that the task asks for now, and the share of the way to it that is made.
    fn goal(&self, shown: &Shown) -> (Posture, f32) {
        let (side, secs) = (self.side, self.clock - self.began);
        match (self.task, shown.sowing()) {
            (Task::Sow(_), Some(sowing)) => {
                let arrival = 0.85 * sowing.timing.steps()[0].moment - self.began;
                let posture = sowing.timing.gesture().posture_at(side, self.clock);
                (posture, secs / arrival.max(1e-6))
            }
            (Task::Sow(_) | Task::Away, _) => (away(side, self.from.pinch.x), secs / WITHDRAW_SECS),
            (Task::Rest, _) => (resting(side), secs / RETURN_SECS),
            (Task::Think, _) => (thinking(side, secs), secs / RETURN_SECS),
            (Task::Await(awa), _) => {
                let along = layout::awa_centre(awa).x * layout::towards(side);
                (hovering(side, along), secs / RETURN_SECS)
            }
        }
    }
}

/// From a player's own right, up and back to the world.
fn at_seat(side: Side, right: f32, up: f32, back: f32) -> Vec3 {
    Vec3::new(
        right * layout::towards(side),
        up,
        back * layout::towards(side),
    )
}

fn away(side: Side, x: f32) -> Posture {
    let pinch = at_seat(
        side,
        x * layout::towards(side) + 0.7,
        BOARD_SIZE.y + 0.6,
        1.9,
    );
    Posture {
        presence: 0.0,
        ..Posture::reaching(side, pinch, Grip::LOOSE)
    }
}

/// On the slab, to the right of the captured pairs.
fn resting(side: Side) -> Posture {
    let pinch = at_seat(side, 1.9, -1.0, TABLE_HALF_SIZE.y);
    let posture = Posture::reaching(side, pinch, Grip::RESTING);
    Posture {
        turn: 1.1,
        ..posture
    }
    .clear_of_the_wood(side)
}

fn hovering(side: Side, right: f32) -> Posture {
    let pinch = at_seat(
        side,
        right + 0.35,
        BOARD_SIZE.y + 0.3,
        BOARD_SIZE.z / 2.0 + 0.65,
    );
    Posture::reaching(side, pinch, Grip::LOOSE)
}

/// Drifts along its row, with its fingers moving.
fn thinking(side: Side, secs: f32) -> Posture {
    let mut posture = hovering(side, 0.3 - 1.5 * (0.6 * secs).sin());
    posture.pinch.y += 0.05 * (1.7 * secs).sin();
    posture.grip = posture.grip.rippled(3.2 * secs);
    posture
}

fn spawn_hands(mut commands: Commands) {
    for side in Side::BOTH {
        let posture = away(side, 0.0);
        let hand = Hand {
            side,
            posture,
            previous: posture,
            task: Task::Away,
            from: posture,
            began: 0.0,
            clock: 0.0,
        };
        let drawn = DrawnHand {
            side,
            skeleton: posture.skeleton(side),
            presence: 0.0,
            opacity: 0.0,
        };
        commands.spawn((hand, drawn));
    }
}

fn move_hands(time: Res<Time>, situation: Situation, mut hands: Query<&mut Hand>) {
    let shown = &situation.shown;
    for mut hand in &mut hands {
        let task = situation.task(hand.side);
        let in_move = shown.sowing().filter(|_| matches!(task, Task::Sow(_)));
        let in_move = in_move.map(|sowing| sowing.time);
        // The same move begins again when its clock has gone back.
        if task != hand.task || in_move.is_some_and(|now| now < hand.clock) {
            hand.begin(task, in_move.map_or(0.0, |now| now.min(0.0)), shown);
        }
        hand.clock = in_move.unwrap_or(hand.clock + time.delta_secs());
        let (goal, share) = hand.goal(shown);
        let mut posture = goal;
        if share < 1.0 && hand.from.presence + goal.presence > 0.0 {
            posture = hand.from.lerp(goal, ease(share));
            let arc = (0.12 * hand.from.pinch.distance(goal.pinch)).min(0.35);
            posture.pinch.y += arc * (PI * ease(share)).sin();
        } else if goal.presence == 0.0 {
            posture = Posture {
                presence: 0.0,
                ..hand.posture
            };
        }
        hand.previous = hand.posture;
        hand.posture = posture.clear_of_the_wood(hand.side);
    }
}

fn is_any_moving(situation: Situation, hands: Query<&Hand>) -> bool {
    let is_moving =
        |hand: &Hand| hand.previous != hand.posture || hand.task != situation.task(hand.side);
    hands.iter().any(is_moving)
}

/// Frames and fixed steps do not line up, so each hand is drawn between its last two postures.
fn draw_between_steps(
    time: Res<Time<Fixed>>,
    situation: Situation,
    mut hands: Query<(&Hand, &mut DrawnHand)>,
) {
    for (hand, mut drawn) in &mut hands {
        let posture = if hand.previous == hand.posture {
            hand.posture
        } else {
            let between = hand.previous.lerp(hand.posture, time.overstep_fraction());
            between.clear_of_the_wood(hand.side)
        };
        let presence = posture.presence * f32::from(situation.settings.hand);
        drawn.set_if_neq(DrawnHand {
            side: hand.side,
            skeleton: posture.skeleton(hand.side),
            presence,
            opacity: presence * opacity_seen_from(situation.lens.pose.pitch),
        });
    }
}

/// From a low eye the hand passes above the bowl that it sows. From a high one it must be seen
/// through.
fn opacity_seen_from(pitch: f32) -> f32 {
    1.0.lerp(0.5, ease((pitch.to_degrees() - 26.0) / 10.0))
}
