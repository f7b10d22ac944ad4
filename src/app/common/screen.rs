//! Which screen is up, and how much of it the interface takes.

use bevy::prelude::*;

use crate::game::Side;

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    /// The main menu, an event's lobby, or in the exhibit the visitor's choices.
    #[default]
    Title,
    Play,
    Watch,
    Study,
    Lesson,
    Discover,
    /// The exhibit with nobody at it.
    Attract,
    /// An event, for the whole room.
    BigScreen,
}

impl Screen {
    /// Whether the game on the board runs by itself, for onlookers.
    pub fn is_watched(self) -> bool {
        matches!(self, Self::Watch | Self::Attract | Self::BigScreen)
    }

    /// Whether a person makes moves here.
    pub fn is_played(self) -> bool {
        matches!(self, Self::Play | Self::Study | Self::Lesson)
    }
}

/// Exists only while a film is rendered, which has no use for controls.
#[derive(Resource, Debug)]
pub struct Filming {
    /// Where the director looks from, if that was asked for.
    pub side: Option<Side>,
}

/// What the interface covered in the last frame, so that input meant for it never reaches the
/// board. Written by `ui`.
#[derive(Resource, Debug, Default)]
pub struct InterfaceArea {
    /// In logical pixels.
    pub panels: Vec<Rect>,
    /// On a phone, what the interface has left for the board.
    pub free: Option<Rect>,
    /// A dialog is open, and takes all input.
    pub modal: bool,
    /// A control has the keyboard's focus.
    pub keyboard: bool,
    /// Letters are text, and no commands.
    pub typing: bool,
    /// The exhibit is at its start, with no dialog open.
    pub welcomes: bool,
}

impl InterfaceArea {
    pub fn hides(&self, point: Vec2) -> bool {
        self.modal || self.panels.iter().any(|panel| panel.contains(point))
    }
}
