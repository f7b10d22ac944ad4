//! Where `assets/web/app/main.js` starts the game.

use wasm_bindgen::prelude::*;

use super::address::read_address;
use crate::app::{platform, start};
use crate::files::disk;
use crate::files::language::{Words, order_fonts_for};
use crate::launch::Mode;

/// Tries to read all that the start will read, which has the page fetch it. A file may name
/// others, so the page calls this again until nothing new is asked for.
#[wasm_bindgen]
pub fn rehearse(address: &str) {
    let launch = read_address(address, None);
    if let Mode::Exhibit(exhibit) = &launch.mode {
        for tag in &exhibit.languages {
            let folder = exhibit.languages_dir.as_ref();
            folder.map(|folder| disk::exists(&folder.join(format!("{tag}.ftl"))));
        }
        // It may have no network by the time that a visitor chooses another language.
        (Words::load(&[]).in_every_language("language-name")).for_each(|it| order_fonts_for(&it));
    } else {
        _ = start::Start::read(launch);
    }
}

#[wasm_bindgen]
pub fn open(address: &str, bookmark: Option<String>, seed: f64) -> Result<(), JsError> {
    // WebAssembly has no chance of its own.
    fastrand::seed(seed.to_bits());
    let bookmark = bookmark.and_then(|text| serde_json::from_str(&text).ok());
    let launch = read_address(address, bookmark);
    let shown = start::in_a_window(launch).and_then(platform::window::run);
    shown.map_err(|error| JsError::new(&error.to_string()))
}
