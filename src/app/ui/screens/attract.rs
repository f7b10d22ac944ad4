//! The exhibit with nobody at it: a game plays itself, the cards take turns, and a sign invites.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, RichText};

use crate::app::animation::Shown;
use crate::app::discover::Deck;
use crate::app::rules::CurrentGame;
use crate::app::spectator::Audience;
use crate::app::ui::hud;
use crate::app::ui::kit::{self, Icon, Kit, theme};

/// Long enough to read 75 words from a distance.
const CARD_SECS: u64 = 25;

pub(super) fn draw(
    kit: Kit,
    (current, shown, audience): (Res<CurrentGame>, Res<Shown>, Res<Audience>),
    (deck, time): (Res<Deck>, Res<Time<Real>>),
) {
    let ctx = kit.ctx();
    hud::narrate(&kit, &current, &shown, &audience);
    if !hud::is_cramped(&ctx) {
        kit::panel(
            &ctx,
            "name",
            (Align2::LEFT_TOP, egui::Vec2::ZERO),
            230.0,
            |ui| {
                ui.vertical_centered(|ui| {
                    ui.label(
                        RichText::new(kit.say("game-name"))
                            .font(theme::serif(30.0))
                            .color(theme::STRAW),
                    )
                });
            },
        );
    }
    // Any input wakes the exhibit, so the button has nothing to do but invite.
    kit::row(&ctx, "invitation", Align2::RIGHT_TOP, |ui| {
        kit.button("touch-to-play")
            .icon(Icon::Play)
            .primary(true)
            .show(ui);
    });
    let card = &deck.cards()[(time.elapsed().as_secs() / CARD_SECS) as usize % deck.cards().len()];
    let strip = kit::panel(
        &ctx,
        "passing card",
        (Align2::CENTER_BOTTOM, egui::Vec2::ZERO),
        1400.0,
        |ui| {
            let mut text = egui::text::LayoutJob::default();
            let small = theme::font(&ctx, egui::TextStyle::Small);
            text.append(
                &card.title(&kit.words),
                0.0,
                egui::TextFormat::simple(theme::bold(small.size), theme::STRAW),
            );
            text.append(
                &card.text(&kit.words).replace('\n', " "),
                14.0,
                egui::TextFormat::simple(small, theme::SEED),
            );
            ui.label(text);
        },
    );
    hud::reserve_foot(&ctx, strip.height());
}
