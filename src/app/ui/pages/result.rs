//! The result: who won and why, with the captured and the leftover pairs.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText, Ui};

use super::{Page, Pages, add_page, dialog_headed};
use crate::app::animation::Shown;
use crate::app::common::screen::Screen;
use crate::app::common::seats::Seats;
use crate::app::events::{AdviceRequested, Phase};
use crate::app::rules::{CurrentGame, Purpose, Revision};
use crate::app::start;
use crate::app::ui::widgets::{Gui, theme};
use crate::app::ui::{Canvas, captions};
use crate::game::{Ending, Outcome, Side};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        announce
            .run_if(in_state(Screen::Play))
            .in_set(Phase::Presentation),
    );
    add_page(app, Page::Result, result);
}

/// Time to see the last board, and for an impatient second click to land on nothing.
const BEFORE_THE_RESULT: Duration = Duration::from_millis(800);

/// The game's result, once its last move has been seen.
pub fn shown_outcome(current: &CurrentGame, shown: &Shown) -> Option<Outcome> {
    current.game().outcome().filter(|_| shown.is_still())
}

fn announce(
    (current, shown): (Res<CurrentGame>, Res<Shown>),
    (time, canvas): (Res<Time<Real>>, Res<Canvas>),
    mut pages: ResMut<Pages>,
    mut announced: Local<Revision>,
    mut not_before: Local<Duration>,
) {
    if !shown.is_still() {
        *not_before = time.elapsed() + BEFORE_THE_RESULT;
    }
    let is_over = current.purpose() == Purpose::Play && shown_outcome(&current, &shown).is_some();
    if !is_over || *announced == current.revision() {
        return;
    }
    if time.elapsed() < *not_before {
        return canvas.ctx.request_repaint();
    }
    *announced = current.revision();
    if !pages.is_reviewing {
        pages.open(Page::Result);
    }
}

fn result(mut gui: Gui, current: Res<CurrentGame>) {
    let game = current.game();
    let Some(outcome) = game.outcome() else {
        return gui.pages.close();
    };
    let heading = captions::of_outcome(&gui.words, outcome, current.seats().lone_human());
    dialog_headed(&mut gui, ("result", heading), 560.0, |gui, ui| {
        tally(gui, ui, &current, outcome);
        ui.add_space(8.0);
        ui.horizontal_wrapped(|ui| {
            if gui.button("play-again").primary(true).show(ui) {
                let with_friend = current.seats() == Seats::TWO_PEOPLE;
                let again = gui
                    .exhibit
                    .as_ref()
                    .map(|exhibit| exhibit.game(with_friend));
                gui.send(again.unwrap_or_else(|| {
                    start::new_game(current.seats(), game.rules(), game.format())
                }));
                gui.pages.close_all();
            }
            if gui.is_exhibit() {
                if gui.button("discover").show(ui) {
                    gui.go(Screen::Discover);
                }
            } else if gui
                .button("review")
                .enabled(!game.moves().is_empty())
                .show(ui)
            {
                gui.send(AdviceRequested::Review);
                gui.pages.close_all();
                gui.pages.is_reviewing = true;
            }
            if gui
                .button(if gui.is_exhibit() { "home" } else { "to-title" })
                .show(ui)
            {
                gui.go(Screen::Title);
            }
        });
    });
}

/// Why the game ended, and each side's pairs.
pub fn tally(gui: &Gui, ui: &mut Ui, current: &CurrentGame, outcome: Outcome) {
    let cause = match (outcome.ending, outcome.winner) {
        (Ending::Conceded, Some(winner)) => winner.opponent(),
        (Ending::Target, Some(winner)) => winner,
        _ => current.game().position().mover(),
    };
    let ending = format!("ending-{}", outcome.ending.key());
    ui.label(say!(
        gui.words,
        &ending,
        side = captions::side(&gui.words, cause)
    ));
    let mut lines = vec![("result-captured", outcome.captured)];
    if matches!(outcome.ending, Ending::NoMove | Ending::Repetition) {
        lines.extend([
            ("result-leftover", outcome.leftover),
            ("result-total", outcome.score()),
        ]);
    }
    let grid = egui::Grid::new("tally")
        .min_col_width(90.0)
        .min_row_height(26.0)
        .spacing([24.0, 4.0]);
    grid.show(ui, |ui| {
        ui.label("");
        for side in Side::BOTH {
            ui.label(theme::aside(captions::side(&gui.words, side)));
        }
        ui.end_row();
        for (index, (key, pairs)) in lines.iter().enumerate() {
            ui.label(gui.say(key));
            for side in Side::BOTH {
                let number = RichText::new(pairs[side].to_string());
                let is_total = index + 1 == lines.len();
                ui.label(if is_total {
                    number.font(theme::bold(26.0)).color(theme::STRAW)
                } else {
                    number
                });
            }
            ui.end_row();
        }
    });
}
