//! A watched game's timeline. Unless the spectator asks, it tells neither the game's length nor its
//! later captures.

use bevy_egui::egui::{self, Sense, Shape, Stroke, Ui, pos2, vec2};

use crate::app::modes::opponent::Commentary;
use crate::app::modes::spectator;
use crate::app::ui::shown_game::ShownGame;
use crate::app::ui::widgets::{self, Gui, theme};
use crate::game::{Format, Side};
use crate::session::Action;

/// A full game's line grows by so many moves at a time.
const STRETCH: usize = 100;

/// North's captures are marked above the line, and South's below.
pub(super) fn timeline(gui: &mut Gui, ui: &mut Ui, seen: &ShownGame, commentary: &Commentary) {
    let (current, is_still) = (&seen.current, seen.shown.is_still());
    let game = current.record().game();
    let (here, end) = (current.game().moves().len(), game.moves().len());
    // A capture is marked only once it has been seen.
    let unseen = usize::from(!is_still && here == commentary.moves_seen());
    let known = if commentary.shows_the_future() {
        end
    } else {
        commentary.moves_seen().saturating_sub(unseen)
    };
    let length = match game.format() {
        _ if commentary.shows_the_future() => end,
        Format::Short => known.max(Format::SHORT_MOVES as usize),
        Format::Full => (known + 1).next_multiple_of(STRETCH),
    };
    let size = vec2(ui.available_width().max(1.0), ui.spacing().interact_size.y);
    let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
    let painter = ui.painter();
    let font = theme::font(ui.ctx(), egui::TextStyle::Small);
    let total = if commentary.shows_the_future() {
        format!(" / {length}")
    } else {
        String::new()
    };
    let count =
        |moves| painter.layout_no_wrap(format!("{moves}{total}"), font.clone(), theme::DUST);
    // The longest count decides where the line ends, so that the line keeps its length.
    let (line, room) = rect.split_left_right_at_x(rect.right() - count(length).size().x - 12.0);
    let count = count(here);
    let corner = room.right_center() - vec2(count.size().x + 8.0, count.size().y / 2.0);
    painter.galley(corner, count, theme::DUST);
    let response = ui.interact(line, ui.id().with("timeline"), Sense::CLICK | Sense::DRAG);
    widgets::register(ui, "timeline", &response);

    let track = egui::Rangef::new(
        line.left() + 16.0,
        (line.right() - 12.0).max(line.left() + 17.0),
    );
    let at = |moves: usize| {
        pos2(
            egui::lerp(track, moves as f32 / length.max(1) as f32),
            rect.center().y,
        )
    };
    painter.line_segment(
        [at(0), at(length.max(1))],
        Stroke::new(4.0, theme::LIT_WOOD),
    );
    painter.line_segment([at(0), at(here)], Stroke::new(4.0, theme::STRAW));
    for index in spectator::captures(game).filter(|&index| index < known) {
        let away = if game.moves()[index].owner() == Side::South {
            1.0
        } else {
            -1.0
        };
        let corners = [vec2(0.0, 5.0), vec2(5.0, 15.0), vec2(-5.0, 15.0)]
            .map(|corner| at(index + 1) + corner * away);
        painter.add(Shape::convex_polygon(
            corners.to_vec(),
            theme::CLAY,
            Stroke::NONE,
        ));
    }
    painter.circle(at(here), 8.0, theme::SEED, Stroke::new(2.0, theme::BASALT));

    // To egui, a press that moves and ends within one frame is neither a click nor a drag.
    let is_held = response.is_pointer_button_down_on();
    let was_held =
        ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(response.id), is_held));
    let let_go_at = ui.input(|it| it.pointer.interact_pos().filter(|_| was_held));
    if let Some(pointer) = response.interact_pointer_pos().or(let_go_at) {
        let moves = egui::remap_clamp(pointer.x, track, 0.0..=length as f32).round() as usize;
        if moves.min(end) != here {
            gui.ask(Action::Seek(moves));
        }
    }
}
