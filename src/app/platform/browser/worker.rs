//! Work that no frame may wait for, in Web Workers. Each runs its own instance of this very program,
//! so a function has the same address there as here.

use std::marker::PhantomData;
use std::sync::Mutex;
use std::time::Duration;

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use super::news;
use crate::app::platform::errand::Parcel;

#[wasm_bindgen(js_namespace = ["host", "workers"])]
extern "C" {
    /// With no desk, the job gets a worker to itself.
    fn order(desk: Option<u32>, runner: usize, work: usize, parcel: &[u8]) -> u32;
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
pub struct AtWork(());

impl AtWork {
    pub fn is_busy(&self) -> bool {
        is_busy()
    }

    /// Only a simulation waits, and a page has none.
    pub fn wait(&self) {}
}

/// Keeps a tool such as the data folder. A browser's storage is quick, and only the page has it, so
/// each job is done at once. A tab that is closed then leaves none undone.
pub struct Worker<Tool>(Mutex<Tool>);

impl<Tool> Worker<Tool> {
    pub fn start(tool: Tool, _: &AtWork) -> Self {
        Self(Mutex::new(tool))
    }

    pub fn tell(&self, task: impl FnOnce(&mut Tool)) {
        if let Ok(mut tool) = self.0.lock() {
            task(&mut tool);
        }
        news::stir();
    }
}

/// Unpacks a parcel, does the work at this address with it, and packs the result.
pub(super) type Runner = unsafe fn(usize, &[u8]) -> Option<Vec<u8>>;

/// Where `worker.js` comes in, with what [`Job::order`] gave it.
#[wasm_bindgen]
pub fn work(runner: usize, work: usize, parcel: &[u8]) -> Option<Vec<u8>> {
    // SAFETY: both are addresses of this program's functions, and the runner is made for the work.
    unsafe { std::mem::transmute::<usize, Runner>(runner)(work, parcel) }
}

/// A result that is on its way. Dropping it cancels the work.
pub struct Job<T>(u32, PhantomData<fn() -> T>);

impl<T: Parcel> Job<T> {
    pub(super) fn order(
        desk: Option<u32>,
        runner: Runner,
        work: usize,
        details: &impl Parcel,
    ) -> Self {
        let parcel = postcard::to_allocvec(details).unwrap_or_default();
        Self(order(desk, runner as usize, work, &parcel), PhantomData)
    }

    /// Long work, in a worker of its own, whose memory is given back with it.
    pub fn apart<Details: Parcel>(details: Details, work: fn(Details) -> T) -> Self {
        unsafe fn run<Details: Parcel, T: Parcel>(work: usize, parcel: &[u8]) -> Option<Vec<u8>> {
            // SAFETY: it is the address of the `work` that was ordered with this runner.
            let work = unsafe { std::mem::transmute::<usize, fn(Details) -> T>(work) };
            postcard::to_allocvec(&work(postcard::from_bytes(parcel).ok()?)).ok()
        }
        Self::order(None, run::<Details, T>, work as usize, &details)
    }

    /// The result, once, when it is there.
    pub fn result(&self) -> Option<T> {
        postcard::from_bytes(&take_result(self.0)?).ok()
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
