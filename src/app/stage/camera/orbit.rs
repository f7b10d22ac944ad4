//! The free camera: orbit, pan and zoom.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use crate::app::common::layout::TABLE_HALF_SIZE;
use crate::app::common::pose::Pose;
use crate::app::events::CameraRequested;

const RADIANS_PER_WINDOW_HEIGHT: f32 = 2.6;
const LOWEST_PITCH: f32 = 0.2;
const HIGHEST_FOCUS: f32 = 3.0;
const NEAREST: f32 = 3.0;
const FARTHEST: f32 = 18.0;

/// Where a drag or a turn of the wheel takes the camera.
pub(super) fn steer(mut pose: Pose, request: CameraRequested) -> Pose {
    match request {
        CameraRequested::Orbit(by) => {
            pose.yaw -= by.x * RADIANS_PER_WINDOW_HEIGHT;
            pose.pitch += by.y * RADIANS_PER_WINDOW_HEIGHT;
        }
        CameraRequested::Pan(by) => {
            let reach = 2.0 * pose.distance * (pose.fov / 2.0).tan();
            pose.focus -= Quat::from_rotation_y(pose.yaw) * Vec3::new(by.x, 0.0, by.y) * reach;
        }
        CameraRequested::Zoom(factor) => pose.distance *= factor,
        CameraRequested::Use(_) | CameraRequested::HandBack => {}
    }
    let corner = Vec3::new(TABLE_HALF_SIZE.x, HIGHEST_FOCUS, TABLE_HALF_SIZE.y);
    let pitch = pose.pitch.clamp(LOWEST_PITCH, FRAC_PI_2);
    Pose {
        focus: pose.focus.clamp(-corner.with_y(0.0), corner),
        pitch,
        // Or a low eye would be under the tilted ground.
        tilt: pose.tilt.min(pitch - LOWEST_PITCH),
        distance: pose.distance.clamp(NEAREST, FARTHEST),
        ..pose
    }
}
