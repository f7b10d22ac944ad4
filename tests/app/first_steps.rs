//! A way in for a visitor who cannot read, and what a curator may lock or rearrange.

use bevy::prelude::*;
use lamlameta::game::Side;
use lamlameta::internals::common::{Framing, SEED_RADIUS, Seed};
use lamlameta::internals::engine::lessons;
use lamlameta::internals::events::{CameraRequested, Celebrated, LessonRequested};
use lamlameta::internals::files::{Exhibit, OwnCard, Words};
use lamlameta::internals::modes::{Cards, Coach, Exercise, Lessons, Verdict};

use crate::table::{Table, awa, from};

fn visit(exhibit: Exhibit, choice: &str) -> Table {
    let mut table = Table::exhibit(exhibit);
    table.press("touch-to-play");
    table.press(choice);
    table.until_framed();
    table
}

/// How high above the slab the highest seed outside the board is drawn, over some seconds.
fn highest_leap(table: &mut Table) -> f32 {
    let mut highest = 0.0_f32;
    for _ in 0..20 {
        table.wait(0.1);
        let world = table.app.world_mut();
        let mut seeds = world.query_filtered::<&Transform, With<Seed>>();
        let captured = seeds.iter(world).filter(|seed| seed.translation.z > 1.4);
        highest = captured.fold(highest, |top, seed| top.max(seed.translation.y));
    }
    highest - SEED_RADIUS
}

#[test]
fn the_hand_shows_a_lessons_move_again_and_again_and_the_visitor_can_copy_it() {
    let mut table = visit(default(), "visit-learn");
    let start = *table.shown().board();
    for _ in 0..2 {
        table.until("the hand sows", |table| table.shown().sowing().is_some());
        assert_eq!(table.shown().sowing().unwrap().played.awa(), awa('D'));
        table.until_still();
        table.until("the seeds are back", |table| {
            *table.shown().board() == start
        });
        assert!(matches!(table.get::<Lessons>().verdict(), Verdict::Pending));
    }
    table.click(awa('D'));
    table.until_still();
    assert!(matches!(table.get::<Lessons>().verdict(), Verdict::Right));
}

#[test]
fn a_visitor_who_hesitates_in_a_game_is_shown_a_move() {
    let mut table = visit(default(), "visit-play");
    assert_eq!(table.get::<Coach>().suggestion, None);
    table.wait(8.0);
    let suggestion = table.get::<Coach>().suggestion.unwrap();
    assert!(table.game().legal_moves().contains(suggestion));
}

#[test]
fn only_the_lesson_on_the_ending_begins_with_captured_pairs_in_view() {
    let hidden = lessons().iter().map(Exercise::Rule);
    let hidden = hidden.map(|lesson| lesson.unexplained_pairs().map(|pairs| pairs[Side::South]));
    assert_eq!(
        hidden.collect::<Vec<_>>(),
        [Some(10), Some(10), Some(10), Some(0), None]
    );
}

#[test]
fn a_solved_puzzle_makes_the_pairs_leap_unless_motion_is_reduced() {
    for is_reduced in [false, true] {
        let mut table = visit(default(), "visit-puzzles");
        table.settings().reduced_motion = is_reduced;
        assert!(
            table.get::<Coach>().capture.is_none(),
            "its route would be the answer"
        );
        table.send(LessonRequested::Reveal);
        table.frames(3);
        table.click(table.get::<Lessons>().marked().unwrap());
        table.until_still();
        table.wait(0.2);
        assert_eq!(highest_leap(&mut table) > 0.3, !is_reduced);
        table.wait(1.0);
        assert!(highest_leap(&mut table) < 0.01);
    }
}

#[test]
fn the_winner_is_celebrated() {
    let last_move = "0-0-3-0-0-0-0-1-0-0-0-0/0-0-0-0-0-0-0-0-0-0-0-0 S 11 11 21";
    let mut table = Table::two_people(from(last_move));
    table.click(awa('H'));
    table.until("a celebration", |table| {
        !table.recent::<Celebrated>().is_empty()
    });
    assert_eq!(table.recent::<Celebrated>()[0].0, Side::South);
}

#[test]
fn a_curator_can_lock_the_camera() {
    for lock_camera in [false, true] {
        let mut table = visit(
            Exhibit {
                lock_camera,
                ..default()
            },
            "visit-play",
        );
        table.send(CameraRequested::Orbit(Vec2::splat(0.2)));
        table.frames(3);
        assert_eq!(table.get::<Framing>().is_taken_over, !lock_camera);
    }
}

#[test]
fn a_curator_can_order_hide_and_replace_cards() {
    let own = |id: Option<&str>, title: &str| OwnCard {
        id: id.map(String::from),
        title: title.into(),
        text: "Ours.".into(),
        picture: None,
    };
    let setup = Exhibit {
        cards: vec![
            own(None, "Last"),
            own(Some("board"), "Our board"),
            own(Some("desk"), "Desk"),
        ],
        card_order: ["desk", "mora", "board"].map(String::from).into(),
        ..default()
    };
    let mut words = Words::load(&[]);
    words.select(Some("en"));
    let cards = Cards::new(&setup);
    let titles: Vec<_> = cards
        .cards()
        .iter()
        .map(|card| card.title(&words))
        .collect();
    assert_eq!(titles, ["Desk", "The mora", "Our board", "Last"]);
}
