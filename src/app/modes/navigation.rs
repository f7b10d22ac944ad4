//! Goes from screen to screen.

use bevy::prelude::*;

use crate::app::common::screen::Screen;
use crate::app::events::{GameRequested, ScreenRequested};
use crate::app::rules::CurrentGame;
use crate::session::{Asker, Opening};

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, change_screen)
        .add_systems(OnEnter(Screen::Title), reset_board)
        .add_systems(OnEnter(Screen::Discover), reset_board);
}

fn change_screen(
    mut requests: MessageReader<ScreenRequested>,
    mut next: ResMut<NextState<Screen>>,
) {
    if let Some(&ScreenRequested(screen)) = requests.read().last() {
        next.set(screen);
    }
}

/// Where no game is going on, the board stands ready for one.
fn reset_board(current: Res<CurrentGame>, mut requests: MessageWriter<GameRequested>) {
    requests.write(current.ask(Asker::Person, Opening::default()));
}
