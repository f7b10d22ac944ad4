//! Hides the mouse cursor on touch and in the attract loop, until the mouse moves.

use bevy::prelude::*;
use bevy::window::{CursorOptions, PrimaryWindow, WindowEvent};

use crate::app::common::screen::Screen;

pub(super) fn hide_cursor(
    mut events: MessageReader<WindowEvent>,
    screen: Res<State<Screen>>,
    mut pointer: Single<&mut CursorOptions, With<PrimaryWindow>>,
) {
    let (mut has_moved, mut is_touched) = (false, false);
    for event in events.read() {
        has_moved |= matches!(event, WindowEvent::CursorMoved(moved) if moved.delta.is_some());
        is_touched |= matches!(event, WindowEvent::TouchInput(_));
    }
    let begins_attract_loop = screen.is_changed() && *screen.get() == Screen::Attract;
    // X11 moves the pointer along with the first finger.
    let visible = (pointer.visible || has_moved) && !is_touched && !begins_attract_loop;
    if pointer.visible != visible {
        pointer.visible = visible;
    }
}
