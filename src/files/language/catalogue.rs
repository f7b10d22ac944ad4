//! One language: its files, of which later ones override earlier ones.

use std::collections::BTreeSet;
use std::sync::Arc;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use unic_langid::LanguageIdentifier;

use super::LanguageFile;

const NAME_KEY: &str = "language-name";

type Bundle = FluentBundle<Arc<FluentResource>>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Language {
    pub tag: String,
    /// What its own speakers call it.
    pub name: String,
}

pub(super) struct Catalogue {
    pub language: Language,
    pub characters: BTreeSet<char>,
    pub messages: BTreeSet<String>,
    /// The characters for which no font was found.
    pub undrawable: Vec<char>,
    /// All the files, then all but the last, and so on: so a faulty override falls back to the original.
    layers: Vec<Bundle>,
}

impl Catalogue {
    /// From the language's files, in rising order of precedence.
    pub fn new(tag: &str, files: &[&LanguageFile]) -> Self {
        let layers = (1..=files.len()).rev();
        let entries = files.iter().flat_map(|file| file.entries());
        let mut catalogue = Self {
            language: Language {
                tag: tag.to_owned(),
                name: tag.to_owned(),
            },
            characters: entries.flat_map(|(_, entry)| entry.characters).collect(),
            messages: (files.iter().flat_map(|file| file.messages()))
                .map(|(key, _)| key.to_owned())
                .collect(),
            undrawable: Vec::new(),
            layers: layers.map(|count| bundle(tag, &files[..count])).collect(),
        };
        if let Some(name) = catalogue.format(NAME_KEY, None) {
            catalogue.language.name = name;
        }
        catalogue
    }

    /// The message from the topmost layer in which it can be filled in.
    pub fn format(&self, key: &str, args: Option<&FluentArgs>) -> Option<String> {
        self.layers.iter().find_map(|bundle| {
            let pattern = bundle.get_message(key)?.value()?;
            let mut errors = Vec::new();
            let text = bundle.format_pattern(pattern, args, &mut errors);
            errors.is_empty().then(|| text.into_owned())
        })
    }
}

fn bundle(tag: &str, files: &[&LanguageFile]) -> Bundle {
    let locale: LanguageIdentifier = tag.parse().unwrap_or_default();
    let mut bundle = Bundle::new_concurrent(vec![locale]);
    // The marks that isolate a variable's direction of writing would be drawn as boxes.
    bundle.set_use_isolating(false);
    bundle.add_builtins().expect("the bundle is empty");
    for file in files {
        bundle.add_resource_overriding(Arc::clone(&file.resource));
    }
    bundle
}
