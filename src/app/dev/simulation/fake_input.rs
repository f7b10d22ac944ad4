//! A simulated mouse, finger and keyboard, whose events reach both the game and the interface.

use bevy::ecs::system::SystemParam;
use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput, NativeKeyCode};
use bevy::input::mouse::MouseButtonInput;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy_egui::helpers::{bevy_to_egui_key, egui_rect_into_rect, vec2_into_egui_pos2};
use bevy_egui::{EguiInput, EguiPostUpdateSet, EguiPrimaryContextPass, egui};

use crate::app::common::lens::Lens;
use crate::app::ui::Canvas;

pub fn plugin(app: &mut App) {
    app.init_resource::<FakeInput>()
        .add_systems(First, send_events);
}

/// Stands in for bevy_egui, where there is no window.
pub(super) fn interface_plugin(app: &mut App) {
    app.init_resource::<Painted>()
        .add_systems(PostUpdate, run_egui.in_set(EguiPostUpdateSet::EndPass));
    app.world_mut().spawn(EguiInput::default());
}

/// What the interface drew in the last frame.
#[derive(Resource, Default)]
pub struct Painted {
    /// With their places, in pixels.
    pub texts: Vec<(String, Rect)>,
    /// In egui's points.
    pub shapes: Vec<egui::epaint::ClippedShape>,
}

#[derive(Resource, Default)]
pub struct FakeInput {
    at: Vec2,
    /// The finger that bevy_egui would turn into a mouse.
    first_finger: Option<u64>,
    for_game: Vec<WindowEvent>,
    for_egui: Vec<egui::Event>,
}

/// Gives a system the mouse, the fingers and the keyboard, and leaves this file their only writer.
#[derive(SystemParam, Deref, DerefMut)]
pub struct FakeDevices<'w> {
    input: ResMut<'w, FakeInput>,
}

impl super::Simulation {
    /// The mouse and the keyboard. What they do arrives in the next frame.
    pub fn input(&mut self) -> Mut<'_, FakeInput> {
        self.app.world_mut().resource_mut()
    }
}

impl FakeInput {
    const WINDOW: Entity = Entity::PLACEHOLDER;

    pub fn point(&mut self, at: Vec2) -> &mut Self {
        let delta = at - std::mem::replace(&mut self.at, at);
        self.for_game.push(WindowEvent::CursorMoved(CursorMoved {
            window: Self::WINDOW,
            position: at,
            delta: Some(delta),
        }));
        self.for_egui
            .push(egui::Event::PointerMoved(vec2_into_egui_pos2(at)));
        self
    }

    pub fn button(&mut self, state: ButtonState) -> &mut Self {
        self.for_game
            .push(WindowEvent::MouseButtonInput(MouseButtonInput {
                button: MouseButton::Left,
                state,
                window: Self::WINDOW,
            }));
        self.for_egui
            .push(button(vec2_into_egui_pos2(self.at), state.is_pressed()));
        self
    }

    pub fn click(&mut self, at: Vec2) {
        self.drag(at, at);
    }

    pub fn drag(&mut self, from: Vec2, to: Vec2) {
        self.point(from).button(ButtonState::Pressed);
        self.point(to).button(ButtonState::Released);
    }

    pub fn tap(&mut self, at: Vec2) {
        self.finger(0, TouchPhase::Started, at)
            .finger(0, TouchPhase::Ended, at);
    }

    /// Gives egui the events that bevy_egui's `write_touch_message` does.
    pub fn finger(&mut self, id: u64, phase: TouchPhase, at: Vec2) -> &mut Self {
        self.for_game.push(WindowEvent::TouchInput(TouchInput {
            phase,
            position: at,
            window: Self::WINDOW,
            force: None,
            id,
        }));
        let pos = vec2_into_egui_pos2(at);
        let (moved, gone) = (egui::Event::PointerMoved(pos), egui::Event::PointerGone);
        let (egui_phase, emulated) = match phase {
            TouchPhase::Started => (egui::TouchPhase::Start, vec![moved, button(pos, true)]),
            TouchPhase::Moved => (egui::TouchPhase::Move, vec![moved]),
            TouchPhase::Ended => (egui::TouchPhase::End, vec![button(pos, false), gone]),
            TouchPhase::Canceled => (egui::TouchPhase::Cancel, vec![gone]),
        };
        self.for_egui.push(egui::Event::Touch {
            device_id: egui::TouchDeviceId(0),
            id: egui::TouchId(id),
            phase: egui_phase,
            pos,
            force: None,
        });
        if self.first_finger.is_none_or(|first| first == id) {
            self.first_finger = match phase {
                TouchPhase::Started => Some(id),
                TouchPhase::Moved => self.first_finger,
                TouchPhase::Ended | TouchPhase::Canceled => None,
            };
            self.for_egui.extend(emulated);
        }
        self
    }

    pub fn key(&mut self, key: Key) {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.for_egui
                .extend(bevy_to_egui_key(&key).map(|key| egui::Event::Key {
                    key,
                    physical_key: None,
                    pressed: state.is_pressed(),
                    repeat: false,
                    modifiers: default(),
                }));
            self.for_game
                .push(WindowEvent::KeyboardInput(KeyboardInput {
                    key_code: KeyCode::Unidentified(NativeKeyCode::Unidentified),
                    logical_key: key.clone(),
                    state,
                    text: None,
                    repeat: false,
                    window: Self::WINDOW,
                }));
        }
    }

    /// Types into the field that has the focus. The game hears the keys too, as in a window.
    pub fn write(&mut self, text: &str) {
        for letter in text.chars().map(String::from) {
            self.key(Key::Character(letter.as_str().into()));
            self.for_egui.push(egui::Event::Text(letter));
        }
    }
}

fn button(pos: egui::Pos2, pressed: bool) -> egui::Event {
    egui::Event::PointerButton {
        pos,
        button: egui::PointerButton::Primary,
        pressed,
        modifiers: default(),
    }
}

fn send_events(
    mut fake: ResMut<FakeInput>,
    canvas: Res<Canvas>,
    mut window_events: MessageWriter<WindowEvent>,
    mut egui_input: Single<&mut EguiInput>,
) {
    window_events.write_batch(fake.for_game.drain(..));
    for mut event in fake.for_egui.drain(..) {
        // egui counts in points, not pixels.
        if let egui::Event::PointerMoved(pos)
        | egui::Event::PointerButton { pos, .. }
        | egui::Event::Touch { pos, .. } = &mut event
        {
            *pos = *pos / canvas.ctx.zoom_factor();
        }
        egui_input.events.push(event);
    }
}

fn run_egui(world: &mut World, input: &mut QueryState<&mut EguiInput>) {
    let events = input
        .iter_mut(world)
        .flat_map(|mut input| input.take().events)
        .collect();
    let ctx = world.resource::<Canvas>().ctx.clone();
    let corner = vec2_into_egui_pos2(world.resource::<Lens>().size / ctx.zoom_factor());
    let input = egui::RawInput {
        screen_rect: Some(egui::Rect::from_min_max(egui::Pos2::ZERO, corner)),
        time: Some(world.resource::<Time<Real>>().elapsed_secs_f64()),
        events,
        ..default()
    };
    let mut output = ctx.run_ui(input, |_| world.run_schedule(EguiPrimaryContextPass));
    let texts = output
        .shapes
        .iter()
        .filter_map(|clipped| match &clipped.shape {
            egui::Shape::Text(text) => {
                let place = egui_rect_into_rect(text.visual_bounding_rect() * ctx.zoom_factor());
                Some((text.galley.text().to_owned(), place))
            }
            _ => None,
        });
    let texts = texts.collect();
    let shapes = std::mem::take(&mut output.shapes);
    *world.resource_mut::<Painted>() = Painted { texts, shapes };
    output.drop_without_applying_deltas();
}
