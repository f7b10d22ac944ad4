//! A match by link, as one of its two players has it.

use bevy::prelude::*;
use lamlameta::game::Side;
use lamlameta::internals::common::{Framing, Screen, Viewpoint};
use lamlameta::internals::events::Pasted;
use lamlameta::internals::launch::Mode;
use lamlameta::internals::record::fragment;
use lamlameta::internals::rules::CurrentGame;

use crate::table::{Table, awa};

const PAGE: &str = "https://museum.example/game/";

fn opened(address: &str) -> Table {
    let mut table = Table::open(Mode::Title);
    table.send(Pasted(format!("{PAGE}{address}")));
    table.wait(0.2);
    table
}

#[test]
fn a_link_seats_me_at_my_own_row_and_i_cannot_move_for_my_friend() {
    let mut table = opened("#game=KcC");
    let seat = |table: &Table| table.get::<Framing>().viewpoint;
    assert_eq!(seat(&table), Viewpoint::Seat(Side::North));
    table.request(awa('g'));
    table.until_still();
    table.frames(3);
    assert!(table.says("send the link to South") && table.control("copy-link").is_some());
    let reply = table.game().legal_moves().iter().next().unwrap();
    table.request(reply);
    assert_eq!(table.game().moves().len(), 4);
    assert_eq!(seat(&table), Viewpoint::Seat(Side::North));
}

#[test]
fn a_pasted_link_opens_what_the_same_address_would() {
    assert_eq!(opened("?study#game=KcC").screen(), Screen::Study);
    assert_eq!(opened("?watch#game=KcC").screen(), Screen::Watch);
    let mut table = opened("?play#game=KcC");
    table.until_my_turn();
    assert_eq!(table.game().moves().len(), 4, "the computer has North");
}

#[test]
fn the_friends_answer_is_sown_and_my_own_link_leaves_me_in_my_seat() {
    let mut table = opened("#game=KcC");
    table.request(awa('g'));
    table.until_still();
    let mut record = table.get::<CurrentGame>().whole_game();
    table.send(Pasted(fragment(&record).unwrap()));
    table.wait(0.2);
    assert_eq!(table.get::<CurrentGame>().own_side(), Some(Side::North));

    let mut game = record.game().clone();
    game.play(game.legal_moves().iter().next().unwrap())
        .unwrap();
    record.set_game(game.clone());
    table.send(Pasted(fragment(&record).unwrap()));
    table.until("the answer", |it| *it.game() == game);
    assert!(!table.shown().is_still());
}

#[test]
fn the_result_offers_the_link_to_whoever_ended_the_match() {
    let mut table = opened("#game=KcC");
    for name in ["menu", "concede", "concede-confirm"] {
        table.press(name);
    }
    table.until("the result", |it| it.control("play-again").is_some());
    table.frames(2);
    let link = table.control("copy-link").unwrap();
    assert_eq!(link.min.y, table.control("play-again").unwrap().min.y);
}
