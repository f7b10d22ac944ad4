//! The screens that are more than a game on the board.

mod attract;
mod discover;
mod figures;
mod lesson;
mod title;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::Layer;
use crate::app::common::screen::Screen;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (
            title::draw_title.run_if(in_state(Screen::Title)),
            lesson::draw_lesson.run_if(in_state(Screen::Lesson)),
            discover::draw_discover.run_if(in_state(Screen::Discover)),
            attract::draw_attract.run_if(in_state(Screen::Attract)),
        )
            .in_set(Layer::Screen),
    );
}
