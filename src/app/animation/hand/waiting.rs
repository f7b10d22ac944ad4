//! How a hand is held while it has no seeds to move.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use super::{Grip, Posture};
use crate::app::common::layout::{self, BOARD_SIZE, TABLE_HALF_SIZE};
use crate::game::{AwaSet, Side};

/// From a player's own right, up and back to the world.
fn at_seat(side: Side, right: f32, up: f32, back: f32) -> Vec3 {
    let towards = layout::towards(side);
    Vec3::new(right * towards, up, back * towards)
}

/// Faded out, behind this place along the board.
pub fn away(side: Side, x: f32) -> Posture {
    let right = x * layout::towards(side) + 0.7;
    let pinch = at_seat(side, right, BOARD_SIZE.y + 0.6, 2.0);
    Posture {
        presence: 0.0,
        ..Posture::reaching(side, pinch, Grip::LOOSE)
    }
}

/// On the slab, to the right of this many pairs.
pub fn resting(side: Side, pairs: u8) -> Posture {
    let next_pair = layout::pair_centre(side, pairs.into()).x * layout::towards(side);
    let right = (next_pair + 0.6).max(1.9);
    let pinch = at_seat(side, right, -1.0, TABLE_HALF_SIZE.y + 0.15);
    Posture {
        turn: 1.1,
        ..Posture::reaching(side, pinch, Grip::RESTING)
    }
    .clear_of_the_wood(side)
}

/// Over the board's edge. The hand on the camera's side keeps further back, or it would hide bowls.
pub fn hovering(side: Side, x: f32, is_near: bool) -> Posture {
    let back = BOARD_SIZE.z / 2.0 + if is_near { 0.5 } else { 0.0 };
    let right = x * layout::towards(side) + 0.2;
    let pinch = at_seat(side, right, BOARD_SIZE.y - 0.05, back);
    Posture::reaching(side, pinch, Grip::LOOSE)
}

/// Reaches towards one of these awa after another, and draws back from each.
pub fn thinking(side: Side, choices: AwaSet, secs: f32) -> Posture {
    const SECS_PER_CHOICE: f32 = 0.6;
    let x_of = |turn: f32| {
        let index = ((0.5 + 0.382 * turn).fract() * choices.len() as f32) as usize;
        (choices.iter().nth(index)).map_or(0.0, |awa| layout::awa_centre(awa).x)
    };
    let turns = secs / SECS_PER_CHOICE;
    let (turn, share) = (turns.floor(), turns.fract());
    let travelled = SmoothStepCurve.sample_clamped((share - 0.4) / 0.6);
    let mut posture = hovering(side, x_of(turn).lerp(x_of(turn + 1.0), travelled), false);
    let reach = 0.5 + 0.5 * (TAU * (share - 0.2)).cos();
    posture.pinch += reach * at_seat(side, -0.15, 0.3, -0.4);
    posture.grip = Grip::LOOSE.lerp(Grip::OPEN, reach).rippled(7.0 * secs);
    posture
}

/// Turns its palm up and dips it towards the other player: well played.
pub fn acknowledging(side: Side, secs: f32) -> Posture {
    let dip = (PI * ((secs - 0.35) / 0.5).clamp(0.0, 1.0)).sin();
    let pinch = at_seat(side, 0.9, BOARD_SIZE.y + 0.75 - 0.2 * dip, 1.35 - 0.3 * dip);
    Posture::reaching(side, pinch, Grip::OFFERING)
}
