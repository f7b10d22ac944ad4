//! The narration: the game and the interface in sentences, for whoever cannot see them.
//!
//! `game`, `study` and `interface` find what there is to say, and `transcript` hands it to the voice, to a
//! screen reader and to the window's report. `board` lays the board out for a screen reader.

mod board;
mod game;
mod interface;
mod study;
mod transcript;
mod wording;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::Layer;
use crate::app::common::screen::Screen;
use crate::app::events::ScreenRequested;
use crate::app::platform::sleep::pace_frames;
pub use transcript::Transcript;

pub(super) fn plugin(app: &mut App) {
    let has_board =
        |screen: Res<State<Screen>>| screen.is_played() || *screen.get() == Screen::Watch;
    // In the last frame of a screen, the game is already the next screen's.
    let stays = || not(on_message::<ScreenRequested>);
    let in_the_order_of_telling = (
        game::tell_pointing,
        game::tell_moves,
        interface::read_the_page.run_if(stays()),
        game::tell_the_turn.run_if(stays()),
        study::tell_the_study.run_if(in_state(Screen::Study)),
        game::tell_hints,
        game::answer_questions,
        interface::name_the_button.run_if(stays()),
        transcript::keep_transcript,
    );
    app.init_resource::<Transcript>()
        .add_systems(OnEnter(Screen::Attract), transcript::forget_last_passage)
        .add_systems(Last, in_the_order_of_telling.chain().before(pace_frames))
        .add_systems(
            EguiPrimaryContextPass,
            (
                board::describe_board.run_if(has_board),
                transcript::announce,
            )
                .chain()
                .in_set(Layer::Board),
        );
}
