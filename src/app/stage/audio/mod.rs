//! Sound, all of it synthesised. This file decides what is heard, and needs no device.

mod filter;
mod knocks;
mod mixer;
pub mod output;
mod weather;

use bevy::prelude::*;

pub use crate::app::events::{Cue, Sound};
pub use crate::app::platform::sound::SAMPLE_RATE;
pub use mixer::{Levels, Mixer};

use crate::app::common::layout::{self, BOARD_SIZE};
use crate::app::common::lens::Lens;
use crate::app::events::{MoveRefused, Phase, SeedLanded, StepShown, Surface};
use crate::game::Step;

const RATE_HZ: f32 = SAMPLE_RATE as f32;

/// The speed of a seed that falls from the hand, in units a second.
const FULL_DROP_SPEED: f32 = 7.0;
/// Of more contacts than this in one frame, the ear would catch only the hardest.
const LANDINGS_PER_FRAME: usize = 6;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (cue_steps, cue_landings, cue_refusals).in_set(Phase::Presentation),
    );
}

fn cue_at(point: Vec3, sound: Sound, force: f32, lens: &Lens) -> Cue {
    Cue {
        sound,
        force: force.min(1.0),
        place: (point.x / BOARD_SIZE.x + 0.5).clamp(0.0, 1.0),
        pan: lens.pan(point),
    }
}

fn cue_steps(
    mut steps: MessageReader<StepShown>,
    lens: Res<Lens>,
    mut pairs_taken: Local<u8>,
    mut cues: MessageWriter<Cue>,
) {
    for &StepShown(step) in steps.read() {
        let earlier = std::mem::take(&mut *pairs_taken);
        let (awa, sound) = match step {
            Step::Lift(awa) => (awa, Sound::Scoop),
            Step::Capture(awa) => {
                *pairs_taken = earlier.saturating_add(1);
                (awa, Sound::Capture { earlier })
            }
            // A drop is heard when its seed lands.
            Step::Drop(_) | Step::Skip(_) => continue,
        };
        cues.write(cue_at(layout::awa_centre(awa), sound, 1.0, &lens));
    }
}

fn cue_landings(
    mut landings: MessageReader<SeedLanded>,
    lens: Res<Lens>,
    mut cues: MessageWriter<Cue>,
) {
    let mut landings: Vec<_> = landings.read().collect();
    landings.sort_by(|a, b| b.speed.total_cmp(&a.speed));
    for landing in landings.into_iter().take(LANDINGS_PER_FRAME) {
        let sound = match landing.on {
            Surface::Wood => Sound::SeedOnWood,
            Surface::Seed => Sound::SeedOnSeed,
        };
        let force = landing.speed / FULL_DROP_SPEED;
        cues.write(cue_at(landing.at, sound, force, &lens));
    }
}

fn cue_refusals(
    mut refusals: MessageReader<MoveRefused>,
    lens: Res<Lens>,
    mut cues: MessageWriter<Cue>,
) {
    if let Some(refusal) = refusals.read().last() {
        let point = layout::awa_centre(refusal.awa);
        cues.write(cue_at(point, Sound::Refusal, 1.0, &lens));
    }
}
