//! What a page was showing, so that it comes back after a reload.

use serde::{Deserialize, Serialize};

use super::mode::Invitation;
use super::study_place::StudyPlace;
use crate::engine::Level;
use crate::live::event::EventLink;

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
    Live(Invitation),
    Event(Invitation<EventLink>),
}
