//! The second half of a game: the race is shown, its moves are quick, and the result tells its story.

use bevy::prelude::*;
use lamlameta::game::{Awa, Format, Side};
use lamlameta::internals::common::{BOARD_SIZE, Lens, Screen};
use lamlameta::internals::launch::Mode;
use lamlameta::internals::modes::{Advice, Coach, Retry, Valuation};
use lamlameta::internals::rules::CurrentGame;
use lamlameta::record::Record;

use crate::study::studying;
use crate::table::{ONE_SEED_RACE, Table, awa, from, level, moves_of};

const BEHIND: &str = "0-0-0-0-0-0-0-0-0-1-0-1/0-1-1-0-1-0-1-0-1-0-1-0 S 11 9 101";
const LOST_RACE: &str = include_str!("../vectors/lost-race.lam");

fn point_at(table: &mut Table, awa: Awa) {
    let at = table.pixel_of(awa);
    table.input().point(at);
    table.frames(4);
}

#[test]
fn a_lead_that_will_be_lost_is_shown_and_explained() {
    let mut table = Table::against(level(2), from(BEHIND));
    table.until_framed();
    for text in [
        "2 spare moves",
        "35 spare moves",
        "3 pairs in this row",
        "Now it is a race",
        "you run out of moves first",
        "You would lose, 11 to 13.",
    ] {
        assert!(table.says(text), "{text}");
    }
    point_at(&mut table, awa('J'));
    assert!(table.says("from 2 to 1") && !table.says("hands"));
    point_at(&mut table, awa('L'));
    assert!(table.says("It hands a seed to North"));
}

#[test]
fn only_a_winner_is_offered_the_end_unless_the_other_side_cannot_go_wrong() {
    let (long, short) = ("1-0-1-0-0-0-0-0-0-0-0-0", "0-0-0-0-0-0-1-0-1-0-0-0");
    for (south, north, opponent, offer) in [
        (short, long, 4, None),
        (short, long, 5, Some("You would lose")),
        (long, short, 1, Some("You would win")),
    ] {
        let position = format!("{south}/{north} S 11 11 101");
        let mut table = Table::against(level(opponent), from(&position));
        table.wait(0.5);
        assert!(table.get::<Advice>().long_ending().is_some(), "{position}");
        assert_eq!(table.get::<Coach>().offer.is_some(), offer.is_some());
        assert!(offer.is_none_or(|text| table.says("Best play") && table.says(text)));
    }
}

#[test]
fn a_key_every_six_tenths_of_a_second_plays_every_move() {
    let mut table = Table::against(level(1), from(ONE_SEED_RACE));
    table.until_framed();
    let keys = "ABCDEFGH";
    for key in keys.chars() {
        let pressed = table.elapsed();
        table.letter(&key.to_string());
        table.until("0.6 s", |it| (it.elapsed() - pressed).as_secs_f32() >= 0.6);
    }
    table.wait(0.6);
    assert!(moves_of(table.game()).all(|it| it.drops() == 1));
    let own = table.game().moves().iter().step_by(2);
    assert_eq!(
        String::from_iter(own.map(|awa| awa.letter())),
        keys,
        "{:?}",
        table.game().moves()
    );
}

#[test]
fn a_choice_during_a_short_move_is_played_next_if_it_is_still_legal() {
    for (early, moves) in [("B", 4), ("A", 2)] {
        let walk = "1-0-0-0-0-0-0-0-0-0-0-1/1-0-0-0-0-1-0-0-0-0-0-0 S 11 11 101";
        let mut table = Table::against(level(1), from(walk));
        table.letter("A");
        assert!(!table.shown().is_still());
        table.letter(early);
        assert!(!table.shown().is_still(), "a short move is not cut off");
        table.wait(3.0);
        assert_eq!(table.game().moves().len(), moves, "{early}");
    }
}

#[test]
fn letters_are_for_the_keyboard_and_an_empty_awa_has_no_count() {
    let mut table = Table::two_people("K".parse().unwrap());
    table.until_framed();
    let count = |table: &Table, text| table.painted().iter().filter(|it| it.0 == text).count();
    // The two noughts are the scores.
    assert_eq!((count(&table, "L"), count(&table, "0")), (0, 2));
    table.key(bevy::input::keyboard::Key::ArrowRight);
    assert_eq!((count(&table, "L"), count(&table, "l")), (2, 0));
}

#[test]
fn the_study_draws_no_threats_before_the_opening() {
    let mut table = studying(Record::default(), None);
    table.until("the values", |it| it.get::<Valuation>().values().is_some());
    assert!(table.get::<Valuation>().threats().is_empty());
}

#[test]
fn the_result_stands_above_the_board_and_leads_to_the_move_that_lost() {
    let mut table = Table::against(level(2), LOST_RACE.parse().unwrap());
    table.until("the story", |it| it.says("It turned on your move"));
    table.frames(3);
    assert!(table.says("You lose, 11 to 13"));
    let far_edge = BOARD_SIZE * Vec3::new(0.0, 1.0, -0.5);
    let board_top = table.get::<Lens>().project(far_edge).unwrap().y;
    assert!(table.control("retry-turn").unwrap().max.y < board_top);

    table.press("retry-turn");
    table.until("the retry", |it| it.says("Find a better move"));
    let point = table.get::<Retry>().point().unwrap();
    assert_eq!(
        (table.screen(), point.played.owner()),
        (Screen::Study, Side::South)
    );
    assert_eq!(table.game().moves().len(), point.index);
}

#[test]
fn a_win_leads_to_the_next_level() {
    let last_move = "0-0-0-0-0-0-0-1-0-0-0-0/0-0-0-0-0-0-0-0-0-0-0-1 N 13 10 102";
    let mut table = Table::against(level(2), from(last_move));
    table.until_my_turn();
    table.request(awa('H'));
    table.until("the result", |it| it.says("You win, 14 to 10"));
    table.press("next-level");
    let current = table.get::<CurrentGame>();
    assert_eq!(current.seats().north, level(3));
    assert!(current.game().moves().is_empty());
}

#[test]
fn a_first_game_is_short_and_new_game_says_how_long() {
    let mut table = Table::open(Mode::Title);
    table.press("new-game");
    assert!(table.text_of("format-full").contains("minutes"));
    table.press("start");
    assert_eq!(table.game().format(), Format::Short);
}
