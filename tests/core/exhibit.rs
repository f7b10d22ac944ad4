//! `exhibit.toml`: what it sets, and what a curator is told about a mistake.

use std::fs;

use lamlameta::internals::engine::Level;
use lamlameta::internals::files::{DataFolder, Exhibit};

use crate::support::{as_people_save, assert_says, fixture, put, scratch};

const EXAMPLE: &str = include_str!("../../assets/exhibit.toml");

fn read(bytes: impl AsRef<[u8]>) -> anyhow::Result<Exhibit> {
    let folder = scratch();
    for name in ["languages", "pictures"] {
        fs::create_dir(folder.path().join(name)).unwrap();
    }
    let picture = fs::read(fixture("samples/v1/board.png")).unwrap();
    put(folder.path(), "pictures/board.jpg", &picture);
    let exhibit = Exhibit::read(&put(folder.path(), "exhibit.toml", bytes))?;
    assert_eq!(exhibit.languages_dir, Some(folder.path().join("languages")));
    Ok(Exhibit {
        languages_dir: None,
        ..exhibit
    })
}

fn card(lines: &str) -> String {
    format!("[[cards]]\ntitle = 'Ours'\n{lines}")
}

#[test]
fn the_example_shows_the_defaults_and_its_remarks_work() {
    assert_eq!(read(EXAMPLE).unwrap(), Exhibit::default());
    assert_eq!(read("").unwrap(), Exhibit::default());
    let is_setting = |line: &&str| line.contains(" = ") || line.contains("[[");
    let lines = EXAMPLE.lines().filter(is_setting);
    let switched_on: Vec<_> = lines.map(|line| line.trim_start_matches('#')).collect();
    let exhibit = read(switched_on.join("\n")).unwrap();
    assert_eq!(exhibit.languages, ["en", "de"]);
    assert_eq!(exhibit.cards.len(), 2);
}

#[test]
fn it_reads_the_same_however_it_is_saved() {
    for (form, bytes) in as_people_save("venue = \"Musée “Zoë”\"\nlevel = 3\n") {
        let exhibit = read(bytes).unwrap();
        assert_eq!(exhibit.venue.as_deref(), Some("Musée “Zoë”"), "{form}");
        assert_eq!(exhibit.level, Level::new(3), "{form}");
    }
}

#[test]
fn capitals_and_no_break_spaces_do_no_harm() {
    let typed = read("setting\u{a0}= 'Veranda'\nquality = 'LOW '\nlevel = 'Gentle'").unwrap();
    assert_eq!(typed, read("setting = 'veranda'\nquality = 'low'").unwrap());
    assert_ne!(typed, Exhibit::default());
}

#[test]
fn every_mistake_gets_its_file_line_and_cause() {
    let long = "word ".repeat(76);
    for (text, line, cause) in [
        ("venu = 'Museum'", 1, "unknown field `venu`"),
        ("version = 2\nnew_key = 1", 1, "version 2"),
        ("version = '1'", 1, "the number 1"),
        ("web_address = 'museum.example'", 1, "begin with https://"),
        (
            "web_address = 'https://m.example/?showcase'",
            1,
            "remove ?showcase",
        ),
        ("volume = 80", 1, "from 0 to 1"),
        ("volume = nan", 1, "from 0 to 1"),
        ("volume = 0,5", 1, "(in: volume = 0,5)"),
        ("volume = 'loud'", 1, "a number from 0 to 1"),
        ("flat_table = yes", 1, "(in: flat_table = yes)"),
        (
            "venue = \"Town\nMuseum\"",
            1,
            "expected `\"` (in: venue = \"Town)",
        ),
        (
            "venue = \"The \"Old\" Mill\"",
            1,
            "(in: venue = \"The \"Old\" Mill\")",
        ),
        (
            &card("text = 'Look'\ntitle = 'More'"),
            4,
            "duplicate key (in: title = 'More')",
        ),
        (
            &card("text = 'Look'\npicture = \"pictures\\board.jpg\""),
            4,
            "write / in a path",
        ),
        (
            &format!("venue = '{}'", "ገ".repeat(2_100)),
            1,
            "2100 characters; shorten it to 120",
        ),
        ("venue = \"a\\nb\\nc\\nd\"", 1, "4 lines; shorten it to 3"),
        (
            &card(&format!("text = '{}'", "x".repeat(901))),
            3,
            "shorten it to 900",
        ),
        ("idle_seconds = -5", 1, "from 1 to 3600"),
        ("countdown_seconds = 1e30", 1, "from 1 to 600"),
        ("fullscreen = True", 1, "expected `true`"),
        ("[cards]\ntitle = 'Ours'", 1, "(in: [cards])"),
        ("level = 6", 1, "from 1 to 5"),
        ("setting = 'beach'", 1, "one of mora, veranda"),
        ("flat_table = 'yes'", 1, "expected a boolean"),
        ("venue = “Museum”", 1, "must be quoted"),
        ("venue = Museum", 1, "must be quoted"),
        ("level = 1\nlevel = 2", 2, "duplicate key"),
        ("languages = 'de'", 1, "expected a sequence"),
        ("languages = [\n'de',\n'German']", 3, "not a language tag"),
        ("languages = ['de', 'DE']", 1, "listed twice"),
        ("languages_dir = 'nowhere'", 1, "no folder"),
        (&card(""), 1, "missing field `text`"),
        (&card("text = ' '"), 3, "is empty"),
        (&card("text = 5"), 3, "a text in quotes"),
        (&card(&format!("text = '{long}'")), 3, "76 words"),
        (
            &card(&format!("text.en = 'Short'\ntext.de = '{long}'")),
            4,
            "text.de has 76 words",
        ),
        (&card("text.english = 'Look'"), 3, "not a language tag"),
        (
            &card("text = 'Look'\nvolume = 1"),
            4,
            "unknown field `volume`",
        ),
        (
            &card("text = 'Look'\npicture = 'none.png'"),
            4,
            "no such file",
        ),
        (
            &card("text = 'Look'\npicture = 'exhibit.toml'"),
            4,
            "neither PNG nor JPEG",
        ),
        (
            &card("text = 'Look'\npicture = \"C:\\my.png\""),
            4,
            "escape",
        ),
    ] {
        let place = format!("exhibit.toml, line {}: ", line + 2);
        assert_says(
            read(format!("# Ours\n\n{text}")).expect_err(text),
            &[&place, cause],
        );
    }
}

#[test]
fn all_mistakes_in_values_are_named_at_once() {
    let message = read("volume = 2\nlevel = 0\nidle_seconds = 0").unwrap_err();
    assert_says(
        message,
        &["line 1: volume", "line 2: level", "line 3: idle_seconds"],
    );
}

#[test]
fn a_card_falls_back_to_the_nearest_language() {
    let exhibit = read(card(
        "text = { am = 'ገበጣ', de-AT = 'Servus', en = 'Hello' }",
    ))
    .unwrap();
    let card = &exhibit.cards[0];
    let texts = ["am", "de", "fr"].map(|language| card.text.get(language));
    assert_eq!(texts, ["ገበጣ", "Servus", "Hello"]);
    assert_eq!(card.title.get("am"), "Ours");
}

#[test]
fn a_broken_set_up_opens_on_the_last_good_one_or_else_the_defaults() {
    let scratch = scratch();
    let folder = DataFolder::locate(Some(scratch.path().join("data")));
    let open = |text: &str| Exhibit::open(&put(scratch.path(), "exhibit.toml", text), &folder);

    let first = open("volume = 0,5");
    assert_eq!(first.volume, Exhibit::default().volume);
    assert_says(
        first.warnings.join("\n"),
        &["exhibit.toml, line 1", "the defaults"],
    );
    let partly = open(&format!(
        "level = 3\nvolume = 9\n{}",
        card("text = 'Look'\npicture = 'gone.png'")
    ));
    assert_eq!((partly.level, partly.volume), (Level::new(3), first.volume));
    assert_eq!((partly.cards.len(), partly.warnings.len()), (1, 3));

    let good = open("venue = 'Hall'\nvolume = 0.25");
    assert_eq!(good.warnings, [""; 0]);
    let missing = Exhibit::open(&scratch.path().join("stick/none.toml"), &folder);
    for (mut broken, cause) in [
        (open("volume = 0,5"), "0,5"),
        (open("volume = 9"), "0 to 1"),
        (missing, "none.toml"),
    ] {
        let warnings = std::mem::take(&mut broken.warnings).join("\n");
        assert_says(warnings, &[cause, "the last set-up that was good"]);
        assert_eq!(broken, good);
    }
}

#[test]
fn an_order_of_cards_names_each_once_and_only_those_that_exist() {
    let own = card("id = 'Desk '\ntext = 'Ask us.'");
    let exhibit = read(format!("card_order = ['desk', 'MAP']\n{own}")).unwrap();
    assert_eq!(exhibit.card_order, ["desk", "map"]);
    for (text, cause) in [
        ("card_order = []".into(), "line 1: card_order names no card"),
        (
            "card_order = [\n'mpa']".into(),
            "line 2: there is no card \"mpa\"; there are game, board",
        ),
        (
            "card_order = ['map', 'map']".into(),
            "\"map\" is named twice",
        ),
        (
            format!("{own}\n{own}"),
            "line 7: the card \"desk\" is named twice",
        ),
    ] {
        let message = read(text).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_set_up_names_its_pictures_and_its_languages_files() {
    let folder = scratch();
    let cards = card("text = 'A board.'\npicture = 'pictures/our board.png'");
    let text = format!("languages = ['DE', 'fr']\n{cards}");
    let named = Exhibit::files_named_by(&put(folder.path(), "exhibit.toml", text));
    let path = |name| folder.path().join(name);
    assert_eq!(named.pictures, [path("pictures/our board.png")]);
    assert_eq!(
        named.languages,
        ["languages/de.ftl", "languages/fr.ftl"].map(path)
    );
}
