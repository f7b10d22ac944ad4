//! Painting for a wall: lengths are those of a 1280×720 window, whatever the size of text elsewhere.

use std::sync::Arc;

use bevy_egui::egui::{self, Align2, Color32, FontId, Galley, Painter, Pos2, Rect, Stroke, vec2};

use crate::app::ui::widgets::{self, MARGIN, paint, theme};

pub struct Wall {
    pub painter: Painter,
    /// Inside the margin.
    pub area: Rect,
    unit: f32,
}

pub struct Line {
    pub text: String,
    pub font: FontId,
    pub ink: Color32,
    /// Past so many it is cut short.
    pub rows: usize,
}

impl Line {
    pub fn new(text: impl Into<String>, font: FontId, ink: Color32) -> Self {
        let text = text.into();
        Self {
            text,
            font,
            ink,
            rows: 1,
        }
    }

    pub fn wrapped(self) -> Self {
        Self { rows: 3, ..self }
    }
}

impl Wall {
    pub fn new(ctx: &egui::Context) -> Self {
        let window = ctx.content_rect();
        Self {
            painter: paint::backdrop(ctx),
            area: window.shrink(MARGIN),
            unit: (window.size() / vec2(1280.0, 720.0)).min_elem(),
        }
    }

    pub fn scaled(&self, length: f32) -> f32 {
        length * self.unit
    }

    /// What is left between things of these widths in the two corners.
    pub fn top_band(&self, left: f32, right: f32) -> Rect {
        let [left, right] = [left, right].map(|width| self.scaled(width) + MARGIN);
        (self.area.with_min_x(self.area.left() + left)).with_max_x(self.area.right() - right)
    }

    pub fn plate(&self, rect: Rect, is_lit: bool) {
        let edge = match is_lit {
            true => Stroke::new(self.scaled(4.0), theme::STRAW),
            false => Stroke::new(1.0, theme::WOOD),
        };
        (self.painter).rect(
            rect,
            theme::CORNER,
            theme::PANEL,
            edge,
            egui::StrokeKind::Inside,
        );
    }

    fn lay_out(&self, line: Line, width: f32, align: egui::Align) -> Arc<Galley> {
        widgets::note(self.painter.ctx(), &line.text);
        let font = FontId::new(
            self.scaled(line.font.size).round().max(1.0),
            line.font.family,
        );
        let mut job = egui::text::LayoutJob::simple(line.text, font, line.ink, width.max(1.0));
        (job.wrap.max_rows, job.wrap.break_anywhere) = (line.rows, line.rows == 1);
        job.halign = align;
        self.painter.layout_job(job)
    }

    /// Gives its width.
    pub fn write(&self, line: Line, anchor: Align2, at: Pos2, width: f32) -> f32 {
        let galley = self.lay_out(line, width, egui::Align::Min);
        let width = galley.size().x;
        paint::text(&self.painter, at, (anchor, egui::Vec2::ZERO), galley, false);
        width
    }

    /// Centred lines on a plate, at the top or the bottom of `room`.
    pub fn card(&self, lines: impl IntoIterator<Item = Line>, anchor: Align2, room: Rect) -> Rect {
        let padding = vec2(18.0, 8.0) * self.unit;
        let lay_out =
            |line| self.lay_out(line, room.width() - 2.0 * padding.x, egui::Align::Center);
        let galleys = Vec::from_iter(lines.into_iter().map(lay_out));
        let width = galleys.iter().map(|it| it.size().x).fold(0.0, f32::max);
        let height = galleys.iter().map(|it| it.size().y).sum();
        let plate = anchor.align_size_within_rect(vec2(width, height) + 2.0 * padding, room);
        self.plate(plate, false);
        let mut at = plate.center_top() + vec2(0.0, padding.y);
        for galley in galleys {
            let below = at + vec2(0.0, galley.size().y);
            let place = (Align2::CENTER_TOP, egui::Vec2::ZERO);
            paint::text(
                &self.painter,
                std::mem::replace(&mut at, below),
                place,
                galley,
                false,
            );
        }
        plate
    }
}
