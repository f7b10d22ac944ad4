//! Goes from screen to screen.

use bevy::prelude::*;

use crate::app::common::screen::Screen;
use crate::app::common::seats::{Purpose, Seats};
use crate::app::events::{GameRequested, ScreenRequested};
use crate::record::Record;

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, change_screen)
        .add_systems(OnEnter(Screen::Title), lay_the_board)
        .add_systems(OnEnter(Screen::Discover), lay_the_board);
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
fn lay_the_board(mut requests: MessageWriter<GameRequested>) {
    requests.write(GameRequested::open(
        Record::default(),
        Seats::default(),
        Purpose::Show,
    ));
}
