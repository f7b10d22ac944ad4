//! Renders sound when the page asks for more, which it does from the first gesture on.

use std::cell::RefCell;

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use crate::app::platform::sound::{Renderer, SAMPLE_RATE};

#[wasm_bindgen(js_namespace = ["host", "sound"])]
extern "C" {
    fn start(sample_rate: u32);
}

thread_local! {
    static RENDERER: RefCell<Option<Renderer>> = const { RefCell::new(None) };
}

pub struct Speaker;

impl Speaker {
    pub fn start(new_renderer: impl Fn() -> Renderer) -> Self {
        RENDERER.set(Some(new_renderer()));
        start(SAMPLE_RATE);
        Self
    }
}

/// All the left samples, then all the right ones.
#[wasm_bindgen(js_name = renderSound)]
pub fn render_sound(frames: usize) -> Vec<f32> {
    let mut block = vec![Vec2::ZERO; frames];
    RENDERER.with_borrow_mut(|renderer| renderer.as_mut().map(|render| render(&mut block)));
    let channel = |index: usize| block.iter().map(move |frame| frame[index]);
    channel(0).chain(channel(1)).collect()
}
