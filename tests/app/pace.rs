//! How long moves take, in game time.

use lamlameta::game::{Game, Rules};
use lamlameta::internals::animation::{MoveTiming, PhysicsOff};
use lamlameta::internals::files::Speed;
use lamlameta::record::Record;

use crate::table::{LONGEST_RELAY, ONE_SEED_RACE, Table, awa, from, level, moves_of, vectors};

#[test]
fn the_opening_takes_about_six_seconds() {
    let opening = Game::default().preview(awa('K')).unwrap();
    assert!((5.5..6.5).contains(&MoveTiming::new(&opening, 1.0).duration()));
}

#[test]
fn one_seed_takes_half_a_second_at_most_and_nothing_takes_over_fifteen() {
    let mut small_moves = 0;
    for record in vectors("games.jsonl") {
        for played in moves_of(record.game()) {
            let is_small = played.drops() == 1 && played.captured().is_empty();
            small_moves += usize::from(is_small);
            let secs = MoveTiming::new(&played, 1.0).duration();
            assert!(
                secs <= if is_small { 0.48 } else { 15.0 },
                "{secs} s for {played:?}"
            );
        }
    }
    assert!(small_moves > 1_000);
}

#[test]
fn a_one_seed_move_and_its_answer_take_under_six_tenths_of_a_second() {
    for frame_rate in [20, 30, 64] {
        let mut table = Table::against(level(1), from(ONE_SEED_RACE));
        table.set_frame_rate(frame_rate);
        for (round, letter) in "ABCDEFGH".chars().enumerate() {
            let start = table.elapsed();
            table.request(awa(letter));
            table.until_my_turn();
            let secs = (table.elapsed() - start).as_secs_f32();
            assert_eq!(table.game().moves().len(), 2 * round + 2);
            assert!(secs < 0.6, "{secs} s at {frame_rate} frames a second");
        }
    }
}

#[test]
fn the_computer_hesitates_only_when_it_has_a_choice_and_pairs_are_at_stake() {
    let (mut dice, mut pauses) = (fastrand::Rng::with_seed(7), Vec::new());
    let mut table = Table::against(level(2), Record::default());
    table.app.insert_resource(PhysicsOff);
    while let Some(awa) = dice.choice(table.game().legal_moves().iter().collect::<Vec<_>>()) {
        let (choices, played) = {
            let after = *table.game().preview(awa).unwrap().after();
            (
                after.legal_moves(Rules::Standard).len(),
                table.game().moves().len(),
            )
        };
        table.request(awa);
        let mut still_frames = 0;
        table.until("the answer", |table| {
            still_frames += u32::from(table.shown().is_still());
            table.game().moves().len() == played + 2 || table.game().outcome().is_some()
        });
        let secs = still_frames as f32 / 64.0;
        let captures = (table.shown().sowing()).is_some_and(|it| !it.played.captured().is_empty());
        assert!(
            secs < if choices > 1 && !captures { 1.35 } else { 0.2 },
            "{secs} s"
        );
        pauses.push(secs);
        table.until_my_turn();
    }
    let hesitations = pauses.iter().filter(|&&secs| secs > 0.4).count();
    println!("{hesitations} hesitations in {pauses:?}");
    assert!((1..pauses.len() / 3).contains(&hesitations), "{pauses:?}");
}

#[test]
fn the_longest_relay_holds_nobody_for_fifteen_seconds_even_on_slow() {
    for speed in [Speed::Slow, Speed::Normal] {
        let mut table = Table::two_people(from(LONGEST_RELAY));
        table.settings().speed = speed;
        let start = table.elapsed();
        table.request(awa('B'));
        // It ends the game, and the gathering has a limit of its own.
        table.until("the gathering", |table| table.shown().gatherer().is_some());
        assert!((8.0..15.0).contains(&(table.elapsed() - start).as_secs_f32()));
    }
}

#[test]
fn the_hand_hops_over_a_skipped_pair() {
    let record = from("0-0-0-0-0-0-0-0-0-0-0-3/0-2-0-1-0-0-0-0-0-0-0-0 S 10 11 21");
    let played = record
        .game()
        .position()
        .trace(awa('L'), Rules::Standard)
        .unwrap();
    let timing = MoveTiming::new(&played, 1.0);
    let [_, drop, skip, ..] = timing.steps() else {
        panic!("{played:?}")
    };
    assert!(timing.hand_at(skip.end).y > timing.hand_at(drop.end).y + 0.3);
}
