//! What several topics share.

use std::fmt::Display;
use std::fs;
use std::path::{Path, PathBuf};

use lamlameta::game::{Awa, Game};
use lamlameta::record::Record;
use serde_json::Value;

/// A file under `tests/`.
pub fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests")
        .join(name)
}

/// The lines of a file in `tests/vectors/`.
pub fn vectors(name: &str) -> Vec<Value> {
    let text = fs::read_to_string(fixture("vectors").join(name)).unwrap();
    let lines: Vec<Value> = text.lines().map(|line| line.parse().unwrap()).collect();
    assert!(!lines.is_empty(), "{name} is empty");
    lines
}

pub fn record(text: &str) -> Record {
    text.parse()
        .unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

/// The moves of a game, as in `K c C g`.
pub fn letters(game: &Game) -> String {
    let letters: Vec<_> = game.moves().iter().map(Awa::to_string).collect();
    letters.join(" ")
}

/// Plays up to this many random moves.
pub fn play_at_random(game: &mut Game, moves: usize, random: &mut fastrand::Rng) {
    for _ in 0..moves {
        let legal: Vec<Awa> = game.legal_moves().iter().collect();
        let Some(awa) = random.choice(legal) else {
            return;
        };
        game.play(awa).unwrap();
    }
}

/// The same text as editors save it, each with its name.
pub fn as_people_save(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    let windows = text.replace('\n', "\r\n");
    let marked = format!("\u{feff}{windows}");
    let little = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big = |text: &str| text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    let (western, _, has_lost_letters) = encoding_rs::WINDOWS_1252.encode(&windows);
    assert!(!has_lost_letters);
    vec![
        ("UTF-8", text.into()),
        ("CRLF", windows.as_str().into()),
        ("CR", text.replace('\n', "\r").into()),
        ("no last line break", text.trim_end().into()),
        ("UTF-8 with a mark", marked.as_str().into()),
        ("UTF-16LE with a mark", little(&marked)),
        ("UTF-16BE with a mark", big(&marked)),
        ("Windows-1252", western.into_owned()),
    ]
}

/// A folder that is removed afterwards, with an accent and a space in its name.
pub fn scratch() -> tempfile::TempDir {
    tempfile::TempDir::with_prefix("Musée de jeux ").unwrap()
}

/// Writes a file into a folder, and gives its path.
pub fn put(folder: &Path, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
    let file = folder.join(name);
    fs::write(&file, contents).unwrap();
    file
}

#[track_caller]
pub fn assert_says(message: impl Display, parts: &[&str]) {
    let message = message.to_string();
    for part in parts {
        assert!(message.contains(part), "{part:?} is not in {message:?}");
    }
}

/// Running the test binary again, as a stand-in for the game that can be killed or confined.
#[cfg(unix)]
pub mod stand_in {
    use std::path::PathBuf;

    /// The variable that gives a stand-in its folder.
    pub const FOLDER: &str = "LAMLAMETA_STAND_IN";

    /// The arguments that run one ignored test alone.
    pub fn args(test: &str) -> [&str; 5] {
        [test, "--exact", "--ignored", "--nocapture", "--quiet"]
    }

    /// The stand-in's folder, unless someone merely runs all the ignored tests.
    pub fn folder() -> Option<PathBuf> {
        std::env::var_os(FOLDER).map(PathBuf::from)
    }
}
