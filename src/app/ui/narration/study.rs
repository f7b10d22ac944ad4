//! What there is to say on the study board: comments, values, threats and the review.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::app::animation::Shown;
use crate::app::common::pointing::{Device, Pointing};
use crate::app::events::Sentence;
use crate::app::modes::study::{GameReview, Retry, Study, Valuation};
use crate::app::rules::CurrentGame;
use crate::app::ui::{captions, explanation_captions, study_captions};
use crate::files::language::Words;
use crate::launch::StudyTab;

#[derive(SystemParam)]
pub(super) struct Studied<'w> {
    words: Res<'w, Words>,
    current: Res<'w, CurrentGame>,
    study: Res<'w, Study>,
    valuation: Res<'w, Valuation>,
    review: Res<'w, GameReview>,
    retry: Res<'w, Retry>,
    pointing: Res<'w, Pointing>,
}

impl Studied<'_> {
    /// Only once the engine rests, or each deeper look would interrupt the last.
    fn engine(&self) -> Vec<String> {
        let words = &*self.words;
        let Some(values) = (self.valuation.values()).filter(|_| !self.valuation.is_deepening())
        else {
            return Vec::new();
        };
        let threat = self.valuation.threats().first();
        let standing = study_captions::of_standing(words, &values.analysis);
        let mut said = vec![standing];
        said.extend(
            self.valuation
                .hint()
                .map(|hint| explanation_captions::of_hint(words, hint)),
        );
        said.extend(threat.map(|threat| study_captions::of_threat(words, threat)));
        let pointed = (self.pointing.awa).filter(|_| self.pointing.device != Device::Mouse);
        let value = values.moves.iter().find(|value| Some(value.awa) == pointed);
        said.extend(value.map(|value| {
            let margin = study_captions::margin(words, value.margin, value.exact);
            format!("{}: {margin}", value.awa)
        }));
        said
    }

    fn review(&self) -> Option<String> {
        let (tree, here) = (self.study.record(), self.study.here());
        let Some(review) = self.review.finished() else {
            return Some(self.words.get("review-wait"));
        };
        if self.retry.point().is_some() {
            let text = study_captions::of_retry(&self.words, &self.retry, self.retry.attempt());
            // Or it would be read once without its reason, and again with it.
            return text.filter(|_| self.retry.judgement().is_some());
        }
        let moves = tree.main_line().iter().position(|&node| node == here)?;
        let grade = study_captions::grade(&self.words, *review.grades.get(moves.checked_sub(1)?)?);
        Some(format!("{}: {grade}", tree.notation(here, true)))
    }
}

pub(super) fn tell_the_study(
    now: Studied,
    shown: Res<Shown>,
    mut told: Local<Vec<String>>,
    mut sentences: MessageWriter<Sentence>,
) {
    if !shown.has_shown_the_game() {
        return;
    }
    let comment = &now.study.record()[now.study.here()].comment;
    let mut said = Vec::from_iter((!comment.is_empty()).then(|| captions::of_comment(comment)));
    match now.study.tab() {
        // It is being typed.
        StudyTab::Comment => said.clear(),
        _ if !now.current.may_have_help() => {}
        StudyTab::Engine => said.extend(now.engine()),
        StudyTab::Review => said.extend(now.review()),
    }
    let news = said.iter().filter(|&sentence| !told.contains(sentence));
    sentences.write_batch(news.cloned().map(Sentence::Told));
    *told = said;
}
