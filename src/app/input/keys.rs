//! Every key's meaning, but for the study board's own. Only the focus moves between controls by egui's own keys.

use bevy::ecs::system::SystemParam;
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::access_keys::{keypad_key, narration_key, switch_on_keypad, take_over_from_mouse};
use super::keyboard::{Held, Keyboard, Keystroke};
use super::study_keys::{study_chord, study_key};
use crate::app::common::lens::Lens;
use crate::app::common::page::Page;
use crate::app::common::pointing::{Device, Pointing};
use crate::app::common::screen::{InterfaceArea, Screen};
use crate::app::common::viewpoint::Viewpoint;
use crate::app::events::{
    AdviceRequested, CameraRequested, CardRequested, ClipboardRequested, Intent, PageRequested,
    PictureRequested, PlaybackRequested, ReplayRequested, SettingsRequested, WatchRequested,
};
use crate::app::rules::CurrentGame;
use crate::files::settings::Settings;
use crate::game::{Awa, Side};
use crate::session::{Action, Asker};

/// What decides the meaning of a key.
#[derive(SystemParam)]
pub(super) struct KeyContext<'w> {
    screen: Res<'w, State<Screen>>,
    interface: Res<'w, InterfaceArea>,
    lens: Res<'w, Lens>,
    current: Res<'w, CurrentGame>,
    pointing: Res<'w, Pointing>,
    settings: Res<'w, Settings>,
}

pub(super) fn read_keys(
    mut events: MessageReader<WindowEvent>,
    now: KeyContext,
    mut keyboard: Local<Keyboard>,
    mut intents: MessageWriter<Intent>,
    mut commands: Commands,
) {
    let mut cursor = now.pointing.awa;
    for event in events.read() {
        let WindowEvent::KeyboardInput(input) = event else {
            continue;
        };
        let Some(stroke) = keyboard
            .read(input)
            .filter(|it| !it.is_repeat || repeats(it))
        else {
            continue;
        };
        if stroke.held != Held::Nothing {
            chord(&stroke, &now, &mut commands);
            if *now.screen.get() == Screen::Study && !now.interface.modal {
                study_chord(&stroke, &mut commands);
            }
            continue;
        }
        if now.interface.welcomes {
            switch_on_keypad(&stroke, &now.settings, &mut commands);
        }
        if !now.interface.typing {
            narration_key(&stroke, &mut commands);
            if let Some(key) = keypad_key(&stroke).filter(|_| now.settings.four_keys) {
                commands.write_message(key);
                intents.write_batch(take_over_from_mouse(*now.pointing));
                continue;
            }
        }
        interface_key(&stroke, &now.interface, &mut commands);
        let is_for_a_control = now.interface.keyboard && stroke.letter.is_none();
        if now.interface.modal || now.interface.typing || is_for_a_control {
            continue;
        }

        if *now.screen.get() == Screen::Study && study_key(&stroke, &mut cursor, &mut commands) {
            continue;
        }
        if now.screen.is_played() {
            let row = now.current.own_side();
            let row = row.unwrap_or(now.current.game().position().mover());
            intents.write_batch(board_key(&stroke, row, &mut cursor, &now.lens));
        }
        match now.screen.get() {
            Screen::Play => play_key(&stroke, &now.current, &mut commands),
            Screen::Watch => watch_key(&stroke, &now.current, &mut commands),
            Screen::Discover => card_key(&stroke, &mut commands),
            _ => {}
        }
        if matches!(
            now.screen.get(),
            Screen::Play | Screen::Study | Screen::Watch
        ) {
            camera_key(&stroke, &mut commands);
        }
    }
}

/// A key that is held down goes on stepping, but neither plays twice nor switches back and forth.
fn repeats(stroke: &Keystroke) -> bool {
    use Key::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp};
    matches!(stroke.key, ArrowLeft | ArrowRight | ArrowUp | ArrowDown)
        || matches!(stroke.letter, Some('U' | 'R'))
}

fn chord(stroke: &Keystroke, now: &KeyContext, commands: &mut Commands) {
    match (stroke.held, stroke.letter) {
        (Held::ControlAndShift, Some('Q')) => {
            commands.write_message(PageRequested::Open(Page::Staff))
        }
        _ if now.interface.typing => commands,
        (Held::Control, Some('C')) => commands.write_message(ClipboardRequested::Copy),
        (Held::Control, Some('V')) => commands.write_message(ClipboardRequested::Paste),
        _ => commands,
    };
}

fn interface_key(stroke: &Keystroke, interface: &InterfaceArea, commands: &mut Commands) {
    match (&stroke.key, stroke.letter.filter(|_| !interface.typing)) {
        // Otherwise egui uses it to hand the keyboard back to the board.
        (Key::Escape, _) if interface.modal || !interface.keyboard => {
            commands.write_message(PageRequested::Back)
        }
        (Key::F11, _) => commands.write_message(SettingsRequested::ToggleFullscreen),
        (Key::F12, _) => commands.write_message(PictureRequested),
        (_, Some('M')) => commands.write_message(SettingsRequested::ToggleMute),
        (_, Some('X')) => commands.write_message(PageRequested::ToggleHidden),
        _ => commands,
    };
}

fn card_key(stroke: &Keystroke, commands: &mut Commands) {
    match stroke.key {
        Key::ArrowLeft => commands.write_message(CardRequested::Previous),
        Key::ArrowRight => commands.write_message(CardRequested::Next),
        _ => commands,
    };
}

/// Arrows walk along a row as it lies on the screen. Enter, or an awa's letter, plays.
fn board_key(
    stroke: &Keystroke,
    row: Side,
    cursor: &mut Option<Awa>,
    lens: &Lens,
) -> Option<Intent> {
    let on = |awa| Pointing {
        awa,
        device: Device::Keyboard,
        is_stale: false,
    };
    let column = cursor.filter(|awa| awa.owner() == row).map(Awa::column);
    let arrow = match stroke.key {
        Key::ArrowLeft => Vec2::NEG_X,
        Key::ArrowRight => Vec2::X,
        Key::ArrowUp => Vec2::NEG_Y,
        Key::ArrowDown => Vec2::Y,
        Key::Enter | Key::Space => return Some(Intent::Choose(on(*cursor))),
        _ => {
            let column = Awa::from_letter(stroke.letter?)?.column();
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

fn play_key(stroke: &Keystroke, current: &CurrentGame, commands: &mut Commands) {
    let ask = |action| current.ask(Asker::Person, action);
    match stroke.letter {
        Some('U') => _ = commands.write_message(ask(Action::Undo)),
        Some('R') => _ = commands.write_message(ask(Action::Redo)),
        Some('W') => _ = commands.write_message(ReplayRequested),
        Some('T') => _ = commands.write_message(AdviceRequested::Hint),
        _ => {}
    }
}

fn watch_key(stroke: &Keystroke, current: &CurrentGame, commands: &mut Commands) {
    let ask = |action| current.ask(Asker::Person, action);
    match (&stroke.key, stroke.letter) {
        (Key::Enter, _) => commands.write_message(PlaybackRequested::Finish),
        (Key::Space, _) => commands.write_message(PlaybackRequested::TogglePause),
        (Key::ArrowRight, _) => commands.write_message(PlaybackRequested::StepMove),
        (Key::ArrowDown, _) => commands.write_message(PlaybackRequested::StepLap),
        (Key::ArrowLeft, _) => commands.write_message(WatchRequested::Back),
        (Key::Home, _) => commands.write_message(ask(Action::Seek(0))),
        (Key::End, _) => commands.write_message(ask(Action::Seek(usize::MAX))),
        (_, Some('+' | '=')) => commands.write_message(PlaybackRequested::Faster),
        (_, Some('-')) => commands.write_message(PlaybackRequested::Slower),
        (_, Some('H')) => commands.write_message(WatchRequested::ToggleHighlights),
        (_, Some('N')) => commands.write_message(WatchRequested::NextCapture),
        _ => commands,
    };
}

fn camera_key(stroke: &Keystroke, commands: &mut Commands) {
    let request = match stroke.letter.and_then(|digit| digit.to_digit(10)) {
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
