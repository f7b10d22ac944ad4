//! Every key's meaning. Only the focus moves between controls by egui's own keys.

use bevy::ecs::system::SystemParam;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::window::WindowEvent;

use crate::app::common::lens::Lens;
use crate::app::common::page::Page;
use crate::app::common::pointing::{Device, Pointing};
use crate::app::common::screen::{InterfaceArea, Screen};
use crate::app::common::viewpoint::Viewpoint;
use crate::app::events::{
    AdviceRequested, CameraRequested, CardRequested, GameRequested, Intent, PageRequested,
    PlaybackRequested, SettingsRequested, WatchRequested,
};
use crate::app::rules::CurrentGame;
use crate::game::{Awa, Side};

/// What decides the meaning of a key.
#[derive(SystemParam)]
pub(super) struct Situation<'w> {
    screen: Res<'w, State<Screen>>,
    interface: Res<'w, InterfaceArea>,
    lens: Res<'w, Lens>,
    current: Res<'w, CurrentGame>,
    pointing: Res<'w, Pointing>,
    /// There is none in a simulation.
    held: Option<Res<'w, ButtonInput<KeyCode>>>,
}

pub(super) fn read_keys(
    mut events: MessageReader<WindowEvent>,
    now: Situation,
    mut intents: MessageWriter<Intent>,
    mut commands: Commands,
) {
    let mut cursor = now.pointing.awa;
    for event in events.read() {
        let WindowEvent::KeyboardInput(input) = event else {
            continue;
        };
        if !input.state.is_pressed() {
            continue;
        }
        let key = &input.logical_key;
        interface_key(key, &now, &mut commands);
        let is_for_a_control = now.interface.keyboard && letter(key).is_none();
        if now.interface.modal || is_for_a_control {
            continue;
        }
        if now.screen.is_played() {
            let row = now.current.seats().lone_human();
            let row = row.unwrap_or(now.current.game().position().mover());
            intents.write_batch(board_key(input, row, &mut cursor, &now.lens));
        }
        match now.screen.get() {
            Screen::Play => play_key(key, &mut commands),
            Screen::Watch => watch_key(key, &mut commands),
            Screen::Discover => card_key(key, &mut commands),
            _ => {}
        }
        if matches!(now.screen.get(), Screen::Play | Screen::Watch) {
            camera_key(key, &mut commands);
        }
    }
}

fn interface_key(key: &Key, now: &Situation, commands: &mut Commands) {
    let is_held = |code| now.held.as_ref().is_some_and(|held| held.pressed(code));
    let interface = &now.interface;
    match (key, letter(key).filter(|_| !interface.typing)) {
        // Otherwise egui uses it to hand the keyboard back to the board.
        (Key::Escape, _) if interface.modal || !interface.keyboard => {
            commands.write_message(PageRequested::Back)
        }
        (Key::F11, _) => commands.write_message(SettingsRequested::ToggleFullscreen),
        (_, Some('M')) => commands.write_message(SettingsRequested::ToggleMute),
        (_, Some('X')) => commands.write_message(PageRequested::ToggleHidden),
        (_, Some('Q')) if is_held(KeyCode::ControlLeft) && is_held(KeyCode::ShiftLeft) => {
            commands.write_message(PageRequested::Open(Page::Staff))
        }
        _ => commands,
    };
}

fn card_key(key: &Key, commands: &mut Commands) {
    match key {
        Key::ArrowLeft => commands.write_message(CardRequested::Previous),
        Key::ArrowRight => commands.write_message(CardRequested::Next),
        _ => commands,
    };
}

fn letter(key: &Key) -> Option<char> {
    match key {
        Key::Character(text) => text
            .chars()
            .next()
            .map(|letter| letter.to_ascii_uppercase()),
        _ => None,
    }
}

/// Arrows walk along a row as it lies on the screen. Enter, or an awa's letter, plays.
fn board_key(
    input: &KeyboardInput,
    row: Side,
    cursor: &mut Option<Awa>,
    lens: &Lens,
) -> Option<Intent> {
    let on = |awa| Pointing {
        awa,
        device: Device::Keyboard,
    };
    let column = cursor.filter(|awa| awa.owner() == row).map(Awa::column);
    let arrow = match &input.logical_key {
        Key::ArrowLeft => Vec2::NEG_X,
        Key::ArrowRight => Vec2::X,
        Key::ArrowUp => Vec2::NEG_Y,
        Key::ArrowDown => Vec2::Y,
        _ if input.repeat => return None,
        Key::Enter | Key::Space => return Some(Intent::Choose(on(*cursor))),
        key => {
            let column = Awa::from_letter(letter(key)?)?.column();
            return Some(Intent::Choose(on(Awa::new(row, column))));
        }
    };
    let along_the_row = -lens.direction_of(row).perp();
    let step = if arrow.dot(along_the_row) > 0.0 {
        1
    } else {
        Awa::PER_ROW - 1
    };
    let column = column.map_or(Awa::PER_ROW / 2, |column| (column + step) % Awa::PER_ROW);
    *cursor = Awa::new(row, column);
    Some(Intent::Point(on(*cursor)))
}

fn play_key(key: &Key, commands: &mut Commands) {
    match letter(key) {
        Some('U') => _ = commands.write_message(GameRequested::Undo),
        Some('R') => _ = commands.write_message(GameRequested::Redo),
        Some('T') => _ = commands.write_message(AdviceRequested::Hint),
        _ => {}
    }
}

fn watch_key(key: &Key, commands: &mut Commands) {
    match (key, letter(key)) {
        (Key::Space, _) => commands.write_message(PlaybackRequested::TogglePause),
        (Key::ArrowRight, _) => commands.write_message(PlaybackRequested::StepMove),
        (Key::ArrowDown, _) => commands.write_message(PlaybackRequested::StepLap),
        (Key::ArrowLeft, _) => commands.write_message(WatchRequested::Back),
        (Key::Home, _) => commands.write_message(GameRequested::Seek(0)),
        (Key::End, _) => commands.write_message(GameRequested::Seek(usize::MAX)),
        (_, Some('+' | '=')) => commands.write_message(PlaybackRequested::Faster),
        (_, Some('-')) => commands.write_message(PlaybackRequested::Slower),
        (_, Some('N')) => commands.write_message(WatchRequested::NextCapture),
        _ => commands,
    };
}

fn camera_key(key: &Key, commands: &mut Commands) {
    let request = match letter(key).and_then(|digit| digit.to_digit(10)) {
        Some(0) => Some(CameraRequested::HandBack),
        Some(digit) => Viewpoint::CHOICES
            .get(digit as usize - 1)
            .copied()
            .map(CameraRequested::Use),
        None => None,
    };
    if let Some(request) = request {
        commands.write_message(request);
    }
}
