//! Moves the seeds that physics does not: those in the hand, and those on their way.

use std::f32::consts::PI;

use bevy::prelude::*;
use bevy_rapier3d::prelude::Velocity;

use super::bodies::{Holder, between};
use super::choreography::ease;
use super::seeds::Seeds;
use super::{Shown, Tick};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, carry_seeds.in_set(Tick::Carry));
}

const CAPTURE_ARC_HEIGHT: f32 = 1.0;

fn carry_seeds(time: Res<Time>, shown: Res<Shown>, mut seeds: Seeds) {
    let hand = shown
        .sowing()
        .map(|sowing| sowing.choreography.hand_at(sowing.time));
    let mut stirred = Vec::new();
    for mut seed in &mut seeds.bodies {
        let holder = seed.body.holder;
        let Some(flight) = &mut seed.body.flight else {
            continue;
        };
        flight.elapsed += time.delta_secs();
        let share = (flight.elapsed / flight.secs).min(1.0);
        let mut arc = 0.0;
        match (holder, hand) {
            (Holder::Hand(index), Some(hand)) => flight.to.translation = hand + in_handful(index),
            (Holder::Captor(..), _) => arc = CAPTURE_ARC_HEIGHT * (PI * share).sin().max(0.0),
            _ => {}
        }
        let mut pose = between(flight.from, flight.to, ease(share));
        pose.translation.y += arc;
        seed.transform.set_if_neq(pose);
        if let (Holder::Awa(awa), 1.0) = (holder, share) {
            seed.release(awa, Velocity::linear(Vec3::NEG_Y * 3.0));
            stirred.push(awa);
        }
    }
    stirred.into_iter().for_each(|awa| seeds.stir(awa));
}

/// A seed's place in the handful: a loose ball that grows outwards and upwards.
fn in_handful(index: usize) -> Vec3 {
    const GOLDEN_ANGLE: f32 = 2.399_963;
    let (layer, place) = (index / 7, index % 7);
    let radius = if place == 0 { 0.0 } else { 0.135 };
    let angle = place as f32 * PI / 3.0 + layer as f32 * GOLDEN_ANGLE;
    let around = Vec2::from_angle(angle) * radius;
    let height = 0.115 * layer as f32 + 0.04 * (place % 2) as f32;
    Vec3::new(around.x, height, around.y)
}
