//! Every stored format at version 1 must always open. Never change the files in `samples/v1*/`.

use std::fs;
use std::time::Duration;

use lamlameta::game::{Ending, Format, Rules, Side};
use lamlameta::internals::engine::Level;
use lamlameta::internals::files::{DataFolder, Exhibit, Opened, Place, Quality, Settings, Speed};
use lamlameta::internals::record::read_link;
use lamlameta::internals::session::{Action, Opening};
use lamlameta::record::Record;

use crate::counts::after_a_game;
use crate::disks::{Browser, Desktop, Store};
use crate::player::Player;
use crate::support::{fixture, letters};

#[test]
fn a_record_opens() {
    let record = Record::read(&fixture("samples/v1/game.lam")).unwrap();
    assert_eq!(letters(record.game()), "c C g");
    assert_eq!(record.game().format(), Format::Short);
    let outcome = record.game().outcome().unwrap();
    assert_eq!(
        (outcome.ending, outcome.winner),
        (Ending::Conceded, Some(Side::North))
    );
    assert_eq!(record.tag("South"), Some("Café \"A\" [guest]\nsecond line"));
    assert_eq!(record.tag("Event"), Some("Sample"));
    assert_eq!(record.comment(1), Some("a comment"));
}

#[test]
fn settings_open() {
    let settings = DataFolder::locate(Some(fixture("samples/v1"))).load_settings();
    assert_eq!(settings.language.as_deref(), Some("de"));
    assert_eq!(
        (settings.place, settings.quality),
        (Place::Veranda, Quality::Low)
    );
    assert_eq!((settings.speed, settings.level.number()), (Speed::Fast, 4));
    assert_eq!(
        (settings.rules, settings.format),
        (Rules::Strict, Format::Short)
    );
    assert_eq!(
        [settings.text_scale, settings.volume, settings.ambience],
        [1.5, 0.25, 0.75]
    );
    assert!(settings.fullscreen && settings.reduced_motion && settings.turn_view);
    assert!(settings.muted && !settings.preview);
    assert_eq!(Settings::from_toml(&settings.to_toml()), Ok(settings));
}

/// `samples/v1-stores/` holds the same games as a folder and as a browser's storage. Among them are
/// a study of a lost game, a concession that was taken back, and a match that has had two links.
fn assert_opens_whole_and_goes_on(store: &dyn Store) {
    let mut player = Player::new(store.folder(0));
    assert_eq!(player.storage.folder.load_settings().name, "Zoë");
    let all_results = |player: &mut Player| [1, 2, 3].map(|level| player.results(level));
    let results = [[1, 0, 0], [0, 0, 2], [0, 0, 0]];
    let mut games = [
        "G d D l J j L c F a G",
        "K c",
        "K c",
        "K c C",
        "K c C g",
        "K c C g A",
        "L g G e",
    ];
    assert_eq!(
        (player.saved(), all_results(&mut player)),
        (games.map(String::from).into(), results)
    );
    assert_eq!(player.deleted(), ["L g G"]);

    let unfinished = player.storage.last_game().unwrap().clone();
    for game in player.storage.list().games {
        player.take_up(&game.record);
    }
    player.take_up(&unfinished);
    player.play("C");
    let links = fs::read_to_string(fixture("samples/v1-stores/links.txt")).unwrap();
    for link in links.lines() {
        player.ask(Opening::of_link(
            read_link(link, Default::default()).unwrap(),
        ));
    }
    (games[5], games[6]) = ("K c C g A j E e", "L g G e C");
    assert_eq!(
        (player.saved(), all_results(&mut player)),
        (games.map(String::from).into(), results)
    );
    assert!(
        player
            .storage
            .archive()
            .to_json()
            .contains("{Too hasty} (1... e)")
    );

    player.begin("K c");
    player.ask(Action::Concede);
    assert_eq!(player.results(2), [0, 0, 3]);
    assert_eq!(player.deleted(), ["L g G"]);
    assert_eq!(player.storage.folder.take_problems(), []);
}

#[test]
fn a_data_folder_opens() {
    let store = Desktop::new();
    for folder in ["", "games", "games/deleted"] {
        fs::create_dir(store.data().join(folder)).unwrap();
        for file in fs::read_dir(fixture("samples/v1-stores/folder").join(folder)).unwrap() {
            let file = file.unwrap();
            if file.path().is_file() {
                fs::copy(
                    file.path(),
                    store.data().join(folder).join(file.file_name()),
                )
                .unwrap();
            }
        }
    }
    assert_opens_whole_and_goes_on(&store);
}

#[test]
fn a_browsers_storage_opens() {
    let browser = Browser::start();
    let items = fs::read_to_string(fixture("samples/v1-stores/local-storage.json")).unwrap();
    browser.reset(items.parse().unwrap());
    assert_opens_whole_and_goes_on(&browser);
}

#[test]
fn a_download_of_all_games_opens() {
    let store = Desktop::new();
    let mut player = Player::new(store.folder(0));
    let opened = player
        .storage
        .open(&fixture("samples/v1-stores/all-games.json"));
    let Ok(Opened::Archive(archive)) = opened else {
        panic!("{opened:?}");
    };
    player.storage.import(archive, true).unwrap();
    assert_eq!(player.saved(), ["K c", "K c", "K c C g"]);
    assert_eq!(player.results(2), [0, 0, 1]);
}

#[test]
fn an_exhibit_opens() {
    let exhibit = Exhibit::read(&fixture("samples/v1/exhibit.toml")).unwrap();
    assert_eq!(exhibit.venue.as_deref(), Some("Town Museum"));
    assert_eq!(exhibit.languages, ["de", "en"]);
    assert_eq!(
        [exhibit.idle, exhibit.countdown],
        [90, 20].map(Duration::from_secs)
    );
    assert_eq!((exhibit.level, exhibit.volume), (Level::new(2), 0.25));
    assert_eq!(
        (exhibit.place, exhibit.quality),
        (Place::Veranda, Quality::Medium)
    );
    assert!(exhibit.flat_table && !exhibit.fullscreen);
    let [card] = &exhibit.cards[..] else {
        panic!("{:?}", exhibit.cards);
    };
    assert_eq!(
        (card.title.get("de"), card.text.get("de")),
        ("Lamlameta", "Unser Brett")
    );
}

#[test]
fn counts_open() {
    let sample = fs::read(fixture("samples/v1/counts.csv")).unwrap();
    let after = after_a_game(sample, "Town Museum", "2026-12-02");
    assert!(after.ends_with("2026-12-01,Town Museum,31,12,9\n2026-12-02,Town Museum,4,2,2\n"));
}
