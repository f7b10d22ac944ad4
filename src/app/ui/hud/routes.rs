//! Draws the way that a move takes across the board.

use std::f32::consts::PI;

use bevy::math::Vec3;
use bevy_egui::egui::{Color32, Pos2, Shape, Stroke};

use super::marker::Marker;
use crate::app::common::layout::{self, BOWL_RADIUS};
use crate::app::ui::widgets::{paint, theme};
use crate::game::{Awa, Move, Step};

/// More laps would tangle, so a longer relay is one dashed leap from its start to its end.
const MOST_LAPS: usize = 4;
const POINTS: u8 = 20;

/// An arrow for each lap, and a mark on each pair that is captured.
pub fn route(marker: &Marker, played: &Move, ink: Color32) {
    played.captured().iter().for_each(|awa| marker.cross(awa));
    arrows(marker, played, ink);
}

/// An arrow for each lap.
pub fn arrows(marker: &Marker, played: &Move, ink: Color32) {
    let lifts = played.steps().iter().filter_map(|step| match *step {
        Step::Lift(awa) => Some(awa),
        _ => None,
    });
    let is_abridged = played.laps() > MOST_LAPS;
    let stops = lifts.take(if is_abridged { 1 } else { MOST_LAPS });
    let stops: Vec<Awa> = stops.chain([played.end()]).collect();
    for &[from, to] in stops.array_windows() {
        if let Some(points) = arc_between(marker, from, to) {
            arrow(marker, &points, ink, is_abridged);
        }
    }
}

/// An arch from bowl to bowl, which stops short of the seeds.
fn arc_between(marker: &Marker, from: Awa, to: Awa) -> Option<Vec<Pos2>> {
    let (from, to) = (layout::awa_centre(from), layout::awa_centre(to));
    // A lap that comes all the way round ends where it began.
    let inset = (to - from).normalize_or(Vec3::NEG_X) * BOWL_RADIUS * 0.45;
    let (from, to) = (from + inset, to - inset);
    let rise = 0.16 + 0.05 * from.distance(to);
    // It leans away from the eye, or from above it would be a straight line.
    let (sin, cos) = marker.lens.pose.yaw.sin_cos();
    let up = Vec3::new(-0.5 * sin, 1.0, -0.5 * cos) * rise;
    let point = |step| {
        let share = f32::from(step) / f32::from(POINTS);
        let point = from.lerp(to, share) + up * (PI * share).sin();
        paint::locate(marker.painter.ctx(), marker.lens, point)
    };
    (0..=POINTS).map(point).collect()
}

fn arrow(marker: &Marker, points: &[Pos2], ink: Color32, is_dashed: bool) {
    let [start, .., behind, _, tip] = *points else {
        return;
    };
    let along = (tip - behind).normalized();
    for (grow, ink) in [(1.5, theme::BASALT.gamma_multiply(0.7)), (0.0, ink)] {
        let stroke = Stroke::new(3.0 + 2.0 * grow, ink);
        if is_dashed {
            marker
                .painter
                .add(Shape::dashed_line(points, stroke, 11.0, 7.0));
        } else {
            marker.painter.add(Shape::line(points.to_vec(), stroke));
        }
        let (back, aside) = (
            tip - along * (9.0 + grow),
            along.rot90() * (7.0 + 2.0 * grow),
        );
        let head = vec![tip + along * (6.0 + 2.0 * grow), back + aside, back - aside];
        marker
            .painter
            .add(Shape::convex_polygon(head, ink, Stroke::NONE));
        marker.painter.circle_filled(start, 4.0 + grow, ink);
    }
}
