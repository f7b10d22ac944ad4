//! The end of a game: the leftover seeds are gathered into pairs.

use lamlameta::game::{Ending, Score, Side};
use lamlameta::internals::events::PlaybackRequested;
use lamlameta::internals::session::Action;
use lamlameta::record::Record;

use crate::table::{Table, awa, from, vectors};

/// After `J`, North has no move, and South's row brings five pairs.
const SOUTH_OUTLASTS: &str = "3-0-1-0-4-0-0-1-0-1-0-0/0-0-0-0-0-0-0-0-0-0-0-0 S 8 11 91";

fn last_move_begun() -> Table {
    let mut table = Table::two_people(from(SOUTH_OUTLASTS));
    table.request(awa('J'));
    assert_eq!(table.game().outcome().unwrap().score(), Score::new(13, 11));
    table
}

fn until_gathering(table: &mut Table) {
    table.until("the gathering", |table| table.shown().gatherer().is_some());
}

#[test]
fn the_score_counts_the_leftover_pairs_one_by_one_before_the_board_is_still() {
    let mut table = last_move_begun();
    let mut scores = Vec::new();
    table.until("the end", |table| {
        let shown = table.shown();
        let seeds = shown.board().seeds_in_row(Side::South) + u32::from(shown.in_hand());
        assert_eq!(seeds + 2 * u32::from(shown.captured()[Side::South]), 26);
        scores.push(shown.captured()[Side::South]);
        shown.is_still()
    });
    scores.dedup();
    assert_eq!(scores, [8, 9, 10, 11, 12, 13]);
    table.until_calm();
    table.assert_seeds_match_the_rules();
}

#[test]
fn real_endings_are_gathered_within_three_seconds_and_an_odd_seed_stays() {
    let (records, mut odd_seeds) = (vectors("games.jsonl"), 0);
    for ending in [Ending::NoMove, Ending::Repetition] {
        let games = records.iter().map(Record::game).filter(|game| {
            let outcome = game.outcome();
            outcome.is_some_and(|it| it.ending == ending && it.leftover != Score::default())
        });
        let games: Vec<_> = games.take(3).collect();
        assert!(!games.is_empty(), "{ending:?}");
        for game in games {
            let (&last, earlier) = game.moves().split_last().unwrap();
            let mut table = Table::two_people(Record::new(game.up_to(earlier.len())));
            table.request(last);
            until_gathering(&mut table);
            let start = table.elapsed();
            table.until_still();
            assert!((table.elapsed() - start).as_secs_f32() < 3.05);
            table.until_calm();
            table.assert_seeds_match_the_rules();
            odd_seeds += table.shown().board().seeds_in_row(Side::South);
        }
    }
    assert!(odd_seeds > 0);
}

#[test]
fn the_gathering_can_be_skipped_or_undone_at_any_moment() {
    for tenths in (0..30).step_by(4) {
        for is_undone in [false, true] {
            let mut table = last_move_begun();
            table.wait(tenths as f32 / 10.0);
            match is_undone {
                true => table.ask(Action::Undo),
                false => table.send(PlaybackRequested::Finish),
            }
            table.frames(2);
            assert!(table.shown().is_still());
            assert_eq!(table.game().outcome().is_none(), is_undone);
            table.assert_seeds_match_the_rules();
        }
    }
}

#[test]
fn reduced_motion_a_seek_and_a_load_show_the_pairs_gathered_at_once() {
    let mut table = Table::two_people(from(SOUTH_OUTLASTS));
    table.settings().reduced_motion = true;
    table.request(awa('J'));
    table.until("the end", |table| {
        assert_eq!(table.shown().gatherer(), None);
        table.shown().is_still()
    });
    table.assert_seeds_match_the_rules();

    let mut table = Table::two_people(Record::new(table.game().clone()));
    assert_eq!(table.shown().captured(), Score::new(13, 11));
    for (moves, pairs) in [(0, 8), (1, 13)] {
        table.ask(Action::Seek(moves));
        table.frames(2);
        assert!(table.shown().is_still());
        assert_eq!(table.shown().captured(), Score::new(pairs, 11));
        table.assert_seeds_match_the_rules();
    }
}
