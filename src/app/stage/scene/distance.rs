//! Spares a camera that looks down at the board the town and the hills, which the paving hides.

use bevy::camera::visibility::RenderLayers;
use bevy::prelude::*;

use super::site;
use crate::app::common::layout::CLEARING_RADIUS;
use crate::files::settings::Place;

/// The sky, the land, and every thing that stands well outside the clearing.
pub const DISTANCE: RenderLayers = RenderLayers::layer(3);

/// Whether the picture's border passes over anything but the ground of the clearing.
pub fn is_in_view(place: Place, eye: &Transform, projection: &Projection) -> bool {
    let clip = projection.get_clip_from_view();
    let meets_the_ground = |point: Vec2| {
        let ray = eye.rotation * (point / Vec2::new(clip.x_axis.x, clip.y_axis.y)).extend(-1.0);
        let hit = (eye.translation + ray * (site::GROUND - eye.translation.y) / ray.y).xz();
        ray.y < 0.0 && hit.length() < CLEARING_RADIUS && site::beyond_yard(place, hit) < 0.0
    };
    let along = (-4..=4).map(|step| step as f32 / 4.0);
    let mut border = along.flat_map(|at| [(at, 1.0), (at, -1.0), (1.0, at), (-1.0, at)]);
    !border.all(|point| meets_the_ground(point.into()))
}
