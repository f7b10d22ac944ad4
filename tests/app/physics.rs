//! Whole games through the real messages and the real physics.

use std::time::Duration;

use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use lamlameta::game::Board;
use lamlameta::internals::animation::{Body, Bowls};
use lamlameta::internals::common::{BOARD_SIZE, layout};
use lamlameta::internals::events::PlaybackRequested;
use lamlameta::internals::files::Speed;
use lamlameta::internals::session::{Action, Kind, Opening, Seats};
use lamlameta::internals::stage::{Cue, Sound};
use lamlameta::record::Record;

use crate::table::{LONGEST_RELAY, Table, awa, from, level, moves_of, vectors};

const SPEEDS: [Speed; 4] = [Speed::Slow, Speed::Normal, Speed::Fast, Speed::Fastest];

fn new_game(record: Record) -> Action {
    Opening::new(record, Seats::TWO_PEOPLE, Kind::Own).into()
}

fn poses(table: &mut Table) -> Vec<Transform> {
    let world = table.app.world_mut();
    world
        .query_filtered::<&Transform, With<Body>>()
        .iter(world)
        .copied()
        .collect()
}

#[test]
fn the_bodies_match_the_rules_after_every_move_at_every_speed_and_frame_rate() {
    let mut games = vectors("games.jsonl").into_iter();
    let mut table = Table::two_people(Record::default());
    let mut drops = 0;
    for frame_rate in [64, 5] {
        for speed in SPEEDS {
            let game = games.next().unwrap().game().clone();
            table.set_frame_rate(frame_rate);
            table.settings().speed = speed;
            table.ask(new_game(Record::new(game.up_to(0))));
            table.frame();
            for played in moves_of(&game) {
                table.request(played.awa());
                table.until_still();
                table.assert_seeds_match_the_rules();
                drops += played.drops();
            }
            assert_eq!(table.game().outcome(), game.outcome());
        }
    }
    let put_back = table.get::<Bowls>().put_back() as usize;
    println!("{put_back} of {drops} drops were put back");
    assert!(
        drops > 2_000 && put_back * 1_000 < drops,
        "{put_back} of {drops}"
    );
}

#[test]
fn the_relay_of_160_laps_ends_with_every_seed_in_its_place() {
    for (speed, frame_rate) in SPEEDS
        .into_iter()
        .zip([64, 64, 5, 5])
        .chain([(Speed::Normal, 5)])
    {
        let mut table = Table::two_people(from(LONGEST_RELAY));
        table.settings().speed = speed;
        table.set_frame_rate(frame_rate);
        table.request(awa('B'));
        table.until_still();
        assert_eq!(table.shown().last_move().unwrap().laps(), 160);
        table.assert_seeds_match_the_rules();
        table.until_calm();
        table.assert_seeds_match_the_rules();
        assert_eq!(table.get::<Bowls>().put_back(), 0);
    }
}

#[test]
fn an_awa_holds_thirty_seeds_and_even_all_of_them() {
    let mut table = Table::two_people(from(
        "0-0-0-0-2-29-0-0-0-0-0-0/1-0-0-0-0-0-0-0-0-0-0-0 S 4 4 21",
    ));
    table.until_calm();
    table.request(awa('E'));
    table.until_calm();
    assert_eq!(table.bodies().0[awa('F')], 30);
    let highest = poses(&mut table)
        .iter()
        .map(|pose| pose.translation.y)
        .fold(0.0, f32::max);
    assert!(
        highest < BOARD_SIZE.y + 0.2,
        "the heap stands {highest} high"
    );

    table.ask(new_game(from(
        "48-0-0-0-0-0-0-0-0-0-0-0/0-0-0-0-0-0-0-0-0-0-0-0 S 0 0 20",
    )));
    table.until_calm();
    assert_eq!(table.bodies().0[awa('A')], Board::SEEDS);
    table.request(awa('A'));
    table.until_calm();
    table.assert_seeds_match_the_rules();
    assert_eq!(table.get::<Bowls>().put_back(), 0);
}

#[test]
fn seeds_come_to_rest_on_the_wood_and_stay_there() {
    let mut table = Table::two_people(Record::default());
    table.request(awa('K'));
    table.until_calm();
    table.frames(2);
    let resting = poses(&mut table);
    for pose in &resting {
        let bowl = layout::awa_centre(layout::bowl_at(pose.translation).unwrap());
        let floor = bowl.y - layout::bowl_depth_at(bowl.xz().distance(pose.translation.xz()));
        assert!(
            (0.04..0.21).contains(&(pose.translation.y - floor)),
            "{pose:?}"
        );
    }
    table.wait(2.0);
    assert_eq!(poses(&mut table), resting);
}

#[test]
fn undo_a_new_game_or_a_skip_can_come_at_any_moment_of_a_sowing() {
    let mut dice = fastrand::Rng::with_seed(2);
    let mut table = Table::two_people(Record::default());
    for round in 0..45 {
        table.ask(new_game(from(LONGEST_RELAY)));
        table.frame();
        table.request(awa('B'));
        table.wait(if round % 5 == 0 {
            11.4 + 2.0 * dice.f32()
        } else {
            3.0 * dice.f32()
        });
        match round % 3 {
            0 => table.ask(Action::Undo),
            1 => table.ask(new_game(Record::default())),
            _ => table.send(PlaybackRequested::Finish),
        }
        table.frame();
        assert!(table.shown().is_still());
        assert_eq!(table.game().moves().len(), usize::from(round % 3 == 2));
        table.assert_seeds_match_the_rules();
        table.wait(0.3);
        table.assert_seeds_match_the_rules();
    }
    assert_eq!(table.get::<Bowls>().put_back(), 0);
}

#[test]
fn a_sowing_goes_on_where_it_was_after_a_frame_of_one_minute() {
    let mut table = Table::two_people(Record::default());
    table.request(awa('K'));
    table.wait(1.0);
    let minute = TimeUpdateStrategy::ManualDuration(Duration::from_secs(60));
    table.app.insert_resource(minute);
    table.frame();
    assert!(table.shown().sowing().unwrap().time < 1.5);
    table.set_frame_rate(16);
    table.until_calm();
    table.assert_seeds_match_the_rules();
    assert_eq!(table.get::<Bowls>().put_back(), 0);
}

#[test]
fn undo_or_a_new_game_in_mid_search_leaves_no_stray_move() {
    let mut table = Table::against(level(5), Record::default());
    for interruption in [Action::Undo, new_game(Record::default())] {
        table.request(awa('K'));
        table.send(PlaybackRequested::Finish);
        table.frames(2);
        assert_eq!(table.game().moves().len(), 1);
        table.ask(interruption);
        table.frames(2);
        table.wait(3.0);
        assert!(table.game().moves().is_empty());
        table.assert_seeds_match_the_rules();
    }
}

#[test]
fn a_real_landing_makes_a_sound_and_a_still_board_makes_none() {
    let mut table = Table::two_people(from(
        "1-0-0-0-0-0-0-0-0-0-0-0/0-0-0-0-0-1-0-0-0-0-0-0 S 11 12 21",
    ));
    let knock = |table: &Table| {
        table
            .recent::<Cue>()
            .into_iter()
            .find(|cue| cue.sound == Sound::SeedOnWood)
    };
    table.until_calm();
    table.frames(3);
    assert_eq!(knock(&table), None);
    table.request(awa('A'));
    table.until("a knock", |table| knock(table).is_some());
    let heard = knock(&table).unwrap();
    assert!(heard.force > 0.5 && heard.place < 0.25, "{heard:?}");
    assert_eq!(table.bodies().0[awa('B')], 1);
}
