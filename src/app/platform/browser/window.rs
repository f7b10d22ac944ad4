//! The page's canvas, as a window.

use bevy::ecs::error;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use super::voice::Voice;
use super::{engine_worker, page, page_events};

#[wasm_bindgen(js_namespace = ["host", "page"])]
extern "C" {
    #[wasm_bindgen(js_name = wantsReport)]
    fn wants_report() -> bool;
    fn report(json: &str);
}

/// Connects the game to the rest of the page.
pub fn plugin(app: &mut App) {
    app.insert_resource(Voice).add_plugins((
        page_events::plugin,
        page::plugin,
        engine_worker::plugin,
    ));
}

/// An app with Bevy's own plugins, and nothing of the game yet. The page decides its size.
pub fn open(title: String, _: Option<(u32, u32)>) -> anyhow::Result<App> {
    let window = Window {
        title,
        canvas: Some("#game".to_owned()),
        fit_canvas_to_parent: true,
        ..default()
    };
    let plugins = DefaultPlugins
        .set(WindowPlugin {
            primary_window: Some(window),
            ..default()
        })
        .set(LogPlugin {
            level: Level::ERROR,
            filter: "lamlameta=warn,bevy_ecs::error=warn".to_owned(),
            ..default()
        });
    let mut app = App::new();
    app.set_error_handler(error::warn).add_plugins(plugins);
    Ok(app)
}

/// Returns at once, and the browser calls for each frame.
pub fn run(mut app: App) -> anyhow::Result<()> {
    app.run();
    Ok(())
}

/// The page has looked for WebGL2 already.
pub fn check_display() -> anyhow::Result<()> {
    Ok(())
}

pub fn report_writer() -> Option<impl Fn(String)> {
    wants_report().then_some(|json: String| report(&json))
}
