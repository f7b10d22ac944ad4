//! Every screen, in every language, at many sizes, and under random input.

use std::collections::HashSet;

use bevy::input::ButtonState;
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use lamlameta::game::Awa;
use lamlameta::internals::animation::PhysicsOff;
use lamlameta::internals::common::{
    BOARD_SIZE, BOWL_RADIUS, InterfaceArea, Lens, Page, Screen, layout,
};
use lamlameta::internals::files::Exhibit;
use lamlameta::internals::launch::{Mode, Options};
use lamlameta::internals::ui::{Canvas, Pages};
use lamlameta::record::Record;

use crate::table::{Table, vectors};

const HOME_TOUR: &str = "rules close settings tab-play tab-sound tab-text close saved-games tab-results tab-deleted close \
    study values comment set-up close menu to-title \
    learn lessons-0 language close home learn puzzles-0 show-me home \
    discover next next next next next next next next sources close contents close home \
    watch example-comeback standing camera close menu keys close to-title \
    new-game start hint moves close menu concede concede-confirm to-title";
const GALLERY_TOUR: &str = "touch-to-play visit-learn home visit-puzzles home visit-play language close rules close home \
    visit-discover next next next next next next next next sources close contents close home";

fn resize(table: &mut Table, size: Vec2) {
    let world = table.app.world_mut();
    world
        .query::<&mut Window>()
        .single_mut(world)
        .unwrap()
        .resolution
        .set(size.x, size.y);
    table.frames(3);
}

#[test]
fn no_control_is_clipped_or_overlaps_another_in_any_language() {
    for (language, size) in ["en", "de", "am"]
        .into_iter()
        .flat_map(|tag| [(1280, 720), (1920, 1080), (1024, 768)].map(|size| (tag, size)))
    {
        let exhibit = Mode::Exhibit(Exhibit::default());
        for (mode, tour, least_height) in
            [(Mode::Title, HOME_TOUR, 0.0), (exhibit, GALLERY_TOUR, 86.9)]
        {
            let options = Options {
                size: Some(size),
                language: Some(language.to_owned()),
                ..default()
            };
            let mut table = Table::open_in(tempfile::tempdir().unwrap(), mode, options);
            for name in tour.split_whitespace() {
                table.press(name);
                let controls = &table.get::<Canvas>().controls;
                for (index, control) in controls.iter().enumerate() {
                    let place = format!("{control:?} after {name}, in {language} at {size:?}");
                    assert!(!control.is_clipped, "{place}");
                    assert!(
                        size.1 != 1080 || control.rect.size().min_element() >= least_height,
                        "{place}"
                    );
                    assert!(
                        controls[..index]
                            .iter()
                            .all(|other| other.rect.intersect(control.rect).is_empty()),
                        "{place}"
                    );
                }
            }
        }
    }
}

#[test]
fn from_the_seat_the_board_is_wide_and_nothing_covers_an_awa() {
    let mut table = Table::two_people(Record::default());
    for size in [
        (960.0, 720.0),
        (1280.0, 720.0),
        (1920.0, 1200.0),
        (2520.0, 1080.0),
        (720.0, 1280.0),
    ] {
        resize(&mut table, size.into());
        table.until_framed();
        let lens = *table.get::<Lens>();
        let corners = [(-1.0, -1.0), (-1.0, 1.0), (1.0, -1.0), (1.0, 1.0)];
        let corners = corners.map(|(x, z)| {
            lens.project(BOARD_SIZE * Vec3::new(x / 2.0, 1.0, z / 2.0))
                .unwrap()
        });
        let board = corners
            .iter()
            .fold(Rect::EMPTY, |board, corner| board.union_point(*corner));
        if size.0 > size.1 {
            assert!(board.width() >= 0.8 * size.0, "{board:?} in {size:?}");
        } else {
            assert!(board.height() > board.width(), "{board:?} in {size:?}");
        }
        for awa in Awa::all() {
            for out in [Vec3::X, Vec3::NEG_X, Vec3::Z, Vec3::NEG_Z] {
                let rim = lens
                    .project(layout::awa_centre(awa) + out * BOWL_RADIUS)
                    .unwrap();
                assert!(
                    !table.get::<InterfaceArea>().hides(rim),
                    "{awa} in {size:?}"
                );
            }
        }
    }
}

#[test]
fn a_window_can_shrink_to_nothing_on_any_screen_and_come_back() {
    let mut table = Table::open(Mode::Title);
    for name in HOME_TOUR.split_whitespace() {
        table.press(name);
        for size in [(200.0, 120.0), (3.0, 900.0), (0.0, 0.0), (1280.0, 720.0)] {
            resize(&mut table, size.into());
            assert!(
                table.get::<Lens>().pose.eye().is_finite(),
                "{name} at {size:?}"
            );
        }
        table.frames(4);
    }
    assert_eq!(table.screen(), Screen::Title);
}

#[test]
fn at_double_text_size_a_game_can_still_be_started_by_keyboard() {
    let mut table = Table::open(Mode::Title);
    table.settings().text_scale = 2.0;
    table.frames(4);
    table.key(Key::Enter);
    table.key(Key::Enter);
    table.frames(4);
    assert_eq!(table.screen(), Screen::Play);
    assert!(
        table
            .get::<Canvas>()
            .controls
            .iter()
            .all(|control| !control.is_clipped)
    );
}

#[test]
fn ten_thousand_random_clicks_drags_and_keys_find_no_panic_and_no_dead_end() {
    let keys = [
        Key::Escape,
        Key::Enter,
        Key::Space,
        Key::Tab,
        Key::ArrowLeft,
        Key::ArrowRight,
        Key::ArrowUp,
        Key::ArrowDown,
        Key::End,
    ];
    let mut dice = fastrand::Rng::with_seed(13);
    let mut table = Table::two_people(vectors("short-games.jsonl").remove(1));
    table.set_frame_rate(8);
    table.app.insert_resource(PhysicsOff);
    let mut visited = HashSet::new();
    for act in 1..=10_000 {
        let [here, there] = [(); 2].map(|()| Vec2::new(1280.0 * dice.f32(), 720.0 * dice.f32()));
        let control = dice
            .choice(&table.get::<Canvas>().controls)
            .map(|control| control.rect.center());
        let awa = table.get::<Lens>().project(layout::awa_centre(
            dice.choice(Awa::all().collect::<Vec<_>>()).unwrap(),
        ));
        let mut input = table.input();
        match dice.u8(..10) {
            0..4 => input.click(control.unwrap_or(here)),
            4 => input.click(awa.unwrap_or(here)),
            5 => input.tap(awa.unwrap_or(here)),
            6 => _ = input.point(here).button(ButtonState::Pressed).point(there),
            7 => input.drag(here, there),
            8 => input.key(dice.choice(keys.clone()).unwrap()),
            _ => input.key(Key::Character(dice.alphanumeric().to_string().into())),
        }
        table.frames(2);
        visited.insert(table.screen());
        // The file dialog leads out of the test's own folder, so it is opened and left at once.
        if let Some(Page::OpenFile | Page::SaveAs) = table.get::<Pages>().top() {
            table.key(Key::Escape);
        }
        if act % 250 == 0 {
            find_the_title(&mut table);
        }
    }
    assert_eq!(visited.len(), 6, "{visited:?}");
}

/// By what is on the screen, and Escape.
fn find_the_title(table: &mut Table) {
    table.input().button(ButtonState::Released);
    table.settings().text_scale = 1.0;
    for _ in 0..12 {
        table.frames(4);
        if table.screen() == Screen::Title && !table.get::<InterfaceArea>().modal {
            return;
        }
        match ["to-title", "home"]
            .into_iter()
            .find(|name| table.control(name).is_some())
        {
            Some(name) => table.press(name),
            None => table.key(Key::Escape),
        }
    }
    panic!("no way back from {:?}", table.screen());
}
