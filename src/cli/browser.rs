//! Where `assets/web/app/main.js` starts the game.

use std::path::PathBuf;

use wasm_bindgen::prelude::*;

use super::address::read_address;
use crate::app::{platform, start};
use crate::files::exhibit::Exhibit;
use crate::files::language::check_languages;
use crate::launch::Mode;

/// The paths that the page has to fetch for the `exhibit.toml` beside it, as JSON.
#[wasm_bindgen(js_name = filesNamedBySetUp)]
pub fn files_named_by_set_up() -> Result<String, JsError> {
    Ok(serde_json::to_string(&Exhibit::files_named_by(&set_up()))?)
}

/// What `showcase --check` would say against the files that the page has fetched.
#[wasm_bindgen(js_name = mistakesInSetUp)]
pub fn mistakes_in_set_up() -> Vec<String> {
    let checked = Exhibit::read(&set_up()).and_then(|exhibit| check_languages(&exhibit, None));
    let mistakes = checked.err().map(|error| error.to_string());
    (mistakes.iter().flat_map(|it| it.lines()))
        .map(String::from)
        .collect()
}

fn set_up() -> PathBuf {
    Exhibit::find(None).unwrap_or_default()
}

/// `warnings` are the page's own, for an exhibit's staff.
#[wasm_bindgen]
pub fn open(
    address: &str,
    bookmark: Option<String>,
    seed: f64,
    warnings: Vec<String>,
) -> Result<(), JsError> {
    // WebAssembly has no source of randomness.
    fastrand::seed(seed.to_bits());
    let bookmark = bookmark.and_then(|text| serde_json::from_str(&text).ok());
    let mut launch = read_address(address, bookmark);
    if let Mode::Exhibit(exhibit) = &mut launch.mode {
        exhibit.warnings.splice(..0, warnings);
    }
    let shown = start::in_a_window(launch).and_then(platform::window::run);
    shown.map_err(|error| JsError::new(&error.to_string()))
}
