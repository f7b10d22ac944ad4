//! Records from chess and oware programs, chats, forums and e-mail.

use fastrand::Rng;
use lamlameta::game::{Format, Game, Rules, Side};
use lamlameta::record::Record;

use crate::support::{assert_says, letters, play_at_random, record, vectors};

const MEBIBYTE: usize = 1 << 20;

#[test]
fn each_habit_reads_as_the_same_game() {
    for text in [
        "1. K! c?? 2. C $1 g",
        "1. K c +- 2. C ± g =",
        "1. K c (1... d) 2. C g",
        "1. K c (1... e 2. B (2. D {sad :(} a)\nb) (1... f) 2. C g",
        "1. K c (what else?) 2. C g *",
        "1. K c ; good\n2. C g",
        "1. K c; a bad idea {\n2. C g ; face",
        "K; c; C; g",
        "K; c; C; g; gg",
        "K c // good\n# the second round\n% for programs\nC g#",
        "1. K c ; 2. B was good too\n2. C g",
        "K-c-C-g",
        "1. K/c 2. C → g",
        "A-B\n[South \"A\"]\nK c C g",
        "KcCg",
        "kccg",
        "Kc\nCg",
        "1.Kc2.Cg",
        "KcC+2g",
        "1. K c 2. C+2 g",
        "1. K 2. c 3. C +2 4. g x2",
        "1. K c 2. Cx2 2… g×3",
        "0. K c 1. C g",
        "1. K c 2.\nC g",
        "1 - K c\n2 - C g",
        "- K c\n- C g",
        "* 1\\. K c\n* 2\\. C g",
        "**1. K c** 2. C g :D 👍🏽",
        "`K c C g`",
        "\u{200e}“K c C g”",
        "```text\nK c C g\n```\nWhat now?",
        "[quote][b]1. K c[/b] 2. C g[/quote]",
        "Ann: K\nBob: c\nAnn: C\nBob: g",
        "[25/12/2026, 14:03:11] Ann: K c\n[25/12/2026, 14:04:02] Bob: C g",
        "<ann> K c C g",
        "Here is the game that we played: 1. K c\n2. C g",
        "> [Event \"A long\n> name\"]\n>\n>> 1. K c\n> 2. C g",
        "To: a@b.c\n\nHi,\n\n1. K c 2. C g\n\nA bad idea?\nEd",
        "K c C g\n-- \nJ. K. Lee\n0123 456 789",
        "Hi\n[South \"Ann\"]\nK c C g",
        "A bad idea\nK c C g",
        "Group: A\nK c C g",
        "A (quick game)\n1. K c 2. C g",
        "K ; the custom\nc C g",
    ] {
        let read = record(text);
        assert_eq!(
            (letters(read.game()).as_str(), read.warning()),
            ("K c C g", None),
            "{text:?}"
        );
    }
    assert_eq!(letters(record("Ka").game()), "K a");
}

#[test]
fn what_might_be_misread_is_refused() {
    for (text, cause) in [
        (
            "1. K c 2. C g\n\n1. B b",
            "line 3: the moves start again at 1, so this holds two games",
        ),
        ("1. K\n\n1. B b", "two games"),
        ("K c 1-0\nB b", "two games"),
        ("K c\n-----\nB b", "two games"),
        ("[Result \"1-0\"] K c\n[Result \"0-1\"] B b", "two games"),
        ("1... c", "South's first move is missing"),
        ("1. … c", "South's first move is missing"),
        ("1. K c 2... g", "South's move is missing"),
        ("2. C g", "the moves before number 2 are missing"),
        ("K c (1... d 2. C g", "a variation is not closed"),
        ("K c (1... e ; :)\n2. B) C g", "\")\" is not a move"),
        ("(K c) C g", "is not a move"),
        ("K; c; X; g", "\"X\" is not a move"),
        ("K; c; oops; C", "\"oops\" is not a move"),
        ("K c # C g", "is not a move"),
        ("K c\n\nC x", "\"x\" is not a move"),
        ("K c\n\nWell then\nC g", "\"Well\" is not a move"),
        ("K c\n-- \nC g", "two games"),
        ("KcCgXa\nDe", "\"KcCgXa\" is not a move"),
        ("Hi\nK c C g", "\"Hi\" is not a move"),
        ("K c Ha", "\"Ha\" is not a move"),
        ("K c C g gg", "\"gg\" is not a move"),
        ("A (short game)\nK c C g", "is not a move"),
        ("South: K C D\nNorth: c g a", "is not a move"),
        ("face", "\"face\" is not a move"),
        ("1. e4 e5 2. d4", "\"e4\" is not a move"),
        ("We began our game like this: K c\nC g", "is not a move"),
        ("Ann: I play K\nBob: c", "is not a move"),
        (&"Kc".repeat(25_001), "over 50000 moves"),
    ] {
        assert_says(text.parse::<Record>().expect_err(text), &[cause]);
    }
    let lost_round = record("1. K c\n3. C g");
    assert_says(
        lost_round.warning().unwrap(),
        &["line 2", "numbers are out of step"],
    );
}

#[test]
fn a_score_names_the_winner_and_the_moves_decide() {
    let norths = "[Format \"short\"] B k K h";
    for (score, is_true) in [
        ("0-1", true),
        ("0 – 12", true),
        ("1-0", false),
        ("14-10", false),
        ("1/2-1/2", false),
        ("½-½", false),
    ] {
        for text in [
            format!("{norths} {score}"),
            format!("[Result \"{score}\"] {norths}"),
        ] {
            let read = record(&text);
            assert_eq!(read.game().outcome().unwrap().winner, Some(Side::North));
            assert_eq!(read.warning().is_none(), is_true, "{text}");
        }
        let unfinished = record(&format!("1. K c 2. C g {score}"));
        assert_eq!(letters(unfinished.game()), "K c C g");
        assert_says(unfinished.warning().unwrap(), &["unfinished"]);
    }
    let conceded = record("[Result \"1-0\"] [Ending \"conceded\"] K c 1-0 North resigns");
    assert_eq!(conceded.comment(2), Some("North resigns"));
    assert_says(&conceded, &["[Result \"south\"]"]);
    assert_eq!(conceded.warning(), None);
}

#[test]
fn judgements_and_variations_are_kept_with_their_moves() {
    let moves = "1. K!? c $2 (1... e {or}) (1... f) 2. C {deep} (2. B) g\n";
    let mut read = record(moves);
    assert!(read.to_string().ends_with(moves), "{read}");
    read.set_game(record("K c B").game().clone());
    assert!(read.to_string().ends_with("(1... f) 2. B\n"), "{read}");
    let quoted = record("> [Event \"A long\n> name\"]\n> K {two\n> lines}");
    assert_eq!(
        (quoted.tag("Event"), quoted.comment(1)),
        (Some("A long name"), Some("two\nlines"))
    );
}

/// Titles, tags, numbers and separators mixed at random, with what version 0.1.0 made of them.
#[test]
fn what_the_first_release_read_right_reads_the_same() {
    for line in vectors("records.jsonl") {
        let text = line["text"].as_str().unwrap();
        let read = record(text);
        assert_eq!(
            read.game().position().to_string(),
            line["position"],
            "{text:?}"
        );
        assert_eq!(read.warning(), None, "{text:?}");
    }
}

fn any<'a>(random: &mut Rng, choices: &[&'a str]) -> &'a str {
    choices[random.usize(..choices.len())]
}

/// A game's moves with numbers or none, spaced or run together, and with notes of every kind.
fn decorated(game: &Game, random: &mut Rng) -> String {
    let (is_numbered, is_run, is_plain) = (random.bool(), random.u8(..4) == 0, random.u8(..4) == 0);
    let mut text = String::new();
    for (index, awa) in game.moves().iter().enumerate() {
        if is_numbered && index % 2 == 0 {
            text += &format!(" {}{}", index / 2 + 1, any(random, &[". ", ".", ") "]));
        }
        text.push(awa.letter());
        if is_run {
            continue;
        }
        if let captured @ 1.. = game.retrace(index).unwrap().captured().len() {
            text += &format!("{}{captured}", any(random, &["+", " +", "x"]));
        }
        if !is_plain && random.u8(..4) == 0 {
            text += any(
                random,
                &[
                    "!",
                    "??",
                    "!?",
                    " $14",
                    " {a bad\nidea (1. K}",
                    " (1... d 2. E (2. F))",
                    " ; a bad idea\n",
                    " // face\n",
                    " :)",
                ],
            );
        }
        text += any(random, &[" ", " ", " ", ", ", "\t", "\n"]);
    }
    let result = game.outcome().map_or("*", |outcome| match outcome.winner {
        Some(Side::South) => "1-0",
        Some(Side::North) => "0-1",
        None => "1/2-1/2",
    });
    format!("{text} {}", any(random, &["", result]))
}

/// The same text after a journey: wrapped, quoted, fenced or signed.
fn sent(text: &str, random: &mut Rng) -> String {
    let mut text = text.to_owned();
    if random.bool() && !text.contains([';', '/']) {
        let wrap = |word: &str| format!("{word}{}", any(random, &[" ", " ", " ", "\n"]));
        text = text.replace(" :)", "").split(' ').map(wrap).collect();
    }
    match random.u8(..5) {
        0 => format!("On Monday, Ann wrote:\n> {}", text.replace('\n', "\n> ")),
        1 => format!("Look at this\n```\n{text}\n```\nA bad idea?"),
        2 => format!("[code]{text}\n[/code]"),
        3 => format!("Dear Ed,\n\n{text}\n\nAll the best\n-- \nA. B. Cole"),
        _ => text,
    }
}

fn random_game(random: &mut Rng) -> Game {
    let mut game = Game::new(Rules::Standard, Format::Full);
    play_at_random(&mut game, random.usize(3..300), random);
    game
}

#[test]
fn random_games_read_the_same_however_they_are_decorated() {
    for seed in 0..2_000 {
        let random = &mut Rng::with_seed(seed);
        let game = random_game(random);
        let text = sent(&decorated(&game, random), random);
        let read = record(&text);
        assert_eq!((read.game(), read.warning()), (&game, None), "{text}");
        assert_eq!(record(&read.to_string()), read, "{text}");
    }
}

#[test]
fn a_slip_anywhere_is_refused_and_so_is_a_second_game() {
    for seed in 0..1_000 {
        let random = &mut Rng::with_seed(seed);
        let game = random_game(random);
        let mut moves: Vec<_> = game.moves().iter().map(ToString::to_string).collect();
        let at = random.usize(..moves.len());
        moves[at] = any(random, &["M", "z", "é"]).to_owned();
        let separator = any(random, &["", " ", "; ", "\n", "\n\n"]);
        let slipped = moves.join(separator);
        assert!(slipped.parse::<Record>().is_err(), "{slipped}");

        let second = Record::new(random_game(random)).to_string();
        let second = &second[second.find("1. ").unwrap()..];
        let both = format!("{}\n\n{second}", decorated(&game, random));
        assert_says(both.parse::<Record>().expect_err(&both), &["two games"]);
    }
}

const PIECES: [&str; 44] = [
    "K", "c", "Kc", "Hi", "bad", "x", "1", "1.", "2...", "1-0", "1/2", "½", "*", "+", "!", "$",
    " ", " ", " ", "\n", "\n", ";", ":", ": ", ")", "(", "{", "}", "[", "]", "[A ", "[A \"", "\"",
    "\\", ">", "-", "--", "#", "```", "[b]", "ገ", "👍", "\u{feff}", "\0",
];

#[test]
fn any_mixture_is_refused_in_one_line_or_can_be_saved_again() {
    let random = &mut Rng::with_seed(3);
    let mut accepted = 0;
    for _ in 0..200_000 {
        let mut text = any(random, &["", "K ", "[A \"b\"]\n"]).to_owned();
        text.extend((0..random.usize(..9)).map(|_| any(random, &PIECES)));
        match text.parse::<Record>() {
            Ok(read) => {
                let saved = read.to_string();
                assert_eq!(record(&saved).to_string(), saved, "{text:?}");
                accepted += 1;
            }
            Err(error) => assert_eq!(error.to_string().lines().count(), 1, "{error}"),
        }
    }
    assert!(accepted > 10_000, "{accepted}");
}

/// A reader that went back over the text for each piece would need 10¹¹ steps for one of these,
/// and one that recursed would overflow its stack.
#[test]
fn a_mebibyte_of_any_piece_is_read_or_refused() {
    let random = &mut Rng::with_seed(4);
    let mixed: Vec<String> = (0..16)
        .map(|_| [(); 3].map(|()| any(random, &PIECES)).concat())
        .collect();
    for piece in PIECES.into_iter().chain(mixed.iter().map(String::as_str)) {
        for start in ["", "K c "] {
            let text = start.to_owned() + &piece.repeat((MEBIBYTE - start.len()) / piece.len());
            if let Err(error) = Record::from_bytes(text.as_bytes()) {
                assert!(error.to_string().len() < 400, "{piece:?}");
            }
        }
    }
    let nested = format!("K {}{} c", "(".repeat(500_000), ")".repeat(500_000));
    assert_eq!(letters(record(&nested).game()), "K c");
}
