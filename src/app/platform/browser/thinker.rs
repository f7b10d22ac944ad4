//! An engine in a Web Worker. A search cannot be stopped there, so the page replaces the worker.

use std::cell::RefCell;
use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;
use bevy::render::renderer::RenderAdapterInfo;
use wasm_bindgen::prelude::*;
use wgpu::DeviceType;

use super::worker::{AtWork, Job};
use crate::app::platform::errand::{Errand, Parcel, Question};
use crate::engine::{Engine, Stop, Tables};
use crate::game::Game;

#[wasm_bindgen(js_namespace = ["host", "workers"])]
extern "C" {
    #[wasm_bindgen(js_name = newDesk)]
    fn new_desk() -> u32;
    #[wasm_bindgen(js_name = orderEndings)]
    fn order_endings();
    #[wasm_bindgen(js_name = hasEndings)]
    fn has_endings() -> bool;
    #[wasm_bindgen(js_name = shareWithThePicture)]
    fn share_with_the_picture();
    /// Only a worker has this and the next.
    #[wasm_bindgen(js_name = tellProgress)]
    fn tell_progress(done: f32);
    #[wasm_bindgen(js_name = giveWay)]
    fn give_way();
}

pub fn plugin(app: &mut App) {
    let is_drawn_by_the_processor =
        |adapter: Res<RenderAdapterInfo>| adapter.device_type == DeviceType::Cpu;
    let share = share_with_the_picture.run_if(is_drawn_by_the_processor);
    app.add_systems(PreStartup, share);
}

thread_local! {
    /// The worker's. The page never uses its own.
    static ENGINE: RefCell<Engine> = RefCell::default();
}

pub struct Thinker(u32);

impl Thinker {
    pub fn start(_: &AtWork) -> Self {
        Self(new_desk())
    }

    pub fn ask<Details: Parcel, T: Parcel>(
        &self,
        game: &Game,
        details: Details,
        question: Question<Details, T>,
    ) -> Job<T> {
        let parcel = (game.clone(), details);
        Job::order(
            Some(self.0),
            answer::<Details, T>,
            question as usize,
            &parcel,
        )
    }
}

unsafe fn answer<Details: Parcel, T: Parcel>(question: usize, parcel: &[u8]) -> Option<Vec<u8>> {
    // SAFETY: it is the address of the `question` that was ordered with this runner.
    let question = unsafe { std::mem::transmute::<usize, Question<Details, T>>(question) };
    let (game, details) = postcard::from_bytes(parcel).ok()?;
    let answer = ENGINE.with_borrow_mut(|engine| {
        let errand = Errand {
            engine,
            game: &game,
            stop: &Stop::pausing(give_way),
            progress: &tell_progress,
        };
        question(errand, details)
    });
    postcard::to_allocvec(&answer?).ok()
}

/// The exact endings, on their way. They pass from worker to worker, and never through a frame.
pub struct Endings;

impl Endings {
    /// Solving them is quicker than downloading them, and they are too large to keep.
    pub fn fetch(_: Option<PathBuf>) -> Self {
        order_endings();
        Self
    }

    pub fn hand_to(&self, _: [&Thinker; 2]) -> Option<Result<(), String>> {
        has_endings().then_some(Ok(()))
    }
}

#[wasm_bindgen(js_name = solveEndings)]
pub fn solve_endings() -> Option<Vec<u8>> {
    Some(Tables::build(&Stop::pausing(give_way), |_| {})?.to_bytes())
}

#[wasm_bindgen(js_name = learnEndings)]
pub fn learn_endings(bytes: &[u8]) -> Result<(), JsError> {
    let tables = Tables::from_bytes(bytes).map_err(JsError::new)?;
    ENGINE.with_borrow_mut(|engine| engine.set_tables(Arc::new(tables)));
    Ok(())
}
