//! A phone's layout: all text and buttons are on one sheet, and the board has what is left.
//!
//! The sheet is at the foot of an upright screen, and at the left of one on its side. Its text
//! scrolls, above lines of buttons that stay put.

use bevy_egui::egui::{self, Align2, Context, Id, Rect, Ui, Vec2, vec2};

use super::theme;

/// Around the sheet's contents, and between two buttons.
pub const PADDING: f32 = 10.0;
pub const GAP: f32 = 4.0;
const SIDE_WIDTH: f32 = 304.0;

/// How much of an upright screen a sheet takes. It does not follow the text, or the board would jump.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SheetSize {
    Caption,
    Card,
    Half,
}

/// Exists in egui's memory while the layout is a phone's.
#[derive(Clone, Default)]
struct Phone {
    sheet: Option<Rect>,
    /// What is left for the board.
    free: Option<Rect>,
    /// Said above the sheet's own text, as there is no room beside an awa.
    note: Option<String>,
    /// The width of each line of buttons, from the lowest up, in this pass and in the last.
    lines: Vec<f32>,
    last_lines: Vec<f32>,
}

fn edit<T>(ctx: &Context, change: impl FnOnce(&mut Phone) -> T) -> T {
    ctx.data_mut(|data| change(data.get_temp_mut_or_default(Id::NULL)))
}

fn read(ctx: &Context) -> Option<Phone> {
    ctx.data(|data| data.get_temp(Id::NULL))
}

pub(super) fn begin_pass(ctx: &Context, is_a_phone: bool) {
    match is_a_phone {
        true => edit(ctx, |it| {
            *it = Phone {
                last_lines: std::mem::take(&mut it.lines),
                ..Phone::default()
            }
        }),
        false => ctx.data_mut(|data| data.remove::<Phone>(Id::NULL)),
    }
}

pub(super) fn end_pass(ctx: &Context) {
    if read(ctx).is_some_and(|it| it.lines != it.last_lines) {
        ctx.request_discard("the sheet's buttons changed");
    }
}

pub fn is_on(ctx: &Context) -> bool {
    read(ctx).is_some()
}

/// How many wide buttons go side by side. On a phone, half the width would break their words.
pub fn columns(ctx: &Context) -> usize {
    if is_on(ctx) { 1 } else { 2 }
}

pub fn is_upright(ctx: &Context) -> bool {
    ctx.content_rect().aspect_ratio() < 1.0
}

/// Where this pass has drawn the sheet.
pub fn sheet_place(ctx: &Context) -> Option<Rect> {
    read(ctx)?.sheet
}

pub fn free_area(ctx: &Context) -> Option<Rect> {
    read(ctx)?.free
}

/// Takes a strip at the top or the bottom of the free area away from the board.
pub fn reserve(ctx: &Context, strip: Rect) {
    edit(ctx, |it| {
        it.free = it
            .free
            .map(|free| match strip.center().y < free.center().y {
                true => free.with_min_y(free.top().max(strip.bottom())),
                false => free.with_max_y(free.bottom().min(strip.top())),
            });
    });
}

pub fn add_note(ctx: &Context, text: &str) {
    edit(ctx, |it| it.note = Some(text.to_owned()));
}

fn place(ctx: &Context, size: SheetSize) -> Rect {
    let window = ctx.content_rect();
    if !is_upright(ctx) {
        return window.with_max_x(SIDE_WIDTH.min(window.width() / 2.0));
    }
    let line = 1.4 * theme::font(ctx, egui::TextStyle::Body).size;
    let lines_high = |lines: f32| lines * line + theme::control_height(ctx) + 2.0 * PADDING + GAP;
    let height = match size {
        SheetSize::Caption => lines_high(4.0).min(0.3 * window.height()),
        SheetSize::Card => lines_high(6.0).min(0.42 * window.height()),
        SheetSize::Half => 0.55 * window.height(),
    };
    window.with_min_y(window.bottom() - height)
}

/// The width of the sheet's contents.
pub fn inner_width(ctx: &Context) -> f32 {
    (place(ctx, SheetSize::Caption).width() - 2.0 * PADDING).max(1.0)
}

/// The next place for buttons of this width, as an inset from the window's lower left corner.
pub(super) fn place_buttons(ctx: &Context, width: f32) -> Vec2 {
    let (room, height) = (inner_width(ctx), theme::control_height(ctx));
    edit(ctx, |it| {
        let start = it.lines.pop_if(|used| *used + GAP + width <= room + 0.5);
        let (start, line) = (start.map_or(0.0, |used| used + GAP), it.lines.len());
        it.lines.push(start + width);
        let indent = it
            .last_lines
            .get(line)
            .map_or(0.0, |used| (room - used).max(0.0) / 2.0);
        vec2(indent + start, line as f32 * (height + GAP)) + Vec2::splat(PADDING)
    })
}

/// Draws the sheet, unless this pass has one. Its text goes back to the top when `subject` changes.
pub fn sheet(
    ctx: &Context,
    size: SheetSize,
    subject: impl egui::AsId,
    contents: impl FnOnce(&mut Ui),
) {
    let Some(phone) = read(ctx).filter(|it| it.sheet.is_none()) else {
        return;
    };
    let (sheet, window) = (place(ctx, size), ctx.content_rect());
    let free = match is_upright(ctx) {
        true => window.with_max_y(sheet.top()),
        false => window.with_min_x(sheet.right()),
    };
    edit(ctx, |it| (it.sheet, it.free) = (Some(sheet), Some(free)));
    ctx.layer_painter(egui::LayerId::background())
        .rect_filled(sheet, 0, theme::BASALT);
    let buttons = phone.last_lines.len() as f32 * (theme::control_height(ctx) + GAP);
    let room =
        (sheet.size() - Vec2::splat(2.0 * PADDING) - vec2(0.0, buttons)).max(Vec2::splat(1.0));
    let area = egui::Area::new(Id::new("sheet"))
        .anchor(Align2::LEFT_TOP, sheet.min.to_vec2() + Vec2::splat(PADDING))
        .constrain(false)
        .fade_in(false);
    area.show(ctx, |ui| {
        ui.set_width(room.x);
        let scroll = egui::ScrollArea::vertical()
            .max_height(room.y)
            .min_scrolled_height(room.y);
        scroll
            .id_salt(Id::new(subject))
            .auto_shrink(false)
            .show(ui, |ui| {
                if let Some(note) = phone.note {
                    ui.label(egui::RichText::new(note).color(theme::CLAY));
                }
                contents(ui);
            });
    });
}
