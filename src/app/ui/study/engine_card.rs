//! The engine in words: who stands better, the best move and why, what threatens, and the best line.

use bevy_egui::egui::{RichText, TextStyle, Ui};

use crate::app::events::{AnalysisRequested, DemonstrationRequested, StudyRequested};
use crate::app::modes::study::{Study, Valuation};
use crate::app::ui::captions;
use crate::app::ui::explanation_captions::of_hint;
use crate::app::ui::shown_game::ShownGame;
use crate::app::ui::study_captions;
use crate::app::ui::widgets::{Button, Gui, theme};
use crate::engine::Reason;
use crate::game::Move;

pub(super) fn show_engine(
    gui: &mut Gui,
    ui: &mut Ui,
    valuation: &Valuation,
    study: &Study,
    seen: &ShownGame,
) {
    ui.horizontal_wrapped(|ui| {
        let key = if valuation.is_off() {
            "values-show"
        } else {
            "values-hide"
        };
        if Button::new("values", gui.say(key)).show(ui) {
            gui.send(AnalysisRequested::ToggleValues);
        }
        if study.is_playing_a_line() {
            if gui.button("stop-line").selected(true).show(ui) {
                gui.send(StudyRequested::PlayOut(Vec::new()));
            }
        } else if (gui
            .button("best-line")
            .enabled(valuation.values().is_some()))
        .show(ui)
        {
            gui.send(AnalysisRequested::PlayBestLine);
        }
        let explanation = valuation.hint().and_then(|hint| hint.explanation.as_ref());
        if let Some(explanation) = explanation
            && gui.button("show-why").show(ui)
        {
            gui.send(DemonstrationRequested::proof(explanation));
        }
    });
    let words = &gui.words;
    if let Some(outcome) = seen.outcome() {
        ui.label(captions::of_outcome(words, outcome, None));
    }
    let Some(values) = valuation
        .values()
        .filter(|_| seen.shown.has_shown_the_game())
    else {
        return;
    };
    let standing = study_captions::of_standing(words, &values.analysis);
    ui.label(
        RichText::new(standing)
            .font(theme::bold(theme::font(ui.ctx(), TextStyle::Body).size))
            .color(theme::STRAW),
    );
    if let Some(hint) = valuation.hint() {
        ui.label(of_hint(words, hint));
    }
    // The board marks the pairs that a rescue names, so no other number is given beside it.
    let agrees = |threat: &&Move| match valuation.hint().map(|it| it.reason) {
        Some(Reason::Rescues { endangered }) => endangered == threat.captured(),
        _ => true,
    };
    if let Some(threat) = valuation.threats().first().filter(agrees) {
        ui.label(RichText::new(study_captions::of_threat(words, threat)).color(theme::CLAY));
    }
    let key = if valuation.is_deepening() {
        "study-line-so-far"
    } else {
        "study-line"
    };
    let line = captions::letters(valuation.best_line());
    ui.label(theme::aside(say!(
        words,
        key,
        line = line,
        depth = values.analysis.depth
    )));
}
