//! What the game asks of its page.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use crate::app::events::BrowserRequested;
use crate::files::language::Words;
use crate::files::settings::Settings;

#[wasm_bindgen(js_namespace = ["host", "page"])]
extern "C" {
    fn copy(text: &str, question: &str);
    #[wasm_bindgen(js_name = copyLink)]
    fn copy_link(fragment: &str, question: &str);
    fn paste(question: &str);
    #[wasm_bindgen(js_name = pickFile)]
    fn pick_file();
    fn mirror(tree: &str);
    fn bookmark(json: &str);
    fn unveil();
    fn crash(cause: &str);
    #[wasm_bindgen(js_name = fillScreen)]
    fn fill_screen(is_wanted: bool);
    #[wasm_bindgen(js_name = setLanguage)]
    fn set_language(tag: &str);
}

pub fn plugin(app: &mut App) {
    let follow = follow_the_settings.run_if(resource_changed::<Settings>);
    // Nobody can quit a page, so only a failure ends the game.
    let end = (|| crash("the picture could not be drawn")).run_if(on_message::<AppExit>);
    app.add_systems(Last, (pass_on_requests, follow, end));
}

/// Where the clipboard is forbidden, the page puts a question with a field for the text.
fn pass_on_requests(mut requests: MessageReader<BrowserRequested>, words: Res<Words>) -> Result {
    for request in requests.read() {
        match request {
            BrowserRequested::Copy(text) => copy(text, &words.get("copy")),
            BrowserRequested::CopyLink(fragment) => copy_link(fragment, &words.get("copy-link")),
            BrowserRequested::Paste => paste(&words.get("paste")),
            BrowserRequested::PickFile => pick_file(),
            BrowserRequested::Mirror(tree) => mirror(tree),
            BrowserRequested::Bookmark(shown) => bookmark(&serde_json::to_string(shown)?),
            BrowserRequested::Unveil => unveil(),
        }
    }
    Ok(())
}

fn follow_the_settings(settings: Res<Settings>, words: Res<Words>) {
    fill_screen(settings.fullscreen);
    set_language(words.language());
}
