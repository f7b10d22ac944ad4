//! The engine in words: who stands better, the best move and why, what threatens, and the best line.

use bevy_egui::egui::{RichText, Ui};

use crate::app::events::{AnalysisRequested, StudyRequested};
use crate::app::modes::study::{Study, Valuation};
use crate::app::ui::captions;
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
    });
    let words = &gui.words;
    if let Some(outcome) = seen.outcome() {
        ui.label(captions::of_outcome(words, outcome, None));
    }
    let Some(values) = valuation.values().filter(|_| seen.shown.is_still()) else {
        return;
    };
    let standing = study_captions::of_standing(words, &values.analysis);
    ui.label(
        RichText::new(standing)
            .font(theme::bold(16.0))
            .color(theme::STRAW),
    );
    ui.label(captions::of_hint(words, &values.hint));
    // The board marks the pairs that a rescue names, so no other number is given beside it.
    let agrees = |threat: &&Move| match values.hint.reason {
        Reason::Rescues { endangered } => endangered == threat.captured(),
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
