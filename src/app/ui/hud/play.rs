//! The controls and the caption of a game that is being played.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2};

use super::marks::Attention;
use super::{caption, caption_top, corners, is_cramped};
use crate::app::events::{AdviceRequested, GameRequested};
use crate::app::stage::camera::Framing;
use crate::app::ui::captions;
use crate::app::ui::pages::Page;
use crate::app::ui::pages::result::shown_outcome;
use crate::app::ui::widgets::paint::Label;
use crate::app::ui::widgets::{self, Gui, Icon, MARGIN, theme};
use crate::game::{Format, Score, Side};

/// The games, by serial, in which each offer has been turned down.
#[derive(Default)]
pub(super) struct Declined {
    ending_early: u64,
    finishing: u64,
}

pub(super) fn draw(
    mut gui: Gui,
    attention: Attention,
    framing: Res<Framing>,
    mut declined: Local<Declined>,
) {
    corners(&mut gui, &framing, true);
    buttons(&mut gui, &attention);
    if !offer(&mut gui, &attention, &mut declined) {
        tell(&gui, &attention);
    }
}

fn buttons(gui: &mut Gui, attention: &Attention) {
    let ctx = gui.ctx();
    let (current, is_cramped) = (&attention.current, is_cramped(&ctx));
    widgets::row(&ctx, "history", Align2::LEFT_BOTTOM, |ui| {
        if gui
            .button("undo")
            .icon(Icon::Undo)
            .bare(is_cramped)
            .enabled(current.can_undo())
            .show(ui)
        {
            gui.send(GameRequested::Undo);
        }
        let redo = gui
            .button("redo")
            .icon(Icon::Redo)
            .bare(is_cramped)
            .enabled(current.can_redo());
        if !gui.is_exhibit() && redo.show(ui) {
            gui.send(GameRequested::Redo);
        }
    });
    widgets::row(&ctx, "help", Align2::RIGHT_BOTTOM, |ui| {
        if shown_outcome(current, &attention.shown).is_some() {
            if gui
                .button("result")
                .icon(Icon::Pair)
                .bare(is_cramped)
                .selected(true)
                .show(ui)
            {
                gui.open(Page::Result);
            }
        } else if gui
            .button("hint")
            .icon(Icon::Hint)
            .bare(is_cramped)
            .enabled(current.awaits_human())
            .show(ui)
        {
            gui.send(AdviceRequested::Hint);
        }
        let (key, page) = if gui.is_exhibit() {
            ("rules", Page::Rules)
        } else {
            ("moves", Page::Moves)
        };
        if gui.button(key).icon(Icon::List).bare(is_cramped).show(ui) {
            gui.open(page);
        }
    });
}

/// The most useful thing to say just now.
fn tell(gui: &Gui, attention: &Attention) {
    let (words, game) = (&gui.words, attention.current.game());
    let is_players_turn = attention.is_players_turn();
    let coached = (is_players_turn && gui.is_exhibit())
        .then(|| attention.best_capture())
        .flatten();
    let (text, ink) = if let Some(hint) = attention.advice.hint() {
        (captions::of_hint(words, hint), theme::LIT_STRAW)
    } else if attention.advice.awaits_hint() {
        (gui.say("hint-wait"), theme::DUST)
    } else if let Some(preview) = attention.preview() {
        (captions::of_preview(words, &preview), theme::LIT_STRAW)
    } else if let Some(capture) = coached {
        (
            say!(
                words,
                "coach",
                awa = capture.awa().to_string(),
                pairs = capture.captured().len()
            ),
            theme::LIT_STRAW,
        )
    } else if let Some(happening) = captions::of_board(words, &attention.shown) {
        let left = Format::SHORT_MOVES.saturating_sub(game.position().move_number() - 1);
        let is_running_out = game.format() == Format::Short && is_players_turn && left <= 10;
        let warning = is_running_out.then(|| say!(words, "moves-left", moves = left.div_ceil(2)));
        (
            warning.map_or(happening.clone(), |warning| {
                format!("{happening} {warning}")
            }),
            theme::SEED,
        )
    } else if is_players_turn {
        (
            gui.say(if game.format() == Format::Short {
                "invitation-short"
            } else {
                "invitation"
            }),
            theme::SEED,
        )
    } else {
        return;
    };
    let is_flat = gui.is_flat_table();
    let is_turned = is_flat
        && attention.current.seats().lone_human().is_none()
        && attention.shown.mover() == Side::North;
    caption(
        &gui.ctx(),
        Label {
            ink,
            is_turned,
            ..Label::new(&text)
        },
    );
}

/// Asks a question in the caption's place, if there is one to ask.
fn offer(gui: &mut Gui, attention: &Attention, declined: &mut Declined) -> bool {
    let (current, serial) = (&attention.current, attention.current.serial());
    let captured = attention.shown.captured();
    let certain = captured
        .leader()
        .filter(|&leader| captured[leader] >= Score::DECISIVE);
    if current.is_browsing() {
        let text = say!(
            gui.words,
            "browsing",
            number = current.game().moves().len(),
            count = current.record().game().moves().len()
        );
        match ask(gui, &text, ["play-on-from-here", "latest-position"]) {
            Some(true) => gui.send(GameRequested::PlayOn(current.seats())),
            Some(false) => gui.send(GameRequested::Seek(usize::MAX)),
            None => {}
        }
    } else if !attention.is_players_turn() {
        return false;
    } else if let Some(leader) = certain.filter(|_| declined.ending_early != serial) {
        let text = say!(
            gui.words,
            "offer-end",
            side = captions::side(&gui.words, leader),
            pairs = captured[leader]
        );
        match ask(gui, &text, ["end-here", "keep-playing"]) {
            Some(true) => gui.send(GameRequested::Concede(leader.opponent())),
            Some(false) => declined.ending_early = serial,
            None => {}
        }
    } else if let Some(moves) = attention
        .advice
        .long_ending()
        .filter(|_| declined.finishing != serial)
    {
        let text = say!(gui.words, "offer-finish", moves = moves.len());
        match ask(gui, &text, ["finish-for-me", "keep-playing"]) {
            Some(true) => gui.send(GameRequested::Finish {
                revision: current.revision(),
                moves: moves.to_vec(),
            }),
            Some(false) => declined.finishing = serial,
            None => {}
        }
    } else {
        return false;
    }
    true
}

fn ask(gui: &Gui, question: &str, [yes, no]: [&str; 2]) -> Option<bool> {
    let ctx = gui.ctx();
    let mut answer = None;
    let inset = egui::vec2(0.0, caption_top(&ctx) - MARGIN);
    widgets::float(&ctx, "question", Align2::CENTER_TOP, inset, |ui| {
        theme::frame(6).show(ui, |ui| {
            ui.set_max_width(ctx.content_rect().width() - 4.0 * MARGIN);
            ui.horizontal_wrapped(|ui| {
                ui.add_space(4.0);
                ui.label(question);
                if gui.button(yes).primary(true).beside_the_board().show(ui) {
                    answer = Some(true);
                }
                if gui.button(no).show(ui) {
                    answer = Some(false);
                }
            });
        });
    });
    answer
}
