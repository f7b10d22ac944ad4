//! The exhibit with nobody at it: a game plays itself, the cards take turns, and a sign invites.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, RichText};

use crate::app::modes::discover::Cards;
use crate::app::modes::spectator::Spectator;
use crate::app::ui::hud;
use crate::app::ui::shown_game::ShownGame;
use crate::app::ui::widgets::{self, Gui, Icon, theme};

/// Long enough to read 75 words from a distance.
const CARD_SECS: u64 = 25;

pub(super) fn draw_attract(
    gui: Gui,
    game: ShownGame,
    spectator: Res<Spectator>,
    cards: Res<Cards>,
    time: Res<Time<Real>>,
) {
    let ctx = gui.ctx();
    hud::tell_onlookers(&gui, &game, &spectator, false);
    if !hud::is_cramped(&ctx) {
        widgets::panel(
            &ctx,
            "name",
            (Align2::LEFT_TOP, egui::Vec2::ZERO),
            230.0,
            |ui| {
                ui.vertical_centered(|ui| {
                    ui.label(
                        RichText::new(gui.say("game-name"))
                            .font(theme::serif(30.0))
                            .color(theme::STRAW),
                    )
                });
            },
        );
    }
    // Any input wakes the exhibit, so the button has nothing to do but invite.
    widgets::row(&ctx, "invitation", Align2::RIGHT_TOP, |ui| {
        gui.button("touch-to-play")
            .icon(Icon::Play)
            .primary(true)
            .show(ui);
    });
    let card =
        &cards.cards()[(time.elapsed().as_secs() / CARD_SECS) as usize % cards.cards().len()];
    let strip = widgets::panel(
        &ctx,
        "passing card",
        (Align2::CENTER_BOTTOM, egui::Vec2::ZERO),
        1400.0,
        |ui| {
            let mut text = egui::text::LayoutJob::default();
            let small = theme::font(&ctx, egui::TextStyle::Small);
            text.append(
                &card.title(&gui.words),
                0.0,
                egui::TextFormat::simple(theme::bold(small.size), theme::STRAW),
            );
            text.append(
                &card.text(&gui.words).replace('\n', " "),
                14.0,
                egui::TextFormat::simple(small, theme::SEED),
            );
            ui.label(text);
        },
    );
    hud::reserve_foot(&ctx, strip.height());
}
