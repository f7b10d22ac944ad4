//! The interface. All of egui is in here. It reads the other parts' resources, and sends requests.
//!
//! `widgets` has the theme and the controls, `screens` what each screen shows, `hud` what lies over a
//! game, `study` the study board, and `pages` the dialogs. `narration` says it all in words.

/// The words of a message: `say!(words, "key", pairs = 3)`.
macro_rules! say {
    ($words:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $words.with($key, &[$((stringify!($name), $value.into())),*])
    };
}

mod aria;
pub mod captions;
mod clipboard;
mod commentary_captions;
mod event_captions;
mod explanation_captions;
mod hud;
mod keypad;
mod learning_captions;
mod live_captions;
mod narration;
mod open_pages;
mod other_scripts;
mod pages;
mod race_captions;
mod screen_reader;
mod screens;
pub mod shown_game;
mod standing_plot;
mod study;
mod study_captions;
mod tally;
mod touch;
mod widgets;
mod window;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

pub use narration::Transcript;
pub use open_pages::Pages;
pub use widgets::{Canvas, Control};
pub(super) use window::plugin as drawing_plugin;

pub(super) fn plugin(app: &mut App) {
    let layers = (
        Layer::Board,
        Layer::Study,
        Layer::Screen,
        Layer::Score,
        Layer::Pages,
        Layer::Notices,
    )
        .chain();
    app.configure_sets(
        EguiPrimaryContextPass,
        (
            Layer::Prepare,
            layers.run_if(widgets::is_ready),
            Layer::Conclude,
        )
            .chain(),
    )
    .add_plugins((
        (widgets::plugin, widgets::text_field_plugin),
        open_pages::plugin,
        other_scripts::plugin,
        screens::plugin,
        hud::plugin,
        study::plugin,
        pages::plugin,
        keypad::plugin,
        touch::plugin,
        narration::plugin,
    ));
}

/// What only a real window has.
pub(super) fn window_plugin(app: &mut App) {
    app.add_plugins((
        drawing_plugin,
        clipboard::plugin,
        screen_reader::plugin,
        aria::plugin,
    ));
}

/// The order of drawing. A pass can run twice in a frame, so nothing in it advances a timer.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Layer {
    Prepare,
    Board,
    Study,
    Screen,
    Score,
    Pages,
    Notices,
    Conclude,
}
