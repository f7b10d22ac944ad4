//! Tells clicks from drags, for the mouse and for fingers.
//!
//! It reads the window's events in the order that they came, because at a low frame rate one frame
//! can hold a move, a press and a release.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::input::mouse::MouseScrollUnit;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::pick;
use crate::app::common::lens::Lens;
use crate::app::common::pointing::{Device, Pointing};
use crate::app::common::screen::InterfaceArea;
use crate::app::events::{CameraRequested, Intent, PageRequested};

/// A press that travels further than this, in pixels, is a drag. Fingers wobble more.
const MOUSE_SLOP: f32 = 8.0;
const FINGER_SLOP: f32 = 20.0;
const DOUBLE_CLICK: Duration = Duration::from_millis(400);
const ZOOM_PER_NOTCH: f32 = 0.9;
const PIXELS_PER_NOTCH: f32 = 50.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Pointer {
    Button(MouseButton),
    Finger(u64),
}

#[derive(Clone, Copy, Debug)]
struct Press {
    pointer: Pointer,
    origin: Vec2,
    now: Vec2,
    is_drag: bool,
}

#[derive(Debug, Default)]
pub(super) struct Gestures {
    cursor: Option<Vec2>,
    presses: Vec<Press>,
    last_click: Option<(Duration, Vec2)>,
}

impl Gestures {
    fn press(&mut self, pointer: Pointer, at: Vec2, interface: &InterfaceArea) {
        self.presses.retain(|press| press.pointer != pointer);
        if interface.hides(at) {
            return;
        }
        self.presses.push(Press {
            pointer,
            origin: at,
            now: at,
            is_drag: false,
        });
        if self.presses.len() > 1 {
            self.presses
                .iter_mut()
                .for_each(|press| press.is_drag = true);
        }
    }

    /// What moving a pressed pointer asks of the camera.
    fn drag(&mut self, index: usize, to: Vec2, lens: &Lens) -> Vec<CameraRequested> {
        let other_finger = (self.presses.iter().enumerate())
            .find(|(other, press)| *other != index && matches!(press.pointer, Pointer::Finger(_)))
            .map(|(_, press)| press.now);
        let press = &mut self.presses[index];
        let from = std::mem::replace(&mut press.now, to);
        let slop = match press.pointer {
            Pointer::Button(_) => MOUSE_SLOP,
            Pointer::Finger(_) => FINGER_SLOP,
        };
        press.is_drag |= to.distance(press.origin) > slop;
        let by = (to - from) / lens.size.y;
        match (press.pointer, other_finger) {
            _ if !press.is_drag => vec![],
            (Pointer::Finger(_), Some(anchor)) => {
                let pinch = from.distance(anchor).max(slop) / to.distance(anchor).max(slop);
                vec![CameraRequested::Zoom(pinch), CameraRequested::Pan(by / 2.0)]
            }
            (Pointer::Finger(_) | Pointer::Button(MouseButton::Left), _) => {
                vec![CameraRequested::Orbit(by)]
            }
            (Pointer::Button(_), _) => vec![CameraRequested::Pan(by)],
        }
    }

    /// Ends a press, and gives its place if it was a click.
    fn release(&mut self, pointer: Pointer) -> Option<Vec2> {
        let press = self.presses.remove(self.index_of(pointer)?);
        (!press.is_drag).then_some(press.origin)
    }

    fn index_of(&self, pointer: Pointer) -> Option<usize> {
        self.presses
            .iter()
            .position(|press| press.pointer == pointer)
    }

    fn is_second_half_of_double_click(&mut self, at: Vec2, now: Duration) -> bool {
        let doubles = |(then, there): (Duration, Vec2)| {
            now - then < DOUBLE_CLICK && there.distance(at) < MOUSE_SLOP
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

pub(super) fn read_pointers(
    mut events: MessageReader<WindowEvent>,
    time: Res<Time<Real>>,
    lens: Res<Lens>,
    interface: Res<InterfaceArea>,
    pointing: Res<Pointing>,
    mut gestures: Local<Gestures>,
    mut requests: Requests,
) {
    let at = |pixel: Vec2, device| Pointing {
        awa: pick(lens.ray(pixel)).filter(|_| !interface.hides(pixel)),
        device,
        is_stale: false,
    };
    let mut is_stale = pointing.is_stale;
    let mut mouse_in_use = pointing.device == Device::Mouse;
    for event in events.read() {
        match event {
            WindowEvent::CursorMoved(moved) => {
                is_stale &= gestures.cursor.replace(moved.position) == Some(moved.position);
                mouse_in_use = true;
                let held = |press: &Press| matches!(press.pointer, Pointer::Button(_));
                if let Some(index) = gestures.presses.iter().position(held) {
                    requests
                        .camera
                        .write_batch(gestures.drag(index, moved.position, &lens));
                }
            }
            WindowEvent::CursorLeft(_) => gestures.cursor = None,
            WindowEvent::MouseButtonInput(input) => {
                let pointer = Pointer::Button(input.button);
                if let (true, Some(cursor)) = (input.state.is_pressed(), gestures.cursor) {
                    gestures.press(pointer, cursor, &interface);
                } else if let Some(click) = gestures.release(pointer) {
                    if input.button == MouseButton::Right {
                        // Whoever hid the interface, and cannot remember the key, tries this.
                        requests.pages.write(PageRequested::Unhide);
                    } else if input.button == MouseButton::Left
                        && !gestures.is_second_half_of_double_click(click, time.elapsed())
                    {
                        requests
                            .board
                            .write(Intent::Choose(at(click, Device::Mouse)));
                    }
                }
            }
            WindowEvent::MouseWheel(wheel)
                if gestures.cursor.is_some_and(|c| !interface.hides(c)) =>
            {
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
            WindowEvent::TouchInput(touch) => {
                let finger = Pointer::Finger(touch.id);
                mouse_in_use = false;
                match (touch.phase, gestures.index_of(finger)) {
                    (TouchPhase::Started, _) => gestures.press(finger, touch.position, &interface),
                    (TouchPhase::Moved, Some(index)) => {
                        requests
                            .camera
                            .write_batch(gestures.drag(index, touch.position, &lens));
                    }
                    (TouchPhase::Moved, None) => {}
                    (TouchPhase::Canceled, _) => _ = gestures.release(finger),
                    (TouchPhase::Ended, _) => {
                        let tap = gestures.release(finger);
                        requests
                            .board
                            .write_batch(tap.map(|tap| Intent::Choose(at(tap, Device::Touch))));
                    }
                }
            }
            // The release of a press may go to whichever window has the focus now.
            WindowEvent::WindowFocused(focus) if !focus.focused => gestures.presses.clear(),
            _ => {}
        }
    }
    // The camera can move under a still pointer, so this is worked out in every frame.
    if mouse_in_use {
        let dragging = gestures.presses.iter().any(|press| press.is_drag);
        let hovered = gestures.cursor.filter(|_| !dragging);
        let hovered = hovered.map_or_else(Pointing::default, |cursor| at(cursor, Device::Mouse));
        requests.board.write(Intent::Point(Pointing {
            is_stale,
            ..hovered
        }));
    }
}
