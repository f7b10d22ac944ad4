//! The questions of a live game, which stand in the caption's place.

use bevy::prelude::*;

use super::question::{Question, ask};
use crate::app::common::page::Page;
use crate::app::events::{LiveRequested, Sentence};
use crate::app::modes::live::Live;
use crate::app::ui::live_captions;
use crate::app::ui::widgets::Gui;
use crate::files::language::Words;
use crate::live::{OfferKind, Request};

/// Tells whether there is one.
pub(super) fn ask_live_question(gui: &mut Gui) -> bool {
    let Some(game) = gui.live.game().filter(|it| !it.is_lost()) else {
        return false;
    };
    let Some((state, own)) = game.state().zip(game.side()) else {
        return false;
    };
    if state.has_a_free_seat() {
        let text = gui.say("live-waiting");
        let is_shown = gui.pages.is_open(Page::Invitation);
        if !is_shown && ask(gui, Question::new(&text, "live-show-link", None)).is_some() {
            gui.open(Page::Invitation);
        }
        return true;
    }
    let (other, moves) = (own.opponent(), state.moves.len());
    let offer = (state.offer)
        .filter(|it| it.by == other && !it.declined)
        .map(|it| it.kind);
    let (key, yes, no) = match offer {
        Some(OfferKind::Takeback) => ("live-takeback-offered", "live-allow", Some("live-decline")),
        Some(OfferKind::Rematch) if state.present[other] => {
            ("live-rematch-offered", "live-rematch", Some("live-decline"))
        }
        _ if state.may_claim[own] => ("live-left", "live-claim", None),
        _ => return false,
    };
    let text = say!(
        gui.words,
        key,
        name = live_captions::name(&gui.words, state, other)
    );
    let question = Question {
        is_open: game.may_answer(),
        ..Question::new(&text, yes, no)
    };
    if let Some(accept) = ask(gui, question) {
        gui.send(LiveRequested::Send(match offer.filter(|_| no.is_some()) {
            Some(offer) => Request::Answer {
                offer,
                moves,
                accept,
            },
            None => Request::Claim,
        }));
    }
    true
}

/// A caption is only painted, so a listener is told when it changes.
pub(super) fn tell_news(
    live: Res<Live>,
    words: Res<Words>,
    mut told: Local<Option<String>>,
    mut sentences: MessageWriter<Sentence>,
) {
    let news = live
        .game()
        .and_then(|it| live_captions::of_connection(&words, it));
    if std::mem::replace(&mut *told, news.clone()) != news {
        sentences.write_batch(news.map(Sentence::Told));
    }
}
