//! Every stored format at version 1 must always open. Never change the files in `samples/v1/`.

use std::fs;
use std::time::Duration;

use lamlameta::game::{Ending, Format, Rules, Side};
use lamlameta::internals::engine::Level;
use lamlameta::internals::files::{DataFolder, Exhibit, Place, Quality, Settings, Speed};
use lamlameta::record::Record;

use crate::counts::after_a_game;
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
