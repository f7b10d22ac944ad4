//! Games as text: the one-line position text, and `.lam` records.
//!
//! A [`Position`](crate::game::Position) is read with `str::parse` and written with `to_string`,
//! and so is a [`Record`]. The manual has the grammar.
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

// Text in the standard form, which `write` makes, is read by `standard`. Any other goes through
// `tidy`. Both give a `Syntax`, from which `build` makes the tree of moves.
mod build;
mod comment;
mod cursor;
mod error;
mod identity;
pub(crate) mod link;
mod position;
mod serialize;
mod standard;
mod syntax;
mod tags;
mod tidy;
pub(crate) mod tree;
mod write;

use std::str::FromStr;

pub use error::RecordError;
pub use position::PositionError;
pub(crate) use syntax::round_label;
pub(crate) use tags::{Expected, winner_key};

use crate::game::Game;
use tree::{Node, NodeId};

/// The version of the format that is written, and the newest that is read.
const VERSION: u32 = 1;
/// The size of the largest file that is read, and so of the largest that is written.
pub(crate) const MOST_BYTES: usize = 1 << 20;
/// Fifty times the longest game that has been seen. Looking for repetitions would be slow beyond.
const MOST_MOVES: usize = 50_000;

/// A game with its tags, comments and variations.
#[derive(Clone, Debug)]
pub struct Record {
    /// All but those that describe the game, which are written from it.
    tags: Vec<(String, String)>,
    /// The tree of moves. A removed node stays, unreachable, so that no id is used twice.
    nodes: Vec<Node>,
    /// The root, and the node of each of the game's moves.
    main_line: Vec<NodeId>,
    /// The main line, with its rules and its result.
    game: Game,
    /// The game that it was given, if that had no moves. The first line added is then the main one.
    empty_game: Option<Game>,
    warning: Option<String>,
}

impl Record {
    /// A record with no tags and no comments.
    pub fn new(game: Game) -> Self {
        let mut record = Self {
            tags: Vec::new(),
            nodes: vec![Node::root(game.positions()[0])],
            main_line: vec![NodeId::ROOT],
            game: Game::default(),
            empty_game: None,
            warning: None,
        };
        record.set_main_line(game);
        record
    }

    /// Like `str::parse`, with options that stand in for missing tags.
    pub(crate) fn parse_as(text: &str, expected: Expected) -> Result<Self, RecordError> {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        standard::read(&text, expected).map_or_else(|| tidy::read(&text, expected), Ok)
    }

    /// The game, with every move played.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Replaces the game. The tags stay, and so do the notes on the moves that both games share.
    pub fn set_game(&mut self, game: Game) {
        self.keep_what_fits(&game);
        self.set_main_line(game);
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
        } else if !name.is_empty() && !tags::is_game_tag(&name) {
            self.tags.push((name, value.to_owned()));
        }
    }

    pub(crate) fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        (self.tags.iter()).map(|(name, value)| (name.as_str(), value.as_str()))
    }

    pub(crate) fn remove_tag(&mut self, name: &str) {
        self.tags.retain(|(it, _)| !it.eq_ignore_ascii_case(name));
    }

    /// The comment that stands after this many moves. With 0, the one before the first move.
    pub fn comment(&self, moves_played: usize) -> Option<&str> {
        let node = &self[*self.main_line.get(moves_played)?];
        Some(node.comment.as_str()).filter(|comment| !comment.is_empty())
    }

    /// Says so if the text may have been misread: it was empty, its numbers, result or `Ending`
    /// contradicted its moves, or what was passed over looks like moves or like a choice of rules.
    pub fn warning(&self) -> Option<&str> {
        self.warning.as_deref()
    }

    /// Whether it has any comment, judgement or variation.
    pub(crate) fn has_notes(&self) -> bool {
        let has_text = |node: &Node| !node.comment.is_empty() || !node.remarks.is_empty();
        let mut nodes = self.preorder();
        nodes.any(|node| !self.is_on_main_line(node) || has_text(&self[node]))
    }

    fn tag_index(&self, name: &str) -> Option<usize> {
        self.tags
            .iter()
            .position(|(known, _)| known.eq_ignore_ascii_case(name))
    }
}

impl Default for Record {
    fn default() -> Self {
        Self::new(Game::default())
    }
}

/// Records are equal if they hold the same, in whatever order their moves were added.
impl PartialEq for Record {
    fn eq(&self, other: &Self) -> bool {
        let [ours, theirs] = [self, other].map(|record| {
            record.preorder().map(move |id| {
                let node = &record[id];
                let awa = node.origin.map(|(_, awa)| awa);
                (node.depth, awa, &node.comment, &node.remarks)
            })
        });
        (&self.tags, &self.game, &self.warning) == (&other.tags, &other.game, &other.warning)
            && ours.eq(theirs)
    }
}

impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        Self::parse_as(text, Expected::default())
    }
}
