//! The languages, and the messages of the selected one.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use fluent_bundle::{FluentArgs, FluentValue};

use super::catalogue::Catalogue;
use super::fonts::{self, FontSearch};
use super::sources::BUILT_IN;
use super::{ENGLISH, Font, Language, Sources};

/// What Amharic is listed as in a browser, until somebody wants it and its font is fetched.
const NAME_WITHOUT_FONT: &str = "Amharic";

/// Every language, and which one is selected.
pub struct Words {
    catalogues: Vec<Catalogue>,
    /// The catalogues that can be chosen: never none.
    offered: Vec<usize>,
    /// The selected catalogue, then its fallbacks.
    selected: Vec<usize>,
    system_languages: Vec<String>,
    fonts: Vec<Font>,
    /// The mistakes in files, then the fonts that are missing.
    warnings: Vec<String>,
    mistake_count: usize,
}

impl Words {
    /// The built-in languages, corrected and added to by each `<tag>.ftl` in these folders.
    pub fn load(folders: &[PathBuf]) -> Self {
        Self::from_sources(&Sources::new(folders))
    }

    /// The system's language is selected at first. Nothing fails: see [`Self::warnings`].
    pub fn from_sources(sources: &Sources) -> Self {
        let mut warnings = Vec::new();
        let files = sources.read(&mut warnings);
        let english = files.iter().find(|file| file.tag == ENGLISH);
        let english: BTreeMap<_, _> = english.iter().flat_map(|file| file.messages()).collect();

        let mut search = FontSearch::new(sources);
        let mut catalogues = Vec::new();
        let mut seen = BTreeSet::new();
        let tags = files.iter().map(|file| file.tag.as_str());
        for tag in tags.filter(|&tag| seen.insert(tag)) {
            let own: Vec<_> = files.iter().filter(|file| file.tag == tag).collect();
            let entries = own.iter().flat_map(|file| file.entries());
            let names: BTreeSet<_> = entries.map(|(name, _)| name).collect();
            warnings.extend(own.iter().flat_map(|file| file.mistakes(&english, &names)));
            let mut catalogue = Catalogue::new(tag, &own);
            catalogue.undrawable = search.cover(&catalogue.characters);
            if catalogue
                .undrawable
                .iter()
                .any(|&letter| fonts::can_fetch_font_for(letter))
            {
                catalogue.undrawable.clear();
                catalogue.language.name = NAME_WITHOUT_FONT.to_owned();
            }
            catalogues.push(catalogue);
        }

        let mistake_count = warnings.len();
        warnings.extend(catalogues.iter().filter_map(font_warning));
        let mut words = Self {
            catalogues,
            offered: Vec::new(),
            selected: Vec::new(),
            system_languages: sources.system_languages.clone(),
            fonts: search.found,
            warnings,
            mistake_count,
        };
        words.offered = words.drawable().collect();
        words.select(None);
        words
    }

    /// A message that has no variables.
    pub fn get(&self, key: &str) -> String {
        self.format(key, None)
    }

    /// A message that need not exist.
    pub fn find(&self, key: &str) -> Option<String> {
        Some(self.get(key)).filter(|text| text != key)
    }

    /// A message with its variables filled in.
    pub fn with(&self, key: &str, args: &[(&str, FluentValue)]) -> String {
        self.format(key, Some(&args.iter().cloned().collect()))
    }

    /// A message in each of the languages to choose from.
    pub fn in_every_language(&self, key: &str) -> impl Iterator<Item = String> {
        let said = move |&index: &usize| self.catalogues[index].format(key, None);
        self.offered
            .iter()
            .map(move |index| said(index).unwrap_or_else(|| self.get(key)))
    }

    /// The tag of the selected language.
    pub fn language(&self) -> &str {
        self.tag(self.selected[0])
    }

    /// The languages to choose from.
    pub fn languages(&self) -> impl Iterator<Item = &Language> {
        let language = |&index: &usize| &self.catalogues[index].language;
        self.offered.iter().map(language)
    }

    /// Selects `wanted` if it is offered, else the system's language, else the first one offered.
    pub fn select(&mut self, wanted: Option<&str>) {
        let system = self.system_languages.iter().map(String::as_str);
        let mut preferred = wanted.into_iter().chain(system);
        let chosen = preferred.find_map(|tag| self.nearest(tag, self.offered.iter().copied()));
        let chosen = chosen.unwrap_or(self.offered[0]);
        let exactly = |tag| self.drawable().find(|&index| self.tag(index) == tag);
        let fallbacks = [base(self.tag(chosen)), ENGLISH].map(exactly);
        let mut selected = vec![chosen];
        selected.extend(fallbacks.into_iter().flatten());
        selected.dedup();
        self.selected = selected;
    }

    /// Fails unless the language that was asked for is the selected one.
    pub fn check_selected(&self, wanted: &str) -> anyhow::Result<()> {
        let offered: Vec<&str> = self.languages().map(|language| &*language.tag).collect();
        anyhow::ensure!(
            base(self.language()).eq_ignore_ascii_case(base(wanted)),
            "the language {wanted:?} is not available: choose from {}. {}",
            offered.join(", "),
            self.warnings.join(" ")
        );
        Ok(())
    }

    /// Offers these languages, in this order. If none of them can be shown, it offers all.
    pub fn offer_only(&mut self, tags: &[String]) {
        let mut seen = BTreeSet::new();
        let known = tags
            .iter()
            .filter_map(|tag| self.nearest(tag, self.drawable()));
        self.offered = known.filter(|&index| seen.insert(index)).collect();
        if self.offered.is_empty() {
            self.offered = self.drawable().collect();
        }
        let current = self.language().to_owned();
        self.select(Some(&current));
    }

    /// Whether the selected language is one of our own translations, and not a curator's.
    pub fn is_model_made(&self) -> bool {
        let tag = base(self.language());
        tag != ENGLISH && BUILT_IN.iter().any(|(built_in, _)| *built_in == tag)
    }

    /// What the staff should know about the language files and fonts, in English.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// The fonts that the interface needs after its own.
    pub fn extra_fonts(&self) -> &[Font] {
        &self.fonts
    }

    /// The characters of `text` that no loaded font can draw.
    pub fn undrawable(&self, text: &str) -> Vec<char> {
        fonts::lacking(&self.fonts, text.chars().collect::<BTreeSet<_>>())
    }

    pub(super) fn mistakes(&self) -> &[String] {
        &self.warnings[..self.mistake_count]
    }

    pub(super) fn catalogues(&self) -> &[Catalogue] {
        &self.catalogues
    }

    /// The catalogue that best matches a tag, whether or not it can be drawn.
    pub(super) fn catalogue(&self, tag: &str) -> Option<&Catalogue> {
        let index = self.nearest(tag, 0..self.catalogues.len())?;
        Some(&self.catalogues[index])
    }

    fn format(&self, key: &str, args: Option<&FluentArgs>) -> String {
        let mut catalogues = self.selected.iter().map(|&index| &self.catalogues[index]);
        let text = catalogues.find_map(|catalogue| catalogue.format(key, args));
        text.unwrap_or_else(|| key.to_owned())
    }

    fn tag(&self, index: usize) -> &str {
        &self.catalogues[index].language.tag
    }

    /// English is kept whatever a correction has put in it, since it is every language's fallback.
    fn drawable(&self) -> impl Iterator<Item = usize> {
        (0..self.catalogues.len()).filter(|&index| {
            self.catalogues[index].undrawable.is_empty() || self.tag(index) == ENGLISH
        })
    }

    /// The catalogue with this tag, or else one for the same language in another region.
    fn nearest(&self, tag: &str, among: impl Iterator<Item = usize>) -> Option<usize> {
        let tag = tag.replace('_', "-");
        among
            .filter(|&index| base(self.tag(index)).eq_ignore_ascii_case(base(&tag)))
            .min_by_key(|&index| {
                let own = self.tag(index);
                (!own.eq_ignore_ascii_case(&tag), own.len())
            })
    }
}

/// A tag without its script or region.
fn base(tag: &str) -> &str {
    tag.split_once('-').map_or(tag, |(language, _)| language)
}

/// Why a language cannot be drawn, if it cannot, and how to mend that.
pub(super) fn font_warning(catalogue: &Catalogue) -> Option<String> {
    let &letter = catalogue.undrawable.first()?;
    let tag = &catalogue.language.tag;
    let outcome = match tag.as_str() {
        ENGLISH => "has boxes in it",
        _ => "is left out",
    };
    let font = match letter {
        _ if fonts::ETHIOPIC.contains(&letter) => {
            "an Ethiopic font such as Noto Sans Ethiopic (in Debian's package fonts-noto-core)"
        }
        _ => "a font for its script",
    };
    // The letter goes by its number, as this text too is drawn without that font.
    Some(format!(
        "the language `{tag}` {outcome}, because no font has its letter U+{:04X}; install {font}, \
         or put the font's file in a folder `fonts` beside the program",
        u32::from(letter)
    ))
}
