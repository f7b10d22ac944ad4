//! The exhibit's heartbeat. The page keeps the screen on, and reloads when the heartbeat stops.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = ["host", "kiosk"])]
extern "C" {
    fn beat();
}

pub fn plugin(app: &mut App) {
    app.insert_resource(Kiosk).add_systems(Last, beat);
}

/// Exists only in the exhibit.
#[derive(Resource)]
pub struct Kiosk;
