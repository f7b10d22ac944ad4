//! Turns the keys of any layout into the game's own, and leaves the system's shortcuts alone.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::platform::collections::HashMap;
use bevy::prelude::*;

/// A key that went down.
#[derive(Clone, Debug)]
pub struct Keystroke {
    pub key: Key,
    /// A capital letter, a digit or a sign.
    pub letter: Option<char>,
    pub is_repeat: bool,
    pub held: Held,
}

/// The modifiers that were down with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Held {
    /// None, or Shift alone.
    Nothing,
    Control,
    ControlAndShift,
    /// Alt or Super, which are the system's.
    Other,
}

/// Follows the modifiers event by event, because one slow frame can hold a whole chord.
#[derive(Debug, Default)]
pub struct Keyboard {
    down: HashMap<KeyCode, Key>,
}

impl Keyboard {
    pub fn read(&mut self, input: &KeyboardInput) -> Option<Keystroke> {
        let key = input.logical_key.clone();
        if !input.state.is_pressed() {
            self.down.remove(&input.key_code);
            return None;
        }
        if matches!(
            key,
            Key::Control | Key::Shift | Key::Alt | Key::Super | Key::Meta
        ) {
            self.down.insert(input.key_code, key);
            return None;
        }
        let is_down = |modifier| self.down.values().any(|down| *down == modifier);
        let held = match (is_down(Key::Control), is_down(Key::Shift)) {
            _ if [Key::Alt, Key::Super, Key::Meta].into_iter().any(is_down) => Held::Other,
            (true, true) => Held::ControlAndShift,
            (true, false) => Held::Control,
            (false, _) => Held::Nothing,
        };
        Some(Keystroke {
            letter: letter(input, is_down(Key::Shift), held),
            key,
            is_repeat: input.repeat,
            held,
        })
    }
}

fn letter(input: &KeyboardInput, is_shifted: bool, held: Held) -> Option<char> {
    let typed = match &input.logical_key {
        Key::Character(text) => text.chars().next()?,
        _ => return None,
    };
    let is_latin = typed < '\u{300}' || ('\u{1e00}'..'\u{1f00}').contains(&typed);
    let place = format!("{:?}", input.key_code);
    let named = |prefix| place.strip_prefix(prefix)?.chars().next();
    match (named("Key"), named("Digit")) {
        (Some(letter), _) if !is_latin => Some(letter),
        // A Greek keyboard has a sign where the staff's Q is.
        (Some(letter), _) if held != Held::Nothing && !typed.is_alphabetic() => Some(letter),
        // A French one has signs on its digits, the minus among them.
        (_, Some(digit)) if !is_shifted => Some(digit),
        _ if input.key_code == KeyCode::Minus && typed == ')' => Some('-'),
        _ => Some(typed.to_ascii_uppercase()),
    }
}
