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
        .add_systems(First, send_to_game)
        .add_systems(PostUpdate, send_to_egui.before(EguiPostUpdateSet::EndPass));
}

/// Stands in for bevy_egui, where there is no window.
pub(super) fn interface_plugin(app: &mut App) {
    app.init_resource::<Painted>()
        .add_systems(PostUpdate, run_egui);
}

/// The interface's texts in the last frame, and where they stood, in pixels.
#[derive(Resource, Default)]
pub struct Painted(pub Vec<(String, Rect)>);

#[derive(Resource, Default)]
pub struct FakeInput {
    at: Vec2,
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
        self.press_in_egui(state);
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
        self.at = at;
        for (phase, state) in [
            (TouchPhase::Started, ButtonState::Pressed),
            (TouchPhase::Ended, ButtonState::Released),
        ] {
            self.for_game.push(WindowEvent::TouchInput(TouchInput {
                phase,
                position: at,
                window: Self::WINDOW,
                force: None,
                id: 0,
            }));
            self.press_in_egui(state);
        }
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

    fn press_in_egui(&mut self, state: ButtonState) {
        self.for_egui.push(egui::Event::PointerButton {
            pos: vec2_into_egui_pos2(self.at),
            button: egui::PointerButton::Primary,
            pressed: state.is_pressed(),
            modifiers: default(),
        });
    }

    /// The interface counts in points, not pixels.
    fn take_for_egui(&mut self, zoom: f32) -> Vec<egui::Event> {
        let mut events = std::mem::take(&mut self.for_egui);
        for event in &mut events {
            if let egui::Event::PointerMoved(pos) | egui::Event::PointerButton { pos, .. } = event {
                *pos = *pos / zoom;
            }
        }
        events
    }
}

fn send_to_game(mut fake: ResMut<FakeInput>, mut events: MessageWriter<WindowEvent>) {
    events.write_batch(fake.for_game.drain(..));
}

fn send_to_egui(
    mut fake: ResMut<FakeInput>,
    canvas: Res<Canvas>,
    mut input: Single<&mut EguiInput>,
) {
    input
        .events
        .extend(fake.take_for_egui(canvas.ctx.zoom_factor()));
}

fn run_egui(world: &mut World) {
    let ctx = world.resource::<Canvas>().ctx.clone();
    let corner = vec2_into_egui_pos2(world.resource::<Lens>().size / ctx.zoom_factor());
    let input = egui::RawInput {
        screen_rect: Some(egui::Rect::from_min_max(egui::Pos2::ZERO, corner)),
        time: Some(world.resource::<Time<Real>>().elapsed_secs_f64()),
        events: world
            .resource_mut::<FakeInput>()
            .take_for_egui(ctx.zoom_factor()),
        ..default()
    };
    let output = ctx.run_ui(input, |_| world.run_schedule(EguiPrimaryContextPass));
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
    world.resource_mut::<Painted>().0 = texts.collect();
    output.drop_without_applying_deltas();
}
