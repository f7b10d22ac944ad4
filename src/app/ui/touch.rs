//! Turns fingers into egui's one pointer.
//!
//! bevy_egui gives the pointer to the first finger until it lifts, so one resting finger would make
//! every button dead. Here the newest finger has it.

use std::collections::{HashMap, VecDeque};

use bevy::prelude::*;
use bevy_egui::egui::{self, Event, Pos2};
use bevy_egui::helpers::vec2_into_egui_pos2;
use bevy_egui::{EguiInput, EguiPostUpdateSet};

use super::widgets::Canvas;
use crate::app::events::{FingerAction, FingerEvent, FrameRequested};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        emulate_pointer.before(EguiPostUpdateSet::EndPass),
    );
}

#[derive(Default)]
struct Pointer {
    holder: Option<Holder>,
    /// The control that each finger landed on, so that its tap counts even without the pointer.
    landed_on: HashMap<u64, egui::Id>,
    queue: VecDeque<Event>,
}

#[derive(Clone, Copy)]
struct Holder {
    finger: u64,
    pos: Pos2,
    has_moved: bool,
}

impl Pointer {
    fn follow(&mut self, FingerEvent { id, at, action }: FingerEvent, canvas: &Canvas) {
        let pos = vec2_into_egui_pos2(at / canvas.ctx.zoom_factor());
        let mut controls = canvas.controls.iter();
        let control = controls.rfind(|it| it.rect.contains(at)).map(|it| it.id);
        let holds = self.holder.is_some_and(|holder| holder.finger == id);
        match action {
            FingerAction::Landed => {
                self.landed_on.extend(control.map(|control| (id, control)));
                let has_moved = self.holder.is_some_and(|holder| holder.has_moved);
                if !(has_moved && canvas.ctx.dragged_id().is_some()) {
                    self.press(id, pos);
                }
            }
            FingerAction::Dragged => {
                if let Some(holder) = self.holder.as_mut().filter(|_| holds) {
                    (holder.pos, holder.has_moved) = (pos, true);
                    self.queue.push_back(Event::PointerMoved(pos));
                }
            }
            FingerAction::Tapped => {
                let landed_on = self.landed_on.remove(&id);
                if holds {
                    self.release();
                } else if control.is_some() && control == landed_on {
                    self.press(id, pos);
                    self.release();
                }
            }
            FingerAction::Lifted => {
                self.landed_on.remove(&id);
                if holds {
                    self.release_without_click();
                }
            }
        }
    }

    fn press(&mut self, finger: u64, pos: Pos2) {
        self.release_without_click();
        self.holder = Some(Holder {
            finger,
            pos,
            has_moved: false,
        });
        self.queue
            .extend([Event::PointerMoved(pos), button(pos, true)]);
    }

    fn release(&mut self) {
        if let Some(Holder { pos, .. }) = self.holder.take() {
            self.queue.extend([button(pos, false), Event::PointerGone]);
        }
    }

    /// egui has no event that cancels a press, but one that has strayed makes no click.
    fn release_without_click(&mut self) {
        if let Some(Holder { pos, .. }) = self.holder {
            let far_away = pos + egui::Vec2::splat(1000.0);
            self.queue.push_back(Event::PointerMoved(far_away));
            self.release();
        }
    }
}

fn button(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton {
        pos,
        button: egui::PointerButton::Primary,
        pressed,
        modifiers: default(),
    }
}

fn emulate_pointer(
    mut fingers: MessageReader<FingerEvent>,
    canvas: Res<Canvas>,
    mut input: Single<&mut EguiInput>,
    mut pointer: Local<Pointer>,
    mut frames: MessageWriter<FrameRequested>,
) {
    drop_emulated_events(&mut input.events);
    for &event in fingers.read() {
        pointer.follow(event, &canvas);
    }
    // egui hit-tests one position in a frame, so each finger's turn gets a frame of its own.
    let turn = pointer
        .queue
        .iter()
        .position(|it| *it == Event::PointerGone);
    let count = turn.map_or(pointer.queue.len(), |last| last + 1);
    input.events.extend(pointer.queue.drain(..count));
    if !pointer.queue.is_empty() {
        frames.write(FrameRequested::AtOnce);
    }
}

/// Those that bevy_egui and X11 make of touches. Switching bevy_egui's touch system off instead
/// would lose scrolling by drag, and a phone's keyboard.
fn drop_emulated_events(events: &mut Vec<Event>) {
    let touches = events.iter().filter_map(|event| match event {
        Event::Touch { pos, .. } => Some(*pos),
        _ => None,
    });
    let touches: Vec<Pos2> = touches.collect();
    events.retain(|event| match event {
        Event::PointerMoved(pos) | Event::PointerButton { pos, .. } => {
            touches.iter().all(|touch| touch.distance(*pos) > 0.5)
        }
        Event::PointerGone => touches.is_empty(),
        _ => true,
    });
}
