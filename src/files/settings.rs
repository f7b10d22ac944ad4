//! What a player has chosen, as it is kept in `settings.toml`.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use super::toml_file::{self, Mistake};
use crate::engine::Level;
use crate::game::{Format, Rules};

/// The place in which the board stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Place {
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
#[serde(default)]
pub struct Settings {
    /// A language tag such as `de`. Without one, the system's language is used.
    #[serde(deserialize_with = "well_formed_tag")]
    pub language: Option<String>,
    #[serde(rename = "setting")]
    pub place: Place,
    pub quality: Quality,
    pub fullscreen: bool,
    pub speed: Speed,
    pub reduced_motion: bool,
    /// Whether pointing at an awa shows what its move would do.
    pub preview: bool,
    /// Whether the view turns to the player to move when two people play.
    pub turn_view: bool,
    /// Whether a hand sows. Without one, a ring marks the seeds in the air.
    pub hand: bool,
    /// Whether the seat looks down on the board, in place of out over it.
    pub steep_view: bool,
    /// From 1 to 2.
    pub text_scale: f32,
    /// The seeds' volume, from 0 to 1.
    pub volume: f32,
    /// The wind's and the rain's volume, from 0 to 1.
    pub ambience: f32,
    pub muted: bool,
    /// Whether the system's voice speaks the narration.
    pub speech: bool,
    pub high_contrast: bool,
    /// Whether the arrows go round all that can be chosen, as a keypad's Previous and Next.
    pub four_keys: bool,
    /// Whether every control is in the lower half of the screen. Only the exhibit has this.
    #[serde(skip)]
    pub low_controls: bool,
    /// What records call the player, and the person whom they play. Either may be empty.
    pub name: String,
    pub friend: String,
    /// The desktop's server for live games, as it was typed. It may be empty.
    pub server: String,
    /// The interface whose address an event's big screen shows. If empty or absent, the likeliest.
    pub network: String,
    /// What the last new game was set to.
    #[serde(deserialize_with = "nearest_level")]
    pub level: Level,
    /// Whether the sparring partner plays, in place of that level.
    pub sparring: bool,
    pub rules: Rules,
    pub format: Format,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            place: Place::default(),
            quality: Quality::default(),
            fullscreen: false,
            speed: Speed::default(),
            reduced_motion: false,
            preview: true,
            turn_view: false,
            hand: true,
            steep_view: false,
            text_scale: 1.0,
            volume: 0.8,
            ambience: 0.5,
            muted: false,
            speech: false,
            high_contrast: false,
            four_keys: false,
            low_controls: false,
            name: String::new(),
            friend: String::new(),
            server: String::new(),
            network: String::new(),
            level: Level::default(),
            sparring: false,
            rules: Rules::default(),
            // A first game is a short one.
            format: Format::Short,
        }
    }
}

impl Settings {
    /// Reads `settings.toml`. A missing key has its default, and a number is brought into range.
    pub fn from_toml(text: &str) -> Result<Self, Mistake> {
        let mut settings: Self = toml_file::parse(text)?;
        let usual = Self::default();
        for (value, usual, least, most) in [
            (&mut settings.text_scale, usual.text_scale, 1.0, 2.0),
            (&mut settings.volume, usual.volume, 0.0, 1.0),
            (&mut settings.ambience, usual.ambience, 0.0, 1.0),
        ] {
            *value = if value.is_nan() {
                usual
            } else {
                value.clamp(least, most)
            };
        }
        Ok(settings)
    }

    /// The keys of `settings.toml` that differ from `before`, with their new values.
    pub(super) fn changes_since(&self, before: &Self) -> toml::Table {
        let [mut changes, before] = [self, before].map(|settings| {
            let mut table: toml::Table = settings.to_toml().parse().expect("it is TOML");
            // TOML has no null, and an empty tag reads as none.
            table.entry("language").or_insert("".into());
            table
        });
        changes.retain(|key, value| before.get(key) != Some(value));
        changes
    }

    /// The text of `settings.toml`.
    pub fn to_toml(&self) -> String {
        toml_file::write(self)
    }
}

fn nearest_level<'de, D: Deserializer<'de>>(value: D) -> Result<Level, D::Error> {
    let number = i64::deserialize(value)?.clamp(1, Level::TOP.number().into());
    Level::try_from(number as u8).map_err(D::Error::custom)
}

fn well_formed_tag<'de, D: Deserializer<'de>>(value: D) -> Result<Option<String>, D::Error> {
    let text = Some(String::deserialize(value)?).filter(|text| !text.is_empty());
    text.map(|text| language_tag(&text).map_err(D::Error::custom))
        .transpose()
}

/// A language tag in its usual spelling, such as `de` or `pt-BR`.
pub fn language_tag(text: &str) -> Result<String, String> {
    let spell = |(index, part): (usize, &str)| {
        let is_word = part.bytes().all(|byte| byte.is_ascii_alphabetic());
        let is_code = part.bytes().all(|byte| byte.is_ascii_alphanumeric());
        match (index, part.len()) {
            (0, 2..=3) if is_word => Some(part.to_lowercase()),
            (1.., 2) if is_word => Some(part.to_uppercase()),
            (1.., 3..=8) if is_code => Some(part.to_owned()),
            _ => None,
        }
    };
    let parts: Option<Vec<_>> = text
        .trim()
        .split(['-', '_'])
        .enumerate()
        .map(spell)
        .collect();
    parts
        .map(|parts| parts.join("-"))
        .ok_or_else(|| format!("{text:?} is not a language tag; use one such as en, de or am"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn settings_out_of_range_are_clamped() {
        let text = "level = 300\nvolume = -2\nambience = nan\ntext_scale = 9.5\nunheard_of = 1";
        let expected = Settings {
            volume: 0.0,
            text_scale: 2.0,
            level: Level::TOP,
            ..Settings::default()
        };
        assert_eq!(Settings::from_toml(text), Ok(expected));
    }

    #[test]
    fn a_language_tag_gets_its_usual_spelling() {
        assert_eq!(language_tag(" PT_br").as_deref(), Ok("pt-BR"));
        let language = |text| Settings::from_toml(text).map(|settings| settings.language);
        assert_eq!(language("language = 'DE'"), Ok(Some("de".to_owned())));
        assert!(language("language = 'de.'").is_err());
        assert!(
            ["German", "../x", "d", ""]
                .iter()
                .all(|text| language_tag(text).is_err())
        );
    }
}
