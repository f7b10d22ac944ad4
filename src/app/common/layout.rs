//! Where everything is: one truth for the mesh, the collider, picking and the labels.
//!
//! One unit is 10 cm. The board's length runs along X, Y is up, and South sits at +Z. The board
//! lies on a level surface at Y = 0.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use crate::game::{Awa, Board, Side};

/// The plank's length, height and width.
pub const BOARD_SIZE: Vec3 = Vec3::new(9.2, 0.26, 2.4);
/// From one awa's centre to the next.
pub const AWA_PITCH: f32 = 0.725;
/// From the board's long axis to a row.
pub const ROW_OFFSET: f32 = 0.46;
pub const BOWL_RADIUS: f32 = 0.335;
pub const BOWL_DEPTH: f32 = 0.165;
/// Half the thickness and half the length of an average seed, which lies along its own Y axis.
pub const SEED_RADIUS: f32 = 0.066;
pub const SEED_HALF_LENGTH: f32 = 0.084;
/// Half the size of the level surface that holds the board and the captured pairs.
pub const TABLE_HALF_SIZE: Vec2 = Vec2::new(4.75, 1.76);
/// Where the scenery is seen from at South's seat in a 16:9 window, in its own, tilted frame.
pub const SEAT_EYE: Vec3 = Vec3::new(0.0, 3.2, 5.1);
/// No scenery rises above Y = 0 within this distance of the board's centre, nor hangs lower than
/// [`CLEARING_HEIGHT`]. Cameras stay inside, so they are never in a wall or a roof.
pub const CLEARING_RADIUS: f32 = 20.0;
pub const CLEARING_HEIGHT: f32 = 16.0;

/// One of the 48 seeds. Its number decides its size and tint.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed(pub u8);

/// +1 for South and -1 for North: the direction along Z in which that player sits.
pub fn towards(side: Side) -> f32 {
    match side {
        Side::South => 1.0,
        Side::North => -1.0,
    }
}

/// The centre of an awa's opening, level with the top of the board.
pub fn awa_centre(awa: Awa) -> Vec3 {
    let along = (awa.column() as f32 - (Awa::PER_ROW - 1) as f32 / 2.0) * AWA_PITCH;
    let sign = towards(awa.owner());
    Vec3::new(along * sign, BOARD_SIZE.y, ROW_OFFSET * sign)
}

/// How far the wood lies below the top of the board, at `radius` from a bowl's centre.
pub fn bowl_depth_at(radius: f32) -> f32 {
    let outward = (radius / BOWL_RADIUS).clamp(0.0, 1.0);
    BOWL_DEPTH * (1.0 - outward.powf(2.4)).powf(0.72)
}

/// The awa whose bowl is under or around this point.
pub fn bowl_at(point: Vec3) -> Option<Awa> {
    Awa::all().find(|&awa| awa_centre(awa).xz().distance(point.xz()) < BOWL_RADIUS)
}

/// So few seeds come to rest apart, where none hides another from a seat.
pub const MOST_APART: usize = 4;

/// Where the `index`th of an awa's `count` seeds lies when they are laid out. Up to three lie in a
/// line and four in a diamond, in the order of X and then of Z.
pub fn place_at_rest(awa: Awa, index: usize, count: usize) -> Transform {
    const PITCH: f32 = 0.195;
    const DIAMOND: [Vec2; 4] = [
        Vec2::new(-0.225, 0.0),
        Vec2::new(0.0, -0.175),
        Vec2::new(0.0, 0.175),
        Vec2::new(0.225, 0.0),
    ];
    let chance = |salt: f32| (salt * (awa.index() * MOST_APART + index + 1) as f32).sin();
    let in_line = Vec2::X * (index as f32 - (count - 1) as f32 / 2.0) * PITCH;
    let (level, turn) = match (count, index) {
        (..MOST_APART, _) => (in_line + Vec2::Y * 0.015 * chance(7.3), 0.0),
        (MOST_APART, 1 | 2) => (DIAMOND[index], PI / 2.0),
        (MOST_APART, _) => (DIAMOND[index], 0.0),
        _ => return place_in_heap(awa, index),
    };
    let height = 1.1 * SEED_RADIUS - bowl_depth_at(level.length());
    let askew = Quat::from_rotation_y(turn + 0.2 * chance(12.9));
    Transform::from_translation(awa_centre(awa) + Vec3::new(level.x, height, level.y))
        .with_rotation(askew * Quat::from_rotation_x(PI / 2.0))
}

/// The `index`th place of a heap, from the bottom up.
pub fn place_in_heap(awa: Awa, index: usize) -> Transform {
    /// Rings of seeds from the bottom up: how many, how far out, and how high above the bottom.
    const RINGS: [(usize, f32, f32); 8] = [
        (3, 0.096, 0.073),
        (7, 0.226, 0.128),
        (3, 0.096, 0.207),
        (9, 0.250, 0.260),
        (4, 0.118, 0.340),
        (9, 0.250, 0.393),
        (4, 0.118, 0.473),
        (9, 0.250, 0.526),
    ];
    let mut place = index;
    let mut ring = RINGS[0];
    for candidate in RINGS {
        ring = candidate;
        if place < ring.0 {
            break;
        }
        place -= ring.0;
    }
    let (count, radius, height) = ring;
    // An irrational turn from awa to awa and ring to ring, so that no two heaps look alike.
    let angle = TAU * place as f32 / count as f32 + 2.4 * awa.index() as f32 + 31.0 * height;
    let turn = Quat::from_rotation_y(angle);
    let bottom = awa_centre(awa) - Vec3::Y * BOWL_DEPTH;
    Transform::from_translation(bottom + turn * Vec3::new(radius, height, 0.0))
        .with_rotation(turn * Quat::from_rotation_x(PI / 2.0))
}

/// Where the `index`th captured seed lies: two by two in one line on the captor's side, from their
/// left.
pub fn place_captured(captor: Side, index: usize) -> Transform {
    const PAIR_PITCH: f32 = 0.368;
    // From the seat opposite, the plank and its counts would hide a line that lay any nearer.
    const FROM_AXIS: f32 = 1.66;
    let from_middle = (index / 2) as f32 - f32::from(Board::SEEDS / 2 - 1) / 2.0;
    let askew = 0.1 * (index as f32 * 12.9).sin();
    let along = from_middle * PAIR_PITCH + ((index % 2) as f32 - 0.5) * 2.0 * SEED_RADIUS;
    let across = FROM_AXIS + 0.1 * askew;
    let sign = towards(captor);
    Transform::from_xyz(along * sign, SEED_RADIUS, across * sign)
        .with_rotation(Quat::from_rotation_y(askew) * Quat::from_rotation_x(PI / 2.0))
}

/// The middle of a captor's pair with this number.
pub fn pair_centre(captor: Side, pair: usize) -> Vec3 {
    let seed = |seed| place_captured(captor, 2 * pair + seed).translation;
    seed(0).midpoint(seed(1))
}
