//! Playing, watching, studying and learning.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::app::common::programme::{Course, Programme};
use crate::engine::{Level, Theme};
use crate::files::storage::SaveTo;
use crate::game::{Awa, Side};
use crate::launch::{StudyPlace, StudyTab};
use crate::record::Record;
use crate::record::tree::NodeId;
use crate::session::{Help, Opening};

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum AdviceRequested {
    /// Once there is a hint, this has the hand show why.
    Hint,
}

#[derive(Message, Clone, Debug)]
pub enum WatchRequested {
    Start(Programme),
    /// One move back, and pause.
    Back,
    NextCapture,
    /// Plays only the moves that matter, or all of them again.
    ToggleHighlights,
    /// Shows what is still to come and who will win, or hides it again.
    ToggleSpoilers,
}

#[derive(Message, Clone, Debug)]
pub enum StudyRequested {
    /// A record, at its end. Saving goes to its file, if it has one.
    Open {
        record: Box<Record>,
        file: Option<PathBuf>,
    },
    /// The game on the board, at the position shown.
    ThisGame,
    Show(StudyTab),
    /// Where the study that has just been opened stood before a reload.
    Resume(StudyPlace),
    Comment(NodeId, String),
    /// Removes the trial move on the board, and all that follows it.
    Delete,
    /// Plays these moves one by one, in place of any that were still to come.
    PlayOut(Vec<Awa>),
    Save(SaveTo),
    /// Back to wherever the study was opened from.
    Close,
}

impl StudyRequested {
    pub fn open(record: Record, file: Option<PathBuf>) -> Self {
        let record = Box::new(record);
        Self::Open { record, file }
    }
}

/// Asks for another position of the study.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepRequested {
    To(NodeId),
    /// There, to try a mistake again. The next move is shown, but is not added to the study.
    Retry(NodeId),
    /// Moves are added again.
    EndRetry,
    First,
    Back,
    /// The only step whose move is sown.
    Forward,
    /// The end of the line that the board is in.
    Last,
    /// The next of the moves that were tried in place of the last one.
    OtherVariation,
}

/// Asks the study board's engine.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnalysisRequested {
    ToggleValues,
    PlayBestLine,
    /// Lists this side's turning points.
    ReviewSide(Side),
    /// Tries one of them again, counted from the worst.
    Retry(usize),
    RetryNext,
    Reveal,
}

/// Asks for a game to play.
#[derive(Message, Clone, Debug)]
pub enum PlayRequested {
    /// As the settings or the exhibit would have it.
    New {
        /// The computer's side, or none for two people.
        computer: Option<Side>,
        /// Without a choice, what is usual for those players.
        help: Option<Help>,
    },
    /// A saved game, or one from a link.
    Open(Box<Opening>),
    /// Another one like the last.
    Again,
    /// The same, against this level.
    AgainAt(Level),
    /// From the position on the board. A watcher takes the side to move.
    FromHere,
}

impl PlayRequested {
    pub const AGAINST_THE_COMPUTER: Self = Self::New {
        computer: Some(Side::North),
        help: None,
    };
    pub const WITH_A_FRIEND: Self = Self::New {
        computer: None,
        help: None,
    };

    /// With the players that the record names.
    pub fn resume(record: Record) -> Self {
        Self::Open(Box::new(Opening::of_saved(record)))
    }
}

/// What the player has chosen on a page's loading screen.
#[derive(Message, Clone, Copy, Debug, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum FirstChoice {
    Play,
    Learn,
}

/// Yes or no, to what the coach offers.
#[derive(Message, Clone, Copy, Debug)]
pub struct OfferAnswered(pub bool);

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardRequested {
    Previous,
    Next,
    /// Counted from 0.
    At(usize),
}

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonRequested {
    Start(Course, usize),
    /// At the player's grade, of one theme or of all.
    Puzzles(Option<Theme>),
    Next,
    Retry,
    Reveal,
    /// Why the first move of a solved exercise was right.
    Explain,
}
