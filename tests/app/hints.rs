//! A hint's marks show what its words say.

use bevy_egui::egui::Shape;
use lamlameta::game::AwaSet;
use lamlameta::internals::common::Lens;
use lamlameta::internals::engine::{Reason, examples};
use lamlameta::internals::input::pick;
use lamlameta::internals::launch::Mode;
use lamlameta::internals::modes::{Advice, Valuation};
use lamlameta::record::Record;

use crate::table::{Table, level};

/// In each, South is threatened by several captures, which also take pairs that their sowing makes.
fn threatened() -> impl Iterator<Item = Record> {
    let cases = [("long-relay", 10), ("long-relay", 12), ("comeback", 10)];
    cases.into_iter().map(|(key, moves)| {
        let (_, text) = examples().into_iter().find(|it| it.0 == key).unwrap();
        Record::new(text.parse::<Record>().unwrap().game().up_to(moves))
    })
}

fn ringed(table: &Table) -> AwaSet {
    let is_ring =
        |shape: &Shape| matches!(shape, Shape::Path(it) if it.closed && it.points.len() == 36);
    let rings = table.shapes().filter(|it| is_ring(it.0));
    rings
        .filter_map(|(_, bounds, _)| pick(table.get::<Lens>().ray(bounds.center())))
        .collect()
}

#[test]
fn a_hint_rings_its_move_and_the_pairs_that_it_names_and_nothing_else() {
    for record in threatened() {
        let mut table = Table::against(level(1), record);
        table.until_framed();
        table.letter("t");
        table.until("the hint", |table| table.says("in danger"));
        table.frames(2);
        let hint = table.get::<Advice>().hint().unwrap();
        let Reason::Rescues { endangered } = hint.reason else {
            panic!("{hint:?}");
        };
        let named: AwaSet = endangered.iter().chain([hint.awa]).collect();
        assert_eq!(ringed(&table), named);
    }
}

#[test]
fn the_study_board_rings_the_pairs_that_its_hint_names() {
    let record = threatened().nth(1);
    let mut table = Table::open(Mode::Study {
        record,
        file: None,
        place: None,
    });
    table.until_framed();
    table.until("the hint", |table| table.says("in danger"));
    let hint = table.get::<Valuation>().hint().unwrap();
    let Reason::Rescues { endangered } = hint.reason else {
        panic!("{hint:?}");
    };
    let last = table.shown().last_move().unwrap().end();
    let named: AwaSet = endangered.iter().chain([last]).collect();
    assert_eq!(ringed(&table), named);
}
