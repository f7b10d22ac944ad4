//! Fades the rain in and out, so that it never hangs still in the air.

use bevy::prelude::*;

use super::material::Paint;
use super::{Ambience, SceneStatus};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, fade);
}

const FADE_SECONDS: f32 = 1.5;

#[derive(Component, Default)]
pub struct Rain {
    /// From 0 to 1. There is none until its first frame.
    strength: Option<f32>,
}

impl Rain {
    pub fn is_falling(&self) -> bool {
        self.strength != Some(0.0)
    }
}

fn fade(
    (ambience, status, time): (Res<Ambience>, Res<SceneStatus>, Res<Time<Real>>),
    mut rains: Query<(&mut Rain, &mut Visibility, &MeshMaterial3d<Paint>)>,
    mut paints: ResMut<Assets<Paint>>,
) {
    let wanted = f32::from(ambience.lively);
    // The first frame after a sleep is long, and must not skip the fade.
    let step = time.delta_secs().min(0.2) / FADE_SECONDS;
    for (mut rain, mut visibility, paint) in &mut rains {
        let strength = rain
            .strength
            .map_or(wanted, |now| now + (wanted - now).clamp(-step, step));
        if rain.strength.replace(strength) != Some(strength)
            && let Some(mut paint) = paints.get_mut(&paint.0)
        {
            paint.opacity.x = strength;
        }
        // Even unseen rain is drawn at first, to have its shader compiled.
        let drawn = rain.is_falling() || !status.ready;
        visibility.set_if_neq(if drawn {
            Visibility::Inherited
        } else {
            Visibility::Hidden
        });
    }
}
