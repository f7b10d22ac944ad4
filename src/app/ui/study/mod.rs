//! The study board, and the move list that a game in play shares with it.

mod board;
mod dock;
mod engine_card;
mod engine_marks;
mod in_play;
mod list;
mod review_card;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::Layer;
use super::open_pages::Pages;
use crate::app::common::screen::Screen;
use crate::app::rules::CurrentGame;
use crate::session::Kind;

pub(super) fn plugin(app: &mut App) {
    let is_in_view = |pages: Res<Pages>| !pages.is_hidden();
    // The screen changes a frame after the game does.
    let is_studying = |screen: Res<State<Screen>>, current: Res<CurrentGame>| {
        *screen.get() == Screen::Study && current.kind() == Kind::Study
    };
    let lists_moves = |pages: Res<Pages>| pages.lists_moves();
    app.add_systems(
        EguiPrimaryContextPass,
        (
            (engine_marks::draw_study_marks, board::draw_study)
                .chain()
                .run_if(is_studying),
            (
                engine_marks::draw_hints_reason,
                in_play::draw_moves.run_if(lists_moves),
            )
                .chain()
                .run_if(in_state(Screen::Play)),
        )
            .run_if(is_in_view)
            .in_set(Layer::Study),
    );
}
