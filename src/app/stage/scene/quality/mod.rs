//! Which tier is drawn, and at how many pixels. [`Tuner`] decides, and this file feeds it.

mod trial;
mod tuner;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::PrimaryWindow;

pub use tuner::{Preset, Remembered, Tuner};

use super::{SceneChoice, SceneStatus, Tier};
use crate::app::events::Notice;
use crate::app::platform::adapter::Graphics;
use crate::app::platform::graphics_file::GraphicsFile;
use crate::app::platform::sleep::Pacing;

pub fn plugin(app: &mut App) {
    app.insert_resource(Tier::Low)
        .insert_resource(PixelBudget(u32::MAX))
        .add_systems(PreUpdate, tune);
}

/// The most pixels at which the scene is drawn. The interface always has the window's own.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub struct PixelBudget(pub u32);

#[derive(SystemParam)]
struct LastFrame<'w, 's> {
    pacing: Res<'w, Pacing>,
    status: Res<'w, SceneStatus>,
    time: Res<'w, Time<Real>>,
    window: Option<Single<'w, 's, &'static Window, With<PrimaryWindow>>>,
    was_continuous: Local<'s, bool>,
}

impl LastFrame<'_, '_> {
    fn tell(&mut self, tuner: &mut Tuner) {
        let is_continuous = self.pacing.is_continuous() && self.status.ready && self.status.visible;
        // The first frame after a sleep has the sleep in its time.
        if std::mem::replace(&mut *self.was_continuous, is_continuous)
            && is_continuous
            && let Some(window) = &self.window
        {
            let pixels = window.physical_size().element_product();
            tuner.time_frame(self.time.delta(), pixels, window.focused);
        }
    }
}

#[derive(SystemParam)]
struct Decided<'w> {
    tier: ResMut<'w, Tier>,
    budget: ResMut<'w, PixelBudget>,
}

/// A screenshot and a film have no [`GraphicsFile`]. They remember nothing, and have no budget.
fn tune(
    choice: Res<SceneChoice>,
    graphics: Graphics,
    file: Option<Res<GraphicsFile>>,
    mut frame: LastFrame,
    mut decided: Decided,
    mut state: Local<Option<(Tuner, Remembered)>>,
    mut commands: Commands,
) {
    let (tuner, saved) = state.get_or_insert_with(|| {
        let last: Option<Remembered> = file.as_ref().and_then(|file| file.read());
        let (name, kind) = (graphics.name(), graphics.kind());
        let tuner = Tuner::new(name, kind, choice.quality, last.clone().unwrap_or_default());
        if tuner.is_below_choice() {
            commands.write_message(Notice::QualityLowered);
        }
        let saved = last.unwrap_or_else(|| tuner.remembered().clone());
        (tuner, saved)
    });
    tuner.choose(choice.quality);
    frame.tell(tuner);
    let Preset { tier, pixels } = tuner.preset();
    if decided.tier.set_if_neq(tier) || !frame.status.ready {
        tuner.loading();
    } else {
        tuner.drawn();
    }
    if let Some(file) = file {
        decided.budget.set_if_neq(PixelBudget(pixels));
        if saved != tuner.remembered() {
            saved.clone_from(tuner.remembered());
            file.write(saved);
        }
    }
}
