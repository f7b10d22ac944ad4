//! What a curator has chosen.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use super::Picture;
use crate::engine::Level;
use crate::files::settings::{Place, Quality};

/// The ids of the built-in cards, in their usual order.
pub const CARD_IDS: [&str; 9] = [
    "game",
    "board",
    "map",
    "konso",
    "mora",
    "terraces",
    "rain",
    "recorded",
    "relatives",
];

/// The set-up of an exhibit, as `exhibit.toml` gives it.
#[derive(Clone, Debug, PartialEq)]
pub struct Exhibit {
    pub venue: Option<String>,
    /// Where the browser game is, for the QR code that takes a visitor's game home.
    pub web_address: Option<String>,
    /// The languages that the public sees, the default first. Empty means all, the system's first.
    pub languages: Vec<String>,
    /// How long without input before the countdown appears.
    pub idle: Duration,
    /// How long the countdown runs before everything resets.
    pub countdown: Duration,
    /// The computer's level, or `None` for the exhibit's own gentle opponent.
    pub level: Option<Level>,
    pub place: Place,
    /// From 0 to 1.
    pub volume: f32,
    pub quality: Quality,
    /// Whether the screen lies flat, so that North's text is turned round.
    pub flat_table: bool,
    pub fullscreen: bool,
    /// Whether visitors cannot move the camera.
    pub lock_camera: bool,
    /// These three are what each visitor finds, and may change.
    pub high_contrast: bool,
    pub four_keys: bool,
    pub low_controls: bool,
    /// The folder of the curator's language files, which need not exist.
    pub languages_dir: Option<PathBuf>,
    pub cards: Vec<OwnCard>,
    /// The ids of the cards to show, in order. Empty means all.
    pub card_order: Vec<String>,
    /// What the staff should be told about the set-up, in English.
    pub warnings: Vec<String>,
}

impl Default for Exhibit {
    fn default() -> Self {
        Self {
            venue: None,
            web_address: None,
            languages: Vec::new(),
            idle: Duration::from_secs(60),
            countdown: Duration::from_secs(30),
            level: None,
            place: Place::default(),
            volume: 0.6,
            quality: Quality::default(),
            flat_table: false,
            fullscreen: true,
            lock_camera: false,
            high_contrast: false,
            four_keys: false,
            low_controls: false,
            languages_dir: None,
            cards: Vec::new(),
            card_order: Vec::new(),
            warnings: Vec::new(),
        }
    }
}

/// A card that the curator wrote.
#[derive(Clone, Debug, PartialEq)]
pub struct OwnCard {
    /// With a built-in card's id, it takes that card's place.
    pub id: Option<String>,
    pub title: Localised,
    pub text: Localised,
    pub picture: Option<Arc<Picture>>,
}

/// A text that is the same in every language, or one for each.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Localised {
    Plain(String),
    ByLanguage(BTreeMap<String, String>),
}

impl Localised {
    /// The text in `language`, or else in another region's form of it, in English, or in any.
    pub fn get(&self, language: &str) -> &str {
        let texts = match self {
            Self::Plain(text) => return text,
            Self::ByLanguage(texts) => texts,
        };
        let base = |tag: &str| tag.split('-').next().map(str::to_ascii_lowercase);
        let nearest = texts.iter().min_by_key(|(tag, _)| {
            let is_other = !tag.eq_ignore_ascii_case(language);
            (
                is_other,
                base(tag) != base(language),
                base(tag) != base("en"),
            )
        });
        nearest.map_or("", |(_, text)| text)
    }
}

impl From<&str> for Localised {
    fn from(text: &str) -> Self {
        Self::Plain(text.to_owned())
    }
}
