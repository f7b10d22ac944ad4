//! What a player has chosen, as it is kept in `settings.toml`.

use serde::{Deserialize, Serialize};

use crate::game::{Format, Rules};

/// The place in which the board stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Setting {
    /// A walled town's square in late-afternoon light.
    #[default]
    Mora,
    /// Under the eave of a house, in the rain.
    Veranda,
}

/// How richly the scene is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Quality {
    /// Chosen from the graphics adapter, and lowered when frames are slow.
    #[default]
    Auto,
    Low,
    Medium,
    High,
}

/// How fast moves are shown in play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
    Fastest,
}

/// Everything that lasts from one run to the next, apart from games.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "gui", derive(bevy::prelude::Resource))]
#[serde(default)]
pub struct Settings {
    /// A language tag such as `de`. Without one, the system's language is used.
    pub language: Option<String>,
    pub setting: Setting,
    pub quality: Quality,
    pub fullscreen: bool,
    pub speed: Speed,
    pub reduced_motion: bool,
    /// Whether pointing at an awa shows what its move would do.
    pub preview: bool,
    /// Whether the view turns to the player to move when two people play.
    pub turn_view: bool,
    /// From 1 to 2.
    pub text_scale: f32,
    /// The seeds' volume, from 0 to 1.
    pub volume: f32,
    /// The wind's and the rain's volume, from 0 to 1.
    pub ambience: f32,
    pub muted: bool,
    /// What the last new game was set to.
    pub level: u8,
    pub rules: Rules,
    pub format: Format,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            setting: Setting::default(),
            quality: Quality::default(),
            fullscreen: false,
            speed: Speed::default(),
            reduced_motion: false,
            preview: true,
            turn_view: false,
            text_scale: 1.0,
            volume: 0.8,
            ambience: 0.5,
            muted: false,
            level: 2,
            rules: Rules::default(),
            format: Format::default(),
        }
    }
}
