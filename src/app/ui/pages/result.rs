//! Opens the result when a game ends. A visitor's has a QR code, to take the game home.

use std::convert::identity;
use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::{Align, Layout, Ui};
use qrcodegen::{QrCode, QrCodeEcc};

use super::result_card::show_result;
use super::{Place, add_page, dialog_at};
use crate::app::common::page::Page;
use crate::app::common::screen::Screen;
use crate::app::events::{FrameRequested, PageRequested, Phase, PlayRequested};
use crate::app::modes::study::GameReview;
use crate::app::platform::speech::is_quiet;
use crate::app::rules::CurrentGame;
use crate::app::ui::captions;
use crate::app::ui::shown_game::ShownGame;
use crate::app::ui::tally::tally;
use crate::app::ui::widgets::{Button, Gui, qr_code, reach, theme};
use crate::game::Game;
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
const CARD_WIDTH: f32 = 820.0;
const CODE_WIDTH: f32 = 260.0;
/// The width of the dialog with a code beside the tally. With low controls it has half the height.
const TWO_COLUMNS: f32 = 740.0;
const TWO_LOW_COLUMNS: f32 = 880.0;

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

fn result(
    mut gui: Gui,
    current: Res<CurrentGame>,
    review: Res<GameReview>,
    mut code: Local<(Revision, Option<QrCode>)>,
) {
    let game = current.game();
    let Some(outcome) = game.outcome() else {
        return gui.close();
    };
    let heading = captions::of_result(&gui.words, &current, outcome);
    if current.kind().is_saved() {
        let review = review.finished().filter(|_| review.game() == game);
        return dialog_at(
            &mut gui,
            ("result", heading),
            CARD_WIDTH,
            Place::Top,
            |gui, ui| show_result(gui, ui, &current, outcome, review),
        );
    }
    if code.0 != current.revision() {
        *code = (current.revision(), code_of_link(&gui, game));
    }
    let is_low = reach::is_low(&gui.ctx());
    let width = match (&code.1, is_low) {
        (None, _) => 560.0,
        (Some(_), false) => TWO_COLUMNS,
        (Some(_), true) => TWO_LOW_COLUMNS,
    };
    let place = if code.1.is_some() {
        Place::Middle
    } else {
        Place::Top
    };
    dialog_at(&mut gui, ("result", heading), width, place, |gui, ui| {
        let Some(code) = &code.1 else {
            tally(gui, ui, &current, outcome);
            ui.add_space(8.0);
            ui.horizontal_wrapped(|ui| next_steps(gui, ui, identity));
            return;
        };
        if ui.available_width() < TWO_COLUMNS {
            tally(gui, ui, &current, outcome);
            caption(gui, ui);
            beside_code(gui, ui, code, |gui, ui| next_steps(gui, ui, Button::wide));
            return;
        }
        beside_code(gui, ui, code, |gui, ui| {
            tally(gui, ui, &current, outcome);
            if is_low {
                ui.horizontal_wrapped(|ui| next_steps(gui, ui, identity));
                caption(gui, ui);
            } else {
                next_steps(gui, ui, Button::wide);
            }
        });
        if !is_low {
            ui.with_layout(Layout::top_down(Align::Max), |ui| caption(gui, ui));
        }
    });
}

/// The code is made small enough to fit the dialog without scrolling.
fn beside_code(gui: &mut Gui, ui: &mut Ui, code: &QrCode, left: impl FnOnce(&mut Gui, &mut Ui)) {
    let side = ui.available_height().clamp(CODE_WIDTH / 2.0, CODE_WIDTH);
    let left_width = (ui.available_width() - side - 24.0).max(1.0);
    ui.horizontal_top(|ui| {
        ui.vertical(|ui| {
            ui.set_width(left_width);
            left(gui, ui);
        });
        ui.with_layout(Layout::top_down(Align::Max), |ui| {
            qr_code(ui, code, side, &gui.say("qr-code"));
        });
    });
}

fn caption(gui: &Gui, ui: &mut Ui) {
    ui.label(theme::aside(gui.say("take-home")));
}

fn next_steps(gui: &mut Gui, ui: &mut Ui, fit: fn(Button) -> Button) {
    if fit(gui.button("play-again")).primary(true).show(ui) {
        gui.send(PlayRequested::Again);
    }
    for (key, screen) in [("discover", Screen::Discover), ("home", Screen::Title)] {
        if fit(gui.button(key)).show(ui) {
            gui.go(screen);
        }
    }
}
