//! Whatever the reader passes over that looks like moves, or like a choice of rules, is named.

use crate::support::{assert_says, letters, record};

/// The texts whose warning does not quote these words.
fn silent<'a>(cases: &[(&'a str, &str)]) -> Vec<&'a str> {
    let is_named = |text, words| record(text).warning().is_some_and(|it| it.contains(words));
    let silent = cases.iter().filter(|(text, words)| !is_named(text, words));
    silent.map(|(text, _)| *text).collect()
}

#[test]
fn moves_that_are_passed_over_are_named() {
    let cases = [
        ("1. K (c) 2. C (g)", "(c)"),
        ("K (c) C (g)", "(c)"),
        ("k (c) c (g)", "(c)"),
        ("K (C) C (G)", "(G)"),
        ("1. K (c)", "(c)"),
        ("1. K (1... c) 2. C", "(1... c)"),
        ("1. K c (2. C g)", "(2. C g)"),
        ("K c (C g) B", "(C g)"),
        ("K c (and then C g)", "and then C g"),
        ("1. K {c} 2. C {g}", "\"c\""),
        ("1. K c {2. C g}", "2. C g"),
        ("K c {and then C} e", "and then C"),
        ("1. K (North: c) 2. C (North: g)", "North: c"),
        ("K c\n\nYour move was C", "move was C"),
        ("South opened with K and North said c\nC g", "South opened"),
        ("[Move \"K\"]\n[Move \"c\"]", "Move K"),
        ("[South K] [North c]", "South K"),
        (r"{\rtf1 K\par c\par}", "K"),
        ("K c {Cg}", "Cg"),
        ("{K c C g}", "K c C g"),
        ("{K c} C g", "K c"),
        ("[K, c, C, g]", "c, C, g"),
        ("[k, c]", "k"),
        ("[K c C g]", "c C g"),
        ("[1. K c 2. C g]", "K c 2. C g"),
        ("K c [2. C g]", "C g"),
        ("[Moves \"K c C g\"]", "K c C g"),
        ("[Moves \"KcCg\"]", "KcCg"),
        ("[Opening \"K c\"]\nC g", "K c"),
        (r"{\rtf1\ansi K c C g\par}", "K c C g"),
        (
            r"{\rtf1\ansi\deff0{\fonttbl{\f0\fnil Calibri;}}\pard\f0\fs22 1. K c\par 2. C g\par}",
            "K c",
        ),
        ("{\"moves\": [\"K\", \"c\", \"C\", \"g\"]}", "moves"),
        ("{\"game\": \"kccg\"}", "kccg"),
        ("K c oops\n[South \"Ann\"]\nC g", "K c oops"),
        ("We began with K c, if I remember\nC g", "K c"),
        ("kccgda\nB", "kccgda"),
        ("After K c we went on like this: C g", "K c"),
        ("K c\n\nAnd after that we played C g, as I recall", "C g"),
        ("K c ; and after that we played C g, as I recall", "C g"),
        ("K c\n-- \nC g and so on", "C g"),
    ];
    assert_eq!(silent(&cases), [""; 0]);
}

#[test]
fn a_choice_of_rules_that_is_passed_over_is_named() {
    let position = "0-3-3-0-3-3-0-3-3-0-1-4/1-3-3-0-3-3-0-3-3-0-3-3 N 0 0 2";
    let cases = [
        ("Rules: strict\nK c", "Rules: strict"),
        ("Format: short\n\n1. K c", "Format: short"),
        ("rules = STRICT\n1. K c", "STRICT"),
        ("Rules: traditional\n1. K c", "traditional"),
        (
            "Rules: strict\n[Rules \"standard\"]\n1. K c",
            "Rules: strict",
        ),
        ("Strict rules\n1. K c", "Strict rules"),
        ("A (short game)\n1. K c 2. C g", "short game"),
        ("Length: Short game\n1. K c", "Short game"),
        ("Regeln: Streng\n1. K c", "Streng"),
        ("Kurzpartie\n1. K c", "Kurzpartie"),
        ("ሕጎች ጥብቅ\n1. K c", "ጥብቅ"),
        ("lamlameta play --rules strict\n1. K c", "strict"),
        ("Strict rules: 1. K c", "Strict rules"),
        ("[Rule \"strict\"] K c", "strict"),
        ("[Variant \"short\"] K c", "short"),
        ("[Strict \"yes\"] K c", "Strict"),
        ("[strict]\n1. K c", "strict"),
        ("K {strict} c", "strict"),
        ("{strict} 1. K c", "strict"),
        ("# format=short\n1. K c", "short"),
        ("1. K c {we play the short format} 2. C g", "short format"),
        ("1. K c (strict rules) 2. C g", "strict rules"),
        ("1. K c\n\nPlayed by the strict rules", "strict"),
        ("Ending: conceded\n1. K c", "conceded"),
        (&format!("Position: {position}\n\n1. c C"), "Position: 0-3"),
        (&format!("[FEN \"{position}\"]\nc C"), "FEN"),
    ];
    assert_eq!(silent(&cases), [""; 0]);
    let both = record("Rules: strict\nFormat: short\n\n1. K c");
    assert_says(
        both.warning().unwrap(),
        &[
            "line 1",
            "[Rules \"strict\"]",
            "line 2",
            "[Format \"short\"]",
        ],
    );
}

#[test]
fn notes_that_hide_nothing_get_no_warning() {
    for text in [
        "1. K c {2. B e was good too} 2. C g",
        "1. K c 2. C g {a bad idea, I think}",
        "1. K c {a short relay} 2. C g",
        "K c (e B) C g (a)",
        "1. K c 2. C g (2... g 3. A)",
        "[South \"J. C. B. Short\"] K c C g",
        "Rules: standard\nFormat: Full\n1. K c 2. C g",
        "The strict rules\n[Rules \"strict\"]\n1. K",
        "A short visit\n[Format \"full\"]\n1. K c 2. C g",
        "[Format \"short\"] B k {A a} K h {then C d}",
        "[Version \"1\"]\n[Rules \"standard\"]\n[Format \"full\"]\n\n1. K c {C g}\n",
    ] {
        let read = record(text);
        assert_ne!(letters(read.game()), "");
        assert_eq!(read.warning(), None, "{text}");
    }
}
