//! One rule for all of the engine's help, and a retry that leaves no trace.

use std::fs;

use bevy::prelude::*;
use lamlameta::game::Awa;
use lamlameta::internals::common::{BOWL_RADIUS, Lens, layout};
use lamlameta::internals::launch::Mode;
use lamlameta::internals::modes::{Advice, GameReview, Retry, Study, Valuation};
use lamlameta::internals::rules::CurrentGame;
use lamlameta::record::Record;

use crate::study::studying;
use crate::table::{Table, awa};

const LOST_RACE: &str = include_str!("../vectors/lost-race.lam");

fn gets_a_hint(table: &mut Table) -> bool {
    table.letter("t");
    table.wait(0.5);
    table.get::<Advice>().hint().is_some()
}

#[test]
fn two_people_get_no_hint_and_no_values_after_a_reload() {
    let mut table = Table::two_people("K c C g".parse().unwrap());
    let saved = table.get::<CurrentGame>().whole_game().to_string();
    let mut study = studying(saved.parse().unwrap(), None);
    study.wait(0.5);
    let has_values = study.get::<Valuation>().values().is_some();
    assert_eq!((gets_a_hint(&mut table), has_values), (false, false));
    assert!(table.control("hint").is_none());
}

#[test]
fn help_is_chosen_at_new_game() {
    for (players, help, is_helped) in [
        ("play-friend", "help-on", true),
        ("play-south", "help-off", false),
    ] {
        let mut table = Table::open(Mode::Title);
        for name in ["new-game", players, help, "start"] {
            table.press(name);
        }
        assert_eq!(gets_a_hint(&mut table), is_helped, "{players}");
        table.press("menu");
        table.press("study");
        table.wait(0.5);
        assert_eq!(table.get::<Valuation>().values().is_some(), is_helped);
    }
}

/// South's eighteenth move, `G`, was answered by `j`, which took seven pairs.
fn retrying_move_18() -> Table {
    let record: Record = LOST_RACE.parse().unwrap();
    let mut table = studying(Record::new(record.game().up_to(37)), None);
    table.press("values");
    table.press("review");
    table.until("the review", |it| {
        it.get::<GameReview>().finished().is_some()
    });
    let review = table.get::<GameReview>().finished().unwrap();
    let points = table.get::<Retry>().points(review);
    let place = points.iter().position(|it| it.index == 34).unwrap();
    table.press(&format!("turning-point-{place}"));
    table.until_framed();
    table
}

#[test]
fn a_retry_leaves_no_trace() {
    let mut table = retrying_move_18();
    let size = table.get::<Study>().record().size();
    let better = table.get::<Retry>().point().unwrap().better;
    let moves = table.game().legal_moves();
    let wrong = moves.iter().filter(|&it| it != better && it != awa('G'));
    for attempt in wrong.take(3) {
        table.request(attempt);
        assert_eq!(table.game().moves().last(), Some(&attempt));
        table.until("the verdict", |it| {
            it.says("There is a better move") || it.says("about as well")
        });
        table.press("back-a-move");
        assert_eq!(table.game().moves().len(), 34);
    }
    assert_eq!(table.get::<Study>().record().size(), size);
    table.press("close");
    let saved = fs::read_dir(table.quit().path().join("games")).map_or(0, Iterator::count);
    assert_eq!(saved, 0);
}

#[test]
fn a_retry_names_the_capture_that_was_made() {
    assert!(retrying_move_18().says("7 pairs from J"));
}

#[test]
fn a_note_at_an_awa_hides_no_seeds() {
    let table = retrying_move_18();
    let (_, note) = table.painted().iter().find(|it| it.0 == "G?").unwrap();
    let lens = table.get::<Lens>();
    for awa in Awa::all() {
        let edges = [-1.0, 1.0].map(|side| Vec3::new(side, 0.0, side) * 0.7 * BOWL_RADIUS);
        let [far, near] = edges.map(|edge| lens.project(layout::awa_centre(awa) + edge).unwrap());
        let bowl = Rect::from_corners(far, near);
        assert!(note.intersect(bowl).is_empty(), "it covers {awa}");
    }
}

#[test]
fn the_key_for_the_next_mistake_is_answered_once_the_review_is_there() {
    let record: Record = LOST_RACE.parse().unwrap();
    let mut table = studying(Record::new(record.game().up_to(37)), None);
    table.letter("n");
    table.until("the review", |it| {
        it.get::<GameReview>().finished().is_some()
    });
    table.frames(3);
    assert!(table.get::<Retry>().point().is_some());
}
