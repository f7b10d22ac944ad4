//! The 48 seeds as rigid bodies: who holds each, and how it gets from one holder to the next.

use std::f32::consts::PI;

use bevy::ecs::query::QueryData;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_rapier3d::prelude::*;

use super::choreography::ease;
use super::{Bowls, Shown, Tick};
use crate::app::events::Phase;
use crate::app::layout::{self, SEED_HALF_LENGTH, SEED_RADIUS, Seed};
use crate::game::{Awa, Board, Position, Side};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_seeds)
        .add_systems(FixedFirst, remember_poses)
        .add_systems(FixedUpdate, carry.in_set(Tick::Carry))
        .add_systems(Update, draw_between_steps.in_set(Phase::Presentation));
}

const GUIDED_SECS: f32 = 0.06;
const CAPTURE_ARC_HEIGHT: f32 = 1.0;
/// Two seeds whose centres are this far apart barely touch.
const ELBOW_ROOM: f32 = SEED_HALF_LENGTH + SEED_RADIUS;
const GHOST: CollisionGroups = CollisionGroups::new(Group::NONE, Group::NONE);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Holder {
    Awa(Awa),
    /// The seed with the highest number leaves the hand first.
    Hand(usize),
    Captor(Side, usize),
}

/// A seed's way to its holder, while physics does not move it.
#[derive(Clone, Copy, Debug)]
struct Flight {
    from: Transform,
    to: Transform,
    secs: f32,
    elapsed: f32,
}

/// A seed in the physics. The seed that is drawn follows it smoothly.
#[derive(Component, Debug)]
pub struct Body {
    pub(super) holder: Holder,
    flight: Option<Flight>,
    /// Its pose and its speed one step ago.
    previous: Transform,
    pub(super) previous_speed: f32,
    drawn: Entity,
}

impl Body {
    /// The awa in which physics has charge of this seed.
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
    pub sleeping: &'static mut Sleeping,
    kind: &'static mut RigidBody,
    groups: &'static mut CollisionGroups,
}

impl SeedBodyItem<'_, '_> {
    /// Takes the seed out of the physics, and sends it to a new holder.
    fn send(&mut self, holder: Holder, to: Transform, secs: f32) {
        self.body.holder = holder;
        self.body.flight = Some(Flight {
            from: *self.transform,
            to,
            secs,
            elapsed: 0.0,
        });
        *self.kind = RigidBody::KinematicPositionBased;
        *self.groups = GHOST;
    }

    /// Hands the seed to the physics.
    fn release(&mut self, awa: Awa, velocity: Velocity) {
        self.body.holder = Holder::Awa(awa);
        self.body.flight = None;
        *self.kind = RigidBody::Dynamic;
        *self.groups = CollisionGroups::default();
        *self.velocity = velocity;
    }

    fn teleport(&mut self, to: Transform) {
        *self.transform = to;
        self.body.previous = to;
    }

    /// Where the seed is, or is about to be.
    fn destination(&self) -> Vec3 {
        let flight = self.body.flight;
        flight.map_or(self.transform.translation, |flight| flight.to.translation)
    }
}

/// What the hand can do with the seeds.
#[derive(SystemParam)]
pub(super) struct Seeds<'w, 's> {
    pub bodies: Query<'w, 's, SeedBody>,
    pub bowls: ResMut<'w, Bowls>,
}

impl Seeds<'_, '_> {
    pub fn lift(&mut self, awa: Awa, secs: f32) {
        let lying = self.bodies.iter_mut();
        let lying = lying.filter(|seed| seed.body.holder == Holder::Awa(awa));
        for (index, mut seed) in lying.enumerate() {
            let here = *seed.transform;
            seed.send(Holder::Hand(index), here, secs);
        }
        self.bowls.stir(awa);
    }

    /// Opens the hand over an awa, and leaves the rest to physics.
    pub fn let_fall(&mut self, awa: Awa) {
        let centre = layout::awa_centre(awa);
        let lying = self.bodies.iter();
        let lying = lying.filter(|seed| seed.body.holder == Holder::Awa(awa));
        let heap = lying
            .map(|seed| seed.transform.translation.y)
            .fold(0.0, f32::max);
        self.bowls.stir(awa);
        let Some(mut seed) = self.next_in_hand() else {
            return;
        };
        let offset = (seed.transform.translation - centre).xz();
        let offset = offset.clamp_length_max(layout::BOWL_RADIUS - 2.0 * SEED_HALF_LENGTH);
        let height = seed.transform.translation.y.max(heap + ELBOW_ROOM);
        seed.transform.translation = Vec3::new(centre.x + offset.x, height, centre.z + offset.y);
        let tumble = seed.transform.rotation * Vec3::new(7.0, 2.0, 3.0);
        let velocity = Velocity {
            linear: Vec3::new(-2.0 * offset.x, -1.5, -2.0 * offset.y),
            angular: tumble,
        };
        seed.release(awa, velocity);
    }

    /// Takes a seed down into an awa, and lets go of it there.
    pub fn guide(&mut self, awa: Awa) {
        let place = self.free_place(awa);
        self.bowls.stir(awa);
        if let Some(mut seed) = self.next_in_hand() {
            seed.send(Holder::Awa(awa), place, GUIDED_SECS);
        }
    }

    /// Lays an awa's pair after the `earlier` pairs of its captor.
    pub fn capture(&mut self, awa: Awa, captor: Side, earlier: u8, secs: f32) {
        let pair = self.bodies.iter_mut();
        let pair = pair.filter(|seed| seed.body.holder == Holder::Awa(awa));
        for (index, mut seed) in (2 * usize::from(earlier)..).zip(pair) {
            let place = layout::place_captured(captor, index);
            seed.send(Holder::Captor(captor, index), place, secs);
        }
        self.bowls.stir(awa);
    }

    /// Makes the seeds show a position at once. An awa that is already right is left alone.
    pub fn lay_out(&mut self, position: &Position) {
        let mut lying = Board::EMPTY;
        for awa in self.bodies.iter().filter_map(|seed| seed.body.loose_in()) {
            lying[awa] += 1;
        }
        let is_right = |awa: Awa| lying[awa] == position.board()[awa];
        let in_bowls = Awa::all().filter(|&awa| !is_right(awa)).flat_map(|awa| {
            let place = move |index| (Holder::Awa(awa), layout::place_in_bowl(awa, index));
            (0..usize::from(position.board()[awa])).map(place)
        });
        let captured = Side::BOTH.into_iter().flat_map(|side| {
            let place = move |index| {
                (
                    Holder::Captor(side, index),
                    layout::place_captured(side, index),
                )
            };
            (0..2 * usize::from(position.captured()[side])).map(place)
        });
        let spare = self.bodies.iter_mut();
        let spare = spare.filter(|seed| !seed.body.loose_in().is_some_and(is_right));
        for (mut seed, (holder, place)) in spare.zip(in_bowls.chain(captured)) {
            seed.teleport(place);
            if let Holder::Awa(awa) = holder {
                seed.release(awa, Velocity::zero());
                self.bowls.stir(awa);
            } else {
                seed.send(holder, place, 0.0);
            }
        }
    }

    /// Returns a seed that has left its bowl.
    pub fn put_back(&mut self, stray: Entity, awa: Awa) {
        let place = self.free_place(awa);
        if let Ok(mut seed) = self.bodies.get_mut(stray) {
            seed.teleport(place);
            seed.release(awa, Velocity::zero());
            self.bowls.stir(awa);
        }
    }

    fn next_in_hand(&mut self) -> Option<SeedBodyItem<'_, '_>> {
        let held = self
            .bodies
            .iter_mut()
            .filter_map(|seed| match seed.body.holder {
                Holder::Hand(index) => Some((index, seed)),
                _ => None,
            });
        held.max_by_key(|(index, _)| *index).map(|(_, seed)| seed)
    }

    /// The lowest place in a bowl where a seed would push no other.
    fn free_place(&mut self, awa: Awa) -> Transform {
        let taken: Vec<Vec3> = (self.bodies.iter_mut())
            .filter(|seed| seed.body.holder == Holder::Awa(awa))
            .map(|seed| seed.destination())
            .collect();
        let is_free = |place: &Transform| {
            let apart = |other: &Vec3| other.distance(place.translation) > ELBOW_ROOM;
            taken.iter().all(apart)
        };
        let places = (0..usize::from(Board::SEEDS)).map(|index| layout::place_in_bowl(awa, index));
        places.into_iter().find(is_free).unwrap_or_else(|| {
            let top = taken.iter().map(|seed| seed.y).fold(0.0, f32::max);
            Transform::from_translation(layout::awa_centre(awa).with_y(top + ELBOW_ROOM))
        })
    }
}

fn spawn_seeds(mut commands: Commands, mut bowls: ResMut<Bowls>) {
    let places = Awa::all().flat_map(|awa| [(awa, 0), (awa, 1)]);
    for (number, (awa, index)) in (0..).zip(places) {
        let place = layout::place_in_bowl(awa, index);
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
            Sleeping::default(),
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
        bowls.stir(awa);
    }
}

fn remember_poses(mut bodies: Query<(&mut Body, &Transform, &Velocity)>) {
    for (mut body, transform, velocity) in &mut bodies {
        body.previous = *transform;
        body.previous_speed = body.loose_in().map_or(0.0, |_| velocity.linear.length());
    }
}

/// Moves the seeds that physics does not: those in the hand, and those on their way.
fn carry(time: Res<Time>, shown: Res<Shown>, mut seeds: Seeds) {
    let hand = shown
        .sowing()
        .map(|sowing| sowing.choreography.hand_at(sowing.time));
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
            seeds.bowls.stir(awa);
        }
    }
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

/// Frames and fixed steps do not line up, so each seed is drawn between its last two poses.
fn draw_between_steps(
    time: Res<Time<Fixed>>,
    bodies: Query<(&Body, &Transform)>,
    mut drawn: Query<&mut Transform, Without<Body>>,
) {
    for (body, &now) in &bodies {
        if let Ok(mut seed) = drawn.get_mut(body.drawn) {
            seed.set_if_neq(between(body.previous, now, time.overstep_fraction()));
        }
    }
}

fn between(from: Transform, to: Transform, share: f32) -> Transform {
    if from == to {
        return to;
    }
    Transform::from_translation(from.translation.lerp(to.translation, share))
        .with_rotation(from.rotation.slerp(to.rotation, share))
}
