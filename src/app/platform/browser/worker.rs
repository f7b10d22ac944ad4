//! Work that no frame may wait for, in Web Workers. Each runs its own instance of this program.

use std::marker::PhantomData;
use std::path::PathBuf;
use std::sync::Mutex;
use std::time::Duration;

use bevy::prelude::*;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use super::page_events;
use crate::app::platform::jobs::{AnyJob, LongJob, decode, encode};

#[wasm_bindgen(js_namespace = ["host", "workers"])]
extern "C" {
    /// With no queue, the job gets a worker to itself.
    #[wasm_bindgen(js_name = order)]
    fn submit(queue: Option<u32>, job: &[u8]) -> u32;
    #[wasm_bindgen(js_name = takeResult)]
    fn take_result(job: u32) -> Option<Vec<u8>>;
    #[wasm_bindgen(js_name = progressOf)]
    fn progress_of(job: u32) -> f32;
    fn cancel(job: u32);
    #[wasm_bindgen(js_name = isBusy)]
    fn is_busy() -> bool;
}

/// Whether any engine has a job.
#[derive(Resource, Clone, Default)]
pub struct JobCounter(());

impl JobCounter {
    pub fn is_busy(&self) -> bool {
        is_busy()
    }

    /// Only a simulation waits, and a page has none.
    pub fn wait(&self) {}
}

/// Owns a value such as the data folder. A browser's storage is quick, and only the page has it, so
/// each task runs at once, and closing the tab loses none.
pub struct Worker<State>(Mutex<State>);

impl<State> Worker<State> {
    pub fn start(state: State, _: &JobCounter) -> Self {
        Self(Mutex::new(state))
    }

    pub fn tell(&self, task: impl FnOnce(&mut State)) {
        if let Ok(mut state) = self.0.lock() {
            task(&mut state);
        }
        page_events::wake();
    }
}

/// A handle to a running job. Dropping it cancels the job.
pub struct Job<T>(u32, PhantomData<fn() -> T>);

impl<T: DeserializeOwned> Job<T> {
    pub(super) fn submit(queue: Option<u32>, job: AnyJob) -> Self {
        Self(submit(queue, &encode(job).unwrap_or_default()), PhantomData)
    }

    /// Runs it in a worker of its own, whose memory is freed when it ends. The page keeps its
    /// result for the next start, and needs no file for that.
    pub fn spawn<J: LongJob<Output = T>>(job: J, _: Option<PathBuf>) -> Self {
        Self::submit(None, J::VARIANT(job))
    }

    /// The result, once, when it is there.
    pub fn result(&self) -> Option<T> {
        decode(&take_result(self.0)?)
    }

    /// A page cannot wait.
    pub fn result_within(&self, _: Duration) -> Option<T> {
        self.result()
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        progress_of(self.0)
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        cancel(self.0);
    }
}
