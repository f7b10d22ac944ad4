//! A live game's rematch, on its result.

use bevy_egui::egui::{RichText, Ui};

use crate::app::events::LiveRequested;
use crate::app::ui::live_captions;
use crate::app::ui::widgets::{Gui, phone, theme};
use crate::live::{OfferKind, Request};

/// Offering and accepting are one button, so that two offers that cross agree.
pub(super) fn rematch_button(gui: &mut Gui, ui: &mut Ui) {
    let Some((game, state)) = gui.live.game().and_then(|it| Some((it, it.state()?))) else {
        return;
    };
    let has_offered = state.offer.is_some_and(|it| Some(it.by) == game.side());
    let is_there = game.side().is_some_and(|own| state.present[own.opponent()]);
    let (offer, moves) = (OfferKind::Rematch, state.moves.len());
    let button = gui.button("live-rematch").primary(true);
    if button
        .enabled(is_there && !has_offered && !game.is_lost())
        .show(ui)
    {
        gui.send(LiveRequested::Send(Request::Offer { offer, moves }));
    }
}

/// What the other player makes of it. It comes after the buttons, which then do not move.
pub(super) fn rematch_news(gui: &mut Gui, ui: &mut Ui) {
    let Some((game, state, own)) =
        (gui.live.game()).and_then(|it| Some((it, it.state()?, it.side()?)))
    else {
        return;
    };
    let key = match state.offer {
        _ if !state.present[own.opponent()] => "live-gone",
        Some(it) if it.by == own && it.declined => "live-rematch-declined",
        Some(it) if it.by == own => "live-rematch-asked",
        Some(it) if !it.declined => "live-rematch-offered",
        _ => return,
    };
    let text = say!(
        gui.words,
        key,
        name = live_captions::name(&gui.words, state, own.opponent())
    );
    let (may_answer, moves) = (game.may_answer(), state.moves.len());
    if phone::is_on(ui.ctx()) {
        ui.end_row();
    }
    ui.label(RichText::new(text).color(theme::LIT_STRAW));
    if key == "live-rematch-offered" && gui.button("live-decline").enabled(may_answer).show(ui) {
        gui.send(LiveRequested::Send(Request::Answer {
            offer: OfferKind::Rematch,
            moves,
            accept: false,
        }));
    }
}
