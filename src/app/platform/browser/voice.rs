//! The browser's own voice.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use crate::app::events::SpeechError;

#[wasm_bindgen(js_namespace = ["host", "voice"])]
extern "C" {
    #[wasm_bindgen(js_name = takeUp)]
    fn set_language(language: Option<&str>, fallback_notice: &str);
    #[wasm_bindgen(js_name = takeLack)]
    fn take_error() -> Option<String>;
    fn say(sentences: Vec<String>);
    #[wasm_bindgen(js_name = isSpeaking)]
    fn is_speaking() -> bool;
}

#[derive(Resource)]
pub struct Voice;

impl Voice {
    pub fn set_language(&mut self, language: Option<&str>) {
        set_language(language, SpeechError::FALLBACK_NOTICE);
    }

    pub fn take_error(&mut self) -> Option<SpeechError> {
        take_error().map(|error| match error.as_str() {
            "language" => SpeechError::NoVoiceForLanguage,
            _ => SpeechError::NoBrowserVoice,
        })
    }

    pub fn say(&mut self, sentences: &[String]) {
        say(sentences.to_vec());
    }

    pub fn is_speaking(&mut self) -> bool {
        is_speaking()
    }
}
