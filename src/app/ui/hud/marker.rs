//! Draws one mark on the board. Each has a shape of its own, so that none relies on its colour.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;
use bevy_egui::egui::{
    self, Align2, Color32, Painter, Pos2, Shape, Stroke, StrokeKind, TextStyle, vec2,
};

use super::numeral::numeral;
use crate::app::common::layout::{self, AWA_PITCH, BOWL_RADIUS};
use crate::app::common::lens::Lens;
use crate::app::ui::captions;
use crate::app::ui::widgets::paint::{self, Label};
use crate::app::ui::widgets::theme;
use crate::game::{Awa, Side};

/// How counts are written.
#[derive(Clone, Copy)]
pub struct Chip {
    pub has_letter: bool,
    /// On a flat table, North's are turned round.
    pub is_flat: bool,
}

pub struct Marker<'a> {
    pub painter: Painter,
    pub lens: &'a Lens,
}

impl Marker<'_> {
    fn locate(&self, point: Vec3) -> Option<Pos2> {
        paint::locate(self.painter.ctx(), self.lens, point)
    }

    /// Points around an awa's centre, given in bowl radii.
    fn path(&self, awa: Awa, points: impl IntoIterator<Item = Vec3>) -> Vec<Pos2> {
        let place = |point| self.locate(layout::awa_centre(awa) + point * BOWL_RADIUS);
        points
            .into_iter()
            .map(place)
            .collect::<Option<_>>()
            .unwrap_or_default()
    }

    fn circle(&self, awa: Awa, radius: f32, points: u8) -> Vec<Pos2> {
        let around = |point| {
            Quat::from_rotation_y(TAU * f32::from(point) / f32::from(points)) * Vec3::X * radius
        };
        self.path(awa, (0..points).map(around))
    }

    /// A stroke with a dark edge, which reads on wood and on seeds alike.
    fn outlined(&self, shape: impl Fn(Stroke) -> Shape, stroke: Stroke) {
        self.painter.add(shape(Stroke::new(
            stroke.width + 2.5,
            theme::BASALT.gamma_multiply(0.55),
        )));
        self.painter.add(shape(stroke));
    }

    pub fn ring(&self, awa: Awa, radius: f32, stroke: Stroke) {
        let points = self.circle(awa, radius, 36);
        self.outlined(|stroke| Shape::closed_line(points.clone(), stroke), stroke);
    }

    /// Where a move began.
    pub fn dotted_ring(&self, awa: Awa, ink: Color32) {
        for dot in self.circle(awa, 1.0, 18) {
            self.painter.circle(
                dot,
                2.0,
                ink,
                Stroke::new(1.0, theme::BASALT.gamma_multiply(0.55)),
            );
        }
    }

    /// Where a move would end.
    pub fn target(&self, awa: Awa) {
        for radius in [1.0, 0.78] {
            self.ring(awa, radius, Stroke::new(2.0, theme::SEED));
        }
    }

    /// A pair that is skipped.
    pub fn hop(&self, awa: Awa) {
        let over = |step: u8| {
            let (sin, cos) = (PI * f32::from(step) / 16.0).sin_cos();
            Vec3::new(cos, 0.9 * sin, -0.45 * sin * self.lens.pose.yaw.cos())
        };
        let points = self.path(awa, (0..=16).map(over));
        self.outlined(
            |stroke| Shape::line(points.clone(), stroke),
            Stroke::new(3.0, theme::SEED),
        );
    }

    /// A pair that is captured.
    pub fn cross(&self, awa: Awa) {
        let stroke = Stroke::new(3.0, theme::CLAY);
        self.ring(awa, 1.0, stroke);
        for corner in [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)] {
            let spoke = self.path(
                awa,
                [0.4, 0.7].map(|out| Vec3::new(corner.0, 0.0, corner.1) * out),
            );
            self.outlined(|stroke| Shape::line(spoke.clone(), stroke), stroke);
        }
    }

    /// The move that a hint, a lesson or the coach suggests.
    pub fn arrow(&self, awa: Awa) {
        self.ring(awa, 1.03, Stroke::new(4.5, theme::SEED));
        let Some((tip, out)) = self.place_of_arrow(awa) else {
            return;
        };
        let at = |back: f32, aside: f32| tip + out * back + out.rot90() * aside;
        for (grow, ink) in [(2.5, theme::BASALT), (0.0, theme::SEED)] {
            let head = [
                (-1.5 * grow, 0.0),
                (24.0 + grow, 20.0 + 2.0 * grow),
                (24.0 + grow, -20.0 - 2.0 * grow),
            ];
            let (end, half) = (44.0 + grow, 7.0 + grow);
            let shaft = [(22.0, half), (end, half), (end, -half), (22.0, -half)];
            for corners in [&head[..], &shaft[..]] {
                let corners = corners.iter().map(|&(back, aside)| at(back, aside));
                self.painter
                    .add(Shape::convex_polygon(corners.collect(), ink, Stroke::NONE));
            }
        }
    }

    /// Pale seeds in the air are hard to tell from those that lie behind them.
    pub fn handful(&self, hand: Vec3, seeds: u8) {
        let seeds = f32::from(seeds);
        let centre = hand + Vec3::Y * 0.008 * seeds;
        if let Some(at) = self.locate(centre) {
            let radius = (0.2 + 0.035 * seeds.sqrt()) * self.lens.scale_at(centre)
                / self.painter.ctx().zoom_factor();
            self.outlined(
                |stroke| Shape::circle_stroke(at, radius, stroke),
                Stroke::new(2.0, theme::STRAW),
            );
        }
    }

    /// Its tip, and the way to its tail. It points in from beyond the count, where it hides no seeds.
    fn place_of_arrow(&self, awa: Awa) -> Option<(Pos2, egui::Vec2)> {
        let out = self.outwards(awa.owner());
        Some((self.edge(awa)? + out * vec2(56.0, 32.0), out))
    }

    /// On the side that has more room.
    pub fn beside_arrow(&self, awa: Awa, text: &str) {
        let Some((tip, out)) = self.place_of_arrow(awa) else {
            return;
        };
        let to_middle = self.painter.clip_rect().center() - tip;
        let aside = out.rot90() * to_middle.dot(out.rot90()).signum();
        Label::new(text).paint(
            &self.painter,
            extending(aside),
            tip + 24.0 * out + 28.0 * aside,
        );
    }

    /// Beyond the awa's count, where it hides no seeds.
    pub fn note(&self, awa: Awa, text: &str) {
        if let Some((at, out)) = self.place_of_arrow(awa) {
            let label = Label {
                ink: theme::LIT_STRAW,
                ..Label::new(text)
            };
            label.paint(&self.painter, extending(out), at);
        }
    }

    /// An awa's letter and count, at the plank's edge. A pair's is pale, and square.
    pub fn count(&self, awa: Awa, seeds: u8, hand: Option<Vec3>, chip: Chip) {
        let Chip {
            has_letter,
            is_flat,
        } = chip;
        let is_turned = is_flat && awa.owner() == Side::North;
        let edge = edge_at(awa);
        let [Some(at), Some(next)] = [edge, edge + Vec3::X * AWA_PITCH].map(|it| self.locate(it))
        else {
            return;
        };
        // Seen from far off or from the board's end, counts would cover one another.
        let room = at.distance(next);
        if room <= 20.0 {
            return;
        }
        let size = self.chip_size(room);
        let (fill, ink, faint, corner) = match seeds {
            2 => (theme::LIT_STRAW, theme::BASALT, theme::WOOD, 3.0),
            0 => (theme::PANEL, theme::DUST, theme::DUST, size),
            _ => (theme::PANEL, theme::SEED, theme::DUST, size),
        };
        let width = 1.8 + f32::from(has_letter && seeds > 0) + 0.5 * f32::from(seeds > 9);
        let chip = vec2(width, 1.55) * size;
        let middle = self.edge(awa).unwrap_or(at) + self.outwards(awa.owner()) * chip / 2.0;
        let chip = egui::Rect::from_center_size(middle, chip);
        // The counts are painted over the scene, so one that would hide the hand fades.
        let mut painter = self.painter.clone();
        if let Some(hand) = hand.and_then(|hand| self.locate(hand)) {
            painter.set_opacity((chip.distance_to_pos(hand) / (0.4 * room)).clamp(0.12, 1.0));
        }
        painter.rect(
            chip,
            corner,
            fill,
            Stroke::new(1.5, theme::BASALT),
            StrokeKind::Outside,
        );
        let number = numeral(&painter, seeds, theme::bold(size + 2.0), ink, is_flat);
        let font = egui::FontId::proportional(size);
        let letter = painter.layout_no_wrap(captions::letter(awa), font, faint);
        if !has_letter || seeds == 0 {
            let place = (Align2::CENTER_CENTER, egui::Vec2::ZERO);
            let alone = if has_letter { letter } else { number };
            return paint::text(&painter, middle, place, alone, is_turned);
        }
        let reach = chip.width() / 2.0 - size * 0.5;
        paint::text(
            &painter,
            middle,
            (Align2::CENTER_CENTER, vec2(size * 0.3 - reach, 0.0)),
            letter,
            is_turned,
        );
        paint::text(
            &painter,
            middle,
            (Align2::RIGHT_CENTER, vec2(reach, 0.0)),
            number,
            is_turned,
        );
    }

    /// Of the writing at an awa that has this much room. Chips are wider than high, so they can be
    /// larger where the board runs up the window.
    pub fn chip_size(&self, room: f32) -> f32 {
        let is_lengthwise = self.outwards(Side::South).x.abs() > 0.7;
        let small = theme::font(self.painter.ctx(), TextStyle::Small).size;
        small
            .min(room / if is_lengthwise { 3.0 } else { 3.4 })
            .round()
    }

    /// Where an awa's count begins: straight out from it on the screen, whatever the perspective.
    pub fn edge(&self, awa: Awa) -> Option<Pos2> {
        let (centre, out) = (
            self.locate(layout::awa_centre(awa))?,
            self.outwards(awa.owner()),
        );
        Some(centre + out * (self.locate(edge_at(awa))? - centre).dot(out))
    }

    fn outwards(&self, side: Side) -> egui::Vec2 {
        let direction = self.lens.direction_of(side);
        vec2(direction.x, direction.y)
    }
}

/// The anchor from which a label extends in this direction.
fn extending(way: egui::Vec2) -> Align2 {
    match (way.x.abs() > way.y.abs(), way.x + way.y > 0.0) {
        (true, true) => Align2::LEFT_CENTER,
        (true, false) => Align2::RIGHT_CENTER,
        (false, true) => Align2::CENTER_TOP,
        (false, false) => Align2::CENTER_BOTTOM,
    }
}

/// The place between an awa and its owner where the count is written.
pub fn edge_at(awa: Awa) -> Vec3 {
    layout::awa_centre(awa) + Vec3::Z * layout::towards(awa.owner()) * 1.06 * BOWL_RADIUS
}
