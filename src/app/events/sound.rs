//! What is heard: the seeds, and the narration.

use bevy::prelude::*;

/// Asks for something to be read out.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum NarrationRequested {
    OwnRow,
    OtherRow,
    /// And whose turn it is.
    Score,
    /// The dialog or the screen, from its top.
    Page,
    /// What was last said.
    Again,
}

/// A piece of the narration, in the player's language.
#[derive(Message, Clone, Debug, PartialEq, Eq)]
pub enum Sentence {
    Told(String),
    /// The name of what has the focus, which a screen reader says by itself.
    Focus(String),
}

/// Breaks off whatever the voice is saying, for these sentences or for silence.
#[derive(Message, Clone, Debug)]
pub struct SpeechRequested(pub Vec<String>);

/// Why the narration cannot be spoken as asked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SpeechError {
    NotInstalled,
    NoBrowserVoice,
    NoVoiceForLanguage,
    /// The program would not run, or ended with this complaint.
    Failed(String),
}

impl SpeechError {
    /// In English, as that is the voice that says it.
    pub const FALLBACK_NOTICE: &str =
        "There is no voice for this language, so the English voice will do its best.";
}

/// A sound to be played now.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct Cue {
    pub sound: Sound,
    /// From 0 for a touch to 1 for a full drop.
    pub force: f32,
    /// Where the plank is struck, from 0 at one end to 1 at the other.
    pub place: f32,
    /// From -1 on the left to 1 on the right.
    pub pan: f32,
}

impl Cue {
    pub const TURN: Self = Self {
        sound: Sound::Turn,
        force: 1.0,
        place: 0.5,
        pan: 0.0,
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    SeedOnWood,
    SeedOnSeed,
    Scoop,
    /// A pair is taken, after so many others in the same move.
    Capture {
        earlier: u8,
    },
    Refusal,
    /// In a live game, the wait is over.
    Turn,
}
