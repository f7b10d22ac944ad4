//! The review of a game: who stood better, its turning points, and the better move at each.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Ui};
use egui_plot::{HLine, Line, Plot, Points, VLine};

use crate::app::events::{AdviceRequested, GameRequested, PageRequested, PlayRequested};
use crate::app::modes::opponent::Advice;
use crate::app::rules::CurrentGame;
use crate::app::ui::captions;
use crate::app::ui::widgets::{self, Button, Gui, Icon, theme};
use crate::engine::{Review, TurningPoint};
use crate::game::Side;

const WIDTH: f32 = 1256.0;
/// The plot runs on by this share past the last move, to make room for its legend.
const LEGEND_ROOM: f64 = 0.16;
const PLOT_HEIGHT: f32 = 86.0;

pub(super) fn draw_review(mut gui: Gui, current: Res<CurrentGame>, advice: Res<Advice>) {
    // Making a move, or opening another game, ends the review.
    if current.record().game().outcome().is_none() {
        gui.send(PageRequested::CloseAll);
        return;
    }
    let ctx = gui.ctx();
    widgets::panel(
        &ctx,
        "review",
        (Align2::CENTER_TOP, egui::Vec2::ZERO),
        WIDTH,
        |ui| match advice.review() {
            Ok(review) => plot(&mut gui, ui, review, &current),
            Err(done) => {
                gui.send(AdviceRequested::Review);
                let text = gui.say("review-wait");
                ui.add(
                    egui::ProgressBar::new(done)
                        .desired_height(28.0)
                        .fill(theme::LIT_WOOD)
                        .text(text),
                );
            }
        },
    );
    widgets::panel(
        &ctx,
        "turning points",
        (Align2::CENTER_BOTTOM, egui::Vec2::ZERO),
        WIDTH,
        |ui| {
            if let Ok(review) = advice.review() {
                ui.label(explain(
                    &gui,
                    review,
                    advice.turning_point(current.game().moves().len()),
                    &current,
                ));
            }
            ui.horizontal_wrapped(|ui| controls(&mut gui, ui, advice.review().ok(), &current));
        },
    );
    let below_the_plot = egui::vec2(0.0, PLOT_HEIGHT + 38.0);
    widgets::float(
        &ctx,
        "leave the review",
        Align2::RIGHT_TOP,
        below_the_plot,
        |ui| {
            if gui.button("close").icon(Icon::Close).show(ui) {
                gui.send(GameRequested::Seek(usize::MAX));
                gui.send(PageRequested::CloseAll);
            }
        },
    );
}

fn explain(
    gui: &Gui,
    review: &Review,
    point: Option<&TurningPoint>,
    current: &CurrentGame,
) -> String {
    match point {
        Some(point) => say!(
            gui.words,
            "review-point",
            number = current.game().position().move_number(),
            side = captions::side(&gui.words, point.played.owner()),
            played = point.played.to_string(),
            better = point.better.to_string(),
            pairs = point.loss.round().max(1.0) as u32,
        ),
        None if review.turning_points.is_empty() => gui.say("review-no-points"),
        None => gui.say("review-help"),
    }
}

fn controls(gui: &mut Gui, ui: &mut Ui, review: Option<&Review>, current: &CurrentGame) {
    let here = current.game().moves().len();
    if gui
        .button("back-a-move")
        .icon(Icon::StepBack)
        .bare(true)
        .enabled(here > 0)
        .show(ui)
    {
        gui.send(GameRequested::Seek(here - 1));
    }
    if gui
        .button("step-move")
        .icon(Icon::StepMove)
        .bare(true)
        .enabled(current.can_redo())
        .show(ui)
    {
        gui.send(GameRequested::Seek(here + 1));
    }
    let points = review.iter().flat_map(|review| &review.turning_points);
    for (place, point) in points.enumerate() {
        let number = current.record().game().positions()[point.index].move_number();
        let text = say!(gui.words, "review-turning-point", number = number);
        if Button::new(format!("turning-point-{place}"), text)
            .selected(point.index == here)
            .show(ui)
        {
            gui.send(GameRequested::Seek(point.index));
        }
    }
    ui.add_space(16.0);
    if gui
        .button("play-on-from-here")
        .enabled(current.can_redo())
        .show(ui)
    {
        gui.send(PlayRequested::FromHere);
    }
}

/// South's advantage is drawn downwards, towards South's row.
fn plot(gui: &mut Gui, ui: &mut Ui, review: &Review, current: &CurrentGame) {
    let at = |index: usize| [index as f64, -f64::from(review.standing[index])];
    let reach = review
        .standing
        .iter()
        .fold(3.0_f32, |most, margin| most.max(margin.abs()));
    let plot = Plot::new("standing")
        .height(PLOT_HEIGHT)
        .include_y(reach)
        .include_y(-reach)
        .set_margin_fraction(egui::vec2(0.01, 0.1))
        .include_x(review.standing.len() as f64 * (1.0 + LEGEND_ROOM))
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
        let line: Vec<[f64; 2]> = (0..review.standing.len()).map(at).collect();
        plot.line(
            Line::new("", line)
                .color(theme::STRAW)
                .width(2.0)
                .fill(0.0)
                .fill_alpha(0.25),
        );
        plot.vline(
            VLine::new("", current.game().moves().len() as f64)
                .color(theme::SEED)
                .width(1.5),
        );
        let points: Vec<[f64; 2]> = review
            .turning_points
            .iter()
            .map(|point| at(point.index))
            .collect();
        plot.points(Points::new("", points).color(theme::CLAY).radius(5.0));
        plot.pointer_coordinate()
    });
    for (side, corner) in [
        (Side::North, Align2::RIGHT_TOP),
        (Side::South, Align2::RIGHT_BOTTOM),
    ] {
        let text = say!(
            gui.words,
            "stands-better",
            side = captions::side(&gui.words, side)
        );
        let font = theme::font(ui.ctx(), egui::TextStyle::Small);
        ui.painter().text(
            corner.pos_in_rect(&drawn.response.rect),
            corner,
            text,
            font,
            theme::DUST,
        );
    }
    let is_pressed = drawn.response.is_pointer_button_down_on() || drawn.response.clicked();
    if let Some(pointer) = drawn.inner.filter(|_| is_pressed) {
        let moves = (pointer.x.round() as usize).min(review.standing.len() - 1);
        if moves != current.game().moves().len() {
            gui.send(GameRequested::Seek(moves));
        }
    }
}
