//! A game in a link, and a page's address.

use lamlameta::game::{Format, Game, Rules, Side};
use lamlameta::internals::cli::read_address;
use lamlameta::internals::engine::Level;
use lamlameta::internals::launch::{Bookmark, Mode};
use lamlameta::internals::record::{fragment, is_link, read_link};
use lamlameta::internals::session::{Player, Seats};
use lamlameta::record::Record;

use crate::support::{assert_says, letters, play_at_random, record};

const PAGE: &str = "https://museum.example/games/";

fn read(link: &str) -> Record {
    read_link(link, Default::default()).unwrap()
}

#[test]
fn any_game_comes_back_from_its_link() {
    let mut random = fastrand::Rng::with_seed(13);
    for round in 0..200 {
        let rules = [Rules::Standard, Rules::Strict][round % 2];
        let mut game = Game::new(rules, [Format::Full, Format::Short][round / 2 % 2]);
        play_at_random(&mut game, round, &mut random);
        if round % 5 == 0 {
            _ = game.concede(game.position().mover());
        }
        let mut sent = Record::new(game);
        sent.set_tag("South", "Zoë \"+&#%\" <b>ከበደ</b>");
        let link = format!("{PAGE}{}", fragment(&sent).unwrap());
        assert!(is_link(&link));
        assert_eq!(read(&link), sent, "{link}");
    }
}

#[test]
fn comments_and_variations_travel_too() {
    let sent = record("{Before} 1. K c {two\nlines} (1... d 2. A) 2. C");
    assert_eq!(read(&fragment(&sent).unwrap()), sent);
}

#[test]
fn a_link_that_is_cut_anywhere_is_refused() {
    let link = fragment(&record("[South \"Ann\"] L g G e C c G i")).unwrap();
    for length in "#game=".len()..link.len() {
        let refusal = read_link(&link[..length], Default::default()).unwrap_err();
        assert_says(refusal, &["cut short"]);
    }
}

#[test]
fn a_link_reads_as_people_type_and_send_it() {
    let link = format!("{PAGE}{}", fragment(&record("K c C g")).unwrap());
    for text in [
        "#game=KcCg",
        "#game=1.+K+c+2.+C+g",
        "?play#game=k%20c%20c%20g&utm_source=chat",
        &format!(" <{link}>\r\n"),
    ] {
        assert_eq!(
            letters(read(text).game()),
            letters(record("K c C g").game()),
            "{text}"
        );
    }
    assert!(!is_link(&format!("[Site \"{link}\"] L")));
}

#[test]
fn a_link_is_found_in_a_message() {
    let sent = record("[South \"Ann\"] K c {Hm.} C g!");
    let checked = format!("{PAGE}{}", fragment(&sent).unwrap());
    let typed = format!("{PAGE}#game=KcCg");
    let mut missed = Vec::new();
    for message in [
        "LINK.",
        "Hi Bo,\nLINK",
        "Hi\n\nyour move: LINK.\n\nAnn",
        "[12:03] Ann: LINK, and good luck",
        "Your move ;) (LINK)",
        "I played C g; see LINK!",
        "Have you seen LINK?",
        "„LINK“",
        "LINK።",
        "**LINK**",
        "[LINK](LINK)",
        "[url=LINK]our game[/url]",
        "<a href=\"LINK\">our game</a>",
        "LINK\nSent from my phone",
    ] {
        for link in [&checked, &typed] {
            let text = message.replace("LINK", link);
            let found = read_link(&text, Default::default());
            let is_whole = found.is_ok_and(|it| it.game() == sent.game() && it.warning().is_none());
            missed.extend((!is_link(&text) || !is_whole).then_some(text));
        }
    }
    assert_eq!(missed, [""; 0]);
    assert_eq!(read(&format!("对局{checked}。该你了")), sent);
    assert_eq!(read(&checked.replace("%20", " ")), sent);
    for text in ["K c {from LINK}", "K c ; from LINK", "K c\n\nFrom LINK"] {
        assert!(!is_link(&text.replace("LINK", &typed)), "{text}");
    }
}

#[test]
fn a_link_ends_at_a_space() {
    let found = read("#game=KcCg a");
    assert_eq!(letters(found.game()), "K c C g");
    assert_says(found.warning().unwrap(), &["\"a\"", "after the link"]);
    assert_eq!(read("#game=KcCg a fine game"), record("K c C g"));
}

#[test]
fn of_several_links_to_one_game_the_longest_is_read() {
    let [earlier, later, other] =
        ["K c C", "K c C g", "L g G"].map(|it| fragment(&record(it)).unwrap());
    for text in [
        format!("{later}\n> {earlier}"),
        format!("{earlier}\n{later}"),
    ] {
        assert_eq!(letters(read(&text).game()), "K c C g");
    }
    let refusal = read_link(&format!("{later} or {other}"), Default::default());
    assert_says(refusal.unwrap_err(), &["two games"]);
}

#[test]
fn a_bad_address_opens_the_title_and_names_its_mistake() {
    for (address, cause) in [
        ("#game=KcCc", "move 4"),
        ("#game=%FF", "cut short"),
        (&format!("#game={}", "K".repeat(70_000)), "64 KiB"),
        ("?quality=best", "choose from auto, low, medium, high"),
    ] {
        let launch = read_address(&format!("{PAGE}{address}"), None);
        assert!(matches!(launch.mode, Mode::Title));
        assert_says(launch.options.mistakes.join(" "), &[cause]);
    }
}

#[test]
fn an_address_opens_what_its_command_would() {
    let open = |address| read_address(&format!("{PAGE}{address}"), None);
    let launch = open("?play&north=human&format=short&lang=de&fbclid=1");
    assert_eq!(
        (
            launch.options.language.as_deref(),
            launch.options.mistakes.len()
        ),
        (Some("de"), 0)
    );
    assert!(matches!(
        launch.mode,
        Mode::Play {
            north: Some(Player::Human),
            format: Some(Format::Short),
            ..
        }
    ));
    assert!(matches!(
        open("?watch&south=1").mode,
        Mode::Watch { south, .. } if south == Level::new(1)
    ));
    assert!(matches!(
        open("?study#game=Kc").mode,
        Mode::Study {
            record: Some(_),
            ..
        }
    ));
    let seats = |address| match open(address).mode {
        Mode::Open(opening) => opening.seats,
        other => panic!("{other:?}"),
    };
    assert_eq!(
        seats("#game=KcC"),
        Seats::against(Side::North, Player::Remote)
    );
    assert_eq!(seats("?north=human#game=KcC"), Seats::TWO_PEOPLE);
    assert_eq!(seats("?play#game=KcC"), Seats::usual());
}

fn reloaded(bookmark: &str) -> Mode {
    let bookmark: Bookmark = serde_json::from_str(bookmark).unwrap();
    read_address("#game=KcC", Some(bookmark)).mode
}

#[test]
fn a_reload_goes_on_from_the_bookmark_and_not_from_the_link() {
    for kind in ["Play", "Join", "Watch", "Study"] {
        let mode = reloaded(&format!(r#"{{"{kind}":"K c C g"}}"#));
        assert_eq!(mode.record().unwrap().game().moves().len(), 4, "{kind}");
    }
    assert!(matches!(reloaded(r#"{"Title":null}"#), Mode::Title));
}
