//! Tells the rest of the program when the scene can be shown, and when it needs frames.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use bevy::prelude::*;
use bevy::render::render_resource::PipelineCache;
use bevy::render::{Render, RenderApp, RenderSystems};

use super::backdrop::Backdrop;
use super::rain::Rain;
use super::staging::Staging;
use super::{SceneStatus, Stage, Tier};

pub fn plugin(app: &mut App) {
    let calm = CalmFrames::default();
    app.insert_resource(calm.clone())
        .add_systems(PostUpdate, report.after(TransformSystems::Propagate));
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app
            .insert_resource(calm)
            .add_systems(Render, count.in_set(RenderSystems::Cleanup));
    }
}

/// A new mesh takes this many frames to reach the renderer and ask for its shader.
const SETTLING_FRAMES: u32 = 4;

/// How many frames have been drawn since a shader was last being compiled.
#[derive(Resource, Clone, Default)]
struct CalmFrames(Arc<AtomicU32>);

fn count(calm: Res<CalmFrames>, pipelines: Res<PipelineCache>) {
    if pipelines.waiting_pipelines().next().is_some() {
        calm.0.store(0, Ordering::Relaxed);
    } else {
        calm.0.fetch_add(1, Ordering::Relaxed);
    }
}

fn report(
    (stage, tier, staging): (Res<Stage>, Res<Tier>, Res<Staging>),
    calm: Res<CalmFrames>,
    (rains, backdrops): (Query<&Rain>, Query<&Backdrop>),
    mut status: ResMut<SceneStatus>,
) {
    let built = staging.shows(stage.setting, *tier);
    if !built {
        calm.0.store(0, Ordering::Relaxed);
    }
    let ready = built && (status.ready || calm.0.load(Ordering::Relaxed) >= SETTLING_FRAMES);
    let moving =
        !ready || rains.iter().any(Rain::is_falling) || backdrops.iter().any(Backdrop::is_pending);
    status.set_if_neq(SceneStatus { ready, moving });
}
