//! Between the window and the world: where a point is drawn, and which ray lies under a pixel.

use bevy::prelude::*;

use super::layout;
use super::pose::Pose;
use crate::game::Side;

/// The camera as it stands in this frame. Written by `camera`.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Lens {
    pub pose: Pose,
    /// The window, in logical pixels.
    pub size: Vec2,
}

/// A 720p window that looks down at the board, until the camera has taken its place.
impl Default for Lens {
    fn default() -> Self {
        let pose = Pose {
            focus: Vec3::ZERO,
            yaw: 0.0,
            pitch: 0.75,
            distance: 8.0,
            fov: 0.8,
            tilt: 0.0,
        };
        Self {
            pose,
            size: Vec2::new(1280.0, 720.0),
        }
    }
}

impl Lens {
    const NEAREST: f32 = 0.1;

    pub fn aspect(&self) -> f32 {
        self.size.x / self.size.y
    }

    /// The pixel at which a point is drawn, unless it is behind the camera.
    pub fn project(&self, point: Vec3) -> Option<Vec2> {
        let camera = self.pose.transform();
        let local = camera.rotation.inverse() * (point - camera.translation);
        let offset = Vec2::new(local.x, -local.y) * self.focal_length() / -local.z;
        (-local.z > Self::NEAREST).then_some(self.size / 2.0 + offset)
    }

    pub fn ray(&self, pixel: Vec2) -> Ray3d {
        let camera = self.pose.transform();
        let offset = pixel - self.size / 2.0;
        let local = Vec3::new(offset.x, -offset.y, -self.focal_length());
        let direction = Dir3::new(camera.rotation * local).unwrap_or(camera.forward());
        Ray3d::new(camera.translation, direction)
    }

    /// How many pixels wide one unit is drawn at this point.
    pub fn scale_at(&self, point: Vec3) -> f32 {
        let camera = self.pose.transform();
        let depth = (point - camera.translation).dot(*camera.forward());
        self.focal_length() / depth.max(Self::NEAREST)
    }

    /// From -1 for a point at the window's left edge to 1 at its right.
    pub fn pan(&self, point: Vec3) -> f32 {
        let across = |pixel: Vec2| (2.0 * pixel.x / self.size.x - 1.0).clamp(-1.0, 1.0);
        self.project(point).map_or(0.0, across)
    }

    /// The direction on the screen in which a side's row lies. Y points down.
    pub fn direction_of(&self, side: Side) -> Vec2 {
        let (sin, cos) = self.pose.yaw.sin_cos();
        Vec2::new(-sin, cos) * layout::towards(side)
    }

    fn focal_length(&self) -> f32 {
        self.size.y / 2.0 / (self.pose.fov / 2.0).tan()
    }
}
