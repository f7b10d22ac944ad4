//! Numbers that read the same from both sides of a flat table.

use std::sync::Arc;

use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{Color32, FontId, Galley, Painter, Stroke, TextFormat};

/// On a flat table, 6 and 9 stand on a line, as they do on dice.
pub fn numeral(
    painter: &Painter,
    number: u8,
    font: FontId,
    ink: Color32,
    is_flat: bool,
) -> Arc<Galley> {
    let mut format = TextFormat::simple(font, ink);
    if is_flat && matches!(number, 6 | 9) {
        format.line_height = Some(1.15 * format.font_id.size);
        format.underline = Stroke::new(format.font_id.size / 8.0, ink);
    }
    painter.layout_job(LayoutJob::single_section(number.to_string(), format))
}
