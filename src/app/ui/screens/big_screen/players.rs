//! The two players of the game on the big screen.

use bevy_egui::egui::{Align2, FontId, vec2};

use super::wall::{Line, Wall};
use crate::app::modes::event::Show;
use crate::app::ui::live_captions;
use crate::app::ui::shown_game::ShownGame;
use crate::app::ui::widgets::{Icon, theme};
use crate::files::language::Words;
use crate::game::Side;

pub const PLATE_HEIGHT: f32 = 92.0;

pub fn paint(wall: &Wall, words: &Words, show: &Show, game: &ShownGame) {
    for (side, corner, row) in [
        (Side::South, Align2::LEFT_BOTTOM, "event-near-row"),
        (Side::North, Align2::RIGHT_BOTTOM, "event-far-row"),
    ] {
        let (name, clock) = match show {
            Show::AttractLoop => return,
            Show::Moment(_, moment) => (moment.names[side].clone(), None),
            Show::Game(it) => {
                let name = it
                    .connection
                    .state()
                    .map(|it| live_captions::name(words, it, side));
                let clock = live_captions::of_seat(words, Some(&it.connection), side);
                (name.unwrap_or_default(), clock)
            }
        };
        let unit = wall.scaled(1.0);
        let plate = corner.align_size_within_rect(vec2(560.0, PLATE_HEIGHT) * unit, wall.area);
        wall.plate(plate, game.has_the_turn(side));
        let (left, right) = (
            plate.left_center() + vec2(20.0, 12.0) * unit,
            plate.right_center(),
        );

        let pairs = Line::new(
            game.score()[side].to_string(),
            theme::bold(64.0),
            theme::STRAW,
        );
        let pairs = wall.write(
            pairs,
            Align2::RIGHT_CENTER,
            right - vec2(20.0 * unit, 0.0),
            plate.width(),
        );
        let icon = right - vec2(pairs + 46.0 * unit, 0.0);
        Icon::Pair.paint(&wall.painter, icon, 32.0 * unit, theme::SEED);

        let room = icon.x - left.x - 26.0 * unit;
        wall.write(
            Line::new(name, theme::bold(40.0), theme::SEED),
            Align2::LEFT_BOTTOM,
            left,
            room,
        );
        let (clock, is_urgent) = clock.unzip();
        let detail = Vec::from_iter([words.get(row)].into_iter().chain(clock)).join(" · ");
        let ink = if is_urgent == Some(true) {
            theme::CLAY
        } else {
            theme::DUST
        };
        let at = left - vec2(0.0, 4.0 * unit);
        wall.write(
            Line::new(detail, FontId::proportional(24.0), ink),
            Align2::LEFT_TOP,
            at,
            room,
        );
    }
}
