//! Moves the seeds that physics does not: those in the hand, and those on their way down from it.

use bevy::prelude::*;
use bevy_rapier3d::prelude::Velocity;

use super::bodies::{Holder, between};
use super::hand::place_in_hand;
use super::hands::Hand;
use super::seeds::Seeds;
use super::timed_step::ease;
use super::{Shown, Tick};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        (carry_handful, fly_seeds).chain().in_set(Tick::Carry),
    );
}

/// The share of the way to its place in the hand that a seed makes in one step.
const GATHER_RATE: f32 = 0.42;
/// A guided seed is let go slowly enough to stay in its bowl, and is heard as if it had fallen.
const GUIDED_SPEED: f32 = 3.0;
const HEARD_SPEED: f32 = 4.0;

fn carry_handful(shown: Res<Shown>, hands: Query<&Hand>, mut seeds: Seeds) {
    let holder = shown.gatherer().unwrap_or(shown.mover());
    let Some(hand) = hands.iter().find(|hand| hand.side == holder) else {
        return;
    };
    let (was, now) = (
        hand.previous.frame(hand.side),
        hand.posture.frame(hand.side),
    );
    let handful = seeds.in_hand();
    for mut seed in &mut seeds.bodies {
        if let Holder::Hand(index) = seed.body.holder {
            let held = now * was.inverse() * seed.transform.to_isometry();
            let place = now * place_in_hand(handful - 1 - index);
            let [held, place] = [held, place].map(Transform::from_isometry);
            seed.transform.set_if_neq(between(held, place, GATHER_RATE));
        }
    }
}

fn fly_seeds(time: Res<Time>, mut seeds: Seeds) {
    let mut woken = Vec::new();
    for mut seed in &mut seeds.bodies {
        let holder = seed.body.holder;
        let Some(flight) = &mut seed.body.flight else {
            continue;
        };
        flight.elapsed += time.delta_secs();
        let share = (flight.elapsed / flight.secs).min(1.0);
        let pose = between(flight.from, flight.to, ease(share));
        seed.transform.set_if_neq(pose);
        if let (Holder::Awa(awa), 1.0) = (holder, share) {
            seed.release(awa, Velocity::linear(Vec3::NEG_Y * GUIDED_SPEED));
            seed.body.previous_speed = HEARD_SPEED;
            woken.push(awa);
        }
    }
    woken.into_iter().for_each(|awa| seeds.wake(awa));
}
