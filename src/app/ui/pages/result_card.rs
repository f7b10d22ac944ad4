//! The result of a game, above the board: the score, the move on which it turned, and a next step.

use bevy_egui::egui::Ui;

use super::rematch::{rematch_button, rematch_news};
use crate::app::common::screen::Screen;
use crate::app::events::{AnalysisRequested, ClipboardRequested, PlayRequested, StudyRequested};
use crate::app::rules::CurrentGame;
use crate::app::ui::standing_plot::plot_the_standing;
use crate::app::ui::tally::tally;
use crate::app::ui::widgets::{Button, Gui, phone, theme};
use crate::app::ui::{captions, study_captions};
use crate::engine::{Level, Review, Strength};
use crate::game::{Ending, Outcome};
use crate::launch::StudyTab;
use crate::session::Player;

/// Narrower than this, the tally and the story are one above the other.
const TWO_COLUMNS: f32 = 640.0;

pub(super) fn show_result(
    gui: &mut Gui,
    ui: &mut Ui,
    current: &CurrentGame,
    outcome: Outcome,
    review: Option<&Review>,
) {
    // A phone's sheet scrolls, so what matters most is first.
    if phone::is_on(ui.ctx()) {
        ui.horizontal_wrapped(|ui| next_steps(gui, ui, current, outcome, review));
        story(gui, ui, current, outcome, review);
        return tally(gui, ui, current, outcome);
    }
    if ui.available_width() < TWO_COLUMNS {
        tally(gui, ui, current, outcome);
        story(gui, ui, current, outcome, review);
    } else {
        ui.columns(2, |columns| {
            tally(gui, &mut columns[0], current, outcome);
            story(gui, &mut columns[1], current, outcome, review);
        });
    }
    ui.horizontal_wrapped(|ui| next_steps(gui, ui, current, outcome, review));
}

/// The plot keeps its room while the review runs, so that no button moves under the pointer.
fn story(gui: &Gui, ui: &mut Ui, current: &CurrentGame, outcome: Outcome, review: Option<&Review>) {
    ui.set_min_height(112.0);
    let Some(review) = review else {
        ui.label(theme::aside(gui.say("review-wait")));
        return;
    };
    let point = (outcome.winner).and_then(|winner| review.worst_of(winner.opponent()));
    plot_the_standing(gui, ui, review, point.as_slice(), point.map(|it| it.index));
    let text = point.map_or_else(
        || gui.say("result-no-turn"),
        |point| study_captions::of_turn(&gui.words, current, point),
    );
    ui.label(theme::aside(text).color(theme::LIT_STRAW));
}

enum NextStep {
    /// The friend has not seen how it ended.
    SendLink,
    Rematch,
    Retry,
    Level(Level),
    Again,
}

fn best_next_step(current: &CurrentGame, outcome: Outcome, review: Option<&Review>) -> NextStep {
    let Some(own) = current.own_side() else {
        return NextStep::Again;
    };
    let (has_won, has_lost) = (
        outcome.winner == Some(own),
        outcome.winner == Some(own.opponent()),
    );
    let ended_it = match outcome.ending {
        Ending::Conceded => has_lost,
        _ => current.game().position().mover() != own,
    };
    let has_moved = current.game().moves().iter().any(|awa| awa.owner() == own);
    let may_have_erred = has_moved && review.is_none_or(|it| it.worst_of(own).is_some());
    match current.seats()[own.opponent()] {
        Player::Remote if current.is_live() => NextStep::Rematch,
        Player::Remote if ended_it => NextStep::SendLink,
        Player::Computer(Strength::Level(level)) if has_won => {
            level.next().map_or(NextStep::Again, NextStep::Level)
        }
        _ if has_lost && may_have_erred => NextStep::Retry,
        _ => NextStep::Again,
    }
}

fn next_steps(
    gui: &mut Gui,
    ui: &mut Ui,
    current: &CurrentGame,
    outcome: Outcome,
    review: Option<&Review>,
) {
    let step = best_next_step(current, outcome, review);
    match step {
        NextStep::SendLink if gui.button("copy-link").primary(true).show(ui) => {
            gui.send(ClipboardRequested::CopyLink);
        }
        NextStep::Retry if gui.button("retry-turn").primary(true).show(ui) => {
            gui.send(StudyRequested::ThisGame);
            gui.send(AnalysisRequested::RetryNext);
        }
        NextStep::Level(level) => {
            let text = say!(
                gui.words,
                "next-level",
                level = captions::level_player(&gui.words, level)
            );
            if Button::new("next-level", text).primary(true).show(ui) {
                gui.edit_settings(|_, settings| {
                    (settings.level, settings.sparring) = (level, false)
                });
                gui.send(PlayRequested::AgainAt(level));
            }
        }
        _ => {}
    }
    let again = gui.button("play-again");
    let is_in_an_event = gui.live.state().is_some_and(|it| it.in_event);
    if is_in_an_event {
        if gui.attendance.may_be_paired() && gui.button("event-next").primary(true).show(ui) {
            gui.ask_for_an_opponent();
        }
    } else if current.is_live() {
        rematch_button(gui, ui);
    } else if again.primary(matches!(step, NextStep::Again)).show(ui) {
        gui.send(PlayRequested::Again);
    }
    let has_moves = !current.game().moves().is_empty();
    if gui.button("review").enabled(has_moves).show(ui) {
        gui.send(StudyRequested::ThisGame);
        gui.send(StudyRequested::Show(StudyTab::Review));
    }
    if gui.button_to_the_title().show(ui) {
        gui.go(Screen::Title);
    }
    if !is_in_an_event {
        rematch_news(gui, ui);
    }
}
