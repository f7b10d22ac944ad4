//! Turns the text of `exhibit.toml` into a set-up, and names the line and cause of every mistake.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::ops::{Range, RangeInclusive};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use clap::ValueEnum;
use toml::{Spanned, Value};

use super::raw::{RawCard, RawExhibit, RawText};
use super::{CARD_IDS, Exhibit, Localised, OwnCard, Picture, picture};
use crate::engine::Level;
use crate::files::disk;
use crate::files::settings::language_tag;
use crate::files::toml_file::{self, Mistake};

const LANGUAGES_DIR: &str = "languages";
const IDLE_SECONDS: RangeInclusive<f64> = 1.0..=3600.0;
const COUNTDOWN_SECONDS: RangeInclusive<f64> = 1.0..=600.0;
/// The most characters, words and lines: what the screen holds and a standing visitor will read.
const VENUE: [usize; 3] = [120, 20, 3];
const TITLE: [usize; 3] = [120, 12, 3];
const CARD: [usize; 3] = [900, 75, 20];
/// A longer one makes a QR code too fine for a phone to read from a screen.
const WEB_ADDRESS_BYTES: usize = 200;
/// Amharic may be written with this between its words.
const ETHIOPIC_WORDSPACE: char = '፡';

/// The set-up, with a warning for each mistake and the default in its place.
pub(super) fn parse(text: &str, file: &Path) -> Exhibit {
    let mut checker = Checker {
        text,
        folder: file.parent().unwrap_or(file),
        mistakes: Vec::new(),
    };
    let raw = toml_file::parse(text).map_err(|mistake| checker.mistakes.push(mistake));
    let mut exhibit = checker.exhibit(raw.unwrap_or_default());
    checker.mistakes.sort_by_key(|mistake| mistake.line);
    let in_file = |mistake| format!("{}, {mistake}", file.display());
    exhibit.warnings = checker.mistakes.iter().map(in_file).collect();
    exhibit
}

/// Goes on after a mistake, so that the curator sees them all at once.
struct Checker<'a> {
    text: &'a str,
    /// What the file's paths start from.
    folder: &'a Path,
    mistakes: Vec<Mistake>,
}

impl Checker<'_> {
    fn exhibit(&mut self, raw: RawExhibit) -> Exhibit {
        let usual = Exhibit::default();
        let idle = self.number("idle_seconds", raw.idle_seconds, IDLE_SECONDS);
        let countdown = self.number(
            "countdown_seconds",
            raw.countdown_seconds,
            COUNTDOWN_SECONDS,
        );
        let volume = self.number("volume", raw.volume, 0.0..=1.0);
        let venue = raw.venue.filter(|venue| !venue.get_ref().trim().is_empty());
        let venue = venue.filter(|venue| self.fits(venue.span(), "venue", venue.get_ref(), VENUE));
        let own_ids = raw.cards.iter().filter_map(|card| card.id.as_ref());
        let own_ids = self.ids(own_ids, None);
        let card_order = raw.card_order.map(|order| self.card_order(&order, own_ids));
        Exhibit {
            card_order: card_order.unwrap_or_default(),
            web_address: (raw.web_address).and_then(|address| self.web_address(address)),
            venue: venue.map(Spanned::into_inner),
            languages: self.languages(raw.languages),
            idle: idle.map_or(usual.idle, Duration::from_secs_f64),
            countdown: countdown.map_or(usual.countdown, Duration::from_secs_f64),
            level: raw.level.and_then(|level| self.level(&level)),
            place: self.choice("setting", raw.setting).unwrap_or(usual.place),
            volume: volume.map_or(usual.volume, |volume| volume as f32),
            quality: self.choice("quality", raw.quality).unwrap_or(usual.quality),
            flat_table: raw.flat_table.unwrap_or(usual.flat_table),
            fullscreen: raw.fullscreen.unwrap_or(usual.fullscreen),
            lock_camera: raw.lock_camera.unwrap_or(usual.lock_camera),
            high_contrast: raw.high_contrast.unwrap_or(usual.high_contrast),
            four_keys: raw.four_keys.unwrap_or(usual.four_keys),
            low_controls: raw.low_controls.unwrap_or(usual.low_controls),
            languages_dir: (raw
                .languages_dir
                .and_then(|folder| self.languages_dir(&folder)))
            .or_else(|| Some(self.folder.join(LANGUAGES_DIR))),
            cards: raw
                .cards
                .into_iter()
                .filter_map(|card| self.card(card))
                .collect(),
            warnings: Vec::new(),
        }
    }

    fn number(
        &mut self,
        key: &str,
        raw: Option<Spanned<Value>>,
        range: RangeInclusive<f64>,
    ) -> Option<f64> {
        let span = raw.as_ref()?.span();
        let number = raw?.into_inner().try_into().ok();
        let number = number.filter(|number| range.contains(number));
        if number.is_none() {
            let (least, most) = range.into_inner();
            self.note(
                span,
                format!("{key} must be a number from {least} to {most}"),
            );
        }
        number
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

    fn level(&mut self, level: &Spanned<Value>) -> Option<Level> {
        let number = match level.get_ref() {
            Value::String(name) if name.eq_ignore_ascii_case("gentle") => return None,
            Value::String(digits) => digits.parse().ok(),
            Value::Integer(number) => u8::try_from(*number).ok().and_then(Level::new),
            _ => None,
        };
        if number.is_none() {
            let cause = "level must be \"gentle\", or a number from 1 to 5";
            self.note(level.span(), cause);
        }
        number
    }

    fn languages(&mut self, raw: Vec<Spanned<String>>) -> Vec<String> {
        let mut tags = Vec::new();
        for tag in raw {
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

    fn web_address(&mut self, raw: Spanned<String>) -> Option<String> {
        let address = raw.get_ref().trim();
        let place = ["https://", "http://"].map(|scheme| address.strip_prefix(scheme));
        let is_plain = |place: &str| {
            (1..=WEB_ADDRESS_BYTES).contains(&place.len())
                && !place.contains(|c: char| c.is_whitespace() || c.is_control() || c == '#')
        };
        if !place.into_iter().flatten().any(is_plain) {
            let cause = "web_address must begin with https:// or http://, and have no space or #";
            self.note(
                raw.span(),
                format!("{cause}, in at most {WEB_ADDRESS_BYTES} letters"),
            );
        } else if address.contains("showcase") && address.contains('?') {
            let cause = "web_address would open the exhibit on a visitor's phone; remove ?showcase";
            self.note(raw.span(), cause);
        } else {
            return Some(address.to_owned());
        }
        None
    }

    fn languages_dir(&mut self, raw: &Spanned<PathBuf>) -> Option<PathBuf> {
        let folder = self.path(raw)?;
        if !disk::is_folder(&folder) {
            let cause = format!("there is no folder {}; check the name", folder.display());
            self.note(raw.span(), cause);
        }
        Some(folder)
    }

    fn path(&mut self, raw: &Spanned<PathBuf>) -> Option<PathBuf> {
        // TOML takes the `\b` of "pictures\board.jpg" for a backspace.
        if raw.get_ref().to_string_lossy().contains(char::is_control) {
            self.note(
                raw.span(),
                "between double quotes, \\ begins an escape; write / in a path",
            );
            return None;
        }
        Some(self.folder.join(raw.get_ref()))
    }

    fn card_order(
        &mut self,
        order: &Spanned<Vec<Spanned<String>>>,
        own: Vec<String>,
    ) -> Vec<String> {
        if order.get_ref().is_empty() {
            self.note(
                order.span(),
                "card_order names no card; name one, or remove the line",
            );
        }
        let own = own
            .into_iter()
            .filter(|id| !CARD_IDS.contains(&id.as_str()));
        let known: Vec<_> = CARD_IDS.map(String::from).into_iter().chain(own).collect();
        self.ids(order.get_ref().iter(), Some(&known))
    }

    fn ids<'a>(
        &mut self,
        raw: impl Iterator<Item = &'a Spanned<String>>,
        known: Option<&[String]>,
    ) -> Vec<String> {
        let mut ids = Vec::new();
        for (id, span) in raw.map(|id| (card_id(id), id.span())) {
            if ids.contains(&id) {
                self.note(span, format!("the card {id:?} is named twice; remove one"));
            } else if let Some(known) = known.filter(|known| !known.contains(&id)) {
                let known = known.join(", ");
                self.note(span, format!("there is no card {id:?}; there are {known}"));
            } else {
                ids.push(id);
            }
        }
        ids
    }

    fn card(&mut self, card: RawCard) -> Option<OwnCard> {
        let title = self.words("title", card.title, TITLE);
        let text = self.words("text", card.text, CARD);
        Some(OwnCard {
            id: card.id.as_ref().map(card_id),
            picture: card.picture.and_then(|picture| self.picture(&picture)),
            title: title?,
            text: text?,
        })
    }

    fn words(&mut self, key: &str, raw: Spanned<RawText>, most: [usize; 3]) -> Option<Localised> {
        let span = raw.span();
        let texts = match raw.into_inner() {
            RawText::Plain(text) => {
                return self
                    .fits(span, key, &text, most)
                    .then_some(Localised::Plain(text));
            }
            RawText::ByLanguage(texts) => texts,
        };
        if texts.is_empty() {
            self.fits(span, key, "", most);
        }
        let checked = texts.into_iter().filter_map(|(tag, text)| {
            let fits = self.fits(text.span(), &format!("{key}.{tag}"), text.get_ref(), most);
            let tag = language_tag(&tag).map_err(|cause| self.note(text.span(), cause));
            fits.then_some((tag.ok()?, text.into_inner()))
        });
        let checked = BTreeMap::from_iter(checked);
        (!checked.is_empty()).then_some(Localised::ByLanguage(checked))
    }

    fn fits(&mut self, span: Range<usize>, key: &str, text: &str, most: [usize; 3]) -> bool {
        let words = text.split(|c: char| c.is_whitespace() || c == ETHIOPIC_WORDSPACE);
        let words = words.filter(|word| !word.is_empty()).count();
        let counts = [
            (text.chars().count(), "characters"),
            (words, "words"),
            (text.lines().count(), "lines"),
        ];
        let excess = counts
            .into_iter()
            .zip(most)
            .find(|((count, _), most)| count > most);
        if let Some(((count, unit), most)) = excess {
            self.note(
                span,
                format!("{key} has {count} {unit}; shorten it to {most}"),
            );
        } else if words == 0 {
            self.note(span, format!("{key} is empty; write one"));
        }
        words > 0 && excess.is_none()
    }

    fn picture(&mut self, raw: &Spanned<PathBuf>) -> Option<Arc<Picture>> {
        let file = self.path(raw)?;
        let picture = picture::read(&file).map_err(|cause| {
            let cause = format!("cannot show the picture {}: {cause}", file.display());
            self.note(raw.span(), cause);
        });
        picture.ok().flatten().map(Arc::new)
    }

    fn note(&mut self, span: Range<usize>, cause: impl Display) {
        self.mistakes.push(Mistake::at(self.text, span, cause));
    }
}

fn card_id(raw: &Spanned<String>) -> String {
    raw.get_ref().trim().to_lowercase()
}
