//! Keys on every layout, with the system's shortcuts, and faster than the frames.

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::window::WindowEvent;

use crate::table::{Table, awa, vectors};

use lamlameta::internals::animation::Playback;
use lamlameta::internals::common::{Framing, Viewpoint};
use lamlameta::internals::files::Settings;
use lamlameta::record::Record;

const CONTROL: (KeyCode, Key) = (KeyCode::ControlLeft, Key::Control);
const SHIFT: (KeyCode, Key) = (KeyCode::ShiftRight, Key::Shift);

fn typed(place: KeyCode, text: &str) -> (KeyCode, Key) {
    (place, Key::Character(text.into()))
}

/// Presses these keys and lets them go, all within one frame.
fn chord(table: &mut Table, keys: &[(KeyCode, Key)]) {
    for state in [ButtonState::Pressed, ButtonState::Released] {
        for (key_code, logical_key) in keys.iter().cloned() {
            table.send(WindowEvent::KeyboardInput(KeyboardInput {
                key_code,
                logical_key,
                state,
                text: None,
                repeat: false,
                window: Entity::PLACEHOLDER,
            }));
        }
    }
    table.frames(4);
}

#[test]
fn no_key_with_ctrl_alt_or_super_does_anything() {
    let mut table = Table::two_people("K c".parse().unwrap());
    let (game, settings) = (table.game().clone(), table.get::<Settings>().clone());
    for modifier in [
        CONTROL,
        (KeyCode::AltLeft, Key::Alt),
        (KeyCode::SuperRight, Key::Super),
        (KeyCode::CapsLock, Key::Control),
    ] {
        for key in [
            typed(KeyCode::KeyC, "c"),
            typed(KeyCode::KeyU, "u"),
            typed(KeyCode::KeyM, "m"),
            typed(KeyCode::KeyX, "x"),
            typed(KeyCode::Digit4, "4"),
            (KeyCode::Escape, Key::Escape),
        ] {
            chord(&mut table, &[modifier.clone(), key]);
            assert_eq!((table.game(), table.get::<Settings>()), (&game, &settings));
            assert!(table.control("moves").is_some() && !table.get::<Framing>().is_taken_over);
        }
    }
    chord(&mut table, &[SHIFT, typed(KeyCode::KeyC, "C")]);
    assert_eq!(table.game().moves().last(), Some(&awa('C')));
}

#[test]
fn a_letter_counts_where_the_layout_has_latin_ones_and_else_its_place() {
    for (key, played) in [
        (typed(KeyCode::KeyK, "л"), Some('K')),
        (typed(KeyCode::KeyK, "κ"), Some('K')),
        (typed(KeyCode::KeyH, "้"), Some('H')),
        // French and Dvorak.
        (typed(KeyCode::KeyQ, "a"), Some('A')),
        (typed(KeyCode::KeyE, "."), None),
        (typed(KeyCode::KeyE, "é"), None),
    ] {
        let mut table = Table::two_people(Record::default());
        chord(&mut table, std::slice::from_ref(&key));
        assert_eq!(
            table.game().moves().first().copied(),
            played.map(awa),
            "{key:?}"
        );
    }
}

#[test]
fn french_digit_keys_need_no_shift_and_the_speed_still_has_its_keys() {
    let mut table = Table::watching(Record::default(), (1280, 720));
    for (key, viewpoint) in [
        (typed(KeyCode::Digit4, "'"), Viewpoint::Overhead),
        (typed(KeyCode::Digit6, "-"), Viewpoint::Free),
        (typed(KeyCode::Digit0, "à"), Viewpoint::Director),
    ] {
        chord(&mut table, &[key]);
        assert_eq!(table.get::<Framing>().viewpoint, viewpoint);
    }
    chord(&mut table, &[typed(KeyCode::Minus, ")")]);
    assert_eq!(table.get::<Playback>().rate(), 0.5);
    // Swiss keyboards have their plus over the 1.
    chord(&mut table, &[SHIFT, typed(KeyCode::Digit1, "+")]);
    assert_eq!(table.get::<Playback>().rate(), 1.0);
}

#[test]
fn the_staffs_chord_counts_within_one_frame_on_any_layout() {
    for q in [
        typed(KeyCode::KeyQ, "Q"),
        typed(KeyCode::KeyA, "Q"),
        typed(KeyCode::KeyQ, ":"),
    ] {
        let mut table = Table::exhibit(default());
        chord(&mut table, &[CONTROL, SHIFT, q]);
        assert!(table.control("quit").is_some());
    }
}

fn paused_at_the_start() -> Table {
    let mut table = Table::watching(vectors("games.jsonl").remove(0), (1280, 720));
    table.key(Key::Space);
    table.key(Key::Home);
    table
}

fn moves_at_rest(table: &mut Table) -> usize {
    table.set_frame_rate(4);
    table.wait(40.0);
    table.set_frame_rate(64);
    assert!(table.get::<Playback>().is_paused() && table.shown().is_still());
    table.game().moves().len()
}

#[test]
fn no_quick_step_is_dropped() {
    for frames_between in [0, 1, 10] {
        let mut table = paused_at_the_start();
        for (key, presses, moves) in [(Key::ArrowRight, 5, 5), (Key::ArrowLeft, 3, 2)] {
            for _ in 0..presses {
                table.input().key(key.clone());
                table.frames(frames_between);
            }
            assert_eq!(moves_at_rest(&mut table), moves);
        }
    }
}

#[test]
fn steps_past_the_end_are_not_saved_up() {
    let mut table = paused_at_the_start();
    for key in [Key::End, Key::ArrowRight, Key::ArrowRight, Key::Home] {
        table.key(key);
    }
    assert_eq!(moves_at_rest(&mut table), 0);
}

#[test]
fn a_click_or_enter_finishes_a_stepped_move_and_no_other_follows() {
    for by_key in [false, true] {
        let mut table = paused_at_the_start();
        table.key(Key::ArrowRight);
        table.wait(2.5);
        if by_key {
            table.key(Key::Enter);
        } else {
            table.click(awa('F'));
        }
        assert!(table.shown().is_still());
        assert_eq!(moves_at_rest(&mut table), 1);
    }
}
