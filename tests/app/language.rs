//! The built-in languages are complete, and a curator's files correct them or add to them.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use lamlameta::internals::files::{
    Exhibit, LanguageFile, OwnCard, Sources, Words, check_languages, folders,
};
use tempfile::{TempDir, tempdir};

const SAMPLES: &[(&str, &str)] = &[
    (
        "en",
        "language-name = English\nplay = Play\nquit = Quit\nturn = { $name } to move\n\
         pairs = { $count ->\n  [one] one pair\n *[other] { $count } pairs\n}\n",
    ),
    (
        "de",
        "language-name = Deutsch\nplay = Spielen\nturn = { $name } ist am Zug\n",
    ),
    ("am", "language-name = አማርኛ\nplay = ተጫወት\n"),
];

fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = tempdir().unwrap();
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}

/// The samples and these folders, on a system that has no fonts and no language.
fn bare(folders: &[&TempDir]) -> Sources {
    Sources {
        built_in: SAMPLES,
        folders: folders.iter().map(|it| it.path().to_owned()).collect(),
        system_fonts: false,
        system_languages: Vec::new(),
    }
}

fn speaking(tag: &str, folders: &[&TempDir]) -> Words {
    let mut words = Words::from_sources(&bare(folders));
    words.select(Some(tag));
    words
}

fn tags(words: &Words) -> Vec<&str> {
    words.languages().map(|it| it.tag.as_str()).collect()
}

fn built_in_files() -> Vec<LanguageFile> {
    let parse = |&(tag, text): &(&str, &str)| LanguageFile::parse(tag, tag.to_owned(), text);
    Sources::new(&[]).built_in.iter().map(parse).collect()
}

#[test]
fn every_language_has_the_english_messages_and_variables() {
    fn variables(file: &LanguageFile) -> BTreeMap<&str, BTreeSet<&str>> {
        let messages = file.messages();
        messages.map(|(key, it)| (key, it.variables)).collect()
    }
    let files = built_in_files();
    let english = variables(&files[0]);
    assert_eq!(files[0].tag, "en");
    for file in &files[1..] {
        let own = variables(file);
        let keys: BTreeSet<_> = english.keys().chain(own.keys()).collect();
        let differs = |key: &&&str| english.get(*key) != own.get(*key);
        let wrong: Vec<_> = keys.into_iter().filter(differs).collect();
        assert!(wrong.is_empty(), "{}.ftl differs in {wrong:?}", file.tag);
    }
}

#[test]
fn every_language_is_sound_and_has_a_glyph_for_every_character() {
    let words = Words::load(&[]);
    assert_eq!(words.warnings(), [""; 0]);
    assert_eq!(tags(&words), ["en", "de", "am"]);
    assert_eq!(words.extra_fonts().len(), 1);
    for file in built_in_files() {
        let text: String = file.entries().flat_map(|(_, it)| it.characters).collect();
        assert_eq!(words.undrawable(&text), [' '; 0], "in {}.ftl", file.tag);
    }
}

#[test]
fn a_message_falls_back_to_english_and_then_to_its_key() {
    let words = speaking("de", &[]);
    assert_eq!(words.get("play"), "Spielen");
    assert_eq!(
        words.with("turn", &[("name", "Süd".into())]),
        "Süd ist am Zug"
    );
    assert_eq!(words.with("pairs", &[("count", 1.into())]), "one pair");
    assert_eq!(words.with("pairs", &[("count", 3.into())]), "3 pairs");
    assert_eq!(words.get("unheard-of"), "unheard-of");
}

#[test]
fn later_folders_correct_single_messages() {
    let first = folder_with(&[("de.ftl", "play = Los\nquit = Ende")]);
    let second = folder_with(&[("DE.FTL", "play = Anfangen"), ("._de.ftl", "{")]);
    let words = speaking("de", &[&first, &second]);
    let texts = ["play", "quit", "language-name"].map(|key| words.get(key));
    assert_eq!(texts, ["Anfangen", "Ende", "Deutsch"]);
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let text = "\u{feff}play = Zurück\r\nquit = Schließen\r\n";
    let utf_16 = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let windows_1252 = text.chars().skip(1).map(|c| c as u8).collect();
    for bytes in [text.as_bytes().to_vec(), utf_16, windows_1252] {
        let folder = tempdir().unwrap();
        fs::write(folder.path().join("de.ftl"), bytes).unwrap();
        let words = speaking("de", &[&folder]);
        assert_eq!(words.get("play") + &words.get("quit"), "ZurückSchließen");
    }
}

#[test]
fn a_file_adds_a_language_with_its_own_plurals() {
    let french = "language-name = Français\n\
                  pairs = { $count ->\n [one] { $count } paire\n *[other] { $count } paires\n}";
    let folder = folder_with(&[("fr.ftl", french), ("de_ch.ftl", "quit = Schliessen")]);
    let mut words = speaking("fr-CA", &[&folder]);
    assert_eq!(tags(&words), ["en", "de", "de-CH", "fr"]);
    assert_eq!(words.languages().last().unwrap().name, "Français");
    assert_eq!(words.with("pairs", &[("count", 0.into())]), "0 paire");
    assert_eq!(words.get("play"), "Play");
    words.select(Some("de-CH"));
    assert_eq!(words.get("quit") + &words.get("play"), "SchliessenSpielen");
}

#[test]
fn a_mistake_is_named_by_file_and_line_and_spoils_nothing_else() {
    for (line, cause) in [
        ("turn = { $name ist dran", "is not closed"),
        ("turn = $name } ist dran", "has no `{`"),
        ("turn: dran", "key = text"),
        ("„turn“ = dran", "key = text"),
        ("turn =", "has no text"),
        ("tunr = dran", "no message `tunr`"),
        ("turn = { $Name } ist dran", "no variable `$Name`"),
        ("turn = { name } ist dran", "begins with `$`"),
        ("turn = { \"\\u00ü\" }", "escape"),
        ("play = Los", "given twice"),
    ] {
        let folder = folder_with(&[("de.ftl", &format!("play = Los\n\n{line}\n\nquit = Ende\n"))]);
        let words = speaking("de", &[&folder]);
        let place = format!("{}, line 3: ", folder.path().join("de.ftl").display());
        let warning = &words.warnings()[0];
        assert!(warning.starts_with(&place), "{line}: {warning}");
        assert!(warning.contains(cause), "{line}: {warning}");
        assert_eq!(words.get("play") + &words.get("quit"), "LosEnde");
        assert_eq!(words.with("turn", &[("name", "A".into())]), "A ist am Zug");
    }
}

#[test]
fn a_misnamed_file_is_reported() {
    let folder = folder_with(&[("de.ftl.txt", ""), ("german.ftl", ""), ("notes.txt", "")]);
    let words = speaking("en", &[&folder]);
    assert!(words.warnings()[0].ends_with("rename it to de.ftl"));
    assert!(words.warnings()[1].contains("german.ftl: it is not read"));
    assert!(!words.warnings().concat().contains("notes"));
}

#[test]
fn no_jumble_of_syntax_panics() {
    let parts: Vec<_> = "play|turn|-t| = |{|}|$name|\"|\\|\\u|\\U|0|é|አ|\n|\n |->|*|[|]|(|)|.|#| "
        .split('|')
        .collect();
    let mut rng = fastrand::Rng::with_seed(6);
    for _ in 0..1_000 {
        let mut jumble = || String::from_iter((0..8).map(|_| parts[rng.usize(..parts.len())]));
        let text = format!("play = {}\nturn = {{\"{}\n{}", jumble(), jumble(), jumble());
        let words = speaking("en", &[&folder_with(&[("en.ftl", &text)])]);
        assert_eq!(words.get("quit"), "Quit", "{text}");
        assert_ne!(words.get("play"), "", "{text}");
    }
}

#[test]
fn the_choice_is_the_wish_then_the_system_then_the_first_offered() {
    let mut words = Words::from_sources(&Sources {
        system_languages: vec!["sv-SE".into(), "de-AT".into()],
        ..bare(&[&folder_with(&[])])
    });
    assert_eq!(words.language(), "de");
    words.select(Some("EN"));
    assert_eq!(words.language(), "en");
    words.select(Some("xx"));
    assert_eq!(words.language(), "de");
    words.offer_only(&["am".into(), "en".into()]);
    assert_eq!((words.language(), tags(&words)), ("en", vec!["en"]));
    words.offer_only(&["de".into(), "en".into(), "de".into()]);
    assert_eq!(tags(&words), ["de", "en"]);
    words.offer_only(&["am".into()]);
    assert_eq!(tags(&words), ["en", "de"]);
}

#[test]
fn amharic_is_left_out_until_its_font_is_in_a_folder() {
    let folder = folder_with(&[("damaged.ttf", "not a font")]);
    let words = speaking("am", &[&folder]);
    assert_eq!((words.language(), tags(&words)), ("en", vec!["en", "de"]));
    let [warning] = words.warnings() else {
        panic!("{:?}", words.warnings());
    };
    assert!(warning.contains("`am` is left out") && warning.contains("Noto Sans Ethiopic"));
    assert_eq!(words.undrawable(warning), [' '; 0]);

    let font = Words::load(&[]).extra_fonts()[0].bytes.clone();
    fs::write(folder.path().join("any name.ttf"), font).unwrap();
    let words = speaking("am", &[&folder]);
    assert_eq!(words.get("play"), "ተጫወት");
    assert_eq!(words.warnings(), [""; 0]);
}

#[test]
fn the_exhibits_folder_comes_after_the_data_folders() {
    let found = folders(Some(Path::new("data")), Some(Path::new("words")));
    assert_eq!(found, [PathBuf::from("data/languages"), "words".into()]);
}

#[test]
fn the_check_fails_on_mistakes_and_warns_of_fonts() {
    let check = |file: &str, languages: &[&str], card: &str| {
        let folder = folder_with(&[("tlh.ftl", file)]);
        let exhibit = Exhibit {
            languages: languages.iter().map(ToString::to_string).collect(),
            languages_dir: Some(folder.path().to_owned()),
            cards: vec![OwnCard {
                id: None,
                title: "Title".into(),
                text: card.into(),
                picture: None,
            }],
            ..Exhibit::default()
        };
        check_languages(&exhibit, None).map_err(|error| error.to_string())
    };
    let (plain, rare) = ("language-name = tlhIngan", "language-name = \u{31300}");
    let unfinished = check(plain, &["tlh", "en"], "Text").unwrap();
    assert!(matches!(&unfinished[..], [only] if only.contains("`tlh` has 1 of")));
    assert_eq!(check(rare, &["en"], "Text"), Ok(vec![]));
    assert!(check(rare, &[], "Text").unwrap()[0].contains("`tlh` is left out"));
    assert!(check(plain, &["en"], "\u{31300}").unwrap()[0].starts_with("card 1 has"));
    let unknown = check(plain, &["fr"], "Text").unwrap_err();
    assert!(unknown.contains("`fr`") && unknown.contains("en, de, am, tlh"));
    let broken = check("\nlanguage-name", &[], "Text").unwrap_err();
    assert!(broken.contains("tlh.ftl, line 2"), "{broken}");
}

#[test]
fn a_whole_translation_of_an_earlier_release_has_no_mistakes() {
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/v1-languages");
    for release in ["first", "second"] {
        assert_eq!(Words::load(&[samples.join(release)]).warnings(), [""; 0]);
    }
}
