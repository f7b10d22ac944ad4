//! Text that is painted straight over the scene, upright or turned round for the far side.

use std::f32::consts::PI;
use std::sync::Arc;

use bevy::math::Vec3;
use bevy_egui::egui::epaint::TextShape;
use bevy_egui::egui::{
    self, Align2, Color32, Context, FontId, Galley, Painter, Pos2, Rect, TextStyle, Vec2,
};

use super::{MARGIN, note, theme};
use crate::app::common::lens::Lens;

/// Paints above the scene and below every control.
pub fn backdrop(ctx: &Context) -> Painter {
    ctx.layer_painter(egui::LayerId::background())
}

/// Where a point of the world is drawn.
pub fn locate(ctx: &Context, lens: &Lens, point: Vec3) -> Option<Pos2> {
    let pixel = lens.project(point)? / ctx.zoom_factor();
    Some(egui::pos2(pixel.x, pixel.y))
}

/// Paints text at `offset` from `centre`. If it is turned, the offset turns with it.
pub fn text(
    painter: &Painter,
    centre: Pos2,
    (anchor, offset): (Align2, Vec2),
    galley: Arc<Galley>,
    is_turned: bool,
) {
    let corner = anchor.anchor_size(offset.to_pos2(), galley.size()).min - galley.rect.min;
    painter.add(if is_turned {
        TextShape::new(centre - corner, galley, theme::SEED).with_angle(PI)
    } else {
        TextShape::new(centre + corner, galley, theme::SEED)
    });
}

/// Text that is cut short where it would be wider than this.
pub fn one_line(
    painter: &Painter,
    text: String,
    font: FontId,
    ink: Color32,
    width: f32,
) -> Arc<Galley> {
    let mut job = egui::text::LayoutJob::simple_singleline(text, font, ink);
    job.wrap = egui::text::TextWrapping::truncate_at_width(width);
    painter.layout_job(job)
}

/// A few words on a small dark plate, kept inside the window.
pub struct Label<'a> {
    pub text: &'a str,
    pub ink: Color32,
    pub width: f32,
    pub is_turned: bool,
}

impl<'a> Label<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            text,
            ink: theme::SEED,
            width: 340.0,
            is_turned: false,
        }
    }

    pub fn paint(&self, painter: &Painter, anchor: Align2, at: Pos2) -> Rect {
        const PADDING: Vec2 = Vec2::new(14.0, 6.0);
        let window = painter.ctx().content_rect().shrink(MARGIN);
        let font = theme::font(painter.ctx(), TextStyle::Body);
        let wrap = self.width.min(window.width()) - 2.0 * PADDING.x;
        let mut job = egui::text::LayoutJob::simple(self.text.to_owned(), font, self.ink, wrap);
        job.halign = egui::Align::Center;
        let galley = painter.layout_job(job);
        let plate = anchor.anchor_size(at, galley.size() + 2.0 * PADDING);
        let corner = plate.min.min(window.max - plate.size()).max(window.min);
        let plate = Rect::from_min_size(corner, plate.size());
        note(painter.ctx(), self.text);
        painter.rect_filled(plate, theme::CORNER, theme::PANEL);
        text(
            painter,
            plate.center(),
            (Align2::CENTER_CENTER, Vec2::ZERO),
            galley,
            self.is_turned,
        );
        plate
    }
}

/// Darkens the left of the scene, fully as far as `solid` and fading out by `clear`.
pub fn shade_left(ctx: &Context, solid: f32, clear: f32) {
    const BANDS: u32 = 8;
    let window = ctx.content_rect();
    let mut mesh = egui::Mesh::default();
    let fading = (0..=BANDS).map(|band| band as f32 / BANDS as f32);
    let stops = fading.map(|share| {
        (
            solid + (clear - solid) * share,
            (1.0 + (PI * share).cos()) / 2.0,
        )
    });
    for (x, depth) in std::iter::once((0.0, 1.0)).chain(stops) {
        let first = mesh.vertices.len() as u32;
        for y in [window.top(), window.bottom()] {
            mesh.colored_vertex(egui::pos2(x, y), theme::BASALT.gamma_multiply(0.82 * depth));
        }
        if first > 0 {
            mesh.add_triangle(first - 2, first - 1, first);
            mesh.add_triangle(first - 1, first, first + 1);
        }
    }
    backdrop(ctx).add(mesh);
}
