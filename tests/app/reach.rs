//! Low controls, high contrast and four keys, as a visitor or a curator switches them on.

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use lamlameta::game::Awa;
use lamlameta::internals::common::Screen;
use lamlameta::internals::files::{Exhibit, Settings};
use lamlameta::internals::launch::{Mode, Options};
use lamlameta::internals::ui::Canvas;

use crate::table::Table;

const TOUR: &str = "touch-to-play access high-contrast close visit-learn home visit-puzzles show-me home \
    visit-friend language close rules close hint home visit-discover next contents sources close close home";

fn assert_within_reach(table: &Table, height: u32, occasion: &str) {
    let controls = &table.get::<Canvas>().controls;
    assert!(!controls.is_empty(), "{occasion}");
    for (index, control) in controls.iter().enumerate() {
        let is_low = control.rect.min.y >= height as f32 / 2.0;
        let is_alone =
            (controls[..index].iter()).all(|other| other.rect.intersect(control.rect).is_empty());
        assert!(
            is_low && is_alone && !control.is_clipped,
            "{control:?} {occasion}"
        );
    }
}

#[test]
fn low_controls_are_all_in_the_lower_half_and_so_is_a_wide_screens_board() {
    for (language, size) in [
        ("en", (1920, 1080)),
        ("de", (1024, 768)),
        ("am", (1280, 720)),
        ("de", (1080, 1920)),
    ] {
        let exhibit = Exhibit {
            low_controls: true,
            ..default()
        };
        let options = Options {
            size: Some(size),
            language: Some(language.to_owned()),
            ..default()
        };
        let mut table = Table::open_in(
            tempfile::tempdir().unwrap(),
            Mode::Exhibit(exhibit),
            options,
        );
        table.set_frame_rate(16);
        for name in TOUR.split_whitespace() {
            table.press(name);
            let occasion = format!("after {name}, in {language} at {size:?}");
            assert_within_reach(&table, size.1, &occasion);
            if table.screen().is_played() && size.0 > size.1 {
                table.until_framed();
                let is_low = |awa| table.pixel_of(awa).y > size.1 as f32 / 2.0;
                assert!(Awa::all().all(is_low), "{occasion}");
            }
            if name == "visit-learn" {
                table.letter("d");
                table.until_still();
                table.frames(3);
                assert_within_reach(&table, size.1, &occasion);
            }
        }
    }
}

#[test]
fn a_visitor_can_reach_the_switches_and_the_next_finds_the_curators() {
    let switches = |table: &Table| {
        let now = table.get::<Settings>();
        [
            now.speech,
            now.high_contrast,
            now.four_keys,
            now.low_controls,
        ]
    };
    let mut table = Table::exhibit(Exhibit {
        high_contrast: true,
        ..default()
    });
    table.press("touch-to-play");
    for name in [
        "access",
        "low-controls",
        "speech",
        "high-contrast",
        "four-keys",
    ] {
        assert!(table.control(name).unwrap().center().y > 360.0, "{name}");
        table.press(name);
    }
    assert_eq!(switches(&table), [true, false, true, true]);
    table.set_frame_rate(4);
    table.wait(95.0);
    assert_eq!(
        (table.screen(), switches(&table)),
        (Screen::Attract, [false, true, false, false])
    );
}

#[test]
fn the_curator_sets_the_three_in_the_set_up_file() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("exhibit.toml");
    let template = include_str!("../../assets/exhibit.toml");
    std::fs::write(&file, template.replace("= false", "= true")).unwrap();
    let exhibit = Exhibit::read(&file).unwrap();
    assert!(exhibit.low_controls && exhibit.high_contrast && exhibit.four_keys);
}

#[test]
fn two_keys_scroll_a_long_page_to_its_end() {
    let mut table = Table::exhibit(default());
    table.key(Key::Enter);
    table.press("visit-play");
    table.press("rules");
    let is_in_view = |table: &Table| {
        table
            .place_of("Under the strict rules")
            .is_some_and(|at| at.max.y < 720.0)
    };
    assert!(!is_in_view(&table));
    (0..4).for_each(|_| table.key(Key::ArrowRight));
    assert!(is_in_view(&table));
}
