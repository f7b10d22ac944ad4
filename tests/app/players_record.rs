//! Names, saved games and results.

use std::fs;

use bevy::prelude::*;
use lamlameta::game::Side;
use lamlameta::internals::common::Screen;
use lamlameta::internals::engine::Level;
use lamlameta::internals::files::Results;
use lamlameta::internals::launch::Mode;
use lamlameta::internals::modes::SavedGames;
use lamlameta::internals::rules::CurrentGame;

use crate::table::{Table, awa, level};

fn press(table: &mut Table, names: &str) {
    for name in names.split(' ') {
        table.press(name);
        table.wait(0.05);
    }
}

#[test]
fn a_name_is_typed_once_and_goes_with_its_player() {
    let mut table = Table::open(Mode::Title);
    press(&mut table, "new-game your-name");
    table.input().write("Max \"M\"");
    table.frames(3);
    let mut table = Table::open_in(table.quit(), Mode::Title, default());
    press(&mut table, "new-game play-north start");
    let record = table.get::<CurrentGame>().record();
    assert_eq!(
        [record.tag("South"), record.tag("North")],
        [Some("Level 2"), Some("Max \"M\"")]
    );
    assert!(table.says("Max \"M\"") && !table.settings().muted);
}

#[test]
fn a_deleted_game_stays_deleted_until_it_is_brought_back() {
    let mut table = Table::against(level(3), "K c".parse().unwrap());
    press(
        &mut table,
        "menu concede concede-confirm to-title saved-games",
    );
    let results =
        |table: &Table| Results::against(Level::ALL[2], table.get::<SavedGames>().games());
    let saved = table.get::<SavedGames>().games()[0].clone();
    assert!(table.says(saved.saved_at.as_ref().unwrap()) && table.says("North wins, 0–0"));
    assert_eq!(
        results(&table),
        Results {
            lost: 1,
            ..default()
        }
    );

    press(&mut table, "delete-0 close new-game start");
    table.request(awa('L'));
    press(&mut table, "menu to-title saved-games");
    assert_eq!(table.get::<SavedGames>().games(), []);
    assert_eq!(results(&table), Results::default());
    press(&mut table, "tab-deleted bring-back-0 tab-games");
    assert_eq!(
        table.get::<SavedGames>().games(),
        std::slice::from_ref(&saved)
    );
    press(&mut table, "study-0");
    assert_eq!(
        (table.screen(), table.game().moves()),
        (Screen::Study, saved.record.game().moves())
    );
}

#[test]
fn results_count_each_finished_game_once_from_the_players_side() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("games")).unwrap();
    for (name, (south, north, moves, winner)) in (0..).zip([
        ("Ann", "Level 4", "K c", Side::South),
        ("Ann", "Level 4", "K c {studied}", Side::South),
        ("Level 4", "Ann", "K e", Side::South),
        ("Level 4", "Ann", "K f", Side::South),
        ("Level 4", "Level 4", "K h", Side::South),
        ("Ann", "Level 1", "K i", Side::North),
    ]) {
        let text =
            format!("[South {south}][North {north}][Result {winner}][Ending conceded]\n{moves}");
        fs::write(folder.path().join(format!("games/{name}.lam")), text).unwrap();
    }
    let mut table = Table::open_in(folder, Mode::Title, default());
    press(&mut table, "saved-games tab-results");
    let results = Results::against(Level::ALL[3], table.get::<SavedGames>().games());
    assert_eq!((results.won, results.drawn, results.lost), (1, 0, 2));
    assert!(table.says("Lost"));
}

#[test]
fn a_short_game_shows_each_sides_moves_left() {
    let mut table = Table::two_people("[Format short] K".parse().unwrap());
    table.frames(2);
    assert!(table.says("19 moves left") && table.says("20 moves left · to move"));
    let [south, north] = ["19 moves", "20 moves"].map(|it| table.place_of(it).unwrap());
    assert!(north.max.y < south.min.y);
}
