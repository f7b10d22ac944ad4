//! What onlookers are told: the caption or a remark, the record's own comment, and at the end the result.

use bevy::prelude::Res;
use bevy_egui::egui::{self, Align2, Color32, vec2};

use super::caption;
use crate::app::modes::opponent::Commentary;
use crate::app::modes::spectator::Spectator;
use crate::app::rules::CurrentGame;
use crate::app::ui::commentary_captions::of_remark;
use crate::app::ui::shown_game::ShownGame;
use crate::app::ui::tally::tally;
use crate::app::ui::widgets::paint::{self, Label};
use crate::app::ui::widgets::{self, Gui, Icon, MARGIN, theme};
use crate::app::ui::{captions, live_captions};
use crate::game::Outcome;
use crate::session::Revision;

pub(super) fn draw_film(
    gui: Gui,
    game: ShownGame,
    spectator: Res<Spectator>,
    commentary: Res<Commentary>,
) {
    draw_watched_captions(&gui, &game, &spectator, &commentary, false);
}

pub(super) fn draw_watched_captions(
    gui: &Gui,
    game: &ShownGame,
    spectator: &Spectator,
    commentary: &Commentary,
    has_controls: bool,
) {
    let ctx = gui.ctx();
    let mut told = captions_now(gui, game, spectator, commentary).into_iter();
    let Some((text, ink)) = told.next() else {
        return;
    };
    let mut plate = caption(
        &ctx,
        Label {
            ink,
            ..Label::new(&text)
        },
    );
    for (comment, ink) in told {
        let label = Label {
            ink,
            width: 900.0,
            ..Label::new(&comment)
        };
        plate = label.paint(
            &paint::backdrop(&ctx),
            Align2::CENTER_TOP,
            plate.center_bottom() + vec2(0.0, 4.0),
        );
        widgets::cover(&ctx, plate);
    }
    if let Some(outcome) = game.outcome().filter(|_| !spectator.is_between_games()) {
        announce(
            gui,
            &game.current,
            outcome,
            plate.bottom() + 6.0,
            has_controls,
        );
    }
}

/// The caption, and then the record's comment, each with its ink.
pub(super) fn captions_now(
    gui: &Gui,
    game: &ShownGame,
    spectator: &Spectator,
    commentary: &Commentary,
) -> Vec<(String, Color32)> {
    let (ShownGame { current, shown }, words) = (game, &*gui.words);
    if spectator.is_between_games() {
        return vec![(words.get("next-game-soon"), theme::SEED)];
    }
    if let Some(news) = gui
        .live
        .game()
        .and_then(|it| live_captions::of_connection(words, it))
    {
        return vec![(news, theme::CLAY)];
    }
    // The seeds tell a relay better than words, and its end is the suspense.
    if captions::is_mid_relay(shown) {
        return Vec::new();
    }
    let opening = || {
        say!(
            words,
            "caption-start",
            side = captions::side(words, shown.mover())
        )
    };
    let remark = commentary.on(current).filter(|_| shown.is_still());
    let skipped = commentary
        .moves_skipped(current)
        .filter(|_| shown.is_still());
    let caption = match (remark, skipped) {
        _ if commentary.is_picking() => (words.get("highlights-wait"), theme::DUST),
        (Some(remark), _) => (of_remark(words, &remark, game, false), theme::LIT_STRAW),
        (None, Some(moves)) => (say!(words, "highlights-later", moves = moves), theme::DUST),
        (None, None) => {
            let text = super::race_text(words, game).or_else(|| captions::of_board(words, shown));
            (text.unwrap_or_else(opening), theme::SEED)
        }
    };
    let comment = current.record().comment(current.game().moves().len());
    let comment = comment
        .filter(|_| shown.is_still())
        .map(|it| (captions::of_comment(it), theme::LIT_STRAW));
    [caption].into_iter().chain(comment).collect()
}

/// The result hangs under the caption, where it leaves the board in view.
fn announce(gui: &Gui, current: &CurrentGame, outcome: Outcome, top: f32, is_closable: bool) {
    let (ctx, closed_at) = (gui.ctx(), egui::Id::new("closed result"));
    if ctx.data(|data| data.get_temp::<Revision>(closed_at)) == Some(current.revision()) {
        return;
    }
    let place = (Align2::CENTER_TOP, vec2(0.0, top - MARGIN));
    widgets::panel(&ctx, "watched result", place, 480.0, |ui| {
        let heading = theme::heading(captions::of_result(&gui.words, current, outcome));
        let close = gui.button("close").icon(Icon::Close).bare(true);
        let (_, closes) = egui::Sides::new().show(
            ui,
            |ui| ui.label(heading),
            |ui| is_closable && close.show(ui),
        );
        if closes {
            ui.data_mut(|data| data.insert_temp(closed_at, current.revision()));
        }
        tally(gui, ui, current, outcome);
    });
}
