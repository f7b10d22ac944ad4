//! The exhibit with nobody at it: a large invitation, and one line about what is shown.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, RichText, TextStyle};

use crate::app::modes::attract::AttractLoop;
use crate::app::ui::widgets::{self, Button, Gui, Icon, MARGIN, theme};

/// The invitation stays this long in each language.
const LANGUAGE_SECS: u64 = 4;

pub(super) fn draw_attract(gui: Gui, attract: Res<AttractLoop>, time: Res<Time<Real>>) {
    let ctx = gui.ctx();
    let width = ctx.content_rect().width() - 2.0 * MARGIN;
    let turn = (time.elapsed().as_secs() / LANGUAGE_SECS) as usize;
    let invitations: Vec<_> = gui.words.in_every_language("touch-to-play").collect();

    widgets::panel(
        &ctx,
        "invitation",
        (Align2::CENTER_TOP, egui::Vec2::ZERO),
        560.0,
        |ui| {
            ui.vertical_centered(|ui| {
                let size = (width / 14.0).min(44.0);
                ui.style_mut()
                    .text_styles
                    .insert(TextStyle::Button, theme::serif(size));
                ui.spacing_mut().interact_size.y = 1.7 * size;
                // Any input wakes the exhibit, so the button has nothing to do but invite.
                let invitation =
                    Button::new("touch-to-play", &invitations[turn % invitations.len()]);
                invitation.icon(Icon::Play).primary(true).show(ui);
                if let Some(venue) = gui
                    .exhibit
                    .as_ref()
                    .and_then(|it| it.setup().venue.as_ref())
                {
                    ui.label(
                        RichText::new(venue)
                            .font(theme::serif(24.0))
                            .color(theme::STRAW),
                    );
                }
            });
        },
    );

    if let Some(slide) = attract.slide() {
        widgets::float(
            &ctx,
            slide.line,
            Align2::CENTER_BOTTOM,
            egui::Vec2::ZERO,
            |ui| {
                theme::frame(8).show(ui, |ui| {
                    let (text, font) = (gui.say(slide.line), theme::serif(30.0));
                    let line = ui.painter().layout(text, font, theme::SEED, width - 24.0);
                    ui.label(line);
                });
            },
        );
    }
}
