//! What the game asks of its page.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use crate::app::events::BrowserRequested;
use crate::files::language::Words;
use crate::files::settings::Settings;

#[wasm_bindgen(js_namespace = ["host", "page"])]
extern "C" {
    fn copy(text: &str, prompt: &str);
    #[wasm_bindgen(js_name = copyLink)]
    fn copy_link(fragment: &str, prompt: &str);
    fn paste(prompt: &str);
    #[wasm_bindgen(js_name = pickFile)]
    fn pick_file();
    #[wasm_bindgen(js_name = mirror)]
    fn set_accessibility_tree(tree: &str);
    #[wasm_bindgen(js_name = showFields)]
    fn show_fields(json: &str);
    #[wasm_bindgen(js_name = catchBack)]
    fn catch_back(is_needed: bool);
    #[wasm_bindgen(js_name = askBeforeClosing)]
    fn ask_before_closing(is_needed: bool);
    fn bookmark(json: &str);
    #[wasm_bindgen(js_name = unveil)]
    fn hide_loading_screen();
    fn crash(cause: &str);
    #[wasm_bindgen(js_name = fillScreen)]
    fn set_fullscreen(is_wanted: bool);
    #[wasm_bindgen(js_name = setLanguage)]
    fn set_language(tag: &str);
}

#[wasm_bindgen(js_namespace = ["host", "live"])]
extern "C" {
    #[wasm_bindgen(js_name = setTurnCall)]
    fn set_turn_call(title: &str, volume: u8);
}

pub fn plugin(app: &mut App) {
    let apply = apply_settings.run_if(resource_changed::<Settings>);
    // Nobody can quit a page, so only a failure ends the game.
    let end = (|| crash("the picture could not be drawn")).run_if(on_message::<AppExit>);
    app.add_systems(Last, (forward_requests, apply, end));
}

/// Where the clipboard is forbidden, the page shows a prompt with a field for the text.
fn forward_requests(mut requests: MessageReader<BrowserRequested>, words: Res<Words>) -> Result {
    for request in requests.read() {
        match request {
            BrowserRequested::Copy(text) => copy(text, &words.get("copy")),
            BrowserRequested::CopyLink(fragment) => copy_link(fragment, &words.get("copy-link")),
            BrowserRequested::Paste => paste(&words.get("paste")),
            BrowserRequested::PickFile => pick_file(),
            BrowserRequested::AccessibilityTree(tree) => set_accessibility_tree(tree),
            BrowserRequested::TextFields(fields) => show_fields(fields),
            &BrowserRequested::DialogIsOpen(is_open) => catch_back(is_open),
            &BrowserRequested::AskBeforeClosing(is_needed) => ask_before_closing(is_needed),
            BrowserRequested::Bookmark(shown) => bookmark(&serde_json::to_string(shown)?),
            BrowserRequested::HideLoadingScreen => hide_loading_screen(),
            BrowserRequested::TurnCall(title, volume) => set_turn_call(title, *volume),
        }
    }
    Ok(())
}

fn apply_settings(settings: Res<Settings>, words: Res<Words>) {
    set_fullscreen(settings.fullscreen);
    set_language(words.language());
}
