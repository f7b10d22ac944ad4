//! What `assets/web/app/worker.js` calls, in a Web Worker's own instance of the program.

use std::cell::RefCell;
use std::sync::Arc;

use wasm_bindgen::prelude::*;

use crate::app::platform::jobs::{AnyJob, decode};
use crate::engine::{Engine, Stop, Tables};

#[wasm_bindgen(js_namespace = ["host", "workers"])]
extern "C" {
    #[wasm_bindgen(js_name = tellProgress)]
    fn report_progress(done: f32);
    /// Sleeps if the worker has used up its share of the processor.
    #[wasm_bindgen(js_name = giveWay)]
    fn throttle();
}

thread_local! {
    static ENGINE: RefCell<Engine> = RefCell::default();
}

#[wasm_bindgen(js_name = work)]
pub fn run_job(bytes: &[u8]) -> Result<Option<Vec<u8>>, JsError> {
    let job: AnyJob = decode(bytes).ok_or_else(|| JsError::new("a job could not be decoded"))?;
    let stop = Stop::pausing(throttle);
    Ok(ENGINE.with_borrow_mut(|engine| job.run(engine, &stop, &report_progress)))
}

#[wasm_bindgen(js_name = solveEndings)]
pub fn build_tables() -> Option<Vec<u8>> {
    Some(Tables::build(&Stop::pausing(throttle), |_| {})?.to_bytes())
}

#[wasm_bindgen(js_name = learnEndings)]
pub fn set_tables(bytes: &[u8]) -> Result<(), JsError> {
    let tables = Tables::from_bytes(bytes).map_err(JsError::new)?;
    ENGINE.with_borrow_mut(|engine| engine.set_tables(Arc::new(tables)));
    Ok(())
}
