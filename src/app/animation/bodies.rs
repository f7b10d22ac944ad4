//! The 48 seeds as rigid bodies: who holds each, and how it gets from one holder to the next.

use bevy::ecs::query::QueryData;
use bevy::prelude::*;
use bevy_rapier3d::prelude::*;

use super::celebration::Celebration;
use crate::app::common::layout::{self, SEED_HALF_LENGTH, SEED_RADIUS, Seed};
use crate::app::events::Phase;
use crate::game::{Awa, Side};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_seeds)
        .add_systems(FixedFirst, remember_poses)
        .add_systems(Update, draw_between_steps.in_set(Phase::Presentation));
}

const NO_COLLISIONS: CollisionGroups = CollisionGroups::new(Group::NONE, Group::NONE);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Holder {
    Awa(Awa),
    /// The seed with the highest number leaves the hand first.
    Hand(usize),
    Captor(Side, usize),
}

/// A seed's way to its holder, while physics does not move it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Flight {
    pub from: Transform,
    pub to: Transform,
    pub secs: f32,
    pub elapsed: f32,
}

/// A seed in the physics. The seed that is drawn follows it smoothly.
#[derive(Component, Debug)]
pub struct Body {
    pub(super) holder: Holder,
    pub(super) flight: Option<Flight>,
    /// Its pose and its speed one step ago.
    previous: Transform,
    pub(super) previous_speed: f32,
    pub drawn: Entity,
}

impl Body {
    /// Who has captured this seed, and how many of theirs came before it.
    pub fn captured(&self) -> Option<(Side, usize)> {
        match self.holder {
            Holder::Captor(side, index) => Some((side, index)),
            Holder::Awa(_) | Holder::Hand(_) => None,
        }
    }

    /// The awa in which this seed is simulated, unless it is being carried.
    pub(super) fn loose_in(&self) -> Option<Awa> {
        match (self.holder, self.flight) {
            (Holder::Awa(awa), None) => Some(awa),
            _ => None,
        }
    }
}

#[derive(QueryData)]
#[query_data(mutable)]
pub(super) struct SeedBody {
    pub body: &'static mut Body,
    pub transform: &'static mut Transform,
    pub velocity: &'static mut Velocity,
    kind: &'static mut RigidBody,
    groups: &'static mut CollisionGroups,
}

impl SeedBodyItem<'_, '_> {
    /// Takes the seed out of the physics, for a new holder.
    pub fn take(&mut self, holder: Holder) {
        self.body.holder = holder;
        self.body.flight = None;
        *self.kind = RigidBody::KinematicPositionBased;
        *self.groups = NO_COLLISIONS;
    }

    /// Takes the seed out of the physics, and sends it to a new holder.
    pub fn send(&mut self, holder: Holder, to: Transform, secs: f32) {
        self.take(holder);
        self.body.flight = Some(Flight {
            from: *self.transform,
            to,
            secs,
            elapsed: 0.0,
        });
    }

    /// Hands the seed to the physics.
    pub fn release(&mut self, awa: Awa, velocity: Velocity) {
        self.body.holder = Holder::Awa(awa);
        self.body.flight = None;
        *self.kind = RigidBody::Dynamic;
        *self.groups = CollisionGroups::default();
        *self.velocity = velocity;
        // It may land in this very step.
        self.body.previous_speed = velocity.linear.length();
    }

    /// Holds a seed where it lies, or frees it. One that only slept would creep down its bowl.
    pub fn hold(&mut self, is_held: bool) {
        let kind = match is_held {
            true => RigidBody::KinematicPositionBased,
            false => RigidBody::Dynamic,
        };
        if self.kind.set_if_neq(kind) {
            *self.velocity = Velocity::zero();
        }
    }

    pub fn teleport(&mut self, to: Transform) {
        *self.transform = to;
        self.body.previous = to;
    }

    /// Where the seed is, or is about to be.
    pub fn destination(&self) -> Vec3 {
        let flight = self.body.flight;
        flight.map_or(self.transform.translation, |flight| flight.to.translation)
    }
}

fn spawn_seeds(mut commands: Commands) {
    let places = Awa::all().flat_map(|awa| [(awa, 0), (awa, 1)]);
    for (number, (awa, index)) in (0..).zip(places) {
        let place = layout::place_at_rest(awa, index, 2);
        let drawn = commands.spawn((Seed(number), place)).id();
        commands.spawn((
            Body {
                holder: Holder::Awa(awa),
                flight: None,
                previous: place,
                previous_speed: 0.0,
                drawn,
            },
            place,
            RigidBody::Dynamic,
            Collider::capsule_y(SEED_HALF_LENGTH - SEED_RADIUS, SEED_RADIUS),
            CollisionGroups::default(),
            Velocity::zero(),
            Restitution::coefficient(0.35),
            Friction::coefficient(0.45),
            Damping {
                linear_damping: 1.5,
                angular_damping: 8.0,
            },
            // A falling seed covers more than its own radius in a step.
            SoftCcd { prediction: 0.15 },
            ActiveEvents::COLLISION_EVENTS,
        ));
    }
}

fn remember_poses(mut bodies: Query<(&mut Body, &Transform, &Velocity)>) {
    for (mut body, transform, velocity) in &mut bodies {
        body.previous = *transform;
        body.previous_speed = body.loose_in().map_or(0.0, |_| velocity.linear.length());
    }
}

/// Frames and fixed steps do not line up, so each seed is drawn between its last two poses.
fn draw_between_steps(
    time: Res<Time<Fixed>>,
    celebration: Res<Celebration>,
    bodies: Query<(&Body, &Transform)>,
    mut drawn: Query<&mut Transform, Without<Body>>,
) {
    for (body, &now) in &bodies {
        if let Ok(mut seed) = drawn.get_mut(body.drawn) {
            let place = between(body.previous, now, time.overstep_fraction());
            let pose = |(captor, index)| celebration.pose(captor, index, place);
            seed.set_if_neq(body.captured().map_or(place, pose));
        }
    }
}

pub(super) fn between(from: Transform, to: Transform, share: f32) -> Transform {
    if from == to {
        return to;
    }
    Transform::from_translation(from.translation.lerp(to.translation, share))
        .with_rotation(from.rotation.slerp(to.rotation, share))
}
