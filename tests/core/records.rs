//! Records and position text, as people type and save them.

use lamlameta::game::{Awa, Ending, Format, Game, Rules, Side};
use lamlameta::internals::record::fragment;
use lamlameta::record::Record;

use crate::support::{as_people_save, assert_says, letters, put, record, scratch};

fn refusal(text: &str) -> String {
    text.parse::<Record>().expect_err(text).to_string()
}

#[test]
fn moves_read_the_same_however_they_are_typed() {
    for text in [
        "K c C g",
        "k C c G",
        "1. K c 2. C g",
        "1.K c 2.C g 3.",
        "1.K 1...c 2.C 2… g",
        "1) K c\n2) C g",
        "1,K,c\n2,C,g\n,,\n",
        "K, c; C,\tg.",
        "\n\n  K\u{a0}c\r\n\r\nC g\r\n",
        "K{first}c {two\nlines, with K and [tags]} C g",
        "[rules STANDARD] [ Format  “full” ]\nK c C g",
        "[Result \"*\"]\nK c C g\n[Site \"here\"]",
        "A game I lost\n\n[South \"Ann\"]\n1. K c 2. C g",
        "A vs B\n[South \"A\"]\nK c C g",
        "A game I lost\nK c C g",
        "25.12.2026\n[Draft] by J. K. Lee\n=====\nK c C g",
    ] {
        assert_eq!(letters(record(text).game()), "K c C g", "{text:?}");
    }
}

#[test]
fn a_record_reads_the_same_however_it_is_saved() {
    let text = "Café game\n[South „Zoë“]\n\n1. K {très\nbien…} c\n2. C g\n";
    let expected = record(text);
    assert_eq!(expected.tag("south"), Some("Zoë"));
    assert_eq!(expected.tag("Title"), Some("Café game"));
    assert_eq!(expected.comment(1), Some("très\nbien…"));
    let folder = scratch();
    for (form, bytes) in as_people_save(text) {
        let file = put(folder.path(), "my game.lam", bytes);
        assert_eq!(Record::read(&file).as_ref(), Ok(&expected), "{form}");
    }
}

#[test]
fn prose_and_slips_are_never_half_read() {
    for (text, line, word) in [
        ("A fine day for a game", "line 1", "fine"),
        ("K c\nA good move followed\nC g", "line 2", "good"),
        ("K c C g and South won", "line 1", "and"),
        ("K c X g\nD e", "line 1", "X"),
        ("K x\nC g", "line 1", "x"),
        ("Kc Cx\nD e", "line 1", "Cx"),
        ("1. K then something else\n2. C g", "line 1", "then"),
        ("K c oops what now\nC g", "line 1", "oops"),
        ("Our game\nK c X g\n[South \"Ann\"]", "line 2", "X"),
        ("11 3 3 7", "line 1", "11"),
        ("[South \"Ann\"]\nI began\nK c", "line 2", "began"),
    ] {
        assert_says(refusal(text), &[line, &format!("{word:?} is not a move")]);
    }
}

#[test]
fn a_broken_record_gets_its_line_and_cause() {
    for (text, message) in [
        (
            "1. K c\n\n2. C c",
            "line 3: move 4 (2… c) is not legal: that awa is empty",
        ),
        (
            "C a A g C",
            "move 5 (3. C) is not legal: that sowing would never end",
        ),
        (
            "[Rules \"strict\"]\nA",
            "line 2: move 1 (1. A) is not legal: under the strict",
        ),
        ("[Format \"short\"] B k K h A", "the game is already over"),
        ("K {open\nc {shut} C", "line 1: a comment is not closed"),
        ("\n[Rules \"strict\"\nK", "line 2: a tag is not closed"),
        (
            "[Rules \"wild\"]",
            "Rules \"wild\" is not known; use one of standard, strict",
        ),
        (
            "[Rules \"strict\"]\n[Rules \"standard\"]",
            "contradicts line 1",
        ),
        ("[Version \"2\"]\nK c", "Version \"2\" is newer"),
        ("[Version \"3\"]\nK (c d) $4", "Version \"3\" is newer"),
        ("[Position \"2-2/2-2 S 0 0 1\"]", "South's row has 2 awa"),
        ("[Ending \"conceded\"] K c", "needs a winner"),
        (
            "[A \"1\"]\nK c\n[A \"2\"]\nC g",
            "line 3: a tag stands between moves",
        ),
        ("\u{89}PNG\0\0\u{1}\nK", "this is not text"),
    ] {
        assert_says(refusal(text), &[message]);
    }
}

#[test]
fn a_concession_names_the_winner_and_otherwise_the_moves_decide() {
    let conceded = record("[Result \"North\"] [Ending \"conceded\"] K c");
    let outcome = conceded.game().outcome().unwrap();
    assert_eq!(
        (outcome.ending, outcome.winner),
        (Ending::Conceded, Some(Side::North))
    );
    assert_eq!(conceded.warning(), None);

    let wrong = record("[Format \"short\"]\n[Result \"south\"]\nB k K h");
    assert_eq!(wrong.game().outcome().unwrap().winner, Some(Side::North));
    assert_says(
        wrong.warning().unwrap(),
        &["line 2", "\"south\"", "\"north\""],
    );

    let early = record("[Result \"draw\"] K c");
    assert_eq!(early.game().outcome(), None);
    assert_says(early.warning().unwrap(), &["unfinished"]);
}

#[test]
fn an_empty_text_is_a_new_game_with_a_warning() {
    let empty = record(" \n");
    assert_eq!(empty.game(), &Game::default());
    assert_says(empty.warning().unwrap(), &["no moves"]);
}

#[test]
fn unknown_tags_and_comments_survive_saving() {
    let text = "[Version \"1\"]\n[Club \"Tuesday\"]\n[Club \"Friday\"]\n\
                [Rules \"standard\"]\n[Format \"full\"]\n\n\
                {before} 1. K {a {nested} one} c 2. C g {after}\n";
    assert_eq!(record(text).to_string(), text);
}

#[test]
fn a_new_game_keeps_the_tags_and_the_shared_comments() {
    let mut changed = record("[South \"Ann\"] {0} K {1} c {2} C {3} g {4}");
    changed.set_game(record("K c B").game().clone());
    let comments: Vec<_> = (0..5)
        .filter_map(|played| changed.comment(played))
        .collect();
    assert_eq!(comments, ["0", "1", "2"]);
    changed.set_tag("Rules", "strict");
    assert_eq!(record(&changed.to_string()).game().rules(), Rules::Standard);
    assert_eq!(changed.tag("South"), Some("Ann"));
}

/// Long, because each side avoids captures, endings and anything that has stood before.
fn long_game(moves: usize) -> Game {
    let random = &mut fastrand::Rng::with_seed(1);
    let mut game = Game::new(Rules::Standard, Format::Full);
    while game.moves().len() < moves {
        let is_quiet = |awa: &Awa| game.preview(*awa).unwrap().captured().is_empty();
        let quiet: Vec<Awa> = game.legal_moves().iter().filter(is_quiet).collect();
        match random.choice(quiet) {
            Some(awa) => drop(game.play(awa)),
            None => game = game.up_to(game.moves().len().saturating_sub(4)),
        }
    }
    game
}

#[test]
fn a_record_ten_times_the_usual_length_loads_and_seeks() {
    let game = long_game(2_500);
    let loaded = record(&Record::new(game.clone()).to_string());
    assert_eq!(loaded.game(), &game);
    assert_eq!(
        loaded.game().up_to(1_234).position(),
        &game.positions()[1_234]
    );
}

#[test]
fn a_record_that_would_grow_past_the_limit_is_not_stored() {
    let with_comment = |bytes| format!("K c {{{}}}", "x".repeat(bytes));
    let read = |bytes| Record::from_bytes(with_comment(bytes).as_bytes()).unwrap();
    let most = (1 << 20) + 1 - read(1).to_string().len();
    let stored = read(most).to_stored_text().unwrap();
    assert!(Record::from_bytes(stored.as_bytes()) == Ok(read(most)));
    assert!(Record::from_bytes(read(most + 1).to_string().as_bytes()).is_err());
    assert_says(read(most + 1).to_stored_text().unwrap_err(), &["1 MiB"]);
}

#[test]
fn a_game_of_too_many_moves_is_neither_stored_nor_linked() {
    let too_long = Record::new(long_game(50_001));
    assert_says(too_long.to_stored_text().unwrap_err(), &["50000 moves"]);
    assert_says(fragment(&too_long).unwrap_err(), &["50000 moves"]);
}

#[test]
fn the_limit_is_one_mebibyte() {
    let mut bytes = b"K c".to_vec();
    bytes.resize(1 << 20, b'\n');
    assert_eq!(letters(Record::from_bytes(&bytes).unwrap().game()), "K c");
    bytes.push(b'\n');
    let folder = scratch();
    let file = put(folder.path(), "huge.lam", bytes);
    assert_says(Record::read(&file).unwrap_err(), &["huge.lam", "1 MiB"]);
}
