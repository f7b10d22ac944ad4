//! The controls and the caption of a game that is being played.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2};

use super::live::ask_live_question;
use super::question::{Question, ask};
use super::{caption, corners, is_cramped, preview_text, race_text};
use crate::app::common::page::Page;
use crate::app::common::programme::Programme;
use crate::app::common::viewpoint::Framing;
use crate::app::events::{
    AdviceRequested, ClipboardRequested, OfferAnswered, PageRequested, PlayRequested,
    WatchRequested,
};
use crate::app::modes::coach::{Coach, Offer};
use crate::app::modes::opponent::Advice;
use crate::app::rules::CurrentGame;
use crate::app::ui::shown_game::ShownGame;
use crate::app::ui::widgets::paint::Label;
use crate::app::ui::widgets::phone::SheetSize;
use crate::app::ui::widgets::{self, Button, Gui, Icon, phone, theme};
use crate::app::ui::{captions, explanation_captions, live_captions, race_captions};
use crate::game::{Format, Side};
use crate::session::{Action, Kind};

pub(super) fn draw_play(
    mut gui: Gui,
    game: ShownGame,
    coach: Res<Coach>,
    advice: Res<Advice>,
    framing: Res<Framing>,
) {
    corners(&mut gui, *framing, true);
    buttons(&mut gui, &game, &advice);
    // The result stands in the caption's place.
    let has_result = gui.pages.is_open(Page::Result);
    if !has_result
        && !ask_live_question(&mut gui)
        && !prompt_to_send(&mut gui, &game)
        && !offer(&mut gui, &game.current, coach.offer)
    {
        tell(&gui, &game, &coach, &advice);
    }
    // A phone has its sheet also while there is nothing to say.
    let size = if has_result {
        SheetSize::Card
    } else {
        SheetSize::Caption
    };
    phone::sheet(&gui.ctx(), size, "silent", |_| {});
}

fn buttons(gui: &mut Gui, game: &ShownGame, advice: &Advice) {
    let ctx = gui.ctx();
    let (current, is_cramped) = (&game.current, is_cramped(&ctx));
    let has_proof = advice.hint().is_some_and(|hint| hint.explanation.is_some());
    let is_linked = current.kind() == Kind::Linked;
    widgets::row(&ctx, "history", Align2::LEFT_BOTTOM, |ui| {
        if gui
            .button(if current.is_live() {
                "live-takeback"
            } else {
                "undo"
            })
            .icon(Icon::Undo)
            .bare(is_cramped)
            .enabled(current.may_undo())
            .show(ui)
        {
            gui.ask(Action::Undo);
        }
        let redo = gui
            .button("redo")
            .icon(Icon::Redo)
            .bare(is_cramped)
            .enabled(current.may_redo());
        if !gui.is_exhibit() && !current.is_live() && redo.show(ui) {
            gui.ask(Action::Redo);
        }
        let watch = gui.button("watch").icon(Icon::Play).bare(is_cramped);
        if is_linked && watch.show(ui) {
            gui.send(WatchRequested::Start(Programme::Record(
                current.whole_game().into(),
            )));
        }
    });
    widgets::row(&ctx, "help", Align2::RIGHT_BOTTOM, |ui| {
        if game.outcome().is_some() {
            if gui
                .button("result")
                .icon(Icon::Pair)
                .bare(is_cramped)
                .selected(true)
                .show(ui)
            {
                gui.open(Page::Result);
            }
        } else if current.may_have_help()
            && Button::new("hint", gui.say(if has_proof { "show-why" } else { "hint" }))
                .icon(if has_proof { Icon::Play } else { Icon::Hint })
                .bare(is_cramped)
                .enabled(current.awaits_human())
                .show(ui)
        {
            gui.send(AdviceRequested::Hint);
        }
        if gui.abilities.link && is_linked && !awaits_friend(game) && gui.pages.top().is_none() {
            let link = gui.button("copy-link").icon(Icon::Link).bare(is_cramped);
            if link.show(ui) {
                gui.send(ClipboardRequested::CopyLink);
            }
        }
        let key = if gui.is_exhibit() { "rules" } else { "moves" };
        let button = gui.button(key).icon(Icon::List).bare(is_cramped);
        match button.selected(gui.pages.lists_moves()).show(ui) {
            true if gui.is_exhibit() => gui.open(Page::Rules),
            true => gui.send(PageRequested::ToggleMoves),
            false => {}
        }
    });
}

/// The most useful thing to say just now.
fn tell(gui: &Gui, seen: &ShownGame, coach: &Coach, advice: &Advice) {
    let ShownGame { current, shown } = seen;
    let (words, game) = (&gui.words, current.game());
    let is_players_turn = coach.is_players_turn;
    let news = gui
        .live
        .game()
        .and_then(|it| live_captions::of_connection(words, it));
    let (mut text, ink) = if let Some(news) = news {
        (news, theme::CLAY)
    } else if let Some(hint) = advice.hint() {
        (explanation_captions::of_hint(words, hint), theme::LIT_STRAW)
    } else if advice.awaits_hint() {
        (gui.say("hint-wait"), theme::DUST)
    } else if let Some(preview) = &coach.preview {
        (preview_text(words, seen, preview), theme::LIT_STRAW)
    } else if let Some(capture) = &coach.capture {
        (
            say!(words, "coach-arrow", pairs = capture.captured().len()),
            theme::LIT_STRAW,
        )
    } else if let Some(race) = race_text(words, seen) {
        (race, theme::SEED)
    } else if let Some(happening) = captions::of_board(words, shown) {
        (happening, theme::SEED)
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
    // A person may have taken long, and the player have looked away.
    if current.is_live() && is_players_turn && coach.preview.is_none() {
        text = format!("{} {text}", gui.say("said-your-turn"));
    }
    if let Some(warning) = captions::of_moves_left(words, game).filter(|_| is_players_turn) {
        text = format!("{text} {warning}");
    }
    if phone::is_on(&gui.ctx()) {
        let text = egui::RichText::new(text).color(ink);
        return phone::sheet(&gui.ctx(), SheetSize::Caption, game.moves().len(), |ui| {
            _ = ui.label(text)
        });
    }
    let is_flat = gui.is_flat_table();
    let is_turned = is_flat && current.own_side().is_none() && shown.mover() == Side::North;
    caption(
        &gui.ctx(),
        Label {
            ink,
            is_turned,
            ..Label::new(&text)
        },
    );
}

fn awaits_friend(game: &ShownGame) -> bool {
    game.current.awaits_a_link() && game.shown.is_still()
}

/// In a match by link, the step after a move is to send it.
fn prompt_to_send(gui: &mut Gui, game: &ShownGame) -> bool {
    if !awaits_friend(game) {
        return false;
    }
    let (words, friend) = (&gui.words, game.shown.mover());
    let name = captions::recorded_name(words, game.current.record(), friend);
    let name = name.unwrap_or_else(|| captions::side(words, friend));
    let text = say!(words, "send-the-link", name = name);
    match ask(gui, Question::new(&text, "copy-link", Some("paste-answer"))) {
        Some(true) => gui.send(ClipboardRequested::CopyLink),
        Some(false) => gui.send(ClipboardRequested::Paste),
        None => {}
    }
    true
}

/// Asks a question in the caption's place, if there is one to ask.
fn offer(gui: &mut Gui, current: &CurrentGame, offer: Option<Offer>) -> bool {
    let (words, game) = (&gui.words, current.game());
    if current.is_browsing() {
        let (number, count) = (game.moves().len(), current.length());
        let text = say!(words, "browsing", number = number, count = count);
        let question = match current.may_play_on() {
            true => Question::new(&text, "play-on-from-here", Some("latest-position")),
            false => Question::new(&text, "latest-position", None),
        };
        match ask(gui, question) {
            Some(true) if current.may_play_on() => gui.send(PlayRequested::FromHere),
            Some(_) => gui.ask(Action::Seek(usize::MAX)),
            None => {}
        }
        return true;
    }
    let (text, yes) = match offer {
        Some(Offer::EndEarly(leader)) => {
            let (side, pairs) = (
                captions::side(words, leader),
                game.position().captured()[leader],
            );
            (
                say!(words, "offer-end", side = side, pairs = pairs),
                "end-here",
            )
        }
        Some(Offer::Finish { moves, score }) => {
            let proven = say!(words, "offer-finish", moves = moves);
            let end = race_captions::of_likely_end(words, score, current.own_side());
            (format!("{proven} {end}"), "finish-for-me")
        }
        None => return false,
    };
    if let Some(is_accepted) = ask(gui, Question::new(&text, yes, Some("keep-playing"))) {
        gui.send(OfferAnswered(is_accepted));
    }
    true
}
