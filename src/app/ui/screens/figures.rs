//! The drawings beside the cards: where the Konso live, and a relative's board.

use std::sync::LazyLock;

use bevy_egui::egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};
use serde::Deserialize;

use crate::app::modes::discover::Figure;
use crate::app::ui::widgets::{Gui, paint, theme};
use crate::game::Awa;

/// Longitude and latitude.
type Degrees = [f32; 2];

#[derive(Deserialize)]
struct Map {
    karat: Degrees,
    ethiopia: Vec<Degrees>,
    africa: Vec<Vec<Degrees>>,
}

static MAP: LazyLock<Map> = LazyLock::new(|| {
    toml::from_str(include_str!("../../../../assets/map.toml")).expect("the tests draw the map")
});

const SMALLEST_TEXT: f32 = 14.0;
const MBOTHE_ROW: usize = 10;

pub(super) fn draw(gui: &Gui, figure: Figure, wall: Rect) {
    let (size, draw): (Vec2, fn(&Sheet)) = match figure {
        Figure::Map => (vec2(82.0, 80.0), map),
        Figure::Boards => (vec2(100.0, 62.0), boards),
    };
    let scale = (wall.size() / size).min_elem().max(0.1);
    let rect = Rect::from_center_size(wall.center(), size * scale);
    let painter = paint::backdrop(&gui.ctx());
    painter.rect_filled(rect, theme::CORNER + 4, theme::PANEL);
    draw(&Sheet {
        gui,
        painter,
        corner: rect.min,
        scale,
    });
}

/// Draws in a figure's own units, from its top left.
struct Sheet<'a, 'w, 's> {
    gui: &'a Gui<'w, 's>,
    painter: Painter,
    corner: Pos2,
    scale: f32,
}

impl Sheet<'_, '_, '_> {
    fn at(&self, x: f32, y: f32) -> Pos2 {
        self.corner + vec2(x, y) * self.scale
    }

    fn write(&self, key: &str, (anchor, at): (Align2, Pos2), size: f32, ink: Color32) {
        let font = FontId::proportional((size * self.scale).round().max(SMALLEST_TEXT));
        self.painter.text(at, anchor, self.gui.say(key), font, ink);
    }

    /// Filled line by line, since egui fills only convex shapes.
    fn land(&self, coast: Vec<Pos2>, fill: Color32, edge: Color32) {
        let bounds = Rect::from_points(&coast);
        for y in (bounds.top() as i32..bounds.bottom() as i32).map(|y| y as f32 + 0.5) {
            let sides = coast.iter().zip(coast.iter().cycle().skip(1));
            let mut crossings: Vec<f32> = sides
                .filter(|(from, to)| (from.y < y) != (to.y < y))
                .map(|(from, to)| from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y))
                .collect();
            crossings.sort_by(f32::total_cmp);
            for &[west, east] in crossings.as_chunks().0 {
                self.painter.hline(west..=east, y, Stroke::new(2.0, fill));
            }
        }
        let coast = Shape::closed_line(coast, Stroke::new(1.5, edge));
        self.painter.add(coast);
    }
}

fn map(sheet: &Sheet) {
    let at = |[east, north]: Degrees| sheet.at(east + 22.0, 41.0 - north);
    let outline = |ring: &[Degrees]| ring.iter().copied().map(at).collect();
    for coast in &MAP.africa {
        sheet.land(outline(coast), theme::LIT_WOOD, theme::DUST);
    }
    sheet.land(outline(&MAP.ethiopia), theme::STRAW, theme::LIT_STRAW);
    for (radius, ink) in [
        (1.3, theme::BASALT),
        (1.0, theme::SEED),
        (0.55, theme::BASALT),
    ] {
        let radius = radius * sheet.scale;
        sheet.painter.circle_filled(at(MAP.karat), radius, ink);
    }
    let west_of = |[east, north]: Degrees| (Align2::RIGHT_CENTER, at([east - 2.0, north]));
    sheet.write("map-karat", west_of([MAP.karat[0], 3.6]), 3.4, theme::SEED);
    sheet.write("map-ethiopia", west_of([34.5, 11.0]), 3.4, theme::LIT_STRAW);
    sheet.write("map-africa", west_of([19.0, 23.0]), 4.4, theme::DUST);
    let foot = (Align2::LEFT_BOTTOM, sheet.at(2.5, 78.0));
    sheet.write("map-credit", foot, 2.4, theme::DUST);
}

/// Empty, since our sources give only the shape of Mbothe's board.
fn boards(sheet: &Sheet) {
    const PITCH: f32 = 7.4;
    for (top, key, row) in [
        (10.0, "boards-lamlameta", Awa::PER_ROW),
        (39.0, "boards-mbothe", MBOTHE_ROW),
    ] {
        let above = (Align2::LEFT_BOTTOM, sheet.at(4.5, top - 1.5));
        sheet.write(key, above, 3.6, theme::SEED);
        let far = sheet.at(6.5 + PITCH * row as f32, top + 2.0 + 2.0 * PITCH);
        let plank = Rect::from_two_pos(sheet.at(4.5, top), far);
        let painter = &sheet.painter;
        painter.rect_filled(plank, 2.5 * sheet.scale, theme::LIT_WOOD);
        for (column, line) in (0..row).flat_map(|column| [(column, 0.5), (column, 1.5)]) {
            let x = 5.5 + PITCH * (column as f32 + 0.5);
            let (centre, rim) = (
                sheet.at(x, top + 1.0 + PITCH * line),
                Stroke::new(1.5, theme::STRAW),
            );
            painter.circle(centre, 3.0 * sheet.scale, theme::BASALT, rim);
        }
    }
}
