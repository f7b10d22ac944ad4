//! Tells the mouse's clicks from its drags, and reads its wheel and a touchpad's pinch.
//!
//! It reads the window's events in the order that they came, because at a low frame rate one frame
//! can hold a move, a press and a release.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::input::mouse::MouseScrollUnit;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::picking::pointing_at;
use crate::app::common::lens::Lens;
use crate::app::common::pointing::{Device, Pointing};
use crate::app::common::screen::InterfaceArea;
use crate::app::events::{CameraRequested, Intent, PageRequested};

/// A press that travels further than this, in pixels, is a drag.
const SLOP: f32 = 8.0;
const DOUBLE_CLICK: Duration = Duration::from_millis(400);
const ZOOM_PER_NOTCH: f32 = 0.9;
const PIXELS_PER_NOTCH: f32 = 50.0;

#[derive(Clone, Copy, Debug)]
struct Press {
    button: MouseButton,
    origin: Vec2,
    now: Vec2,
    is_drag: bool,
}

#[derive(Debug, Default)]
pub(super) struct Mouse {
    cursor: Option<Vec2>,
    presses: Vec<Press>,
    last_click: Option<(Duration, Vec2)>,
}

impl Mouse {
    fn press(&mut self, button: MouseButton, at: Vec2, interface: &InterfaceArea) {
        self.presses.retain(|press| press.button != button);
        if interface.hides(at) {
            return;
        }
        // Two buttons at once make no click.
        let is_drag = !self.presses.is_empty();
        self.presses
            .iter_mut()
            .for_each(|press| press.is_drag = true);
        self.presses.push(Press {
            button,
            origin: at,
            now: at,
            is_drag,
        });
    }

    /// What a move asks of the camera, if a button is held.
    fn drag(&mut self, to: Vec2, lens: &Lens) -> Option<CameraRequested> {
        let press = self.presses.first_mut()?;
        let by = (to - std::mem::replace(&mut press.now, to)) / lens.size.y;
        press.is_drag |= to.distance(press.origin) > SLOP;
        press.is_drag.then_some(match press.button {
            MouseButton::Left => CameraRequested::Orbit(by),
            _ => CameraRequested::Pan(by),
        })
    }

    /// Ends a press, and gives its place if it was a click.
    fn release(&mut self, button: MouseButton) -> Option<Vec2> {
        let index = self.presses.iter().position(|it| it.button == button)?;
        let press = self.presses.remove(index);
        (!press.is_drag).then_some(press.origin)
    }

    fn is_second_half_of_double_click(&mut self, at: Vec2, now: Duration) -> bool {
        let doubles = |(then, there): (Duration, Vec2)| {
            now - then < DOUBLE_CLICK && there.distance(at) < SLOP
        };
        self.last_click.replace((now, at)).is_some_and(doubles)
    }
}

#[derive(SystemParam)]
pub(super) struct Requests<'w> {
    board: MessageWriter<'w, Intent>,
    camera: MessageWriter<'w, CameraRequested>,
    pages: MessageWriter<'w, PageRequested>,
}

pub(super) fn read_mouse(
    mut events: MessageReader<WindowEvent>,
    time: Res<Time<Real>>,
    lens: Res<Lens>,
    interface: Res<InterfaceArea>,
    pointing: Res<Pointing>,
    mut mouse: Local<Mouse>,
    mut requests: Requests,
) {
    let at = |pixel| pointing_at(pixel, Device::Mouse, &lens, &interface);
    let mut is_stale = pointing.is_stale;
    let mut mouse_in_use = pointing.device == Device::Mouse;
    for event in events.read() {
        match event {
            WindowEvent::CursorMoved(moved) => {
                is_stale &= mouse.cursor.replace(moved.position) == Some(moved.position);
                mouse_in_use = true;
                requests
                    .camera
                    .write_batch(mouse.drag(moved.position, &lens));
            }
            WindowEvent::CursorLeft(_) => mouse.cursor = None,
            WindowEvent::MouseButtonInput(input) => {
                if let (true, Some(cursor)) = (input.state.is_pressed(), mouse.cursor) {
                    mouse.press(input.button, cursor, &interface);
                } else if let Some(click) = mouse.release(input.button) {
                    if input.button == MouseButton::Right {
                        // Whoever hid the interface, and cannot remember the key, tries this.
                        requests.pages.write(PageRequested::Unhide);
                    } else if input.button == MouseButton::Left
                        && !mouse.is_second_half_of_double_click(click, time.elapsed())
                    {
                        requests.board.write(Intent::Choose(at(click)));
                    }
                }
            }
            WindowEvent::MouseWheel(wheel) if mouse.cursor.is_some_and(|c| !interface.hides(c)) => {
                let notches = match wheel.unit {
                    MouseScrollUnit::Line => wheel.y,
                    MouseScrollUnit::Pixel => wheel.y / PIXELS_PER_NOTCH,
                };
                requests
                    .camera
                    .write(CameraRequested::Zoom(ZOOM_PER_NOTCH.powf(notches)));
            }
            WindowEvent::PinchGesture(pinch) => {
                requests
                    .camera
                    .write(CameraRequested::Zoom((-pinch.0).exp()));
            }
            // X11 moves the cursor along with the first finger, just before it reports the touch.
            WindowEvent::TouchInput(_) => mouse_in_use = false,
            // The release of a press may go to whichever window has the focus now.
            WindowEvent::WindowFocused(focus) if !focus.focused => mouse.presses.clear(),
            _ => {}
        }
    }
    // The camera can move under a still pointer, so this is worked out in every frame.
    if mouse_in_use {
        let dragging = mouse.presses.iter().any(|press| press.is_drag);
        let hovered = mouse.cursor.filter(|_| !dragging);
        let hovered = hovered.map_or_else(Pointing::default, at);
        requests.board.write(Intent::Point(Pointing {
            is_stale,
            ..hovered
        }));
    }
}
