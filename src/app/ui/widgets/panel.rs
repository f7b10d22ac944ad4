//! Places on the screen to put controls in.

use bevy_egui::egui::{self, Align2, Area, Context, Id, Ui, Vec2};

use super::canvas::cover;
use super::{phone, reach, theme};

/// Between the window's edge and anything in it, in points.
pub const MARGIN: f32 = 12.0;

/// An area is placed by the size that it last had, so a new size needs another pass.
pub fn settle(ctx: &Context, before: Option<egui::Rect>, now: egui::Rect) {
    if before.is_none_or(|before| (before.size() - now.size()).length() > 1.0) {
        ctx.request_discard("a panel changed size");
    }
}

/// Contents with no background, `inset` further in from a corner or an edge.
pub fn float(
    ctx: &Context,
    name: &str,
    anchor: Align2,
    inset: Vec2,
    contents: impl FnOnce(&mut Ui),
) -> egui::Rect {
    let offset = -anchor.to_sign() * (Vec2::splat(MARGIN) + inset);
    let area = Area::new(Id::new(name))
        .anchor(anchor, offset)
        .fade_in(false)
        .sense(egui::Sense::hover());
    let before = ctx.memory(|memory| memory.area_rect(Id::new(name)));
    let rect = area.show(ctx, contents).response.rect;
    settle(ctx, before, rect);
    cover(ctx, rect);
    rect
}

/// Buttons side by side in a corner, or on a phone at the foot of the sheet.
pub fn row(
    ctx: &Context,
    name: &str,
    anchor: Align2,
    contents: impl FnOnce(&mut Ui),
) -> egui::Rect {
    let last_width = ctx
        .memory(|memory| memory.area_rect(Id::new(name)))
        .map_or(0.0, |it| it.width());
    let (anchor, inset) = match phone::is_on(ctx) {
        true => (
            Align2::LEFT_BOTTOM,
            phone::place_buttons(ctx, last_width) - Vec2::splat(MARGIN),
        ),
        false => reach::place_row(ctx, anchor),
    };
    let rect = float(ctx, name, anchor, inset, |ui| {
        if phone::is_on(ctx) {
            ui.spacing_mut().item_spacing.x = phone::GAP;
        }
        // An area that is anchored on the right would otherwise lay out from the right.
        let size = egui::vec2(0.0, theme::control_height(ui.ctx()));
        ui.allocate_ui_with_layout(
            size,
            egui::Layout::left_to_right(egui::Align::Center),
            contents,
        );
    });
    reach::note_row(ctx, anchor, rect.width());
    rect
}

/// Contents on a basalt panel, as wide as `width` or as the window allows.
pub fn panel(
    ctx: &Context,
    name: &str,
    (anchor, inset): (Align2, Vec2),
    width: f32,
    contents: impl FnOnce(&mut Ui),
) -> egui::Rect {
    let frame = theme::frame(14);
    let room = ctx.content_rect().width() - 2.0 * MARGIN;
    float(ctx, name, anchor, inset, |ui| {
        frame.show(ui, |ui| {
            ui.set_width((width.min(room) - frame.total_margin().sum().x).max(1.0));
            contents(ui);
        });
    })
}
