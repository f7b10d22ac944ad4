//! Opens the staff's panel with no keyboard: a long press in the top left corner.

use std::time::Duration;

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use crate::app::common::lens::Lens;
use crate::app::common::page::Page;
use crate::app::events::PageRequested;

pub const STAFF_HOLD: Duration = Duration::from_secs(5);
/// As a share of the window's shorter side.
const CORNER: f32 = 1.0 / 9.0;

#[derive(Default)]
pub(super) struct Hold {
    cursor: Vec2,
    since: Option<Duration>,
}

pub(super) fn detect_corner_hold(
    mut events: MessageReader<WindowEvent>,
    time: Res<Time<Real>>,
    lens: Res<Lens>,
    mut hold: Local<Hold>,
    mut pages: MessageWriter<PageRequested>,
) {
    let begun_at =
        |at: Vec2| (at.max_element() < CORNER * lens.size.min_element()).then(|| time.elapsed());
    for event in events.read() {
        match event {
            WindowEvent::CursorMoved(moved) => hold.cursor = moved.position,
            WindowEvent::MouseButtonInput(input) => {
                hold.since = begun_at(hold.cursor).filter(|_| input.state.is_pressed());
            }
            WindowEvent::TouchInput(touch) => match touch.phase {
                TouchPhase::Started => hold.since = begun_at(touch.position),
                TouchPhase::Moved => {}
                TouchPhase::Ended | TouchPhase::Canceled => hold.since = None,
            },
            WindowEvent::WindowFocused(focus) if !focus.focused => hold.since = None,
            _ => {}
        }
    }
    if hold
        .since
        .take_if(|since| time.elapsed() - *since > STAFF_HOLD)
        .is_some()
    {
        pages.write(PageRequested::Open(Page::Staff));
    }
}
