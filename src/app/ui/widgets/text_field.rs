//! A field for text. In a browser it is the browser's own, laid over the place that is kept for it
//! here, so that it has a phone's keyboard, dead keys and input methods.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::text_edit::TextEditState;
use bevy_egui::egui::{self, Id, Margin, Response, Sense, TextEdit, TextStyle, Ui};
use serde::Serialize;

use super::canvas::{Canvas, in_pixels, register};
use super::{Gui, theme};
use crate::app::events::{BrowserRequested, Typed};
use crate::app::ui::Layer;

pub fn plugin(app: &mut App) {
    let (before, after) = (
        collect_typing.in_set(Layer::Prepare),
        send_fields.after(Layer::Conclude),
    );
    app.add_systems(EguiPrimaryContextPass, (before, after));
}

pub struct TextField<'a> {
    /// The same in every language.
    pub name: &'a str,
    /// For a screen reader.
    pub label: String,
    /// Whether the label stands in the field while it is empty.
    pub shows_label: bool,
    pub most_letters: Option<usize>,
    pub lines: usize,
    pub width: f32,
}

/// What `assets/web/app/fields.js` takes. Lengths are in CSS pixels.
#[derive(Clone, Serialize)]
#[serde(rename_all = "camelCase")]
struct PageField {
    name: String,
    label: String,
    shows_label: bool,
    text: String,
    most_letters: Option<usize>,
    lines: usize,
    font_size: f32,
    /// Left, top, right and bottom: of the field, and of the part that is not scrolled away.
    place: [f32; 4],
    sight: [f32; 4],
    has_focus: bool,
}

/// It lives in egui's memory, so that a bare `Ui` can reach it.
#[derive(Clone, Default)]
struct PageFields {
    drawn: Vec<PageField>,
    typed: HashMap<String, Typed>,
}

fn edit<T>(ctx: &egui::Context, change: impl FnOnce(&mut PageFields) -> T) -> T {
    ctx.data_mut(|data| change(data.get_temp_mut_or_default(Id::NULL)))
}

impl TextField<'_> {
    pub fn show(self, gui: &Gui, ui: &mut Ui, text: &mut String) -> Response {
        let line = ui.text_style_height(&TextStyle::Body);
        let margin = ((ui.spacing().interact_size.y - line) / 2.0)
            .ceil()
            .max(4.0);
        let width = self.width.min(ui.max_rect().width());
        let response = match gui.abilities.edit_text {
            true => self.edit_here(ui, text, width, margin),
            false => self.leave_to_the_page(
                ui,
                text,
                egui::vec2(width, self.lines as f32 * line + 2.0 * margin),
            ),
        };
        register(ui, self.name, &response);
        response
    }

    fn edit_here(&self, ui: &mut Ui, text: &mut String, width: f32, margin: f32) -> Response {
        let field = match self.lines {
            1 => TextEdit::singleline(text),
            lines => TextEdit::multiline(text).desired_rows(lines),
        };
        let field = field
            .hint_text(theme::aside(if self.shows_label {
                &self.label
            } else {
                ""
            }))
            .char_limit(self.most_letters.unwrap_or(usize::MAX))
            .margin(Margin::symmetric(12, margin as i8))
            .text_color(theme::SEED);
        let response = ui.add(field.desired_width(width));
        ui.ctx()
            .accesskit_node_builder(response.id, |node| node.set_label(&*self.label));
        response
    }

    fn leave_to_the_page(&self, ui: &mut Ui, text: &mut String, size: egui::Vec2) -> Response {
        let (ctx, (rect, mut response)) = (
            ui.ctx().clone(),
            ui.allocate_exact_size(size, Sense::click()),
        );
        // By this, egui and the four keys know it for a text field.
        TextEditState::default().store(&ctx, response.id);
        if let Some(typed) = edit(&ctx, |it| it.typed.remove(self.name)) {
            match typed.is_done {
                true => response.surrender_focus(),
                false => response.request_focus(),
            }
            if std::mem::replace(text, typed.text) != *text {
                response.mark_changed();
            }
        }
        let sides = |rect| {
            let Rect { min, max } = in_pixels(&ctx, rect);
            [min.x, min.y, max.x, max.y]
        };
        let field = PageField {
            name: self.name.to_owned(),
            label: self.label.clone(),
            shows_label: self.shows_label,
            text: text.clone(),
            most_letters: self.most_letters,
            lines: self.lines,
            font_size: theme::font(&ctx, TextStyle::Body).size * ctx.zoom_factor(),
            place: sides(rect),
            sight: sides(ui.clip_rect().intersect(ctx.content_rect())),
            has_focus: response.has_focus(),
        };
        edit(&ctx, |it| it.drawn.push(field));
        response
    }
}

fn collect_typing(mut typed: MessageReader<Typed>, canvas: Res<Canvas>) {
    let typed = typed
        .read()
        .map(|it| (it.field.clone(), it.clone()))
        .collect();
    edit(&canvas.ctx, |it| {
        *it = PageFields {
            drawn: Vec::new(),
            typed,
        }
    });
}

/// A field under a dialog is not among the controls, and is left out.
fn send_fields(
    canvas: Res<Canvas>,
    mut last: Local<Option<String>>,
    mut requests: MessageWriter<BrowserRequested>,
) -> Result {
    let mut fields = edit(&canvas.ctx, |it| std::mem::take(&mut it.drawn));
    fields.retain(|field| canvas.controls.iter().any(|it| it.name == field.name));
    if fields.is_empty() && last.is_none() || canvas.ctx.will_discard() {
        return Ok(());
    }
    let json = serde_json::to_string(&fields)?;
    if last.replace(json.clone()).as_ref() != Some(&json) {
        requests.write(BrowserRequested::TextFields(json));
    }
    Ok(())
}
