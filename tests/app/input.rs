//! The mouse, touch and the keyboard, from the window's events to the move.

use bevy::input::ButtonState;
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy::window::{WindowEvent, WindowFocused};
use lamlameta::game::{Awa, Refusal, Side};
use lamlameta::internals::common::{Framing, Lens, Pointing, Pose, Screen, Viewpoint, layout};
use lamlameta::internals::events::{CameraRequested, MoveRefused};
use lamlameta::internals::input::pick;
use lamlameta::internals::launch::Mode;
use lamlameta::record::Record;

use crate::table::{Table, awa, from, with_hints};

fn seated() -> Table {
    let mut table = Table::two_people(with_hints(Record::default()));
    table.until_framed();
    table
}

#[test]
fn the_whole_rim_of_every_awa_picks_it_from_any_angle() {
    let mut dice = fastrand::Rng::with_seed(3);
    for _ in 0..200 {
        let (yaw, pitch) = (7.0 * dice.f32(), 0.2 + 1.37 * dice.f32());
        let pose = Pose {
            focus: Vec3::ZERO,
            yaw,
            pitch,
            distance: 12.0,
            fov: 0.8,
            tilt: 0.0,
        };
        let lens = Lens { pose, ..default() };
        for awa in Awa::all() {
            let rim = Quat::from_rotation_y(7.0 * dice.f32()) * Vec3::X * layout::BOWL_RADIUS;
            let pixel = lens.project(layout::awa_centre(awa) + rim).unwrap();
            assert_eq!(pick(lens.ray(pixel)), Some(awa));
        }
    }
    let lens = Lens::default();
    assert_eq!(pick(lens.ray(Vec2::new(640.0, 5.0))), None);
}

#[test]
fn a_drag_turns_the_camera_and_is_no_click() {
    let mut table = seated();
    let (at, before) = (table.pixel_of(awa('F')), table.get::<Lens>().pose);
    table
        .input()
        .point(at)
        .button(ButtonState::Pressed)
        .point(at + Vec2::X * 90.0)
        .point(at + Vec2::X * 6.0)
        .button(ButtonState::Released);
    table.wait(0.5);
    assert!(table.game().moves().is_empty());
    assert_eq!(table.get::<Framing>().viewpoint, Viewpoint::Free);
    assert!(table.get::<Lens>().pose.yaw < before.yaw);
}

#[test]
fn losing_the_focus_ends_a_drag() {
    let mut table = seated();
    let at = table.pixel_of(awa('F'));
    table.input().point(at).button(ButtonState::Pressed);
    table.frame();
    table.send(WindowEvent::WindowFocused(WindowFocused {
        window: Entity::PLACEHOLDER,
        focused: false,
    }));
    table.frame();
    table
        .input()
        .point(at + Vec2::X * 200.0)
        .point(at)
        .button(ButtonState::Released);
    table.frames(3);
    assert!(table.game().moves().is_empty());
    assert_eq!(
        table.get::<Framing>().viewpoint,
        Viewpoint::Seat(Side::South)
    );
}

#[test]
fn a_click_on_the_interface_never_reaches_the_board() {
    let mut table = seated();
    table.press("menu");
    table.click(awa('A'));
    assert!(
        table.game().moves().is_empty(),
        "through a dialog's backdrop"
    );

    table.send(CameraRequested::Use(Viewpoint::Overhead));
    table.until_framed();
    table.send(CameraRequested::Zoom(0.01));
    table.send(CameraRequested::Pan(Vec2::new(0.0, 0.35)));
    table.until_framed();
    let button = table.control("hint").unwrap().center();
    let beneath = pick(table.get::<Lens>().ray(button));
    assert!(
        beneath.is_some_and(|awa| awa.owner() == Side::South),
        "{beneath:?}"
    );
    table.press("hint");
    assert!(table.game().moves().is_empty(), "through a button");
}

#[test]
fn a_click_finishes_a_move_and_nothing_else_but_a_double_click_does_not() {
    let mut table = seated();
    table.click(awa('K'));
    table.click(awa('K'));
    assert!(!table.shown().is_still());
    table.wait(1.0);
    table.click(awa('c'));
    assert!(table.shown().is_still());
    assert_eq!(table.game().moves(), [awa('K')]);
}

#[test]
fn hurrying_the_last_move_does_not_dismiss_the_result() {
    let mut table = Table::two_people(from(
        "1-0-0-0-0-0-0-0-0-0-0-1/0-0-0-0-0-0-0-0-0-0-0-0 S 12 11 21",
    ));
    table.request(awa('A'));
    table.frames(2);
    table.key(Key::Enter);
    assert!(table.shown().is_still());
    table.key(Key::Enter);
    table.click(awa('A'));
    table.wait(1.0);
    assert!(table.game().outcome().is_some() && table.control("play-again").is_some());
}

#[test]
fn hurrying_a_lesson_does_not_skip_its_last_words() {
    let mut table = Table::open(Mode::Title);
    table.press("learn");
    table.press("lessons-0");
    table.letter("d");
    table.key(Key::Enter);
    assert!(table.shown().is_still() && table.control("next").is_some());
    assert_eq!(table.game().moves(), [awa('D')]);
}

#[test]
fn a_slow_press_on_a_button_is_a_click() {
    let mut table = seated();
    let menu = table.control("menu").unwrap().center();
    table.input().point(menu).button(ButtonState::Pressed);
    table.wait(3.0);
    table.input().button(ButtonState::Released);
    table.frames(3);
    assert!(table.control("resume").is_some());
}

#[test]
fn a_refused_move_says_why() {
    let mut table = seated();
    let at = table.pixel_of(awa('c'));
    table.input().click(at);
    table.frame();
    let refused = table.recent::<MoveRefused>();
    assert_eq!(
        (refused[0].awa, refused[0].reason),
        (awa('c'), Refusal::OpposingRow)
    );
}

#[test]
fn the_first_tap_previews_and_the_second_plays() {
    let mut table = seated();
    for (letter, moves) in [('J', 0), ('K', 0), ('K', 1)] {
        let at = table.pixel_of(awa(letter));
        table.input().tap(at);
        table.frame();
        assert_eq!(table.get::<Pointing>().awa, Some(awa(letter)));
        assert_eq!(table.game().moves().len(), moves);
    }
}

#[test]
fn the_keyboard_alone_starts_and_plays_a_game() {
    let mut table = Table::open(Mode::Title);
    table.key(Key::Enter);
    table.key(Key::Enter);
    assert_eq!(table.screen(), Screen::Play);
    assert!(table.game().moves().is_empty());
    table.until_framed();
    for key in [
        Key::ArrowRight,
        Key::ArrowRight,
        Key::ArrowRight,
        Key::ArrowLeft,
        Key::Enter,
    ] {
        table.key(key);
    }
    assert_eq!(table.game().moves(), [awa('H')]);
    table.letter("u");
    table.letter("k");
    assert_eq!(table.game().moves(), [awa('K')]);

    // Down to the last entry, "Title screen".
    table.key(Key::Escape);
    (0..14).for_each(|_| table.key(Key::ArrowDown));
    table.key(Key::Enter);
    assert_eq!(table.screen(), Screen::Title);
}
