//! The keys of `exhibit.toml`.

use std::collections::BTreeMap;
use std::fmt;
use std::path::PathBuf;

use serde::de::value::MapAccessDeserializer;
use serde::de::{IgnoredAny, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use toml::{Spanned, Value};

/// The file as it is written, with the place of each value that needs checking.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RawExhibit {
    #[serde(rename = "version")]
    _version: Option<IgnoredAny>,
    pub venue: Option<Spanned<String>>,
    pub web_address: Option<Spanned<String>>,
    #[serde(default)]
    pub languages: Vec<Spanned<String>>,
    pub idle_seconds: Option<Spanned<Value>>,
    pub countdown_seconds: Option<Spanned<Value>>,
    pub level: Option<Spanned<Value>>,
    pub setting: Option<Spanned<String>>,
    pub volume: Option<Spanned<Value>>,
    pub quality: Option<Spanned<String>>,
    pub flat_table: Option<bool>,
    pub fullscreen: Option<bool>,
    pub lock_camera: Option<bool>,
    pub high_contrast: Option<bool>,
    pub four_keys: Option<bool>,
    pub low_controls: Option<bool>,
    pub languages_dir: Option<Spanned<PathBuf>>,
    pub card_order: Option<Spanned<Vec<Spanned<String>>>>,
    #[serde(default)]
    pub cards: Vec<RawCard>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RawCard {
    pub id: Option<Spanned<String>>,
    pub title: Spanned<RawText>,
    pub text: Spanned<RawText>,
    pub picture: Option<Spanned<PathBuf>>,
}

pub enum RawText {
    Plain(String),
    ByLanguage(BTreeMap<String, Spanned<String>>),
}

/// By hand, because an untagged enum forgets on which line each language's text stands.
impl<'de> Deserialize<'de> for RawText {
    fn deserialize<D: Deserializer<'de>>(value: D) -> Result<Self, D::Error> {
        value.deserialize_any(TextVisitor)
    }
}

struct TextVisitor;

impl<'de> Visitor<'de> for TextVisitor {
    type Value = RawText;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a text in quotes, or one for each language")
    }

    fn visit_str<E>(self, text: &str) -> Result<RawText, E> {
        Ok(RawText::Plain(text.to_owned()))
    }

    fn visit_map<M: MapAccess<'de>>(self, texts: M) -> Result<RawText, M::Error> {
        BTreeMap::deserialize(MapAccessDeserializer::new(texts)).map(RawText::ByLanguage)
    }
}
