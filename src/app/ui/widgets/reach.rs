//! Low controls: all that can be pressed goes to the lower half of a wall screen.

use bevy_egui::egui::{Align, Align2, Context, Id, Rect, Vec2, vec2};

/// Exists in egui's memory while the controls are low: how much of the foot this pass has filled.
#[derive(Clone, Copy, Default)]
struct Foot {
    left: f32,
    right: f32,
}

const BETWEEN_ROWS: f32 = 8.0;

pub(super) fn begin_pass(ctx: &Context, is_low: bool) {
    ctx.data_mut(|data| match is_low {
        true => _ = data.insert_temp(Id::NULL, Foot::default()),
        false => data.remove::<Foot>(Id::NULL),
    });
}

fn foot(ctx: &Context) -> Option<Foot> {
    ctx.data(|data| data.get_temp(Id::NULL))
}

pub fn is_low(ctx: &Context) -> bool {
    foot(ctx).is_some()
}

/// The part of the window that controls may be in.
pub fn room(ctx: &Context) -> Rect {
    let window = ctx.content_rect();
    match is_low(ctx) {
        true => window.with_min_y(window.center().y),
        false => window,
    }
}

/// Where a row of buttons goes that would be at `anchor`, and how much further in.
pub(super) fn place_row(ctx: &Context, anchor: Align2) -> (Align2, Vec2) {
    let Some(foot) = foot(ctx) else {
        return (anchor, Vec2::ZERO);
    };
    let at_the_foot = Align2([anchor.x(), Align::Max]);
    match anchor.x() {
        // A tall window's foot is too narrow for more, and its board leaves the sides free.
        _ if ctx.content_rect().aspect_ratio() < 1.0 && anchor.y() == Align::Min => {
            (anchor, vec2(0.0, room(ctx).top()))
        }
        Align::Min => (at_the_foot, vec2(foot.left, 0.0)),
        Align::Center => (at_the_foot, Vec2::ZERO),
        Align::Max => (at_the_foot, vec2(foot.right, 0.0)),
    }
}

/// The next row in that corner goes beside this one.
pub(super) fn note_row(ctx: &Context, anchor: Align2, width: f32) {
    let Some(mut foot) = foot(ctx) else {
        return;
    };
    match anchor {
        Align2::LEFT_BOTTOM => foot.left += width + BETWEEN_ROWS,
        Align2::RIGHT_BOTTOM => foot.right += width + BETWEEN_ROWS,
        _ => return,
    }
    ctx.data_mut(|data| data.insert_temp(Id::NULL, foot));
}
