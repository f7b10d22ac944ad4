//! The plan of the place: what the scenery, the cameras and the labels must agree on.

use bevy::prelude::*;

use crate::files::settings::Place;

/// The height of the paving. The board's slab stands this far above it.
pub const GROUND: f32 = -2.0;
/// The corners of the level ground, in X and Z.
pub const YARD: Rect = Rect {
    min: Vec2::new(-84.0, -104.0),
    max: Vec2::new(105.0, 80.0),
};

pub const PAFTA: Vec3 = Vec3::new(66.0, GROUND, -76.0);
/// The foot of the town wall, where it shows best from the board.
pub const WALL: Vec3 = Vec3::new(62.0, GROUND, 22.0);
pub const SEATS: Vec3 = Vec3::new(25.0, GROUND, -12.0);
/// The house in front of the others, on the slope below the square.
pub const NEAREST_HOUSE: Vec3 = Vec3::new(50.0, -27.0, -132.0);
/// The top of the terraced hill across the valley.
pub const TERRACED_HILL: Vec3 = Vec3::new(330.0, 70.0, -1150.0);

/// The house whose eave shelters the veranda, the middle of its door, and a point on the eave.
pub const HOUSE: Vec3 = Vec3::new(40.0, GROUND, -18.0);
pub const DOOR: Vec3 = Vec3::new(20.2, 5.0, -8.0);
pub const ROOF_CENTRE: Vec3 = Vec3::new(29.0, 0.0, 17.0);
pub const ROOF_RADIUS: f32 = 57.0;
pub const EAVE_HEIGHT: f32 = 14.5;

/// The Z at which the level ground ends and the hill falls away to the north.
///
/// In the mora it comes close to the board, so that even a player who looks down sees the town.
pub fn brink(place: Place, x: f32) -> f32 {
    let nearest = match place {
        Place::Mora => 8.2,
        Place::Veranda => 40.0,
    };
    (-nearest - x * x * (0.011 + 0.0004 * x.abs())).max(YARD.min.y)
}

/// The Z of the row of stones that parts the veranda's dry floor from the wet yard.
pub fn sill(x: f32) -> f32 {
    let (left, right) = ((x + 5.0).min(0.0), x.max(0.0));
    -6.2 + 0.15 * left * left - 0.5 * right * right / (right + 5.0)
}

/// Roughly how far a point lies beyond the level ground, or less than 0 on it.
pub fn beyond_yard(place: Place, at: Vec2) -> f32 {
    let outside = (at - YARD.center()).abs() - YARD.half_size();
    let past_brink = (brink(place, at.x) - at.y) / (0.07 * at.x.abs().min(45.0)).hypot(1.0);
    let past_sides = outside.max(Vec2::ZERO).length() + outside.max_element().min(0.0);
    past_brink.max(past_sides)
}

/// The point of the eave in a direction from the roof's centre.
pub fn eave(outward: Vec2) -> Vec3 {
    let level = ROOF_RADIUS * outward.normalize();
    ROOF_CENTRE + Vec3::new(level.x, EAVE_HEIGHT, level.y)
}
