//! What a page was showing, so that it comes back after a reload.

use serde::{Deserialize, Serialize};

use crate::engine::Level;
use crate::game::Awa;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bookmark {
    #[serde(flatten)]
    pub showing: Showing,
    pub place: Option<StudyPlace>,
}

/// Each text is a record.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Showing {
    /// Nothing that could be lost.
    Title,
    Play(String),
    /// A game from a link.
    Join(String),
    Watch(String),
    Levels([Level; 2]),
    Study(String),
}

/// Where a study stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StudyPlace {
    /// The moves that lead to the position on the board.
    pub line: Vec<Awa>,
    pub tab: StudyTab,
}

/// What the study board's second card is about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum StudyTab {
    #[default]
    Engine,
    Review,
    Comment,
}
