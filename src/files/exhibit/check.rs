//! Finds and reads `exhibit.toml`, and names the line and cause of every mistake in it.

use std::fmt::Display;
use std::ops::{Range, RangeInclusive};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{anyhow, bail};
use clap::ValueEnum;
use toml::{Spanned, Value};

use super::written::{Written, WrittenCard, WrittenText};
use super::{Exhibit, Localised, OwnCard, Picture, picture};
use crate::files::settings::{LEVELS, language_tag};
use crate::files::text_file::{plain_cause, read_text};
use crate::files::toml_file::{self, Mistake};

const FILE: &str = "exhibit.toml";
const LANGUAGES_DIR: &str = "languages";
const IDLE_SECONDS: RangeInclusive<f64> = 1.0..=3600.0;
const COUNTDOWN_SECONDS: RangeInclusive<f64> = 1.0..=600.0;
/// What a standing visitor will read.
const CARD_WORDS: usize = 75;
const TITLE_WORDS: usize = 12;
/// Amharic may be written with this between its words.
const ETHIOPIC_WORDSPACE: char = '፡';

impl Exhibit {
    /// The `exhibit.toml` in the data folder, or else the one beside the program.
    pub fn find(data_dir: Option<&Path>) -> Option<PathBuf> {
        let program = std::env::current_exe().ok();
        let folders = [data_dir, program.as_deref().and_then(Path::parent)];
        let mut files = folders
            .into_iter()
            .flatten()
            .map(|folder| folder.join(FILE));
        files.find(|file| file.exists())
    }

    /// Reads a set-up and its pictures. An error has one line for each mistake.
    pub fn read(file: &Path) -> anyhow::Result<Self> {
        let name = file.display();
        let text = read_text(file)
            .map_err(|error| anyhow!("cannot read {name}: {}", plain_cause(&error)))?;
        let written = toml_file::parse(&text).map_err(|mistake| anyhow!("{name}, {mistake}"))?;
        let mut checker = Checker {
            text: &text,
            folder: file.parent().unwrap_or(file),
            mistakes: Vec::new(),
        };
        let exhibit = checker.exhibit(written);
        if !checker.mistakes.is_empty() {
            checker.mistakes.sort_by_key(|mistake| mistake.line);
            let lines = checker.mistakes.iter();
            let lines: Vec<_> = lines.map(|mistake| format!("{name}, {mistake}")).collect();
            bail!(lines.join("\n"));
        }
        Ok(exhibit)
    }
}

/// Goes on after a mistake, so that the curator sees them all at once.
struct Checker<'a> {
    text: &'a str,
    /// What the file's paths start from.
    folder: &'a Path,
    mistakes: Vec<Mistake>,
}

impl Checker<'_> {
    fn exhibit(&mut self, written: Written) -> Exhibit {
        let usual = Exhibit::default();
        let idle = self.number("idle_seconds", written.idle_seconds, IDLE_SECONDS);
        let countdown = self.number(
            "countdown_seconds",
            written.countdown_seconds,
            COUNTDOWN_SECONDS,
        );
        let volume = self.number("volume", written.volume, 0.0..=1.0);
        Exhibit {
            venue: written.venue.filter(|venue| !venue.trim().is_empty()),
            languages: self.languages(written.languages),
            idle: idle.map_or(usual.idle, Duration::from_secs_f64),
            countdown: countdown.map_or(usual.countdown, Duration::from_secs_f64),
            level: written.level.and_then(|level| self.level(&level)),
            place: self
                .choice("setting", written.setting)
                .unwrap_or(usual.place),
            volume: volume.map_or(usual.volume, |volume| volume as f32),
            quality: self
                .choice("quality", written.quality)
                .unwrap_or(usual.quality),
            flat_table: written.flat_table.unwrap_or(usual.flat_table),
            fullscreen: written.fullscreen.unwrap_or(usual.fullscreen),
            languages_dir: Some(self.languages_dir(written.languages_dir)),
            cards: written
                .cards
                .into_iter()
                .map(|card| self.card(card))
                .collect(),
            warnings: Vec::new(),
        }
    }

    fn number(
        &mut self,
        key: &str,
        number: Option<Spanned<f64>>,
        range: RangeInclusive<f64>,
    ) -> Option<f64> {
        let number = number?;
        let value = *number.get_ref();
        if range.contains(&value) {
            return Some(value);
        }
        let (least, most) = range.into_inner();
        let cause = format!("{key} is {value}, and must be from {least} to {most}");
        self.note(number.span(), cause);
        None
    }

    fn choice<T: ValueEnum>(&mut self, key: &str, name: Option<Spanned<String>>) -> Option<T> {
        let name = name?;
        let choice = T::from_str(name.get_ref().trim(), true).ok();
        if choice.is_none() {
            let values = T::value_variants().iter().filter_map(T::to_possible_value);
            let known: Vec<_> = values.map(|value| value.get_name().to_owned()).collect();
            let cause = format!("{key} must be one of {}", known.join(", "));
            self.note(name.span(), cause);
        }
        choice
    }

    fn level(&mut self, level: &Spanned<Value>) -> Option<u8> {
        let number = match level.get_ref() {
            Value::String(name) if name.eq_ignore_ascii_case("gentle") => return None,
            Value::String(digits) => digits.parse().ok(),
            Value::Integer(number) => u8::try_from(*number).ok(),
            _ => None,
        };
        let number = number.filter(|number| LEVELS.contains(number));
        if number.is_none() {
            let cause = "level must be \"gentle\", or a number from 1 to 5";
            self.note(level.span(), cause);
        }
        number
    }

    fn languages(&mut self, written: Vec<Spanned<String>>) -> Vec<String> {
        let mut tags = Vec::new();
        for tag in written {
            match language_tag(tag.get_ref()) {
                Ok(same) if tags.contains(&same) => {
                    self.note(tag.span(), format!("{same} is listed twice; remove one"));
                }
                Ok(tag) => tags.push(tag),
                Err(cause) => self.note(tag.span(), cause),
            }
        }
        tags
    }

    fn languages_dir(&mut self, written: Option<Spanned<PathBuf>>) -> PathBuf {
        let Some(written) = written else {
            return self.folder.join(LANGUAGES_DIR);
        };
        let folder = self.folder.join(written.get_ref());
        if !folder.is_dir() {
            let cause = format!("there is no folder {}; check the name", folder.display());
            self.note(written.span(), cause);
        }
        folder
    }

    fn card(&mut self, card: WrittenCard) -> OwnCard {
        OwnCard {
            title: self.words("title", card.title, TITLE_WORDS),
            text: self.words("text", card.text, CARD_WORDS),
            picture: card.picture.and_then(|picture| self.picture(&picture)),
        }
    }

    fn words(&mut self, key: &str, written: Spanned<WrittenText>, most: usize) -> Localised {
        let span = written.span();
        let texts = match written.into_inner() {
            WrittenText::Plain(text) => {
                self.count_words(span, key, &text, most);
                return Localised::Plain(text);
            }
            WrittenText::ByLanguage(texts) => texts,
        };
        if texts.is_empty() {
            self.count_words(span, key, "", most);
        }
        let checked = texts.into_iter().filter_map(|(tag, text)| {
            self.count_words(text.span(), &format!("{key}.{tag}"), text.get_ref(), most);
            let tag = language_tag(&tag).map_err(|cause| self.note(text.span(), cause));
            Some((tag.ok()?, text.into_inner()))
        });
        Localised::ByLanguage(checked.collect())
    }

    fn count_words(&mut self, span: Range<usize>, key: &str, text: &str, most: usize) {
        let words = text.split(|c: char| c.is_whitespace() || c == ETHIOPIC_WORDSPACE);
        let count = words.filter(|word| !word.is_empty()).count();
        if count == 0 {
            self.note(span, format!("this card's {key} is empty; write one"));
        } else if count > most {
            self.note(
                span,
                format!("this card's {key} has {count} words; shorten it to {most}"),
            );
        }
    }

    fn picture(&mut self, written: &Spanned<PathBuf>) -> Option<Arc<Picture>> {
        let file = self.folder.join(written.get_ref());
        let picture = picture::read(&file).map_err(|cause| {
            let cause = format!("cannot show the picture {}: {cause}", file.display());
            self.note(written.span(), cause);
        });
        picture.ok().flatten().map(Arc::new)
    }

    fn note(&mut self, span: Range<usize>, cause: impl Display) {
        self.mistakes.push(Mistake::at(self.text, span, cause));
    }
}
