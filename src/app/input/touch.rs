//! Tells taps, slides, drags and pinches from fingers that only rest on the screen, as a leaning child's do.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::picking::pointing_at;
use crate::app::common::lens::Lens;
use crate::app::common::pointing::{Device, Pointing};
use crate::app::common::screen::InterfaceArea;
use crate::app::events::{CameraRequested, FingerAction, FingerEvent, Intent};
use crate::app::rules::CurrentGame;
use crate::game::{Awa, Side};

/// A finger that travels further than this, in pixels, is dragging.
const SLOP: f32 = 20.0;
/// A finger that stays put for longer is resting. The staff's long press is longer still.
const SLOWEST_TAP: Duration = Duration::from_secs(4);
/// Fingers that land within this time belong to one hand, and make at most one tap.
const ONE_HAND: Duration = Duration::from_millis(150);
/// A finger that stays put is half of a pinch if the other half lands within this time of it.
const ONE_PINCH: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Undecided,
    Dragging,
    /// It began on the row to move, and chooses among its awa.
    Sliding,
    /// It does nothing more, whatever its moves, until it is lifted.
    Resting,
}

#[derive(Clone, Copy)]
pub(super) struct Finger {
    id: u64,
    since: Duration,
    origin: Vec2,
    at: Vec2,
    state: State,
    /// It did not land on the interface.
    is_on_scene: bool,
    /// The row that it landed on, if a person is to move there.
    row: Option<Side>,
}

impl Finger {
    fn event(&self, action: FingerAction) -> FingerEvent {
        let at = match self.state {
            State::Dragging | State::Sliding => self.at,
            State::Undecided | State::Resting => self.origin,
        };
        FingerEvent {
            id: self.id,
            at,
            action,
        }
    }

    fn pinches_with(&self, other: &Self) -> bool {
        let is_ready = match other.state {
            State::Undecided => self.since.abs_diff(other.since) <= ONE_PINCH,
            State::Dragging => true,
            State::Sliding | State::Resting => false,
        };
        other.id != self.id && other.is_on_scene && is_ready
    }
}

#[derive(SystemParam)]
pub(super) struct Outputs<'w> {
    fingers: MessageWriter<'w, FingerEvent>,
    board: MessageWriter<'w, Intent>,
    camera: MessageWriter<'w, CameraRequested>,
}

pub(super) fn read_fingers(
    mut events: MessageReader<WindowEvent>,
    time: Res<Time<Real>>,
    lens: Res<Lens>,
    interface: Res<InterfaceArea>,
    current: Res<CurrentGame>,
    mut fingers: Local<Vec<Finger>>,
    mut out: Outputs,
) {
    let now = time.elapsed();
    for finger in fingers.iter_mut() {
        if finger.state == State::Undecided && now - finger.since > SLOWEST_TAP {
            finger.state = State::Resting;
        }
    }
    let mover = Some(current.game().position().mover()).filter(|_| current.awaits_human());
    let on_row = |at, row: Option<Side>| {
        let mut pointing = pointing_at(at, Device::SlidingFinger, &lens, &interface);
        pointing.awa.take_if(|awa| Some(awa.owner()) != row);
        pointing
    };
    for event in events.read() {
        let touch = match event {
            WindowEvent::TouchInput(touch) => touch,
            // The end of a touch may go to whichever window has the focus now.
            WindowEvent::WindowFocused(focus) if !focus.focused => {
                let lifted = fingers.drain(..).map(|it| it.event(FingerAction::Lifted));
                out.fingers.write_batch(lifted);
                continue;
            }
            _ => continue,
        };
        let known = fingers.iter().position(|finger| finger.id == touch.id);
        match (touch.phase, known) {
            (TouchPhase::Started, _) => {
                let finger = Finger {
                    id: touch.id,
                    since: now,
                    origin: touch.position,
                    at: touch.position,
                    state: State::Undecided,
                    is_on_scene: !interface.hides(touch.position),
                    // In the exhibit, a child's leaning hand would slide too.
                    row: on_row(touch.position, mover)
                        .awa
                        .map(Awa::owner)
                        .filter(|_| !current.kind().is_coached()),
                };
                fingers.retain(|other| other.id != touch.id);
                fingers.push(finger);
                out.fingers.write(finger.event(FingerAction::Landed));
            }
            (_, None) => {}
            (TouchPhase::Moved, Some(index)) => {
                drag(&mut fingers, index, touch.position, &lens, &mut out);
                if let Finger {
                    state: State::Sliding,
                    row,
                    at,
                    ..
                } = fingers[index]
                {
                    out.board.write(Intent::Point(on_row(at, row)));
                }
            }
            (TouchPhase::Ended, Some(index)) if fingers[index].state == State::Undecided => {
                let tap = fingers.remove(index);
                for other in fingers.iter_mut() {
                    if other.state == State::Undecided && other.since <= tap.since + ONE_HAND {
                        other.state = State::Resting;
                    }
                }
                out.fingers.write(tap.event(FingerAction::Tapped));
                if tap.is_on_scene {
                    let choice = pointing_at(tap.origin, Device::Touch, &lens, &interface);
                    out.board.write(Intent::Choose(choice));
                }
            }
            (TouchPhase::Ended | TouchPhase::Canceled, Some(index)) => {
                let finger = fingers.remove(index);
                out.fingers.write(finger.event(FingerAction::Lifted));
                if finger.state == State::Sliding {
                    let choice = on_row(
                        finger.at,
                        finger.row.filter(|_| touch.phase == TouchPhase::Ended),
                    );
                    out.board
                        .write_batch(choice.awa.map(|_| Intent::Choose(choice)));
                    out.board.write(Intent::Point(Pointing {
                        device: Device::Touch,
                        ..default()
                    }));
                }
            }
        }
    }
}

fn drag(fingers: &mut [Finger], index: usize, to: Vec2, lens: &Lens, out: &mut Outputs) {
    let has_partner = fingers
        .iter()
        .any(|other| fingers[index].pinches_with(other));
    let finger = &mut fingers[index];
    let from = std::mem::replace(&mut finger.at, to);
    if finger.state == State::Undecided && to.distance(finger.origin) > SLOP {
        finger.state = match finger.row {
            Some(_) if !has_partner => State::Sliding,
            _ => State::Dragging,
        };
    }
    let finger = *finger;
    if finger.state != State::Dragging {
        return;
    }
    out.fingers.write(finger.event(FingerAction::Dragged));
    if !finger.is_on_scene {
        return;
    }
    let by = (to - from) / lens.size.y;
    let partners = fingers.iter_mut().filter(|it| finger.pinches_with(it));
    // One that is dragging already, or else the one that landed last.
    match partners.max_by_key(|it| it.state == State::Dragging) {
        Some(partner) => {
            partner.state = State::Dragging;
            let span = |at: Vec2| at.distance(partner.at).max(SLOP);
            out.camera
                .write(CameraRequested::Zoom(span(from) / span(to)));
            out.camera.write(CameraRequested::Pan(by / 2.0));
        }
        None => _ = out.camera.write(CameraRequested::Orbit(by)),
    }
}
