//! The end of a visitor's game: its QR code, and the time to scan it.

use bevy::prelude::*;
use bevy_egui::egui::Shape;
use lamlameta::internals::animation::PhysicsOff;
use lamlameta::internals::common::Screen;
use lamlameta::internals::events::PlayRequested;
use lamlameta::internals::files::Exhibit;
use lamlameta::internals::launch::{Mode, Options};
use lamlameta::internals::session::{Kind, Opening, Seats};
use lamlameta::internals::ui::Canvas;

use crate::table::{LONGEST_RELAY, Table, awa};

/// South's `A` leaves North no move, for which the result has the most lines.
const LAST_MOVE: &str = "[Position \"1-0-0-0-0-0-0-0-0-0-0-1/0-0-0-0-0-0-0-0-0-0-0-0 S 12 11 21\"]";

fn playing(exhibit: Exhibit, options: Options, tags: &str) -> Table {
    let folder = tempfile::tempdir().unwrap();
    let mut table = Table::open_in(folder, Mode::Exhibit(exhibit), options);
    table.app.insert_resource(PhysicsOff);
    table.set_frame_rate(8);
    table.press("touch-to-play");
    let visit = Opening::new(tags.parse().unwrap(), Seats::TWO_PEOPLE, Kind::Visit);
    table.send(PlayRequested::Open(Box::new(visit)));
    table.frames(3);
    table
}

#[test]
fn the_whole_qr_code_and_every_button_are_in_sight_with_low_controls_too() {
    let sizes = [
        (1280, 720),
        (1920, 1080),
        (1024, 768),
        (2560, 1080),
        (1080, 1920),
    ];
    for (index, size) in sizes.into_iter().enumerate() {
        for (low_controls, language) in [
            (false, ["en", "de", "am"][index % 3]),
            (true, "en"),
            (true, "de"),
            (true, "am"),
        ] {
            let exhibit = Exhibit {
                web_address: Some("https://museum.example/game/".to_owned()),
                low_controls,
                ..default()
            };
            let options = Options {
                size: Some(size),
                language: Some(language.to_owned()),
                ..default()
            };
            let mut table = playing(exhibit, options, LAST_MOVE);
            table.letter("a");
            table.until("the result", |table| table.control("play-again").is_some());
            table.frames(4);
            let case = format!("{size:?}, {language}, low: {low_controls}");
            let code = table.shapes().filter(|it| matches!(it.0, Shape::Mesh(_)));
            let (_, bounds, in_sight) = code.last().unwrap();
            let is_whole = bounds.size().abs_diff_eq(in_sight.size(), 0.01);
            assert!(is_whole, "{in_sight:?} of {bounds:?} at {case}");
            let least = size.0.min(size.1) as f32 / 4.5;
            assert!(bounds.width() > least, "{bounds:?} at {case}");
            for control in &table.get::<Canvas>().controls {
                let is_low = control.rect.min.y >= size.1 as f32 / 2.0;
                let is_apart = control.rect.intersect(bounds).is_empty();
                assert!(
                    !control.is_clipped && is_apart && (is_low || !low_controls),
                    "{control:?} at {case}"
                );
            }
        }
    }
}

#[test]
fn the_idle_time_begins_when_the_visitor_can_act_again() {
    let position = format!("[Position \"{LONGEST_RELAY}\"]");
    let mut table = playing(default(), default(), &position);
    table.letter("b");
    assert_eq!(table.game().moves(), [awa('B')]);
    table.until_still();
    table.wait(58.0);
    assert_eq!(table.control("carry-on"), None);
    table.wait(4.0);
    assert!(table.control("carry-on").is_some());
    table.wait(30.0);
    assert_eq!(table.screen(), Screen::Attract);
}
