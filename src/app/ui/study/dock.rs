//! Finds room for two cards beside the board, wherever the camera has put it.

use bevy::math::Vec3;
use bevy_egui::egui::{self, Align2, Context, Id, Rect, Ui, vec2};

use crate::app::common::layout::BOARD_SIZE;
use crate::app::common::lens::Lens;
use crate::app::common::viewpoint::Framing;
use crate::app::ui::widgets::phone::SheetSize;
use crate::app::ui::widgets::{self, MARGIN, paint, phone, theme};

/// Under the far player's plate, and under the caption too.
const BELOW_THE_PLATE: f32 = 68.0;
const BELOW_THE_CAPTION: f32 = 126.0;
/// The counts and the values reach so far beyond the plank's top.
const CHIPS: egui::Vec2 = egui::Vec2::new(42.0, 50.0);
const WIDEST: f32 = 500.0;
const SMALLEST: egui::Vec2 = egui::Vec2::new(140.0, 96.0);
/// The room that is left for the caption between two cards that stand beside it.
const NARROW_CAPTION: f32 = 340.0;
/// A card that stands beside the caption is at least this wide.
const NARROWEST: f32 = 400.0;
const TALLEST: f32 = 640.0;
const GAP: f32 = 8.0;
const CONTROL: f32 = 34.0;

#[derive(Clone, Copy)]
pub struct Dock {
    pub left: Rect,
    pub right: Rect,
    /// How wide the caption may be, if there is room for one.
    pub caption_width: Option<f32>,
}

impl Dock {
    /// Cards that would be lower than `needed` move up beside the caption, or take its place. While
    /// the camera travels, they stay where they were.
    pub fn find(ctx: &Context, lens: &Lens, framing: Framing, needed: f32) -> Self {
        let id = Id::new("dock");
        let window = ctx.content_rect();
        if !framing.has_arrived {
            let last = ctx.data(|data| data.get_temp::<(Rect, Self)>(id));
            let last = last.filter(|(then, _)| *then == window);
            let lower_half = window.with_min_y(window.height() * 0.56);
            return last.map_or_else(
                || Self::around(window, lower_half, needed),
                |(_, dock)| dock,
            );
        }
        let corners = [(-0.5, -0.5), (-0.5, 0.5), (0.5, -0.5), (0.5, 0.5)];
        let corners = corners.map(|(x, z)| BOARD_SIZE * Vec3::new(x, 1.0, z));
        let seen = corners
            .iter()
            .filter_map(|&at| paint::locate(ctx, lens, at));
        let board = Rect::from_points(&seen.collect::<Vec<_>>()).expand2(CHIPS);
        let dock = Self::around(window, board, needed);
        ctx.data_mut(|data| data.insert_temp(id, (window, dock)));
        dock
    }

    /// Above a board that lies across the window, and on both sides of one that runs up it.
    fn around(window: Rect, board: Rect, needed: f32) -> Self {
        let room = window.shrink(MARGIN);
        let half = (room.width() - GAP) / 2.0;
        let (widths, top, bottom) = if board.height() > board.width() {
            let widths = [board.left() - room.left(), room.right() - board.right()];
            // In a narrow window the caption has more lines, and the plates stand over the buttons.
            (widths, BELOW_THE_CAPTION + 24.0, room.bottom() - 110.0)
        } else {
            let bottom = board.top().min(room.bottom() - 60.0);
            let is_low = bottom - BELOW_THE_CAPTION < needed;
            let top = if is_low {
                BELOW_THE_PLATE
            } else {
                BELOW_THE_CAPTION
            };
            ([half; 2], top, bottom)
        };
        let beside_caption = (room.width() - NARROW_CAPTION) / 2.0 - GAP;
        let (widest, caption_width) = match top > BELOW_THE_PLATE {
            true => (WIDEST, Some(f32::INFINITY)),
            false if beside_caption >= NARROWEST => {
                (beside_caption.min(WIDEST), Some(NARROW_CAPTION))
            }
            false => (WIDEST, None),
        };
        let height = (bottom - top).min(TALLEST);
        let [left, right] = widths.map(|width| vec2(width.min(widest), height).max(SMALLEST));
        Self {
            left: Align2::LEFT_TOP.anchor_size(egui::pos2(room.left(), top), left),
            right: Align2::RIGHT_TOP.anchor_size(egui::pos2(room.right(), top), right),
            caption_width,
        }
    }
}

/// A card with a row of controls that stays put, and contents that scroll within its place.
pub fn card<T>(
    ctx: &Context,
    name: &str,
    place: Rect,
    state: &mut T,
    controls: impl FnOnce(&mut T, &mut Ui),
    contents: impl FnOnce(&mut T, &mut Ui),
) {
    if phone::is_on(ctx) {
        return phone::sheet(ctx, SheetSize::Card, name, |ui| {
            ui.horizontal_wrapped(|ui| controls(state, ui));
            contents(state, ui);
        });
    }
    let frame = theme::frame(8);
    let room = place.size() - frame.total_margin().sum();
    let inset = place.min.to_vec2() - egui::Vec2::splat(MARGIN);
    widgets::float(ctx, name, Align2::LEFT_TOP, inset, |ui| {
        frame.show(ui, |ui| {
            ui.set_width(room.x);
            let spacing = ui.spacing_mut();
            spacing.interact_size = egui::Vec2::splat(CONTROL);
            spacing.item_spacing = vec2(5.0, 5.0);
            spacing.button_padding.x = 9.0;
            ui.horizontal_wrapped(|ui| controls(state, ui));
            let height = (room.y - ui.min_rect().height() - 5.0).max(CONTROL);
            egui::ScrollArea::vertical()
                .max_height(height)
                .min_scrolled_height(height)
                .auto_shrink([false, true])
                .show(ui, |ui| contents(state, ui));
        });
    });
}
