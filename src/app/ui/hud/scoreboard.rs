//! The scoreboard: a plate for each side, which stays with its row wherever the camera goes.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Pos2, Rect, Stroke, StrokeKind, TextStyle, vec2};

use super::numeral::numeral;
use super::phone_plates::draw_plates;
use super::race_card::{self, paint_race};
use crate::app::common::lens::Lens;
use crate::app::ui::shown_game::ShownGame;
use crate::app::ui::widgets::{Gui, Icon, MARGIN, cover, paint, phone, theme};
use crate::app::ui::{captions, live_captions};
use crate::game::{Format, Side};
use crate::session::Player;

const WIDTH: f32 = 330.0;
const GAP: f32 = 4.0;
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
    if phone::is_on(&ctx) {
        return draw_plates(&gui, &game, &lens);
    }
    let is_flat = gui.is_flat_table();
    let foot = ctx
        .data_mut(|data| data.remove_temp(egui::Id::new(FOOT)))
        .unwrap_or(0.0);
    let outcome = game.outcome();
    for side in Side::BOTH {
        let race = game.race();
        let (rect, card) = place(&ctx, lens.direction_of(side), foot, race.is_some());
        let has_the_turn = game.has_the_turn(side);
        let status = match (has_the_turn, shown.is_still(), current.decider()) {
            (false, ..) => None,
            (true, false, _) => Some("status-sowing"),
            (true, true, Some(Player::Computer(_))) => Some("status-thinking"),
            (true, true, _) if current.awaits_a_link() => Some("status-elsewhere"),
            (true, true, _) => Some("status-to-move"),
        };
        let is_short = current.game().format() == Format::Short && outcome.is_none();
        let (player, row) = (
            captions::player(&gui.words, current, side),
            captions::side(&gui.words, side),
        );
        let moves = game.moves_left(side);
        let (live, is_urgent) = live_captions::of_seat(&gui.words, gui.live.game(), side).unzip();
        let detail = match (race, card) {
            // With no room for a card, the race matters more than the rest.
            (Some(race), None) => {
                let (moves, pairs) = (race.spare_moves(side), race.pairs_in_row(side));
                vec![
                    live,
                    Some(say!(
                        gui.words,
                        "race-in-brief",
                        moves = moves,
                        pairs = pairs
                    )),
                ]
            }
            _ => vec![
                player.is_some().then(|| row.clone()),
                is_short.then(|| say!(gui.words, "moves-to-go", moves = moves)),
                live.or(status.map(|key| gui.say(key))),
            ],
        };
        if let (Some(race), Some(card)) = (race, card) {
            paint_race(&gui, race, side, card);
        }
        let plate = Plate {
            name: player.unwrap_or(row),
            detail: Vec::from_iter(detail.into_iter().flatten()).join(" · "),
            pairs: game.score()[side],
            target: is_short.then_some(Format::SHORT_TARGET),
            has_the_turn,
            is_urgent: is_urgent == Some(true),
            is_flat,
            is_turned: is_flat && side == Side::North,
        };
        plate.paint(&ctx, rect);
        cover(&ctx, rect);
    }
}

/// A plate goes to the top or the bottom of the window or, when the board is seen lengthwise, to one
/// side. The race's card joins it, if there is room.
fn place(ctx: &egui::Context, towards: Vec2, foot: f32, has_race: bool) -> (Rect, Option<Rect>) {
    let window = ctx.content_rect().shrink(MARGIN);
    let floor = window.bottom() - foot;
    let beside_buttons = window.width() - 4.0 * (theme::control_height(ctx) + 10.0);
    let scale = theme::font(ctx, TextStyle::Small).size / 14.0;
    let size = vec2((WIDTH * scale).min(beside_buttons).max(100.0), height(ctx));
    if towards.x.abs() <= towards.y.abs() {
        let card = vec2(race_card::WIDTH * scale, size.y);
        let has_card = has_race && size.x + GAP + card.x <= beside_buttons;
        let (anchor, at) = match towards.y > 0.0 {
            // Over a bar it would hide the near captured pairs, which are laid from the left.
            true if foot > 0.0 => (Align2::RIGHT_BOTTOM, Pos2::new(window.right(), floor)),
            true => (Align2::CENTER_BOTTOM, Pos2::new(window.center().x, floor)),
            false => (Align2::CENTER_TOP, window.center_top()),
        };
        let extra = if has_card { GAP + card.x } else { 0.0 };
        let both = anchor.anchor_size(at, size + vec2(extra, 0.0));
        let card = Align2::RIGHT_TOP.anchor_size(both.right_top(), card);
        return (
            Rect::from_min_size(both.min, size),
            has_card.then_some(card),
        );
    }
    let size = vec2(size.x.min((window.width() - 8.0) / 2.0), size.y);
    let (anchor, x) = if towards.x < 0.0 {
        (Align2::LEFT_BOTTOM, window.left())
    } else {
        (Align2::RIGHT_BOTTOM, window.right())
    };
    let above_buttons = floor.min(window.bottom() - theme::control_height(ctx) - 8.0);
    (anchor.anchor_size(Pos2::new(x, above_buttons), size), None)
}

struct Plate {
    name: String,
    detail: String,
    pairs: u8,
    target: Option<u8>,
    has_the_turn: bool,
    is_urgent: bool,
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
        if self.target.is_some() {
            write(Align2::RIGHT_CENTER, half, 3.0, target);
        }
        write(Align2::RIGHT_CENTER, pairs_end, 0.0, pairs);
        let icon_at = rect.center() + vec2(if self.is_turned { -icon_x } else { icon_x }, 0.0);
        Icon::Pair.paint(&painter, icon_at, 19.0, theme::SEED);

        let line =
            |text, font, ink| paint::one_line(&painter, text, font, ink, icon_x + half - 16.0);
        let name = line(self.name, theme::bold(small.size + 3.0), theme::SEED);
        if self.detail.is_empty() {
            write(Align2::LEFT_CENTER, -half, 0.0, name);
        } else {
            let ink = if self.is_urgent {
                theme::CLAY
            } else if self.has_the_turn {
                theme::STRAW
            } else {
                theme::DUST
            };
            write(Align2::LEFT_BOTTOM, -half, 2.0, name);
            write(Align2::LEFT_TOP, -half, 0.0, line(self.detail, small, ink));
        }
    }
}
