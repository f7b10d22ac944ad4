//! The plan of the place: what the scenery, the cameras and the labels must agree on.

use bevy::prelude::*;

use crate::files::settings::Place;

/// The height of the paving. The board's slab stands this far above it.
pub const GROUND: f32 = -2.0;
/// The corners of the level ground, in X and Z. It is the top of a ridge that runs along X.
pub const YARD: Rect = Rect {
    min: Vec2::new(-70.0, -40.0),
    max: Vec2::new(84.0, 40.0),
};

/// The pafta stands on a lower step of the square, so that all its roof is seen from the seat.
pub const PAFTA: Vec3 = Vec3::new(72.0, -24.0, -108.0);
/// The foot of the town wall, where it shows best from the board.
pub const WALL: Vec3 = Vec3::new(58.0, GROUND, 6.0);
pub const SEATS: Vec3 = Vec3::new(24.5, GROUND, -11.5);
/// The house in front of the others, on the slope below the square.
pub const NEAREST_HOUSE: Vec3 = Vec3::new(33.0, -46.0, -150.0);
/// The top of the terraced hill across the valley.
pub const TERRACED_HILL: Vec3 = Vec3::new(250.0, -25.0, -1150.0);

/// The house whose eave shelters the veranda, and the middle of its door.
pub const HOUSE: Vec3 = Vec3::new(41.0, GROUND, -21.0);
pub const DOOR: Vec3 = Vec3::new(21.6, 5.0, -18.4);
/// The eave is an oval, with this middle and these radii along X and Z.
const EAVE_CENTRE: Vec3 = Vec3::new(15.0, 9.8, 0.0);
const EAVE_RADII: Vec3 = Vec3::new(48.0, 0.0, 30.0);

/// How far the level ground reaches to the north and to the south, before the hill falls away.
///
/// It is narrowest at the board, so that both players look out over a valley.
pub fn brink(place: Place, x: f32) -> f32 {
    let (nearest, widening) = match place {
        Place::Mora => (7.8, 0.017),
        // The house stands to the east.
        Place::Veranda if x > 0.0 => (8.2, 0.056),
        Place::Veranda => (8.2, 0.019),
    };
    (nearest + widening * x * x).min(YARD.max.y)
}

/// How far the veranda's dry floor reaches to the north and to the south. A row of stones ends it.
pub fn sill(x: f32) -> f32 {
    let (left, right) = ((x + 3.0).min(0.0), (x - 2.0).max(0.0));
    3.7 - 0.045 * left * left + 0.055 * right * right
}

/// Roughly how far a point lies beyond the level ground, or less than 0 on it.
pub fn beyond_yard(place: Place, at: Vec2) -> f32 {
    let outside = (at - YARD.center()).abs() - YARD.half_size();
    let slope = brink(place, at.x + 0.5) - brink(place, at.x - 0.5);
    let past_brink = (at.y.abs() - brink(place, at.x)) / slope.hypot(1.0);
    let past_sides = outside.max(Vec2::ZERO).length() + outside.max_element().min(0.0);
    past_brink.max(past_sides)
}

/// The point of the eave in a level direction from the roof's middle.
pub fn eave(outward: Vec3) -> Vec3 {
    EAVE_CENTRE + EAVE_RADII * outward.normalize()
}
