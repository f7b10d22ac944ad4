//! Where the camera stands, as a point to look at and an orbit around it.

use bevy::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub focus: Vec3,
    /// In radians: 0 looks from South and π from North.
    pub yaw: f32,
    /// In radians above the horizontal, up to π/2.
    pub pitch: f32,
    pub distance: f32,
    /// The vertical field of view, in radians.
    pub fov: f32,
    /// How far the scenery is tipped away from the eye, in radians, as on a stage set. The board is
    /// then seen from above, and the valley beyond it from a lower angle.
    pub tilt: f32,
}

impl Pose {
    pub fn eye(&self) -> Vec3 {
        self.focus + self.rotation() * Vec3::Z * self.distance
    }

    pub fn transform(&self) -> Transform {
        Transform::from_translation(self.eye()).with_rotation(self.rotation())
    }

    pub fn projection(&self) -> Projection {
        Projection::Perspective(PerspectiveProjection {
            fov: self.fov,
            // Beyond the sky.
            far: 10_000.0,
            ..default()
        })
    }

    /// Where a point in front of the eye appears, from -1 to 1 rightwards and upwards.
    pub fn on_screen(&self, point: Vec3, aspect: f32) -> Vec2 {
        let local = self.rotation().inverse() * (point - self.eye());
        local.xy() / (-local.z).max(1e-4) / (self.fov / 2.0).tan() / Vec2::new(aspect, 1.0)
    }

    /// How high on the screen the horizon is, from -1 to 1. Beyond 1 it is above the window.
    pub fn horizon(&self) -> f32 {
        (self.pitch - self.scenery_angle()).min(1.57).tan() / (self.fov / 2.0).tan()
    }

    /// From the scenery's frame to that of the slab and the board.
    pub fn scenery_rotation(&self) -> Quat {
        Quat::from_axis_angle(self.rotation() * Vec3::X, -self.scenery_angle())
    }

    /// The tilt fades out towards the board's ends, where the stones under it would rise through
    /// the slab.
    pub fn scenery_angle(&self) -> f32 {
        self.tilt * self.yaw.cos().powi(2)
    }

    fn rotation(&self) -> Quat {
        Quat::from_rotation_y(self.yaw) * Quat::from_rotation_x(-self.pitch)
    }
}
