//! One side's standing in the race, beside its plate: its spare moves, and its row's pairs.

use bevy_egui::egui::{self, Align2, Rect, Stroke, StrokeKind, TextStyle, vec2};

use crate::app::ui::widgets::{Gui, cover, paint, theme};
use crate::engine::Race;
use crate::game::Side;

pub(super) const WIDTH: f32 = 200.0;
const PADDING: f32 = 12.0;
const BAR: f32 = 4.0;

pub(super) fn paint_race(gui: &Gui, race: Race, side: Side, rect: Rect) {
    let ctx = gui.ctx();
    let (painter, small) = (paint::backdrop(&ctx), theme::font(&ctx, TextStyle::Small));
    let is_behind = race.leader() == Some(side.opponent());
    let ink = if is_behind { theme::CLAY } else { theme::SEED };
    let edge = Stroke::new(1.0, if is_behind { ink } else { theme::WOOD });
    painter.rect(rect, theme::CORNER, theme::PANEL, edge, StrokeKind::Inside);

    let (moves, pairs) = (race.spare_moves(side), race.pairs_in_row(side));
    let room = rect.width() - 2.0 * PADDING;
    let write = |text, font, ink, anchor, y| {
        let line = paint::one_line(&painter, text, font, ink, room);
        paint::text(
            &painter,
            rect.center(),
            (anchor, vec2(-room / 2.0, y)),
            line,
            false,
        );
    };
    let spare = say!(gui.words, "race-spare", moves = moves);
    write(
        spare,
        theme::bold(small.size + 2.0),
        ink,
        Align2::LEFT_BOTTOM,
        -1.0,
    );
    let in_row = say!(gui.words, "race-row", pairs = pairs);
    write(in_row, small, theme::DUST, Align2::LEFT_TOP, -3.0);

    // Both sides' bars have one scale, so the shorter runs out first.
    let most = moves.max(race.spare_moves(side.opponent())).max(1);
    let start = rect.left_bottom() + vec2(PADDING, -BAR - 4.0);
    for (length, ink) in [
        (room, theme::WOOD),
        (room * moves as f32 / most as f32, ink),
    ] {
        painter.rect_filled(egui::Rect::from_min_size(start, vec2(length, BAR)), 2, ink);
    }
    cover(&ctx, rect);
}
