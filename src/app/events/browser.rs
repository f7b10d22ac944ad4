//! The clipboard, and the page around the game.

use bevy::prelude::*;

use crate::launch::Bookmark;

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClipboardRequested {
    Copy,
    /// Only a browser knows an address to link to.
    CopyLink,
    Paste,
}

/// Asks the page that the game is in. On a desktop, nothing listens.
#[derive(Message, Clone, Debug, PartialEq, Eq)]
pub enum BrowserRequested {
    Copy(String),
    /// A whole link, or a fragment for the page's address.
    CopyLink(String),
    Paste,
    PickFile,
    /// As JSON, from which the page makes elements for a screen reader.
    AccessibilityTree(String),
    /// As JSON, from which the page makes its own text fields.
    TextFields(String),
    /// Whether a phone's Back has a dialog to close.
    DialogIsOpen(bool),
    /// Whether closing the tab would lose work.
    AskBeforeClosing(bool),
    /// What a reload is to come back to.
    Bookmark(Bookmark),
    HideLoadingScreen,
    /// How a hidden tab, which has no frames, is to tell its player of their turn: its title, and
    /// the volume in hundredths.
    TurnCall(String, u8),
}

/// What a request to copy has put on the clipboard.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Copied {
    Game,
    Link,
    Nothing,
}

/// The clipboard's text.
#[derive(Message, Clone, Debug)]
pub struct Pasted(pub String);

/// What one of the page's own text fields now holds.
#[derive(Message, Clone, Debug, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Typed {
    pub field: String,
    pub text: String,
    /// The player has left the field.
    pub is_done: bool,
}
