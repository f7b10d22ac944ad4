//! Wakes the sleeping window when a screen reader arrives or asks for something, as Bevy does not.

use std::thread;
use std::time::Duration;

use bevy::a11y::AccessibilityRequested;
use bevy::prelude::*;
use bevy::winit::accessibility::WinitActionRequestHandlers;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};

pub fn plugin(app: &mut App) {
    app.add_systems(First, keep_watch);
}

const WHILE_ABSENT: Duration = Duration::from_millis(500);
const WHILE_PRESENT: Duration = Duration::from_millis(40);

fn keep_watch(
    is_present: Res<AccessibilityRequested>,
    requests: Res<WinitActionRequestHandlers>,
    window: Res<EventLoopProxyWrapper>,
    mut is_watching: Local<bool>,
) {
    let Some(requests) = requests.values().next().filter(|_| !*is_watching).cloned() else {
        return;
    };
    *is_watching = true;
    let (is_present, window) = (is_present.clone(), (**window).clone());
    thread::spawn(move || {
        while !is_present.get() {
            thread::sleep(WHILE_ABSENT);
        }
        while window.send_event(WinitUserEvent::WakeUp).is_ok() {
            thread::sleep(WHILE_PRESENT);
            while requests.lock().is_ok_and(|waiting| waiting.is_empty()) {
                thread::sleep(WHILE_PRESENT);
            }
        }
    });
}
