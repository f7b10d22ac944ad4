//! The result: who won and why, with the captured and the leftover pairs.

use std::convert::identity;
use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText, Ui};
use qrcodegen::{QrCode, QrCodeEcc};

use super::{add_page, dialog_headed};
use crate::app::common::page::Page;
use crate::app::common::screen::Screen;
use crate::app::events::{FrameRequested, PageRequested, Phase, PlayRequested, StudyRequested};
use crate::app::platform::speech::is_quiet;
use crate::app::rules::CurrentGame;
use crate::app::ui::captions;
use crate::app::ui::shown_game::ShownGame;
use crate::app::ui::widgets::{Button, Gui, qr_code, read_as, theme};
use crate::game::{Ending, Game, Outcome, Side};
use crate::launch::StudyTab;
use crate::record::{Record, link};
use crate::session::Revision;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        announce_result
            .run_if(in_state(Screen::Play).and_then(is_quiet))
            .in_set(Phase::Presentation),
    );
    add_page(app, Page::Result, result);
}

/// Time to see the last board, and for an impatient second click to land on nothing.
const BEFORE_THE_RESULT: Duration = Duration::from_millis(800);
const CODE_WIDTH: f32 = 260.0;

fn announce_result(
    game: ShownGame,
    time: Res<Time<Real>>,
    mut announced: Local<Revision>,
    mut not_before: Local<Duration>,
    mut commands: Commands,
) {
    if !game.shown.is_still() {
        *not_before = time.elapsed() + BEFORE_THE_RESULT;
    }
    let is_over = game.current.kind().is_played() && game.outcome().is_some();
    if !is_over || *announced == game.current.revision() {
        return;
    }
    if time.elapsed() < *not_before {
        commands.write_message(FrameRequested::AtOnce);
        return;
    }
    *announced = game.current.revision();
    commands.write_message(PageRequested::Open(Page::Result));
}

/// The game's moves, and nothing about the visitor, after the curator's address.
fn code_of_link(gui: &Gui, game: &Game) -> Option<QrCode> {
    let address = gui.exhibit.as_ref()?.setup().web_address.as_ref()?;
    let fragment = link::fragment(&Record::new(game.clone())).ok()?;
    QrCode::encode_text(&format!("{address}{fragment}"), QrCodeEcc::Low).ok()
}

fn result(mut gui: Gui, current: Res<CurrentGame>, mut code: Local<(Revision, Option<QrCode>)>) {
    let game = current.game();
    let Some(outcome) = game.outcome() else {
        return gui.close();
    };
    let heading = captions::of_outcome(&gui.words, outcome, current.own_side());
    if code.0 != current.revision() {
        *code = (current.revision(), code_of_link(&gui, game));
    }
    let width = if code.1.is_some() { 700.0 } else { 560.0 };
    dialog_headed(&mut gui, ("result", heading), width, |gui, ui| {
        let is_wide = ui.available_width() >= width;
        if let Some(code) = code.1.as_ref().filter(|_| is_wide) {
            ui.horizontal_top(|ui| {
                ui.vertical(|ui| {
                    ui.set_width(width - CODE_WIDTH - 36.0);
                    tally(gui, ui, &current, outcome);
                    ui.add_space(8.0);
                    next_steps(gui, ui, game, Button::wide);
                });
                ui.add_space(12.0);
                ui.vertical_centered(|ui| captioned_code(gui, ui, code));
            });
            return;
        }
        tally(gui, ui, &current, outcome);
        if let Some(code) = &code.1 {
            captioned_code(gui, ui, code);
        }
        ui.add_space(8.0);
        ui.horizontal_wrapped(|ui| next_steps(gui, ui, game, identity));
    });
}

fn next_steps(gui: &mut Gui, ui: &mut Ui, game: &Game, fit: fn(Button) -> Button) {
    if fit(gui.button("play-again")).primary(true).show(ui) {
        gui.send(PlayRequested::Again);
    }
    let has_moves = !game.moves().is_empty();
    if gui.is_exhibit() {
        if fit(gui.button("discover")).show(ui) {
            gui.go(Screen::Discover);
        }
    } else if fit(gui.button("review")).enabled(has_moves).show(ui) {
        gui.send(StudyRequested::ThisGame);
        gui.send(StudyRequested::Show(StudyTab::Review));
    }
    let home = if gui.is_exhibit() { "home" } else { "to-title" };
    if fit(gui.button(home)).show(ui) {
        gui.go(Screen::Title);
    }
}

fn captioned_code(gui: &Gui, ui: &mut Ui, code: &QrCode) {
    qr_code(ui, code, CODE_WIDTH, &gui.say("qr-code"));
    ui.label(theme::aside(gui.say("take-home")));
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
                    number.font(theme::bold(26.0)).color(theme::STRAW)
                } else {
                    number
                });
            }
            ui.end_row();
        }
    });
}
