//! Screens and dialogs, and what fingers and keys do.

use std::path::PathBuf;
use std::time::Duration;

use bevy::prelude::*;

use super::sound::SpeechError;
use crate::app::common::page::Page;
use crate::app::common::pointing::Pointing;
use crate::app::common::screen::Screen;
use crate::files::storage::{Archive, SavedGame};
use crate::files::{Cause, Problem};
use crate::record::Record;

/// Also closes every dialog.
#[derive(Message, Clone, Copy, Debug)]
pub struct ScreenRequested(pub Screen);

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum PageRequested {
    Open(Page),
    Close(Page),
    CloseAll,
    /// One step out of wherever the player is.
    Back,
    /// Docks the move list beside a game in play, or takes it away.
    ToggleMoves,
    /// Hides the whole interface for a clean picture, or shows it again.
    ToggleHidden,
    Unhide,
}

/// Keeps the window from sleeping. Whatever moves by itself sends one in every frame.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum FrameRequested {
    AtOnce,
    /// For scenery, which need not take all of the machine.
    AtLeisure,
    /// One frame, for a clock.
    After(Duration),
}

/// What one finger did. The trembling of a finger that rests on the screen is left out.
#[derive(Message, Clone, Copy, Debug)]
pub struct FingerEvent {
    pub id: u64,
    /// In logical pixels.
    pub at: Vec2,
    pub action: FingerAction,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FingerAction {
    Landed,
    Dragged,
    /// Lifted, as a tap where it landed.
    Tapped,
    /// Lifted after a drag or a rest, or cancelled.
    Lifted,
}

/// What a gesture or a key means for the board.
#[derive(Message, Clone, Copy, Debug)]
pub enum Intent {
    Point(Pointing),
    /// A click, a tap or a key, on an awa or on nothing.
    Choose(Pointing),
}

/// Opens a dialog, whose answers are requests.
#[derive(Message, Clone, Debug)]
pub enum Question {
    /// What to do about work that is not saved.
    Unsaved,
    CloseStudy,
    Quit,
    /// Something else has changed the study's file.
    FileChanged(PathBuf),
    DeleteForGood(Vec<SavedGame>),
    DeleteWithoutRoom(Box<SavedGame>),
    /// Whether these games are the player's own.
    Import(Archive),
    ResetProgress,
}

/// One of the four keys. The fourth is Enter, which means what it always does.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeypadPressed {
    Previous,
    Next,
    Back,
}

/// Something to tell the player that is not about a move. Each `String` is a cause, in English.
#[derive(Message, Clone, Debug)]
pub enum Notice {
    Storage(Problem),
    Saved(PathBuf),
    SavedAmongGames,
    /// The browser may yet refuse it.
    DownloadOffered(PathBuf),
    /// After some work could not be.
    AllSaved,
    /// This many games.
    Imported(usize),
    NotOpened(String),
    /// A record that was opened although it contradicts itself.
    Doubtful(String),
    /// The cache of exact endings was damaged, or could not be written.
    Tables(String),
    NothingPasted,
    NotPasted(String),
    /// What was wrong with a page's address.
    Address(String),
    NoLink(String),
    NoSheet(String),
    NoFont,
    /// An earlier start did not finish at the chosen quality.
    QualityLowered,
    PictureSaved(PathBuf),
    PictureNotSaved(PathBuf, Cause),
    NoVoice(SpeechError),
    Refused(crate::live::Refusal),
    NotHosted(String),
    /// The folder with an event's games and standings.
    Exported(PathBuf),
}

impl Notice {
    pub fn about(record: &Record) -> Option<Self> {
        record.warning().map(|cause| Self::Doubtful(cause.into()))
    }
}
