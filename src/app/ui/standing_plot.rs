//! The line that shows who stood better through a game.

use bevy_egui::egui::{self, Align2, Ui};
use egui_plot::{HLine, Line, Plot, Points, VLine};

use crate::app::ui::captions;
use crate::app::ui::widgets::{Gui, theme};
use crate::engine::{Review, TurningPoint};
use crate::game::Side;

const HEIGHT: f32 = 64.0;

/// South's advantage is drawn downwards, towards South's row. `here` is the number of moves on the
/// board, and so is the answer when the player presses elsewhere.
pub fn plot_the_standing(
    gui: &Gui,
    ui: &mut Ui,
    review: &Review,
    marked: &[&TurningPoint],
    here: Option<usize>,
) -> Option<usize> {
    let at = |index: usize| [index as f64, -f64::from(review.standing[index])];
    let reach = (review.standing.iter()).fold(3.0_f32, |most, margin| most.max(margin.abs()));
    let names = [Side::North, Side::South].map(|side| {
        let font = theme::font(ui.ctx(), egui::TextStyle::Small);
        let name = captions::side(&gui.words, side);
        ui.painter().layout_no_wrap(name, font, theme::DUST)
    });
    // The line begins to the right of the names.
    let gutter = names[0].size().x.max(names[1].size().x);
    let moves_per_point = review.standing.len() as f32 / (ui.available_width() - gutter).max(1.0);
    let plot = Plot::new("standing")
        .height(HEIGHT)
        .include_x(-gutter * moves_per_point)
        .include_y(reach)
        .include_y(-reach)
        .set_margin_fraction(egui::vec2(0.01, 0.1))
        .show_axes(false)
        .show_grid(false)
        .show_background(false)
        .show_x(false)
        .show_y(false)
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false);
    let drawn = plot.show(ui, |plot| {
        plot.hline(HLine::new("", 0.0).color(theme::LIT_WOOD));
        let line = Line::new("", Vec::from_iter((0..review.standing.len()).map(at)));
        plot.line(
            line.color(theme::STRAW)
                .width(2.0)
                .fill(0.0)
                .fill_alpha(0.25),
        );
        if let Some(here) = here {
            plot.vline(VLine::new("", here as f64).color(theme::SEED).width(1.5));
        }
        let points = Vec::from_iter(marked.iter().map(|point| at(point.index)));
        plot.points(Points::new("", points).color(theme::CLAY).radius(3.5));
        plot.pointer_coordinate()
    });
    for (name, corner) in names
        .into_iter()
        .zip([Align2::LEFT_TOP, Align2::LEFT_BOTTOM])
    {
        let place = corner.align_size_within_rect(name.size(), drawn.response.rect);
        ui.painter().galley(place.min, name, theme::DUST);
    }
    let is_pressed = drawn.response.is_pointer_button_down_on() || drawn.response.clicked();
    let pointer = drawn.inner.filter(|_| is_pressed)?;
    let moves = (pointer.x.round() as usize).min(review.standing.len() - 1);
    (Some(moves) != here).then_some(moves)
}
