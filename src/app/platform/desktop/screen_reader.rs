//! Wakes the sleeping window when a screen reader arrives or asks for something, as Bevy does not.

use std::thread;
use std::time::Duration;

use bevy::a11y::AccessibilityRequested;
use bevy::prelude::*;
use bevy::winit::accessibility::WinitActionRequestHandlers;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};

pub fn plugin(app: &mut App) {
    app.add_systems(First, start_polling);
}

const POLL_WHILE_ABSENT: Duration = Duration::from_millis(500);
const POLL_WHILE_PRESENT: Duration = Duration::from_millis(40);

fn start_polling(
    is_present: Res<AccessibilityRequested>,
    requests: Res<WinitActionRequestHandlers>,
    window: Res<EventLoopProxyWrapper>,
    mut is_polling: Local<bool>,
) {
    let Some(requests) = requests.values().next().filter(|_| !*is_polling).cloned() else {
        return;
    };
    *is_polling = true;
    let (is_present, window) = (is_present.clone(), (**window).clone());
    thread::spawn(move || {
        while !is_present.get() {
            thread::sleep(POLL_WHILE_ABSENT);
        }
        while window.send_event(WinitUserEvent::WakeUp).is_ok() {
            thread::sleep(POLL_WHILE_PRESENT);
            while requests.lock().is_ok_and(|waiting| waiting.is_empty()) {
                thread::sleep(POLL_WHILE_PRESENT);
            }
        }
    });
}
