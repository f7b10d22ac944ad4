//! Moves each side's hand from one task to the next, and keeps the two apart.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::hand::{Posture, Skeleton, waiting};
use super::hand_task::{Situation, Task};
use super::timed_step::ease;
use super::{Shown, Tick};
use crate::app::common::layout;
use crate::app::events::{FrameRequested, Phase};
use crate::app::platform::sleep::request_frames_while;
use crate::game::Side;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_hands)
        .add_systems(FixedUpdate, move_hands.in_set(Tick::Hand))
        .add_systems(Update, draw_between_steps.in_set(Phase::Animation));
    request_frames_while(app, FrameRequested::AtOnce, is_any_moving);
}

/// How long a hand takes to go to rest, and to go anywhere else but to the seeds.
const RETURN_SECS: f32 = 0.55;
const BRISK_SECS: f32 = 0.3;
const AWAIT_SECS: f32 = 0.22;
/// The near hand must be out of the line of sight before a quick answer's seed falls.
const MAKE_WAY_SECS: f32 = 0.15;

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

#[derive(Component, Debug)]
pub(super) struct Hand {
    pub side: Side,
    pub posture: Posture,
    pub previous: Posture,
    task: Task,
    /// How it was held when the task began.
    from: Posture,
    /// The task's clock then and now: the move's own while it moves seeds, else seconds from 0.
    began: f32,
    clock: f32,
}

impl Hand {
    fn next_task(&self, situation: &Situation) -> Task {
        situation.task(self.side, self.task, self.clock - self.began)
    }

    /// Takes one step, with no regard to the other hand.
    fn advance(&mut self, situation: &Situation, secs: f32) {
        let (task, shown) = (self.next_task(situation), &situation.shown);
        let in_move = shown.sowing().filter(|_| task.moves_seeds());
        let in_move = in_move.map(|sowing| sowing.time);
        // The same move begins again when its clock has gone back.
        if task != self.task || in_move.is_some_and(|now| now < self.clock) {
            self.begin(task, shown);
        }
        self.clock = in_move.unwrap_or(self.clock + secs);
        let (goal, share) = self.goal(shown);
        let mut posture = goal;
        if share < 1.0 && self.from.presence + goal.presence > 0.0 {
            posture = self.from.lerp(goal, ease(share));
            let arc = (0.12 * self.from.pinch.distance(goal.pinch)).min(0.35);
            posture.pinch.y += arc * (PI * ease(share)).sin();
        } else if goal.presence == 0.0 {
            posture = Posture {
                presence: 0.0,
                ..self.posture
            };
        }
        self.previous = self.posture;
        self.posture = posture.clear_of_the_wood(self.side);
    }

    fn begin(&mut self, task: Task, shown: &Shown) {
        let reach = shown.sowing().and_then(|sowing| match task {
            Task::Sow(_) => Some((sowing.time.min(0.0), sowing.played.awa())),
            Task::Gather => sowing.gathering().map(|row| (row.start, row.takes[0].1)),
            _ => None,
        });
        // A hand that nobody sees comes straight in from the edge, not from where it left.
        if let (Some((_, awa)), 0.0) = (reach, self.posture.presence) {
            self.posture = waiting::away(self.side, layout::awa_centre(awa).x);
        }
        let clock = reach.map_or(0.0, |(start, _)| start);
        (self.task, self.from, self.began, self.clock) = (task, self.posture, clock, clock);
    }

    /// The posture that the task asks for now, and the share of the way to it that is made.
    fn goal(&self, shown: &Shown) -> (Posture, f32) {
        let (side, secs) = (self.side, self.clock - self.began);
        let hovering = |awa, is_near| waiting::hovering(side, layout::awa_centre(awa).x, is_near);
        let sowing = shown.sowing();
        let (posture, way_secs) = match (self.task, sowing, sowing.and_then(|it| it.gathering())) {
            (Task::Sow(_), Some(sowing), _) => (
                sowing.timing.gesture().posture_at(side, self.clock),
                0.85 * sowing.timing.steps()[0].moment - self.began,
            ),
            (Task::Gather, _, Some(row)) => (
                row.gesture.posture_at(side, self.clock),
                0.85 * (row.takes[0].0 - self.began),
            ),
            (Task::Sow(_) | Task::Gather | Task::Away, ..) => {
                (waiting::away(side, self.from.pinch.x), BRISK_SECS)
            }
            (Task::Rest(pairs), ..) => (waiting::resting(side, pairs), RETURN_SECS),
            (Task::Think(choices), ..) => (waiting::thinking(side, choices, secs), BRISK_SECS),
            (Task::Await(awa), ..) => (hovering(awa, false), AWAIT_SECS),
            (Task::Stay { awa, is_near }, ..) => {
                let secs = if is_near { MAKE_WAY_SECS } else { BRISK_SECS };
                (hovering(awa, is_near), secs)
            }
            (Task::Acknowledge, ..) => (waiting::acknowledging(side, secs), BRISK_SECS),
        };
        (posture, secs / way_secs.max(1e-6))
    }
}

fn spawn_hands(mut commands: Commands) {
    for side in Side::BOTH {
        let posture = waiting::away(side, 0.0);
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

/// The hand that moves seeds, or that last did, has the right of way.
fn move_hands(
    time: Res<Time>,
    situation: Situation,
    mut hands: Query<&mut Hand>,
    mut has_right_of_way: Local<Option<Side>>,
) {
    for mut hand in &mut hands {
        hand.advance(&situation, time.delta_secs());
        if hand.task.moves_seeds() {
            *has_right_of_way = Some(hand.side);
        }
    }
    let side = has_right_of_way.unwrap_or(Side::South);
    let first = hands.iter().find(|hand| hand.side == side);
    let first = first.map(|hand| hand.posture);
    if let (Some(first), Some(mut other)) = (first, hands.iter_mut().find(|it| it.side != side)) {
        let apart = other.posture.clear_of_hand(other.side, first);
        other.posture = apart.clear_of_the_wood(other.side);
    }
}

fn is_any_moving(situation: Situation, hands: Query<&Hand>) -> bool {
    hands.iter().any(|hand| {
        let runs_out = matches!(hand.task, Task::Stay { .. } | Task::Acknowledge);
        runs_out || hand.previous != hand.posture || hand.task != hand.next_task(&situation)
    })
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

/// From a seat the hand passes above the bowl that it sows. From higher up it must be seen through.
fn opacity_seen_from(pitch: f32) -> f32 {
    1.0.lerp(0.5, ease((pitch.to_degrees() - 42.0) / 8.0))
}
