//! What the hand can do with the seeds: lift, drop, lay a pair down, and lay a position out.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_rapier3d::prelude::Velocity;

use super::Bowls;
use super::bodies::{Holder, SeedBody, SeedBodyItem, between};
use crate::app::common::layout::{self, SEED_HALF_LENGTH, SEED_RADIUS};
use crate::game::{Awa, Board, Score, Side};

const GUIDED_SECS: f32 = 0.06;
/// Seeds roll into line this many times faster than an even pace at first, and then slow down.
const LINING_UP_RATE: f32 = 2.5;
/// Two seeds whose centres are this far apart barely touch.
const MIN_SPACING: f32 = SEED_HALF_LENGTH + SEED_RADIUS;

#[derive(SystemParam)]
pub(super) struct Seeds<'w, 's> {
    pub bodies: Query<'w, 's, SeedBody>,
    bowls: ResMut<'w, Bowls>,
}

impl Seeds<'_, '_> {
    /// How many the hand holds.
    pub fn in_hand(&self) -> usize {
        let seeds = self.bodies.iter();
        seeds
            .filter(|seed| matches!(seed.body.holder, Holder::Hand(_)))
            .count()
    }

    /// Adds some of an awa's seeds to the handful.
    pub fn lift(&mut self, awa: Awa, count: u8) {
        let held = self.in_hand();
        let lying = self.bodies.iter_mut();
        let lying = lying.filter(|seed| seed.body.holder == Holder::Awa(awa));
        for (index, mut seed) in (held..).zip(lying.take(count.into())) {
            seed.take(Holder::Hand(index));
        }
        self.bowls.wake(awa);
    }

    /// Opens the hand over an awa, and leaves the rest to physics.
    pub fn let_fall(&mut self, awa: Awa) {
        let centre = layout::awa_centre(awa);
        let lying = self.bodies.iter();
        let lying = lying.filter(|seed| seed.body.holder == Holder::Awa(awa));
        let heap = lying
            .map(|seed| seed.transform.translation.y)
            .fold(0.0, f32::max);
        self.bowls.wake(awa);
        let Some(mut seed) = self.next_in_hand() else {
            return;
        };
        let offset = (seed.transform.translation - centre).xz();
        let offset = offset.clamp_length_max(layout::BOWL_RADIUS - 2.0 * SEED_HALF_LENGTH);
        let height = seed.transform.translation.y.max(heap + MIN_SPACING);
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
        self.bowls.wake(awa);
        if let Some(mut seed) = self.next_in_hand() {
            seed.send(Holder::Awa(awa), place, GUIDED_SECS);
        }
    }

    /// Lets two seeds down from the hand, as the captor's pair with this number.
    pub fn lay_pair(&mut self, captor: Side, pair: usize) {
        for index in [2 * pair, 2 * pair + 1] {
            if let Some(mut seed) = self.next_in_hand() {
                let place = layout::place_captured(captor, index);
                seed.send(Holder::Captor(captor, index), place, GUIDED_SECS);
            }
        }
    }

    /// Makes the seeds show a board and its pairs at once. An awa that is already right is left alone.
    pub fn lay_out(&mut self, board: &Board, pairs: Score) {
        let mut lying = Board::EMPTY;
        for awa in self.bodies.iter().filter_map(|seed| seed.body.loose_in()) {
            lying[awa] += 1;
        }
        let is_right = |awa: Awa| lying[awa] == board[awa];
        let in_bowls = Awa::all().filter(|&awa| !is_right(awa)).flat_map(|awa| {
            let count = usize::from(board[awa]);
            (0..count)
                .map(move |index| (Holder::Awa(awa), layout::place_at_rest(awa, index, count)))
        });
        let captured = Side::BOTH.into_iter().flat_map(|side| {
            let place = move |index| {
                (
                    Holder::Captor(side, index),
                    layout::place_captured(side, index),
                )
            };
            (0..2 * usize::from(pairs[side])).map(place)
        });
        let spare = self.bodies.iter_mut();
        let spare = spare.filter(|seed| !seed.body.loose_in().is_some_and(is_right));
        for (mut seed, (holder, place)) in spare.zip(in_bowls.chain(captured)) {
            seed.teleport(place);
            if let Holder::Awa(awa) = holder {
                seed.release(awa, Velocity::zero());
                self.bowls.wake_briefly(awa);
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
            self.bowls.wake(awa);
            self.bowls.count_stray();
        }
    }

    /// Wakes a bowl into which a seed has been let go.
    pub fn wake(&mut self, awa: Awa) {
        self.bowls.wake(awa);
    }

    /// Lets time pass, and holds still the seeds of each bowl that has been left alone.
    pub fn settle(&mut self, secs: f32) {
        if self.bowls.are_calm() {
            return;
        }
        for awa in Awa::all() {
            if let Some(left) = self.bowls.lining_up_secs(awa) {
                self.line_up(awa, (LINING_UP_RATE * secs / left).min(1.0));
            }
        }
        self.bowls.tick(secs);
        for mut seed in &mut self.bodies {
            if let Some(awa) = seed.body.loose_in() {
                seed.hold(self.bowls.is_calm(awa));
            }
        }
    }

    /// Rolls a few seeds this share of the way to lying apart. A heap stays as it fell.
    fn line_up(&mut self, awa: Awa, share: f32) {
        let lying = self.bodies.iter_mut();
        let mut lying: Vec<_> = lying
            .filter(|seed| seed.body.loose_in() == Some(awa))
            .collect();
        let count = lying.len();
        if count > layout::MOST_APART {
            return;
        }
        lying.sort_by(|a, b| {
            a.transform
                .translation
                .x
                .total_cmp(&b.transform.translation.x)
        });
        if let [_, back, front, _] = &mut lying[..]
            && back.transform.translation.z > front.transform.translation.z
        {
            std::mem::swap(back, front);
        }
        for (index, seed) in lying.iter_mut().enumerate() {
            let (now, place) = (*seed.transform, layout::place_at_rest(awa, index, count));
            let turn = Quat::from_rotation_arc_colinear(*now.up(), *place.up());
            let place = place.with_rotation((turn * now.rotation).normalize());
            *seed.transform = between(now, place, share);
            *seed.velocity = Velocity::zero();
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
            let apart = |other: &Vec3| other.distance(place.translation) > MIN_SPACING;
            taken.iter().all(apart)
        };
        let places = (0..usize::from(Board::SEEDS)).map(|index| layout::place_in_heap(awa, index));
        places.into_iter().find(is_free).unwrap_or_else(|| {
            let top = taken.iter().map(|seed| seed.y).fold(0.0, f32::max);
            Transform::from_translation(layout::awa_centre(awa).with_y(top + MIN_SPACING))
        })
    }
}
