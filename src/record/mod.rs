//! Games as text: the one-line position text, and `.lam` records.
//!
//! A [`Position`](crate::game::Position) is read with `str::parse` and written with `to_string`,
//! and so is a [`Record`]. `docs/records.md` has the grammar.
//!
//! ```
//! use lamlameta::record::Record;
//!
//! let mut record: Record = "1. K! c (1... e) 2. C g ; a quiet move".parse()?;
//! assert_eq!(record.game().moves().len(), 4);
//! assert_eq!(record.comment(4), Some("a quiet move"));
//!
//! record.set_tag("South", "Ann");
//! assert!(record.to_string().ends_with("1. K! c (1... e) 2. C g {a quiet move}\n"));
//!
//! let error = "1. K c\n2. C c".parse::<Record>().unwrap_err();
//! assert_eq!(error.to_string(), "line 2: move 4 (2… c) is not legal: that awa is empty");
//! # Ok::<(), lamlameta::record::RecordError>(())
//! ```

mod cursor;
mod error;
mod line;
pub(crate) mod link;
mod marks;
mod parcels;
mod position;
mod read;
mod scan;
mod tags;
pub(crate) mod tree;
pub(crate) mod variations;
mod words;
mod write;

use std::collections::BTreeMap;
use std::str::FromStr;

pub use error::RecordError;
pub use position::PositionError;
pub(crate) use tags::Expected;
pub(crate) use write::{round_label, winner_key};

use crate::game::Game;

/// The version of the format that is written, and the newest that is read.
const VERSION: u32 = 1;
/// The tags that are read into the game and written from it.
const GAME_TAGS: [&str; 6] = ["Version", "Rules", "Format", "Position", "Result", "Ending"];

/// A game with its tags and comments.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Record {
    game: Game,
    tags: Vec<(String, String)>,
    /// By the number of moves played before the comment.
    comments: BTreeMap<usize, String>,
    /// Judgements and variations, as they were written, by the same number.
    asides: BTreeMap<usize, Vec<String>>,
    warning: Option<String>,
}

impl Record {
    /// A record with no tags and no comments.
    pub fn new(game: Game) -> Self {
        Self {
            game,
            ..Self::default()
        }
    }

    /// Reads a text whose line breaks are all `\n`.
    pub(crate) fn parse_as(text: &str, expected: Expected) -> Result<Self, RecordError> {
        read::record(text, expected)
    }

    /// The game, with every move played.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Replaces the game. The tags stay, and so do the notes on the moves that both games share.
    pub fn set_game(&mut self, game: Game) {
        if self.game.positions().first() == game.positions().first() {
            let both = self.game.moves().iter().zip(game.moves());
            let shared = both.take_while(|(old, new)| old == new).count();
            self.comments.retain(|&played, _| played <= shared);
            self.asides.retain(|&played, _| played <= shared);
        } else {
            self.comments.clear();
            self.asides.clear();
        }
        self.game = game;
        self.warning = None;
    }

    /// The value of a tag such as `South` or `Date`, in either letter case.
    ///
    /// `Version`, `Rules`, `Format`, `Position`, `Result` and `Ending` belong to [`Self::game`],
    /// and are neither found here nor changed by [`Self::set_tag`].
    pub fn tag(&self, name: &str) -> Option<&str> {
        let index = self.tag_index(name)?;
        Some(&self.tags[index].1)
    }

    /// Sets a tag to any text. Of the name, only letters, digits, `_` and `-` are kept.
    pub fn set_tag(&mut self, name: &str, value: &str) {
        let name: String = name.chars().filter(|&c| cursor::is_in_name(c)).collect();
        if let Some(index) = self.tag_index(&name) {
            self.tags[index].1 = value.to_owned();
        } else if !name.is_empty() && !is_game_tag(&name) {
            self.tags.push((name, value.to_owned()));
        }
    }

    /// The comment that stands after this many moves. With 0, the one before the first move.
    pub fn comment(&self, moves_played: usize) -> Option<&str> {
        self.comments.get(&moves_played).map(String::as_str)
    }

    pub(crate) fn set_comment(&mut self, moves_played: usize, comment: String) {
        self.comments.insert(moves_played, comment);
    }

    /// Says so if the text was empty, or its numbers, result or `Ending` contradicted its moves.
    pub fn warning(&self) -> Option<&str> {
        self.warning.as_deref()
    }

    /// Whether it has any comment, judgement or variation.
    pub(crate) fn has_notes(&self) -> bool {
        !self.comments.is_empty() || !self.asides.is_empty()
    }

    fn tag_index(&self, name: &str) -> Option<usize> {
        self.tags
            .iter()
            .position(|(known, _)| known.eq_ignore_ascii_case(name))
    }
}

impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        Self::parse_as(&text, Expected::default())
    }
}

fn is_game_tag(name: &str) -> bool {
    GAME_TAGS.iter().any(|tag| tag.eq_ignore_ascii_case(name))
}
