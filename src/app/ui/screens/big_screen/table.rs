//! The standings on the big screen. The leaders stay, and the others pass by in pages.

use std::time::Duration;

use bevy_egui::egui::{Align2, FontId, Rect, vec2};

use super::wall::{Line, Wall};
use crate::app::ui::widgets::theme;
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
    let (place_end, name_start, points_end, pairs_end) = (48.0, 60.0, WIDTH - 82.0, WIDTH - 14.0);

    let (left, right) = (Align2::LEFT_CENTER, Align2::RIGHT_CENTER);
    let count = say!(words, "event-players", count = state.standings.len());
    for (text, anchor, x, width) in [
        (count, left, 14.0, 220.0),
        (words.get("event-points"), right, points_end, 90.0),
        (words.get("event-pairs"), right, pairs_end, 64.0),
    ] {
        let heading = Line::new(text, FontId::proportional(19.0), theme::DUST);
        wall.write(heading, anchor, at(x, 19.0), wall.scaled(width));
    }

    let shown = leaders.iter().chain(passing.take(each));
    for (row, it) in shown.enumerate() {
        let y = HEAD + ROW * (row as f32 + 0.5);
        if row == LEADERS && page > 0 {
            let ends = [14.0, pairs_end].map(|x| at(x, y - ROW / 2.0));
            (wall.painter).line_segment(ends, (wall.scaled(2.0), theme::DUST));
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
        let (bold, plain) = (theme::bold(28.0), FontId::proportional(23.0));
        let [place, points, pairs] =
            [it.place as u32, it.tally.points, it.tally.pairs].map(|it| it.to_string());
        write(place, plain.clone(), theme::DUST, right, place_end, 48.0);
        write(pairs, plain, ink, right, pairs_end, 56.0);
        let points = write(points, bold.clone(), ink, right, points_end, 60.0);
        let room = points_end - name_start - points / wall.scaled(1.0) - 12.0;
        write(it.name.clone(), bold, ink, left, name_start, room);
    }
}
