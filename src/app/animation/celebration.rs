//! The winner's pairs leap from the slab, one after another.

use bevy::prelude::*;

use crate::app::events::{Celebrated, FrameRequested, Phase, PositionReplaced};
use crate::app::platform::sleep::request_frames_while;
use crate::files::settings::Settings;
use crate::game::Side;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Celebration>()
        .add_systems(Update, celebrate.in_set(Phase::Animation));
    let is_on = |celebration: Res<Celebration>| celebration.0.is_some();
    request_frames_while(app, FrameRequested::AtOnce, is_on);
}

/// Each lower than the last.
const LEAPS: [f32; 3] = [0.6, 0.4, 0.15];
const LEAP_SECS: f32 = 0.55;
/// How long a pair waits after its neighbour, and how many follow the first.
const STAGGER_SECS: f32 = 0.06;
const LINE: usize = 12;

/// Whose pairs leap, and for how many seconds they have.
#[derive(Resource, Default)]
pub(super) struct Celebration(Option<(Side, f32)>);

impl Celebration {
    /// Where a captor's `index`th seed is drawn, which lies at `place`.
    pub fn pose(&self, captor: Side, index: usize, place: Transform) -> Transform {
        let Some((_, secs)) = self.0.filter(|&(winner, _)| winner == captor) else {
            return place;
        };
        let leaps = (secs - STAGGER_SECS * (index / 2 % LINE) as f32).max(0.0) / LEAP_SECS;
        let (height, share) = (LEAPS.get(leaps as usize).unwrap_or(&0.0), leaps.fract());
        let rise = Vec3::Y * 4.0 * height * share * (1.0 - share);
        let somersault = Quat::from_rotation_x(std::f32::consts::TAU * leaps.min(2.0));
        Transform::from_translation(place.translation + rise)
            .with_rotation(somersault * place.rotation)
    }
}

fn celebrate(
    time: Res<Time>,
    settings: Res<Settings>,
    mut wins: MessageReader<Celebrated>,
    mut replaced: MessageReader<PositionReplaced>,
    mut celebration: ResMut<Celebration>,
) {
    let length = LEAP_SECS * LEAPS.len() as f32 + STAGGER_SECS * LINE as f32;
    let begun = wins.read().last().map(|winner| (winner.0, 0.0));
    let going_on = (celebration.0).map(|(side, secs)| (side, secs + time.delta_secs()));
    let is_cancelled = replaced.read().count() > 0 || settings.reduced_motion;
    celebration.0 = (begun.or(going_on)).filter(|&(_, secs)| secs < length && !is_cancelled);
}
