//! The keys that ask the narration, and the four of an accessible keypad.

use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::keyboard::Keystroke;
use crate::app::common::pointing::{Device, Pointing};
use crate::app::events::{Intent, KeypadPressed, NarrationRequested, SettingsRequested};
use crate::files::settings::Settings;

pub(super) fn narration_key(stroke: &Keystroke, commands: &mut Commands) {
    match stroke.letter {
        Some('Y') => commands.write_message(NarrationRequested::OwnRow),
        Some('Z') => commands.write_message(NarrationRequested::OtherRow),
        Some('S') => commands.write_message(NarrationRequested::Score),
        Some('Q') => commands.write_message(NarrationRequested::Again),
        Some('V') => commands.write_message(SettingsRequested::ToggleSpeech),
        _ => commands,
    };
}

pub(super) fn keypad_key(stroke: &Keystroke) -> Option<KeypadPressed> {
    match stroke.key {
        Key::ArrowLeft | Key::ArrowUp => Some(KeypadPressed::Previous),
        Key::ArrowRight | Key::ArrowDown => Some(KeypadPressed::Next),
        Key::Escape => Some(KeypadPressed::Back),
        _ => None,
    }
}

/// A mouse points anew in every frame until something else has, and would undo the keypad's step.
pub(super) fn take_over_from_mouse(pointing: Pointing) -> Option<Intent> {
    let device = Device::Keyboard;
    (pointing.device != device).then(|| {
        Intent::Point(Pointing {
            device,
            ..default()
        })
    })
}

/// At the exhibit's start, using the keypad switches it on. Back, which leads there from anywhere
/// and has nothing else to do there, switches speech on too.
pub(super) fn switch_on_keypad(stroke: &Keystroke, settings: &Settings, commands: &mut Commands) {
    let key = keypad_key(stroke);
    let wanted = Settings {
        four_keys: settings.four_keys || key.is_some() || stroke.key == Key::Enter,
        speech: settings.speech || key == Some(KeypadPressed::Back),
        ..settings.clone()
    };
    if wanted != *settings {
        commands.write_message(SettingsRequested::Replace(Box::new(wanted)));
    }
}
