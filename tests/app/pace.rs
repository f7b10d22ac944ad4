//! How long moves take, in game time.

use lamlameta::game::{Game, Rules};
use lamlameta::internals::animation::MoveTiming;
use lamlameta::internals::files::Speed;

use crate::table::{LONGEST_RELAY, Table, awa, from, moves_of, vectors};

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
fn the_longest_relay_holds_nobody_for_fifteen_seconds_even_on_slow() {
    for speed in [Speed::Slow, Speed::Normal] {
        let mut table = Table::two_people(from(LONGEST_RELAY));
        table.settings().speed = speed;
        let start = table.elapsed();
        table.request(awa('B'));
        table.until_still();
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
