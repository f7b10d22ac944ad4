//! An engine in a Web Worker. A search cannot be stopped there, so the page replaces the worker.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy::render::renderer::RenderAdapterInfo;
use wasm_bindgen::prelude::*;
use wgpu::DeviceType;

use super::worker::{Job, JobCounter};
use crate::app::platform::jobs::AnyJob;
use crate::engine::questions::Question;
use crate::game::Game;

#[wasm_bindgen(js_namespace = ["host", "workers"])]
extern "C" {
    #[wasm_bindgen(js_name = newDesk)]
    fn new_queue() -> u32;
    #[wasm_bindgen(js_name = orderEndings)]
    fn build_tables();
    #[wasm_bindgen(js_name = hasEndings)]
    fn has_tables() -> bool;
    #[wasm_bindgen(js_name = shareWithThePicture)]
    fn throttle_engines();
}

pub fn plugin(app: &mut App) {
    let renders_in_software =
        |adapter: Res<RenderAdapterInfo>| adapter.device_type == DeviceType::Cpu;
    app.add_systems(PreStartup, throttle_engines.run_if(renders_in_software));
}

pub struct EngineWorker {
    queue: u32,
}

impl EngineWorker {
    pub fn start(_: &JobCounter) -> Self {
        Self { queue: new_queue() }
    }

    pub fn ask<Q: Question>(&self, game: &Game, question: Q) -> Job<Q::Answer> {
        let job = AnyJob::Question(game.clone(), Q::VARIANT(question));
        Job::submit(Some(self.queue), job)
    }
}

/// Builds the endgame tables. The page passes them from worker to worker, outside the frames.
pub struct TablesJob;

impl TablesJob {
    /// Building them is quicker than downloading them, and they are too large to store.
    pub fn start(_: Option<PathBuf>) -> Self {
        build_tables();
        Self
    }

    pub fn deliver_to(&self, _: [&EngineWorker; 2]) -> Option<Result<(), String>> {
        has_tables().then_some(Ok(()))
    }
}
