//! The keys that act on the game, the camera and playback. Menus have egui's own keys.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::{Device, Intent, Pointing};
use crate::app::common::lens::Lens;
use crate::app::common::screen::{InterfaceArea, Screen};
use crate::app::events::{
    AdviceRequested, CameraRequested, GameRequested, PlaybackRequested, WatchRequested,
};
use crate::app::rules::CurrentGame;
use crate::app::stage::camera::Viewpoint;
use crate::game::{Awa, Side};

pub(super) fn read(
    mut events: MessageReader<WindowEvent>,
    (screen, interface, lens): (Res<State<Screen>>, Res<InterfaceArea>, Res<Lens>),
    (current, pointing): (Res<CurrentGame>, Res<Pointing>),
    mut intents: MessageWriter<Intent>,
    mut commands: Commands,
) {
    let mut cursor = pointing.awa;
    for event in events.read() {
        let WindowEvent::KeyboardInput(input) = event else {
            continue;
        };
        let key = &input.logical_key;
        let is_for_a_control = interface.keyboard && letter(key).is_none();
        if !input.state.is_pressed() || interface.modal || is_for_a_control {
            continue;
        }
        if screen.is_played() {
            let row = current.seats().lone_human();
            let row = row.unwrap_or(current.game().position().mover());
            intents.write_batch(board_key(input, row, &mut cursor, &lens));
        }
        match screen.get() {
            Screen::Play => play_key(key, &mut commands),
            Screen::Watch => watch_key(key, &mut commands),
            _ => continue,
        }
        camera_key(key, &mut commands);
    }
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
