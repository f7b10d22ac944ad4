//! The standings on the big screen. The leaders stay, and the others pass by in pages.

use std::time::Duration;

use bevy_egui::egui::{Align2, FontId, Rect, pos2, vec2};

use super::wall::{Line, Wall};
use crate::app::ui::widgets::{Icon, theme};
use crate::files::language::Words;
use crate::live::event::{EventState, PlayerStatus};

pub const WIDTH: f32 = 410.0;
const ROW: f32 = 37.0;
const HEAD: f32 = 34.0;
const LEADERS: usize = 3;
/// As many as fit above the board, and as many as fit while the picture is of the place.
const ROWS_ABOVE_A_GAME: usize = 6;
const MOST_ROWS: usize = 13;
const PAGE_SECS: u64 = 5;

pub fn paint(wall: &Wall, words: &Words, state: &EventState, has_the_room: bool, now: Duration) {
    let (leaders, others) = state.standings.split_at(LEADERS.min(state.standings.len()));
    let room = if has_the_room {
        MOST_ROWS
    } else {
        ROWS_ABOVE_A_GAME
    };
    let each = others.len().clamp(1, room - LEADERS);
    let page = (now.as_secs() / PAGE_SECS) as usize % others.len().div_ceil(each).max(1);
    // The last page goes back, to be full.
    let passing = others
        .iter()
        .skip((page * each).min(others.len().saturating_sub(each)));
    let rows = room.min(state.standings.len());
    if rows == 0 {
        return;
    }
    let size = vec2(WIDTH, HEAD + ROW * rows as f32 + 6.0) * wall.scaled(1.0);
    let plate = Rect::from_min_size(wall.area.min, size);
    wall.plate(plate, false);
    let at = |x: f32, y: f32| plate.min + vec2(x, y) * wall.scaled(1.0);
    let (place_end, name_start, points_end, pairs_end) = (48.0, 60.0, WIDTH - 72.0, WIDTH - 14.0);

    let heading = |text| Line::new(text, FontId::proportional(19.0), theme::DUST);
    let count = say!(words, "event-players", count = state.standings.len());
    wall.write(
        heading(count),
        Align2::LEFT_CENTER,
        at(14.0, 19.0),
        wall.scaled(230.0),
    );
    let points = heading(words.get("event-points"));
    wall.write(
        points,
        Align2::RIGHT_CENTER,
        at(points_end, 19.0),
        wall.scaled(90.0),
    );
    Icon::Pair.paint(
        &wall.painter,
        at(pairs_end - 11.0, 19.0),
        wall.scaled(20.0),
        theme::DUST,
    );

    let shown = leaders.iter().chain(passing.take(each));
    for (row, it) in shown.enumerate() {
        let y = HEAD + ROW * (row as f32 + 0.5);
        if row == LEADERS && page > 0 {
            let (left, right) = (at(14.0, y - ROW / 2.0), at(pairs_end, 0.0));
            (wall.painter).line_segment([left, pos2(right.x, left.y)], (2.0, theme::LIT_WOOD));
        }
        let ink = match it.status {
            _ if it.place == 1 && it.tally.points > 0 => theme::STRAW,
            PlayerStatus::Away => theme::DUST,
            _ => theme::SEED,
        };
        let write = |text: String, font, ink, anchor, x, width| {
            wall.write(
                Line::new(text, font, ink),
                anchor,
                at(x, y),
                wall.scaled(width),
            )
        };
        let (bold, plain, right) = (
            theme::bold(28.0),
            FontId::proportional(23.0),
            Align2::RIGHT_CENTER,
        );
        write(
            it.place.to_string(),
            plain.clone(),
            theme::DUST,
            right,
            place_end,
            48.0,
        );
        let points = write(
            it.tally.points.to_string(),
            bold.clone(),
            ink,
            right,
            points_end,
            60.0,
        );
        write(
            it.tally.pairs.to_string(),
            plain,
            theme::DUST,
            right,
            pairs_end,
            56.0,
        );
        let room = points_end - name_start - points / wall.scaled(1.0) - 12.0;
        write(
            it.name.clone(),
            bold,
            ink,
            Align2::LEFT_CENTER,
            name_start,
            room,
        );
    }
}
