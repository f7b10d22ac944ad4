//! Brings the place to life and lets it come to rest, gently, so that nothing hangs in the air.

use bevy::prelude::*;

use super::Ambience;
use super::material::Paint;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, fade_life);
}

const FADE_SECONDS: f32 = 1.5;

/// Something that its shader moves.
#[derive(Component, Default)]
pub struct Life {
    /// From 0 to 1. There is none until its first frame.
    strength: Option<f32>,
}

impl Life {
    pub fn stirs(&self) -> bool {
        self.strength != Some(0.0)
    }
}

fn fade_life(
    ambience: Res<Ambience>,
    time: Res<Time<Real>>,
    mut lives: Query<(&mut Life, &MeshMaterial3d<Paint>)>,
    mut paints: ResMut<Assets<Paint>>,
) {
    let wanted = f32::from(ambience.lively);
    // The first frame after a sleep is long, and must not skip the fade.
    let step = time.delta_secs().min(0.2) / FADE_SECONDS;
    for (mut life, paint) in &mut lives {
        let strength = life
            .strength
            .map_or(wanted, |now| now + (wanted - now).clamp(-step, step));
        if life.strength.replace(strength) != Some(strength)
            && let Some(mut paint) = paints.get_mut(&paint.0)
        {
            paint.opacity.x = strength;
        }
    }
}
