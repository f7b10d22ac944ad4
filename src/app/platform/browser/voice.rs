//! The browser's own voice.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use crate::app::events::Voicelessness;

#[wasm_bindgen(js_namespace = ["host", "voice"])]
extern "C" {
    #[wasm_bindgen(js_name = takeUp)]
    fn take_up(language: Option<&str>, apology: &str);
    #[wasm_bindgen(js_name = takeLack)]
    fn take_lack() -> Option<String>;
    fn say(sentences: Vec<String>);
    #[wasm_bindgen(js_name = isSpeaking)]
    fn is_speaking() -> bool;
}

#[derive(Resource)]
pub struct Voice;

impl Voice {
    pub fn take_up(&mut self, language: Option<&str>) {
        take_up(language, Voicelessness::APOLOGY);
    }

    pub fn take_lack(&mut self) -> Option<Voicelessness> {
        take_lack().map(|lack| match lack.as_str() {
            "language" => Voicelessness::Language,
            _ => Voicelessness::Browser,
        })
    }

    pub fn say(&mut self, sentences: &[String]) {
        say(sentences.to_vec());
    }

    pub fn is_speaking(&mut self) -> bool {
        is_speaking()
    }
}
