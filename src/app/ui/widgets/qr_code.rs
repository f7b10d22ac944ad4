//! A QR code, in whole pixels and black on white, as a phone's camera wants it.

use bevy_egui::egui::{self, Color32, Rect, Sense, Ui, WidgetInfo, WidgetType, emath::GuiRounding};
use qrcodegen::QrCode;

/// The standard's white margin, in modules.
const QUIET_ZONE: i32 = 4;

/// It is about `width` points wide.
pub fn qr_code(ui: &mut Ui, code: &QrCode, width: f32, name: &str) {
    let (modules, density) = ((code.size() + 2 * QUIET_ZONE) as f32, ui.pixels_per_point());
    // One pixel is kept spare, for moving the corner onto the pixel grid.
    let module = ((width * density - 1.0) / modules).floor().max(2.0) / density;
    let size = egui::Vec2::splat(module * modules);
    let spare = egui::Vec2::splat(1.0 / density);
    let (room, response) = ui.allocate_exact_size(size + spare, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, name));
    let corner = (room.min + spare / 2.0).round_to_pixels(density);
    let mut mesh = egui::Mesh::default();
    mesh.add_colored_rect(Rect::from_min_size(corner, size), Color32::WHITE);
    let places = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    for (x, y) in places.filter(|&(x, y)| code.get_module(x, y)) {
        let at = corner + module * egui::vec2((x + QUIET_ZONE) as f32, (y + QUIET_ZONE) as f32);
        mesh.add_colored_rect(
            Rect::from_min_size(at, egui::Vec2::splat(module)),
            Color32::BLACK,
        );
    }
    ui.painter().add(mesh);
}
