//! The scoreboard: a plate for each side, which stays with its row wherever the camera goes.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Pos2, Rect, Stroke, StrokeKind, TextStyle, vec2};

use super::numeral::numeral;
use crate::app::common::lens::Lens;
use crate::app::ui::captions;
use crate::app::ui::shown_game::ShownGame;
use crate::app::ui::widgets::{Gui, Icon, MARGIN, cover, paint, theme};
use crate::game::{Format, Side};
use crate::session::Player;

const WIDTH: f32 = 330.0;
const FOOT: &str = "foot";

/// Lifts the near plate over a bar of this height at the foot of the window.
pub fn reserve_foot(ctx: &egui::Context, height: f32) {
    ctx.data_mut(|data| data.insert_temp(egui::Id::new(FOOT), height + 6.0));
}

pub(super) fn height(ctx: &egui::Context) -> f32 {
    theme::control_height(ctx).max(50.0)
}

pub(super) fn draw_scoreboard(gui: Gui, game: ShownGame, lens: Res<Lens>) {
    let ShownGame { current, shown } = &game;
    let ctx = gui.ctx();
    let is_flat = gui.is_flat_table();
    let foot = ctx
        .data_mut(|data| data.remove_temp(egui::Id::new(FOOT)))
        .unwrap_or(0.0);
    let outcome = game.outcome();
    for side in Side::BOTH {
        let rect = place(&ctx, lens.direction_of(side), foot);
        let has_the_turn = outcome.is_none() && shown.mover() == side;
        let status = match (has_the_turn, shown.is_still(), current.decider()) {
            (false, ..) => None,
            (true, false, _) => Some("status-sowing"),
            (true, true, Some(Player::Computer(_))) => Some("status-thinking"),
            (true, true, _) => Some("status-to-move"),
        };
        let player = captions::player(&gui.words, current, side);
        let detail: Vec<String> = player
            .into_iter()
            .chain(status.map(|key| gui.say(key)))
            .collect();
        let pairs = game.score()[side];
        let is_racing = current.game().format() == Format::Short && outcome.is_none();
        let name = captions::side(&gui.words, side);
        let plate = Plate {
            name: match is_racing {
                true => say!(
                    gui.words,
                    "side-and-moves-left",
                    side = name,
                    moves = moves_left(&game, side)
                ),
                false => name,
            },
            detail: detail.join(" · "),
            pairs,
            target: is_racing.then_some(Format::SHORT_TARGET),
            has_the_turn,
            is_flat,
            is_turned: is_flat && side == Side::North,
        };
        plate.paint(&ctx, rect);
        cover(&ctx, rect);
    }
}

/// How many moves a side still has in a short game. One that is being sown is not yet spent.
fn moves_left(game: &ShownGame, side: Side) -> u32 {
    let sown = game.shown.sowing().map(|sowing| sowing.played.before());
    let position = sown.unwrap_or(game.current.game().position());
    let left = Format::SHORT_MOVES.saturating_sub(position.move_number() - 1);
    (left + u32::from(position.mover() == side)) / 2
}

/// The top or the bottom of the window; or its two sides, when the board is seen lengthwise.
fn place(ctx: &egui::Context, towards: Vec2, foot: f32) -> Rect {
    let window = ctx.content_rect().shrink(MARGIN);
    let floor = window.bottom() - foot;
    let beside_buttons = window.width() - 4.0 * (theme::control_height(ctx) + 10.0);
    let roomy = WIDTH * theme::font(ctx, TextStyle::Small).size / 14.0;
    let size = vec2(roomy.min(beside_buttons).max(100.0), height(ctx));
    if towards.x.abs() <= towards.y.abs() {
        // Over a bar it would hide the near captured pairs, which are laid from the left.
        if towards.y > 0.0 && foot > 0.0 {
            return Align2::RIGHT_BOTTOM.anchor_size(Pos2::new(window.right(), floor), size);
        }
        let (anchor, y) = if towards.y > 0.0 {
            (Align2::CENTER_BOTTOM, floor)
        } else {
            (Align2::CENTER_TOP, window.top())
        };
        return anchor.anchor_size(Pos2::new(window.center().x, y), size);
    }
    let size = vec2(size.x.min((window.width() - 8.0) / 2.0), size.y);
    let (anchor, x) = if towards.x < 0.0 {
        (Align2::LEFT_BOTTOM, window.left())
    } else {
        (Align2::RIGHT_BOTTOM, window.right())
    };
    let above_buttons = floor.min(window.bottom() - theme::control_height(ctx) - 8.0);
    anchor.anchor_size(Pos2::new(x, above_buttons), size)
}

struct Plate {
    name: String,
    detail: String,
    pairs: u8,
    target: Option<u8>,
    has_the_turn: bool,
    is_flat: bool,
    is_turned: bool,
}

impl Plate {
    fn paint(self, ctx: &egui::Context, rect: Rect) {
        let painter = paint::backdrop(ctx);
        let edge = if self.has_the_turn {
            Stroke::new(2.5, theme::STRAW)
        } else {
            Stroke::new(1.0, theme::WOOD)
        };
        painter.rect(rect, theme::CORNER, theme::PANEL, edge, StrokeKind::Inside);
        let half = rect.width() / 2.0 - 14.0;
        let write = |anchor, x: f32, y: f32, galley| {
            paint::text(
                &painter,
                rect.center(),
                (anchor, vec2(x, y)),
                galley,
                self.is_turned,
            )
        };
        let small = theme::font(ctx, TextStyle::Small);

        let target = self
            .target
            .map(|target| format!(" / {target}"))
            .unwrap_or_default();
        let target = painter.layout_no_wrap(target, small.clone(), theme::DUST);
        let pairs = numeral(
            &painter,
            self.pairs,
            theme::bold(28.0),
            theme::STRAW,
            self.is_flat,
        );
        let pairs_end = half - target.size().x;
        let icon_x = pairs_end - pairs.size().x - 17.0;
        write(Align2::RIGHT_CENTER, half, 3.0, target);
        write(Align2::RIGHT_CENTER, pairs_end, 0.0, pairs);
        let icon_at = rect.center() + vec2(if self.is_turned { -icon_x } else { icon_x }, 0.0);
        Icon::Pair.paint(&painter, icon_at, 19.0, theme::SEED);

        let line = |text, font, ink| {
            let mut job = egui::text::LayoutJob::simple_singleline(text, font, ink);
            job.wrap = egui::text::TextWrapping::truncate_at_width(icon_x + half - 16.0);
            painter.layout_job(job)
        };
        let name = line(self.name, theme::bold(small.size + 3.0), theme::SEED);
        if self.detail.is_empty() {
            write(Align2::LEFT_CENTER, -half, 0.0, name);
        } else {
            let ink = if self.has_the_turn {
                theme::STRAW
            } else {
                theme::DUST
            };
            write(Align2::LEFT_BOTTOM, -half, 2.0, name);
            write(Align2::LEFT_TOP, -half, 0.0, line(self.detail, small, ink));
        }
    }
}
