//! Tells the rest of the program when the scene can be shown, and when it needs frames.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use bevy::prelude::*;
use bevy::render::render_resource::{CachedPipeline, PipelineCache, PipelineDescriptor};
use bevy::render::{Render, RenderApp, RenderSystems};

use super::SceneStatus;
use super::ambient::Animated;
use super::backdrop::Backdrop;
use super::loading::{SceneLoader, Wanted};
use crate::app::platform::abilities::Abilities;
use crate::app::platform::memory;

pub fn plugin(app: &mut App) {
    let pipelines = Pipelines::default();
    app.insert_resource(pipelines.clone())
        .init_resource::<Abilities>()
        .add_systems(PostUpdate, report.after(TransformSystems::Propagate));
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app
            .insert_resource(pipelines)
            .add_systems(Render, count.in_set(RenderSystems::Cleanup));
    }
}

/// A new mesh takes this many frames to reach the renderer and ask for its shader.
const SETTLING_FRAMES: usize = 4;

/// What the renderer, on its own thread, has compiled.
#[derive(Resource, Clone, Default)]
pub struct Pipelines {
    count: Arc<AtomicUsize>,
    is_compiling: Arc<AtomicBool>,
    /// How many frames have been drawn since the place was spawned.
    frames: Arc<AtomicUsize>,
}

impl Pipelines {
    /// How many have been asked for since the program started.
    pub fn count(&self) -> usize {
        self.count.load(Ordering::Relaxed)
    }
}

fn count(pipelines: Res<Pipelines>, cache: Res<PipelineCache>) {
    let Pipelines {
        count,
        is_compiling,
        frames,
    } = &*pipelines;
    count.store(cache.pipelines().count(), Ordering::Relaxed);
    // On WebGL2, Bevy has a compute pipeline that waits for ever.
    let draws = |it: &CachedPipeline| {
        matches!(
            it.descriptor,
            PipelineDescriptor::RenderPipelineDescriptor(_)
        )
    };
    let mut waiting = cache
        .waiting_pipelines()
        .filter_map(|id| cache.pipelines().nth(id));
    is_compiling.store(waiting.any(draws), Ordering::Relaxed);
    frames.fetch_add(1, Ordering::Release);
}

fn report(
    wanted: Wanted,
    loader: Res<SceneLoader>,
    abilities: Res<Abilities>,
    pipelines: Res<Pipelines>,
    animated: Query<&Animated>,
    backdrops: Query<&Backdrop>,
    mut status: ResMut<SceneStatus>,
) {
    let built = loader.shows(wanted.place(), wanted.tier());
    if !built {
        pipelines.frames.store(0, Ordering::Relaxed);
    }
    let is_drawn = pipelines.frames.load(Ordering::Acquire) >= SETTLING_FRAMES
        && !pipelines.is_compiling.load(Ordering::Relaxed);
    let ready = built && (status.ready || is_drawn);
    if ready && !status.ready {
        memory::give_back();
    }
    let is_smooth = ready && !backdrops.iter().any(Backdrop::is_capturing);
    status.set_if_neq(SceneStatus {
        ready,
        visible: status.visible || is_smooth || !abilities.loading_screen,
        moving: !ready || backdrops.iter().any(Backdrop::is_pending),
        animated: animated.iter().any(Animated::is_moving),
    });
}
