//! The languages' part of `showcase --check`.

use std::path::Path;

use anyhow::ensure;

use super::words::font_warning;
use super::{ENGLISH, Words, folders};
use crate::files::exhibit::Exhibit;

/// Fails on a mistake in a language file or on an unknown language. Otherwise gives warnings.
pub fn check_languages(exhibit: &Exhibit, data_dir: Option<&Path>) -> anyhow::Result<Vec<String>> {
    let mut words = Words::load(&folders(data_dir, exhibit.languages_dir.as_deref()));
    let mut mistakes = words.mistakes().to_vec();
    let mut warnings = Vec::new();
    let all = words.catalogues();
    if exhibit.languages.is_empty() {
        warnings.extend(all.iter().filter_map(font_warning));
    }
    for tag in &exhibit.languages {
        if let Some(catalogue) = words.catalogue(tag) {
            warnings.extend(font_warning(catalogue));
        } else {
            let known: Vec<_> = all.iter().map(|it| it.language.tag.as_str()).collect();
            mistakes.push(format!(
                "`languages` names `{tag}`, and there is no such language; choose from {}, or add \
                 a file {tag}.ftl to the languages folder",
                known.join(", ")
            ));
        }
    }
    ensure!(mistakes.is_empty(), "{}", mistakes.join("\n"));
    words.offer_only(&exhibit.languages);
    warnings.extend(unfinished_languages(&words));
    warnings.extend(undrawable_cards(exhibit, &words));
    Ok(warnings)
}

/// A warning for each language that would be partly English.
fn unfinished_languages(words: &Words) -> impl Iterator<Item = String> {
    words.languages().filter_map(|language| {
        let tag = &language.tag;
        let all = &words.catalogue(ENGLISH)?.messages;
        let (own, base) = (words.catalogue(tag)?, words.catalogue(tag.split('-').next()?)?);
        let has = |key: &&String| own.messages.contains(*key) || base.messages.contains(*key);
        let (given, wanted) = (all.iter().filter(has).count(), all.len());
        (given < wanted).then(|| {
            let missing = wanted - given;
            format!("the language `{tag}` has {given} of {wanted} sentences; the other {missing} will be in English")
        })
    })
}

/// A warning for each of the curator's cards that would have boxes in it.
fn undrawable_cards(exhibit: &Exhibit, words: &Words) -> impl Iterator<Item = String> {
    exhibit.cards.iter().zip(1..).filter_map(|(card, number)| {
        let texts = words
            .languages()
            .flat_map(|language| [&card.title, &card.text].map(|text| text.get(&language.tag)));
        let lacking = words.undrawable(&texts.collect::<String>());
        let letter = lacking.into_iter().find(|c| c.is_alphabetic())?;
        Some(format!(
            "card {number} has the letter {letter}, which none of the languages' fonts can draw; \
             add a language in that script, or write the word another way"
        ))
    })
}
