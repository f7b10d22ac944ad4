//! What is stored, and what is read.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::files::print::Paper;
use crate::files::progress::{Change, Progress};
use crate::files::settings::Settings;
use crate::files::storage::{Archive, GameState, SavedGame};

/// The game that is being played, as it now stands.
#[derive(Message, Clone, Debug)]
pub struct SaveRequested(pub Box<GameState>);

#[derive(Message, Clone, Debug)]
pub enum SettingsRequested {
    Replace(Box<Settings>),
    ToggleMute,
    ToggleFullscreen,
    ToggleSpeech,
    /// In a browser, a language's font has been fetched, or could not be.
    ReloadWords,
}

#[derive(Message, Clone, Debug)]
pub struct ProgressMade(pub Change);

/// The file's progress, with what other windows have added.
#[derive(Message, Clone, Debug)]
pub struct ProgressRead(pub Box<Progress>);

#[derive(Message, Clone, Debug)]
pub enum FileRequested {
    Open(PathBuf),
    SaveAs(PathBuf),
    ListGames,
    /// A saved game, which can be brought back.
    Delete(Box<SavedGame>),
    BringBack(PathBuf),
    DeleteForGood(Vec<SavedGame>),
    DownloadAll,
    Import {
        archive: Archive,
        is_own: bool,
    },
    /// Tries again to write what is not saved.
    Retry,
    /// The sheet for a class, as a browser's download.
    Sheet(Paper),
}

/// Ends the program, unless that would lose work. Then the player is asked.
#[derive(Message, Clone, Copy, Debug)]
pub struct QuitRequested;

/// The staff want the exhibit's counts, as a browser's download.
#[derive(Message, Clone, Copy, Debug)]
pub struct CountsRequested;

/// Asks for a picture of the window to be saved.
#[derive(Message, Clone, Copy, Debug)]
pub struct PictureRequested;
