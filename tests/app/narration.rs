//! Playing by ear.

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use lamlameta::game::{Awa, Format, Game, Rules, Side};
use lamlameta::internals::common::Screen;
use lamlameta::internals::files::Settings;
use lamlameta::internals::launch::{Mode, Options};
use lamlameta::internals::ui::Transcript;
use lamlameta::record::Record;

use crate::listener::Listener;
use crate::table::{Table, awa, from, level, vectors, with_hints};

const THREE_PAIRS: &str = "1-0-0-0-0-0-0-0-0-0-0-0/2-3-0-2-1-0-0-0-0-0-2-1 S 9 9 20";

fn letter_after(sentence: &str, words: &str) -> Option<String> {
    Some(sentence.split_once(words)?.1.get(..1)?.to_owned())
}

/// Follows the arrow with Right and Enter, and gives the lesson's last word.
fn take_a_lesson(listener: &mut Listener) -> String {
    let arrow = listener.wait_for(&["The arrow points at"]);
    let letter = letter_after(&arrow, "points at ").unwrap();
    listener.choose(&Key::ArrowRight, &format!("{letter}: "));
    listener.wait_for(&["South sows", "South moves"]);
    listener.wait_for(&["Enter: ", "Choose: "]);
    listener.heard[listener.heard.len() - 2].clone()
}

/// Plays the capture that is pointed out, or else the next awa that has a move. Then checks that
/// the moves which were heard make a game, with the score and the winner that were heard.
fn play_a_short_game(listener: &mut Listener) {
    let beginning = listener.heard.len();
    while listener.wait_for(&["Your move.", "The game is over."]) == "Your move." {
        let pointed_out = letter_after(listener.heard.last().unwrap(), "Look: ");
        let has_a_move =
            |said: &str| said.contains(&format!("From {}", pointed_out.as_deref().unwrap_or("")));
        assert!((0..40).any(|_| has_a_move(&listener.press(Key::ArrowRight))));
        listener.press(Key::Enter);
    }
    let winner = listener.wait_for(&["You win", "You lose", "draw"]);
    let score = listener.wait_for(&["Pairs: "]);

    let mut game = Game::new(Rules::Standard, Format::Short);
    for sentence in &listener.heard[beginning..] {
        let mover = game.position().mover();
        let told = |verb| letter_after(sentence, &format!("{mover} {verb} from "));
        if let Some(letter) = told("sows").or(told("moves one seed")) {
            let column = awa(letter.parse().unwrap()).column();
            game.play(Awa::new(mover, column).unwrap()).unwrap();
        }
    }
    let outcome = game.outcome().expect("a move went untold");
    let [south, north] = Side::BOTH.map(|side| outcome.score()[side]);
    assert_eq!(score, format!("Pairs: South {south}, North {north}."));
    let expected = match outcome.winner {
        Some(Side::South) => format!("You win, {south} to {north}"),
        Some(Side::North) => format!("You lose, {south} to {north}"),
        None => format!("A draw, {south} to {north}"),
    };
    assert_eq!(winner, expected);
}

#[test]
fn the_lessons_and_a_whole_game_are_played_by_keys_and_ear_alone() {
    let mut listener = Listener::at(Table::open(Mode::Title));
    let said = listener.choose(&Key::Tab, "Learn");
    assert!(said.ends_with("Enter: Sow"), "{said}");
    for ending in [
        "your turn ends",
        "sow on",
        "hops over",
        "first capture",
        "you win",
    ] {
        listener.press(Key::Enter);
        let last_word = take_a_lesson(&mut listener);
        assert!(last_word.contains(ending), "{last_word}");
    }
    listener.press(Key::Enter);
    listener.choose(&Key::Tab, "Length: Full game");
    let said = listener.choose(&Key::Tab, "Length: Short game");
    assert!(
        said.ends_with("Length: Short game · about 4 minutes, chosen"),
        "{said}"
    );
    let said = listener.choose(&Key::Tab, "Start the game");
    assert!(said.starts_with("You play South."), "{said}");
    play_a_short_game(&mut listener);
}

#[test]
fn a_whole_visit_is_made_by_ear_with_four_keys_and_the_next_visitor_finds_silence() {
    let (next, back) = (Key::ArrowRight, Key::Escape);
    let mut listener = Listener::at(Table::exhibit(default()));
    let said = listener.press(back.clone());
    assert!(
        said.starts_with("Speech is on. Previous and Next"),
        "{said}"
    );
    assert!(said.ends_with("Choose: Learn it in a minute"), "{said}");
    listener.press(Key::Enter);
    assert!(take_a_lesson(&mut listener).contains("your turn ends"));
    listener.press(back.clone());

    assert!(
        listener
            .choose(&next, "Discover")
            .contains("mancala game of the Konso")
    );
    assert!(listener.press(Key::Enter).starts_with("The board The toma"));
    listener.find(&Key::ArrowLeft, "The board The toma");
    listener.choose(&next, "Contents");
    assert!(listener.choose(&next, "Sources").contains("Pankhurst"));
    listener.press(back.clone());
    listener.press(back.clone());
    listener.press(back.clone());

    listener.choose(&next, "Play the computer");
    listener.find(&next, "North’s row: 2 in A, 2 in B");
    assert_eq!(listener.press(back.clone()), "Home");
    assert!(
        listener
            .choose(&next, "Rules")
            .contains("Pass over every pair")
    );
    listener.press(back);
    play_a_short_game(&mut listener);

    for seconds in ["30 s", "20 s", "10 s"] {
        assert!(listener.wait_for(&["starts afresh"]).contains(seconds));
    }
    listener.wait_for(&["Enter: "]);
    let mut table = listener.leave();
    let count = table.get::<Transcript>().count();
    table.wait(20.0);
    assert_eq!(
        (table.screen(), table.get::<Transcript>().count()),
        (Screen::Attract, count)
    );
    assert!(!table.get::<Settings>().speech && !table.get::<Settings>().four_keys);
}

#[test]
fn keys_read_an_awa_the_rows_and_the_score_and_repeat_and_a_refusal_is_told() {
    let mut listener = Listener::at(Table::two_people(with_hints(from(THREE_PAIRS))));
    let score = "Pairs: South 9, North 9. Spare moves: South 11, North 66. By the count, South runs \
        out of moves first, and North takes the last 6 pairs. North would win, 15 to 9. South to move.";
    for (letter, answer) in [
        ("y", "South’s row: 1 in A. The rest is empty."),
        (
            "z",
            "North’s row: 2 in A, 3 in B, 2 in D, 1 in E, 2 in K, 1 in L. The rest is empty.",
        ),
        ("s", score),
        ("q", score),
        ("b", "B: empty. It faces a pair. There are no seeds here."),
    ] {
        assert_eq!(listener.type_letter(letter), answer);
    }
    assert_eq!(
        listener.press(Key::ArrowLeft),
        "A: one seed. From A, the sowing ends on B. It captures 3 pairs. Spare moves go from 11 to 10."
    );
    listener.type_letter("t");
    listener.wait_for(&["A is your only move."]);
}

#[test]
fn an_awa_in_the_other_row_is_named_with_its_owner_and_undo_is_told() {
    let position = "1-0-0-0-0-0-0-0-0-0-0-1/0-0-1-0-0-0-0-0-0-0-0-1 S 11 11 20";
    let mut listener = Listener::at(Table::two_people(from(position)));
    listener.type_letter("l");
    assert_eq!(
        listener.wait_for(&["South"]),
        "South moves one seed from L to North’s A."
    );
    let said = listener.type_letter("u");
    assert!(
        said.starts_with("The board is as it was at the start. South to move."),
        "{said}"
    );
}

#[test]
fn nothing_that_is_said_runs_ahead_of_the_seeds() {
    let mut table = Table::two_people(from(THREE_PAIRS));
    let said = |table: &Table| Vec::from(table.get::<Transcript>().said().clone()).join(" ");
    table.letter("a");
    let mut questions = 0;
    while !table.shown().is_still() {
        assert!(!said(&table).contains("captures"));
        table.input().key(Key::Character("s".into()));
        table.frame();
        let captured = table.shown().captured()[Side::South];
        if !table.shown().is_still() {
            let said = said(&table);
            let (_, answer) = said.rsplit_once("Pairs: ").unwrap();
            assert!(answer.starts_with(&format!("South {captured}, North 9.")));
            assert!(answer.ends_with("South to move."));
        }
        questions += usize::from(captured == 9);
    }
    assert!(questions > 0 && said(&table).contains("captures all 3 pairs. Pairs: South 12"));
}

#[test]
fn a_puzzles_answer_is_not_told() {
    let mut listener = Listener::at(Table::exhibit(default()));
    listener.press(Key::Escape);
    listener.choose(&Key::ArrowRight, "Solve a puzzle");
    let beginning = listener.heard.len() - 1;
    listener.find(&Key::ArrowRight, "Home");
    let said = listener.heard[beginning..].join(" ");
    assert!(
        said.contains("seed") && !said.contains("the sowing") && !said.contains("arrow"),
        "{said}"
    );
    assert!(
        listener
            .choose(&Key::ArrowRight, "Show me")
            .contains("The arrow points at")
    );
}

#[test]
fn a_watched_game_is_told_move_by_move_to_its_result() {
    let record = vectors("short-games.jsonl").remove(1);
    let mut listener = Listener::at(Table::watching(record.clone(), (1280, 720)));
    for awa in record.game().moves() {
        let said = listener.wait_for(&[" from "]);
        let letter = awa.letter().to_ascii_uppercase();
        assert!(
            said.starts_with(&awa.owner().to_string()) && said.contains(&format!("from {letter}")),
            "{said}"
        );
    }
    listener.wait_for(&["wins", "draw"]);
}

#[test]
fn german_and_amharic_have_it_all_in_their_own_words() {
    for (language, own_turn) in [("de", "Du bist am Zug."), ("am", "ተራው የእርስዎ ነው።")]
    {
        let mode = Mode::Play {
            record: Some(Record::default()),
            south: None,
            north: Some(level(1)),
            format: None,
        };
        let options = Options {
            language: Some(language.to_owned()),
            ..default()
        };
        let mut listener =
            Listener::at(Table::open_in(tempfile::tempdir().unwrap(), mode, options));
        listener.type_letter("k");
        listener.wait_for(&[own_turn]);
        for letter in ["y", "z", "s", "v"] {
            assert_ne!(listener.type_letter(letter), "");
        }
        listener.press(Key::ArrowLeft);
        let said = listener.heard.join(" ");
        assert!(
            ["said-", "{", "South", "North", " row"]
                .iter()
                .all(|it| !said.contains(it)),
            "{said}"
        );
    }
}
