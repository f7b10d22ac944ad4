//! What onlookers are told: the caption or a remark, the record's own comment, and at the end the result.

use bevy::prelude::Res;
use bevy_egui::egui::{self, Align2, vec2};

use super::caption;
use crate::app::modes::opponent::Commentary;
use crate::app::modes::spectator::Spectator;
use crate::app::rules::CurrentGame;
use crate::app::ui::captions;
use crate::app::ui::commentary_captions::of_remark;
use crate::app::ui::shown_game::ShownGame;
use crate::app::ui::tally::tally;
use crate::app::ui::widgets::paint::{self, Label};
use crate::app::ui::widgets::{self, Gui, Icon, MARGIN, theme};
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
    let ShownGame { current, shown } = game;
    let ctx = gui.ctx();
    if spectator.is_between_games() {
        caption(&ctx, Label::new(&gui.say("next-game-soon")));
        return;
    }
    // The seeds tell a relay better than words, and its end is the suspense.
    if captions::is_mid_relay(shown) {
        return;
    }
    let opening = || {
        say!(
            gui.words,
            "caption-start",
            side = captions::side(&gui.words, shown.mover())
        )
    };
    let remark = commentary.on(current).filter(|_| shown.is_still());
    let skipped = commentary
        .moves_skipped(current)
        .filter(|_| shown.is_still());
    let (text, ink) = match (remark, skipped) {
        _ if commentary.is_picking() => (gui.say("highlights-wait"), theme::DUST),
        (Some(remark), _) => (
            of_remark(&gui.words, &remark, game, false),
            theme::LIT_STRAW,
        ),
        (None, Some(moves)) => (
            say!(gui.words, "highlights-later", moves = moves),
            theme::DUST,
        ),
        (None, None) => (
            super::race_text(&gui.words, game)
                .or_else(|| captions::of_board(&gui.words, shown))
                .unwrap_or_else(opening),
            theme::SEED,
        ),
    };
    let mut plate = caption(
        &ctx,
        Label {
            ink,
            ..Label::new(&text)
        },
    );

    let comment = current.record().comment(current.game().moves().len());
    if let Some(comment) = comment.filter(|_| shown.is_still()) {
        let comment = captions::of_comment(comment);
        let label = Label {
            ink: theme::LIT_STRAW,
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
    if let Some(outcome) = game.outcome() {
        announce(gui, current, outcome, plate.bottom() + 6.0, has_controls);
    }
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
