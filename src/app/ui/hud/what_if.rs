//! Marks the moves of a demonstration as no part of the game.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Stroke, StrokeKind, vec2};

use super::scoreboard;
use crate::app::animation::Shown;
use crate::app::modes::lessons::{Exercise, Lessons};
use crate::app::ui::captions;
use crate::app::ui::widgets::paint::{self, Label};
use crate::app::ui::widgets::{Gui, MARGIN, phone, theme};
use crate::session::Kind;

pub(super) fn draw_what_if(gui: Gui, shown: Res<Shown>, lessons: Res<Lessons>) {
    // There the hand shows a visitor what to do.
    let shows_a_rule =
        gui.current.kind() == Kind::Lesson && matches!(lessons.exercise(), Exercise::Rule(_));
    let Some(demonstration) = shown.demonstration().filter(|_| !shows_a_rule) else {
        return;
    };
    let (ctx, text) = (
        gui.ctx(),
        match demonstration.what_if {
            Some(awa) => say!(gui.words, "what-if", awa = captions::letter(awa)),
            None => gui.say("what-follows"),
        },
    );
    let (painter, window) = (paint::backdrop(&ctx), ctx.content_rect());
    painter.rect_stroke(
        window,
        0,
        Stroke::new(5.0, theme::STRAW),
        StrokeKind::Inside,
    );
    if phone::is_on(&ctx) {
        return phone::add_note(&ctx, &text);
    }
    let label = Label {
        ink: theme::LIT_STRAW,
        width: 700.0,
        ..Label::new(&text)
    };
    let above_the_plate = vec2(0.0, MARGIN + scoreboard::height(&ctx) + 6.0);
    label.paint(
        &painter,
        Align2::CENTER_BOTTOM,
        window.center_bottom() - above_the_plate,
    );
}
