//! A board on paper, with its seeds and the way that a move takes.

use std::f32::consts::{PI, TAU};

use glam::Vec2;

use super::document::{Document, TextStyle};
use crate::game::{Awa, Board, Move, Side, Step};

/// Measures here are in pitches: the distance between the centres of two awa.
const AWA_RADIUS: f32 = 0.44;
const HEIGHT: f32 = 2.16;

#[derive(Clone, Copy)]
pub struct Diagram {
    pub corner: Vec2,
    pub width: f32,
}

impl Diagram {
    pub fn bottom(self) -> f32 {
        self.corner.y + HEIGHT * self.pitch()
    }

    pub fn draw(self, document: &mut Document, board: &Board) {
        let (pitch, size) = (self.pitch(), Vec2::new(self.width, HEIGHT * self.pitch()));
        let (middle, round) = (self.corner + size / 2.0, 0.4 * pitch);
        let outline = (0..40_u8).map(|point| {
            let outwards = Vec2::from_angle(TAU * (f32::from(point) + 0.5) / 40.0);
            middle + outwards.signum() * (size / 2.0 - round) + outwards * round
        });
        document.shape(outline, 0.9, 0.9);
        for awa in Awa::all() {
            let (centre, seeds) = (self.centre(awa), board[awa]);
            document.oval(centre, Vec2::splat(AWA_RADIUS * pitch), 1.0, 0.6);
            let Some(spread) = [0.0, 0.0, 0.13, 0.16, 0.19, 0.22, 0.24].get(usize::from(seeds))
            else {
                document.centred(
                    &seeds.to_string(),
                    centre,
                    TextStyle {
                        size: 0.45 * pitch,
                        is_bold: true,
                    },
                );
                continue;
            };
            for seed in 0..seeds {
                let way = Vec2::from_angle(TAU * f32::from(seed) / f32::from(seeds));
                document.oval(
                    centre + way * (spread * pitch),
                    Vec2::new(0.07, 0.095) * pitch,
                    0.15,
                    0.3,
                );
            }
        }
    }

    /// Writes each awa's letter beyond the board's edge.
    pub fn label_row(self, document: &mut Document, side: Side, style: TextStyle) {
        for awa in Awa::row(side) {
            let beyond = outwards(awa) * (0.58 * self.pitch() + 0.75 * style.size);
            document.centred(&awa.to_string(), self.centre(awa) + beyond, style);
        }
    }

    pub fn ring(self, document: &mut Document, awa: Awa) {
        let radius = AWA_RADIUS * self.pitch();
        let rim = |point: u8| Vec2::from_angle(TAU * f32::from(point) / 48.0) * radius;
        document.line((0..=48).map(|point| self.centre(awa) + rim(point)), 2.2);
    }

    /// A ring where seeds are taken up, an arrow for each seed that falls, and a cross on a capture.
    pub fn draw_move(self, document: &mut Document, played: &Move) {
        let (pitch, mut hand) = (self.pitch(), played.awa());
        for &step in played.steps() {
            match step {
                Step::Lift(awa) => self.ring(document, awa),
                Step::Drop(awa) => self.arrow(document, std::mem::replace(&mut hand, awa), awa),
                Step::Skip(_) => {}
                Step::Capture(awa) => {
                    for slant in [Vec2::ONE, Vec2::new(1.0, -1.0)] {
                        document.line(
                            [-0.36, 0.36].map(|end| self.centre(awa) + slant * end * pitch),
                            1.4,
                        );
                    }
                }
            }
        }
    }

    fn arrow(self, document: &mut Document, from: Awa, to: Awa) {
        let pitch = self.pitch();
        // From one row to the other, it goes round the board's end.
        let out = match from.owner() == to.owner() {
            true => outwards(from),
            false => Vec2::X * outwards(from).y,
        };
        let [start, end] = [from, to].map(|awa| self.centre(awa) + out * 0.5 * pitch);
        let bulge = out * 0.3 * start.distance(end).min(1.5 * pitch);
        let along = |share: f32| start.lerp(end, 0.1 + 0.8 * share) + bulge * (PI * share).sin();
        document.line((0..=16_u8).map(|point| along(f32::from(point) / 16.0)), 1.0);
        let back = (along(0.85) - along(1.0)).normalize() * 0.17 * pitch;
        let head = [
            Vec2::ZERO,
            back + 0.45 * back.perp(),
            back - 0.45 * back.perp(),
        ];
        document.shape(head.map(|corner| along(1.0) + corner), 0.0, 0.5);
    }

    fn pitch(self) -> f32 {
        self.width / (Awa::PER_ROW as f32 + HEIGHT - 2.0)
    }

    fn centre(self, awa: Awa) -> Vec2 {
        let along = awa.column() as f32 - (Awa::PER_ROW - 1) as f32 / 2.0;
        let middle = self.corner + Vec2::new(self.width, HEIGHT * self.pitch()) / 2.0;
        middle + Vec2::new(along, 0.5) * outwards(awa).y * self.pitch()
    }
}

/// Away from the board's middle. South is at the bottom of the page.
fn outwards(awa: Awa) -> Vec2 {
    match awa.owner() {
        Side::South => Vec2::Y,
        Side::North => Vec2::NEG_Y,
    }
}
