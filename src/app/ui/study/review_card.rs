//! The review: who stood better, how one side's moves were graded, and its worst to try again.

use bevy_egui::egui::{self, RichText, Ui};

use crate::app::events::{AnalysisRequested, StepRequested};
use crate::app::modes::study::{Attempt, GameReview, Retry, Study};
use crate::app::ui::standing_plot::plot_the_standing;
use crate::app::ui::widgets::{Button, Gui, theme};
use crate::app::ui::{captions, study_captions};
use crate::engine::{Grade, Review};
use crate::game::{Game, Side};

pub(super) fn show_review(
    gui: &mut Gui,
    ui: &mut Ui,
    reviewed: &GameReview,
    retry: &Retry,
    study: &Study,
    is_still: bool,
) {
    let Some(review) = reviewed.finished() else {
        ui.label(gui.say("review-wait"));
        let bar = egui::ProgressBar::new(reviewed.progress()).fill(theme::STRAW);
        ui.add(bar.desired_height(10.0));
        return;
    };
    let (tree, here) = (study.record(), study.here());
    let (main_line, points) = (tree.main_line(), retry.points(review));
    if retry.point().is_some() {
        try_again(gui, ui, retry, is_still);
    } else {
        let in_game = main_line.iter().position(|&node| node == here);
        let chosen = plot_the_standing(gui, ui, review, &points, in_game);
        if let Some(&node) = chosen.and_then(|moves| main_line.get(moves)) {
            gui.send(StepRequested::To(node));
        }
        let last = in_game.and_then(|moves| review.grades.get(moves.checked_sub(1)?));
        ui.horizontal_wrapped(|ui| {
            sides(gui, ui, retry.side());
            if let Some(&grade) = last {
                let grade = study_captions::grade(&gui.words, grade);
                ui.label(format!("{}  ·  {grade}", tree.notation(here, true)));
            }
        });
        let tally = tally(gui, review, reviewed.game(), retry.side());
        ui.label(theme::aside(tally));
    }
    ui.horizontal_wrapped(|ui| {
        for (place, point) in points.iter().enumerate() {
            let played = tree.notation(main_line[point.index + 1], true);
            let sign = review.grades[point.index].sign();
            let text = format!("{played}{sign}  −{:.0}", point.loss.round());
            let button = Button::new(format!("turning-point-{place}"), text);
            if button.selected(retry.point() == Some(point)).show(ui) {
                gui.send(AnalysisRequested::Retry(place));
            }
        }
    });
    if retry.point().is_none() {
        let key = if points.is_empty() {
            "review-no-points"
        } else {
            "review-help"
        };
        ui.label(theme::aside(gui.say(key)));
    }
}

fn sides(gui: &mut Gui, ui: &mut Ui, chosen: Side) {
    for side in Side::BOTH {
        let name = format!("review-{}", side.key());
        let button = Button::new(name, captions::side(&gui.words, side));
        if button.selected(side == chosen).show(ui) {
            gui.send(AnalysisRequested::ReviewSide(side));
        }
    }
}

fn tally(gui: &Gui, review: &Review, game: &Game, side: Side) -> String {
    use Grade::{Best, Blunder, Good, Inaccuracy, Mistake};
    let counts = [Best, Good, Inaccuracy, Mistake, Blunder].map(|grade| {
        let graded = game.moves().iter().zip(&review.grades);
        let count = graded.filter(|&(awa, &given)| awa.owner() == side && given == grade);
        let name = study_captions::grade(&gui.words, grade);
        format!("{name}\u{a0}{}", count.count())
    });
    counts.join("  ·  ")
}

fn try_again(gui: &mut Gui, ui: &mut Ui, retry: &Retry, is_still: bool) {
    let Some(node) = retry.node() else {
        return;
    };
    // The verdict waits until the move has been seen.
    let attempt = match retry.attempt() {
        Attempt::Missed(awa) | Attempt::Found(awa) if !is_still => Attempt::Judging(awa),
        attempt => attempt,
    };
    ui.horizontal_wrapped(|ui| {
        let has_missed = matches!(attempt, Attempt::Missed(_));
        if has_missed && gui.button("try-again").selected(true).show(ui) {
            gui.send(StepRequested::To(node));
        }
        if retry.is_unsolved() && gui.button("show-me").show(ui) {
            gui.send(AnalysisRequested::Reveal);
        }
        if let Some(lines) = retry
            .demonstration()
            .filter(|_| is_still && attempt == retry.attempt())
            && gui.button("show-why").show(ui)
        {
            gui.send(lines);
        }
        if gui.button("next").show(ui) {
            gui.send(AnalysisRequested::RetryNext);
        }
        if gui.button("review-overview").show(ui) {
            gui.send(AnalysisRequested::ReviewSide(retry.side()));
        }
    });
    let text = study_captions::of_retry(&gui.words, retry, attempt).unwrap_or_default();
    ui.label(RichText::new(text).color(theme::LIT_STRAW));
}
