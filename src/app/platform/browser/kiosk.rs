//! The exhibit's heartbeat. The page keeps the screen on, and reloads when the heartbeat stops.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use crate::app::common::page::Page;
use crate::app::events::PageRequested;

#[wasm_bindgen(js_namespace = ["host", "kiosk"])]
extern "C" {
    fn beat();
    #[wasm_bindgen(js_name = clearLog)]
    fn clear_log();
}

pub fn plugin(app: &mut App) {
    app.insert_resource(Kiosk)
        .add_systems(Last, (beat, clear_seen_warnings));
}

/// Exists only in the exhibit.
#[derive(Resource)]
pub struct Kiosk;

/// On a desktop, Quit ends the log's warnings. A page cannot quit, so leaving the staff panel does.
fn clear_seen_warnings(mut requests: MessageReader<PageRequested>) {
    let closing = PageRequested::Close(Page::Staff);
    if requests.read().filter(|&it| *it == closing).count() > 0 {
        clear_log();
    }
}
