//! A question in the caption's place, which leaves the board in use.

use bevy_egui::egui::{self, Align2};

use super::caption_top;
use crate::app::ui::widgets::phone::SheetSize;
use crate::app::ui::widgets::{self, Gui, MARGIN, phone, reach, theme};

pub(super) struct Question<'a> {
    pub text: &'a str,
    /// The keys of its buttons.
    pub yes: &'a str,
    pub no: Option<&'a str>,
    /// Whether they can be pressed yet.
    pub is_open: bool,
}

impl<'a> Question<'a> {
    pub fn new(text: &'a str, yes: &'a str, no: Option<&'a str>) -> Self {
        Self {
            text,
            yes,
            no,
            is_open: true,
        }
    }
}

/// Gives the answer that has just been pressed.
pub(super) fn ask(gui: &Gui, question: Question) -> Option<bool> {
    let ctx = gui.ctx();
    let mut answer = None;
    let mut buttons = |ui: &mut egui::Ui| {
        let button = |key| gui.button(key).enabled(question.is_open);
        if button(question.yes)
            .primary(true)
            .beside_the_board()
            .show(ui)
        {
            answer = Some(true);
        }
        if question.no.is_some_and(|no| button(no).show(ui)) {
            answer = Some(false);
        }
    };
    if phone::is_on(&ctx) {
        phone::sheet(&ctx, SheetSize::Card, question.text, |ui| {
            ui.label(question.text);
            ui.horizontal_wrapped(buttons);
        });
        return answer;
    }
    let (edge, from_it) = match reach::is_low(&ctx) {
        true => (Align2::CENTER_BOTTOM, theme::control_height(&ctx) + 8.0),
        false => (Align2::CENTER_TOP, caption_top(&ctx) - MARGIN),
    };
    widgets::float(&ctx, "question", edge, egui::vec2(0.0, from_it), |ui| {
        theme::frame(6).show(ui, |ui| {
            ui.set_max_width(ctx.content_rect().width() - 4.0 * MARGIN);
            ui.horizontal_wrapped(|ui| {
                ui.add_space(4.0);
                ui.label(question.text);
                buttons(ui);
            });
        });
    });
    answer
}
