//! Touch screens, monitors and pointers, as they really behave.

use bevy::input::gestures::PinchGesture;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::{CursorOptions, Monitor, OnMonitor, PrimaryWindow, WindowEvent};

use crate::table::Table;

use lamlameta::internals::common::Lens;
use lamlameta::record::Record;

fn touch(table: &mut Table, id: u64, phase: TouchPhase, (x, y): (f32, f32)) {
    table.send(WindowEvent::TouchInput(TouchInput {
        phase,
        position: Vec2::new(x, y),
        window: Entity::PLACEHOLDER,
        force: None,
        id,
    }));
    table.frames(2);
}

fn pointer_shows(table: &mut Table) -> bool {
    let world = table.app.world_mut();
    world
        .query::<&CursorOptions>()
        .single(world)
        .unwrap()
        .visible
}

#[test]
fn a_cancelled_touch_is_no_touch() {
    let mut table = Table::exhibit(default());
    table.press("touch-to-play");
    for (phase, opens) in [(TouchPhase::Canceled, false), (TouchPhase::Moved, true)] {
        touch(&mut table, 1, TouchPhase::Started, (30.0, 30.0));
        touch(&mut table, 1, phase, (30.0, 30.0));
        table.wait(6.0);
        assert_eq!(table.control("quit").is_some(), opens);
    }
}

#[test]
fn two_fingers_and_a_touchpad_pinch_to_zoom() {
    let mut table = Table::two_people(Record::default());
    table.until_framed();
    let mut distance = table.get::<Lens>().pose.distance;
    let mut assert_nearer = |table: &mut Table| {
        table.until_framed();
        let before = std::mem::replace(&mut distance, table.get::<Lens>().pose.distance);
        assert!(distance < 0.9 * before, "from {before} to {distance}");
    };
    touch(&mut table, 1, TouchPhase::Started, (540.0, 400.0));
    touch(&mut table, 2, TouchPhase::Started, (740.0, 400.0));
    touch(&mut table, 2, TouchPhase::Moved, (790.0, 400.0));
    assert_nearer(&mut table);
    table.send(WindowEvent::PinchGesture(PinchGesture(0.2)));
    assert_nearer(&mut table);
}

#[test]
fn the_pointer_hides_after_a_touch_and_in_an_exhibit_left_alone_until_a_mouse_moves() {
    let mut table = Table::exhibit(default());
    assert!(!pointer_shows(&mut table));
    table.input().point(Vec2::splat(300.0));
    table.frames(3);
    assert!(pointer_shows(&mut table));
    // X11 moves the pointer along with the first finger.
    table
        .input()
        .point(Vec2::new(900.0, 300.0))
        .tap(Vec2::new(900.0, 300.0));
    table.frames(3);
    assert!(!pointer_shows(&mut table));
    table.input().point(Vec2::splat(300.0));
    table.set_frame_rate(4);
    table.wait(95.0);
    assert!(!pointer_shows(&mut table));
}

/// Gives the window a monitor, takes that away, and tells whether the window is still there.
fn outlives_its_monitor(world: &mut World) -> bool {
    let window = world
        .query_filtered::<Entity, With<PrimaryWindow>>()
        .single(world)
        .unwrap();
    let monitor = Monitor {
        name: None,
        physical_height: 720,
        physical_width: 1280,
        physical_position: IVec2::ZERO,
        refresh_rate_millihertz: None,
        scale_factor: 1.0,
        video_modes: Vec::new(),
    };
    let monitor = world.spawn(monitor).id();
    world.entity_mut(window).insert(OnMonitor(monitor));
    world.flush();
    world.despawn(monitor);
    world.flush();
    world.get::<Window>(window).is_some()
}

#[test]
fn the_window_outlives_its_monitor() {
    let mut bare = World::new();
    bare.spawn((Window::default(), PrimaryWindow));
    assert!(
        !outlives_its_monitor(&mut bare),
        "Bevy no longer needs the mend"
    );

    let mut table = Table::two_people("K c".parse().unwrap());
    assert!(outlives_its_monitor(table.app.world_mut()));
    table.letter("c");
    assert_eq!(table.game().moves().len(), 3);
}
