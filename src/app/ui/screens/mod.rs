//! The screens that are more than a game on the board.

mod attract;
mod big_screen;
mod discover;
mod figures;
mod lesson;
mod lobby;
mod title;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::Layer;
use crate::app::common::screen::Screen;
use crate::app::modes::event::Attendance;

pub(super) fn plugin(app: &mut App) {
    let attends = |it: Res<Attendance>| it.invitation().is_some();
    app.add_systems(
        EguiPrimaryContextPass,
        (
            title::draw_title.run_if(in_state(Screen::Title).and_then(not(attends))),
            lobby::draw_lobby.run_if(in_state(Screen::Title).and_then(attends)),
            big_screen::draw_big_screen.run_if(in_state(Screen::BigScreen)),
            lesson::draw_lesson.run_if(in_state(Screen::Lesson)),
            discover::draw_discover.run_if(in_state(Screen::Discover)),
            attract::draw_attract.run_if(in_state(Screen::Attract)),
        )
            .in_set(Layer::Screen),
    );
}
