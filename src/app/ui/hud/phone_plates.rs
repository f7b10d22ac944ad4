//! A phone's scoreboard: two small plates, each at its own row's side of the board.

use bevy_egui::egui::{self, Align2, Rect, Stroke, StrokeKind, TextStyle, vec2};

use crate::app::common::lens::Lens;
use crate::app::ui::shown_game::ShownGame;
use crate::app::ui::widgets::{Gui, cover, paint, phone, theme};
use crate::app::ui::{captions, live_captions};
use crate::engine::Strength;
use crate::game::{Format, Side};
use crate::session::{Player, Seats};

const MARGIN: f32 = 6.0;
const PADDING: f32 = 9.0;
const WIDEST: f32 = 340.0;
/// Words shrink to this, and only a person's name is longer than fits then.
const SMALLEST_TEXT: f32 = 14.0;

pub(super) fn draw_plates(gui: &Gui, game: &ShownGame, lens: &Lens) {
    let ctx = gui.ctx();
    let Some(free) = phone::free_area(&ctx).map(|it| it.shrink(MARGIN)) else {
        return;
    };
    let height = 20.0 + 2.0 * theme::font(&ctx, TextStyle::Small).size.min(18.0);
    for side in Side::BOTH {
        let towards = lens.direction_of(side);
        let (anchor, width) = match phone::is_upright(&ctx) {
            true if towards.x + 0.01 * towards.y > 0.0 => {
                (Align2::RIGHT_TOP, (free.width() - MARGIN) / 2.0)
            }
            true => (Align2::LEFT_TOP, (free.width() - MARGIN) / 2.0),
            false if towards.y > 0.0 => (Align2::CENTER_BOTTOM, free.width()),
            false => (Align2::CENTER_TOP, free.width()),
        };
        let rect = anchor.align_size_within_rect(vec2(width.min(WIDEST), height), free);
        paint_plate(gui, game, side, rect);
        phone::reserve(&ctx, rect);
        cover(&ctx, rect);
    }
}

fn paint_plate(gui: &Gui, game: &ShownGame, side: Side, rect: Rect) {
    let (words, painter) = (&*gui.words, paint::backdrop(&gui.ctx()));
    let edge = match game.has_the_turn(side) {
        true => Stroke::new(2.5, theme::STRAW),
        false => Stroke::new(1.0, theme::WOOD),
    };
    painter.rect(rect, theme::CORNER, theme::PANEL, edge, StrokeKind::Inside);
    let half = rect.width() / 2.0 - PADDING;
    let write = |anchor, x, galley| {
        paint::text(
            &painter,
            rect.center(),
            (anchor, vec2(x, 0.0)),
            galley,
            false,
        )
    };
    let pairs = painter.layout_no_wrap(
        game.score()[side].to_string(),
        theme::bold(26.0),
        theme::STRAW,
    );
    let room = 2.0 * half - pairs.size().x - 4.0;
    write(Align2::RIGHT_CENTER, half, pairs);

    let line = |text: String, font: fn(f32) -> egui::FontId, ink| {
        let most = (rect.height() - 16.0) / 2.0;
        let width = painter
            .layout_no_wrap(text.clone(), font(most), ink)
            .size()
            .x;
        let size = (most * room / width).floor().min(most).max(SMALLEST_TEXT);
        paint::one_line(&painter, text, font(size), ink, room)
    };
    let row = captions::side(words, side);
    let level = |number: String| Some(say!(words, "player-level-short", number = number));
    let named = Player::named(Seats::name_in(game.current.record(), side).unwrap_or_default());
    let player = match named {
        Player::Computer(Strength::Level(it)) => level(it.number().to_string()),
        Player::Computer(Strength::Sparring(skill)) => level(captions::skill(words, skill)),
        _ => captions::player(words, &game.current, side),
    };
    let is_short = game.current.game().format() == Format::Short && game.outcome().is_none();
    let (detail, ink) = match game.race() {
        _ if let Some((text, is_urgent)) = live_captions::of_seat(words, gui.live.game(), side) => {
            (
                Some(text),
                if is_urgent { theme::CLAY } else { theme::STRAW },
            )
        }
        Some(race) => {
            let ink = if race.leader() == Some(side.opponent()) {
                theme::CLAY
            } else {
                theme::SEED
            };
            (
                Some(say!(words, "race-spare", moves = race.spare_moves(side))),
                ink,
            )
        }
        None if is_short => (
            Some(say!(words, "moves-to-go", moves = game.moves_left(side))),
            theme::DUST,
        ),
        None => (player.is_some().then(|| row.clone()), theme::DUST),
    };
    let anchor = if detail.is_some() {
        Align2::LEFT_BOTTOM
    } else {
        Align2::LEFT_CENTER
    };
    write(
        anchor,
        -half,
        line(player.unwrap_or(row), theme::bold, theme::SEED),
    );
    if let Some(detail) = detail {
        write(
            Align2::LEFT_TOP,
            -half,
            line(detail, egui::FontId::proportional, ink),
        );
    }
}
