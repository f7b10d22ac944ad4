//! What a page comes back to after a reload.

use bevy::prelude::*;
use lamlameta::internals::cli::read_address;
use lamlameta::internals::common::Screen;
use lamlameta::internals::events::BrowserRequested;
use lamlameta::internals::launch::Bookmark;
use lamlameta::internals::modes::GameReview;
use lamlameta::internals::platform::Abilities;

use crate::table::{Table, awa};

/// What the page has kept in its history.
#[derive(Resource, Default)]
struct Kept(Option<String>);

fn keep(mut requests: MessageReader<BrowserRequested>, mut kept: ResMut<Kept>) {
    for request in requests.read() {
        if let BrowserRequested::Bookmark(bookmark) = request {
            kept.0 = serde_json::to_string(bookmark).ok();
        }
    }
}

fn load(folder: tempfile::TempDir, address: &str, bookmark: Option<Bookmark>) -> Table {
    let mut table = Table::open_in(folder, read_address(address, bookmark).mode, default());
    table.app.insert_resource(Abilities::BROWSER);
    table.app.init_resource::<Kept>().add_systems(Last, keep);
    table.wait(0.2);
    table
}

fn reload(mut table: Table, address: &str) -> Table {
    table.wait(0.2);
    let bookmark = serde_json::from_str(table.get::<Kept>().0.as_ref().unwrap()).unwrap();
    load(table.quit(), address, Some(bookmark))
}

#[test]
fn a_link_that_was_left_for_the_title_does_not_come_back() {
    let mut table = load(tempfile::tempdir().unwrap(), "#game=KcC", None);
    table.request(awa('g'));
    let mut table = reload(table, "#game=KcC");
    assert_eq!(table.game().moves().len(), 4);
    table.press("menu");
    table.press("to-title");
    assert_eq!(reload(table, "#game=KcC").screen(), Screen::Title);
}

#[test]
fn a_study_is_as_it_was_and_stays_one_saved_copy() {
    let address = "?study#game=KcCg";
    let mut table = load(tempfile::tempdir().unwrap(), address, None);
    for name in ["values", "back-a-move", "back-a-move"] {
        table.press(name);
    }
    table.request(awa('E'));
    table.until_still();
    table.press("review");
    let before = table.game().clone();

    let mut table = reload(table, address);
    assert_eq!(*table.game(), before);
    table.until("the review", |it| {
        it.get::<GameReview>().finished().is_some()
    });
    table.request(before.legal_moves().iter().next().unwrap());
    table.wait(0.2);
    let copies = std::fs::read_dir(table.quit().path().join("games"))
        .unwrap()
        .count();
    assert_eq!(copies, 1);
}
