//! Fades the motion of leaves, rain, smoke and birds in and out, so that nothing stops in mid-air.

use bevy::prelude::*;

use super::SceneActivity;
use super::render::Material;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, fade);
}

const FADE_SECONDS: f32 = 1.5;

/// A mesh that its shader moves.
#[derive(Component, Default)]
pub struct Animated {
    /// From 0 to 1. There is none until its first frame.
    strength: Option<f32>,
}

impl Animated {
    pub fn is_moving(&self) -> bool {
        self.strength != Some(0.0)
    }
}

fn fade(
    activity: Res<SceneActivity>,
    time: Res<Time<Real>>,
    mut meshes: Query<(&mut Animated, &mut Material)>,
) {
    let wanted = f32::from(activity.animate);
    // The first frame after a sleep is long, and must not skip the fade.
    let step = time.delta_secs().min(0.2) / FADE_SECONDS;
    for (mut animated, mut material) in &mut meshes {
        let strength = animated
            .strength
            .map_or(wanted, |now| now + (wanted - now).clamp(-step, step));
        animated.strength = Some(strength);
        material.strength = strength;
    }
}
