//! Why a game ended, with each side's captured and leftover pairs.

use bevy_egui::egui::{self, RichText, Ui};

use crate::app::rules::CurrentGame;
use crate::app::ui::captions;
use crate::app::ui::widgets::{Gui, read_as, theme};
use crate::game::{Ending, Outcome, Side};
use crate::live::Termination;

pub fn tally(gui: &Gui, ui: &mut Ui, current: &CurrentGame, outcome: Outcome) {
    let cause = match (outcome.ending, outcome.winner) {
        (Ending::Conceded, Some(winner)) => winner.opponent(),
        (Ending::Target, Some(winner)) => winner,
        _ => current.game().position().mover(),
    };
    let termination =
        Termination::of(current.record()).filter(|_| outcome.ending == Ending::Conceded);
    let ending = format!(
        "ending-{}",
        termination.map_or(outcome.ending.key(), Termination::key)
    );
    ui.label(say!(
        gui.words,
        &ending,
        side = captions::person_or_side(&gui.words, current.record(), cause)
    ));
    let mut lines = vec![("result-captured", outcome.captured)];
    if matches!(outcome.ending, Ending::NoMove | Ending::Repetition) {
        lines.extend([
            ("result-leftover", outcome.leftover),
            ("result-total", outcome.score()),
        ]);
    }
    let grid = egui::Grid::new("tally")
        .min_col_width(70.0)
        .max_col_width((ui.available_width() - 2.0 * 92.0).max(90.0))
        .min_row_height(20.0)
        .spacing([12.0, 0.0]);
    grid.show(ui, |ui| {
        read_as(ui, captions::of_score(&gui.words, outcome.score()));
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
                    number
                        .font(theme::bold(
                            theme::font(ui.ctx(), egui::TextStyle::Body).size.max(20.0),
                        ))
                        .color(theme::STRAW)
                } else {
                    number
                });
            }
            ui.end_row();
        }
    });
}
