//! Several fingers on the screen at once.

use bevy::input::touch::TouchPhase::{self, Canceled, Ended, Moved, Started};
use bevy::prelude::*;
use lamlameta::game::Side;
use lamlameta::internals::common::{Framing, Lens, Screen, Viewpoint};
use lamlameta::record::Record;

use crate::table::{Table, awa, vectors};

const SKY: Vec2 = Vec2::new(300.0, 220.0);
const RESTING: u64 = 7;

fn seated() -> Table {
    let mut table = Table::two_people(Record::default());
    table.set_frame_rate(16);
    table.until_framed();
    table
}

pub fn finger(table: &mut Table, id: u64, phase: TouchPhase, at: Vec2) {
    table.input().finger(id, phase, at);
    table.frames(3);
}

/// The resting finger trembles meanwhile, and X11 moves the pointer along with it.
fn tap_beside(table: &mut Table, resting: Vec2, at: Vec2) {
    finger(table, 1, Started, at);
    table.input().point(resting + Vec2::X);
    finger(table, RESTING, Moved, resting + Vec2::X);
    finger(table, 1, Ended, at);
}

fn centre(table: &Table, control: &str) -> Vec2 {
    table.control(control).unwrap().center()
}

#[test]
fn awa_and_buttons_are_tapped_wherever_another_finger_rests_and_lifting_that_does_nothing() {
    for (place, secs) in [("sky", 0.0), ("awa", 0.0), ("button", 0.0), ("awa", 6.0)] {
        let mut table = seated();
        let resting = match place {
            "sky" => SKY,
            "awa" => table.pixel_of(awa('c')),
            _ => centre(&table, "moves"),
        };
        table.settings().preview = false;
        finger(&mut table, RESTING, Started, resting);
        table.wait(secs);
        let at = table.pixel_of(awa('K'));
        tap_beside(&mut table, resting, at);
        assert_eq!(table.game().moves(), [awa('K')], "{place}");
        let at = centre(&table, "undo");
        tap_beside(&mut table, resting, at);
        assert_eq!(table.game().moves(), [], "{place}");

        table.request(awa('K'));
        table.until_still();
        finger(&mut table, RESTING, Ended, resting);
        assert_eq!(table.game().moves(), [awa('K')], "{place}");
        assert_eq!(table.control("first-position"), None, "{place}");
        let viewpoint = table.get::<Framing>().viewpoint;
        assert_eq!(viewpoint, Viewpoint::Seat(Side::South), "{place}");
    }
}

#[test]
fn a_tap_counts_although_a_hand_comes_down_in_the_middle_of_it() {
    let mut table = seated();
    table.settings().preview = false;
    let tap = |table: &mut Table, at| {
        finger(table, 1, Started, at);
        finger(table, RESTING, Started, SKY);
        finger(table, 1, Ended, at);
        finger(table, RESTING, Canceled, SKY);
    };
    let at = table.pixel_of(awa('K'));
    tap(&mut table, at);
    assert_eq!(table.game().moves(), [awa('K')]);
    let at = centre(&table, "undo");
    tap(&mut table, at);
    assert_eq!(table.game().moves(), []);
}

#[test]
fn a_whole_tap_in_one_slow_frame_counts_beside_a_resting_finger() {
    let mut table = seated();
    let menu = centre(&table, "menu");
    table.input().finger(RESTING, Started, SKY).tap(menu);
    table.frames(5);
    assert!(table.control("resume").is_some());
}

#[test]
fn beside_a_resting_finger_one_finger_turns_the_camera_and_two_pinch() {
    let mut table = seated();
    finger(&mut table, RESTING, Started, SKY);
    table.wait(1.0);
    let before = table.get::<Lens>().pose;
    finger(&mut table, 1, Started, Vec2::new(600.0, 400.0));
    finger(&mut table, 1, Moved, Vec2::new(700.0, 400.0));
    finger(&mut table, 1, Ended, Vec2::new(700.0, 400.0));
    table.until_framed();
    let turned = table.get::<Lens>().pose;
    assert!(turned.yaw < before.yaw - 0.1, "{turned:?}");
    assert!((turned.distance - before.distance).abs() < 0.01);

    table.settings().preview = false;
    let (thumb, index) = (table.pixel_of(awa('E')), table.pixel_of(awa('H')));
    let spread = thumb.lerp(index, 1.5);
    finger(&mut table, 1, Started, thumb);
    finger(&mut table, 2, Started, index);
    finger(&mut table, 2, Moved, spread);
    finger(&mut table, 1, Ended, thumb);
    finger(&mut table, 2, Ended, spread);
    table.until_framed();
    let pinched = table.get::<Lens>().pose;
    assert!((pinched.distance * 1.5 / turned.distance - 1.0).abs() < 0.05);
    assert!((pinched.yaw - turned.yaw).abs() < 0.01 && table.game().moves().is_empty());
}

#[test]
fn the_timeline_is_dragged_beside_a_resting_finger_and_a_tap_elsewhere_leaves_it_alone() {
    let record = vectors("games.jsonl").remove(0);
    let length = record.game().moves().len();
    let mut table = Table::watching(record, (1280, 720));
    table.press("pause");
    table.press("spoilers");
    let timeline = table.control("timeline").unwrap();
    let along = |share| {
        timeline
            .center()
            .with_x(timeline.min.x.lerp(timeline.max.x, share))
    };
    finger(&mut table, RESTING, Started, SKY);
    finger(&mut table, 1, Started, along(0.1));
    finger(&mut table, 1, Moved, along(0.5));
    let sought = table.game().moves().len();
    assert!((length / 3..2 * length / 3).contains(&sought), "{sought}");
    table.input().tap(SKY.with_x(1000.0));
    table.frames(5);
    assert_eq!(table.game().moves().len(), sought);
}

#[test]
fn something_left_lying_on_the_screen_does_not_keep_the_exhibit_from_resetting() {
    let mut table = Table::exhibit(default());
    table.set_frame_rate(2);
    finger(&mut table, RESTING, Started, SKY);
    assert_eq!(table.screen(), Screen::Title);
    for tremble in (0..70).map(|step| SKY + Vec2::X * (step % 2) as f32) {
        table.input().point(tremble);
        finger(&mut table, RESTING, Moved, tremble);
    }
    assert_eq!(table.screen(), Screen::Attract);
}
