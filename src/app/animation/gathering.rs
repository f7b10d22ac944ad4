//! The end of a game: each hand sweeps its row, and lays the leftover seeds down as pairs.

use bevy::prelude::*;

use super::gestures;
use super::hand::Gesture;
use super::timed_step::TimedStep;
use crate::app::common::layout;
use crate::game::{Awa, Board, Position, Score, Side, Step};

const REACH_SECS: f32 = 0.55;
/// For each awa after the first, and for each unit of the way to it.
const SWEEP_SECS: (f32, f32) = (0.1, 0.05);
const CARRY_OFF_SECS: f32 = 0.4;
/// For each pair, as the score counts it.
const LAY_SECS: f32 = 0.24;
/// For both rows together.
const LIMIT_SECS: f32 = 3.0;

/// The board and the pairs once these `leftover` pairs are gathered. A row's odd seed stays in the
/// last awa that holds any.
pub fn gathered(position: &Position, leftover: Score) -> (Board, Score) {
    let (mut board, mut pairs) = (*position.board(), position.captured());
    for side in Side::BOTH {
        let mut wanted = 2 * leftover[side];
        for awa in Awa::row(side) {
            let taken = wanted.min(board[awa]);
            board[awa] -= taken;
            wanted -= taken;
        }
        pairs[side] += leftover[side];
    }
    (board, pairs)
}

/// One row's gathering. Its times are on the clock of the game's last move.
#[derive(Clone, Debug)]
pub struct Gathering {
    pub side: Side,
    pub start: f32,
    pub end: f32,
    /// When seeds are taken, from where, and how many.
    pub takes: Vec<(f32, Awa, u8)>,
    /// When each pair is let go, and where it is to lie.
    pub releases: Vec<(f32, Vec3)>,
    pub gesture: Gesture,
}

impl Gathering {
    /// The rows that have `leftover` pairs, one after the other from `start`.
    pub fn plan(position: &Position, leftover: Score, start: f32, speed: f32) -> Vec<Self> {
        let at = |speed: f32| {
            let mut rows: Vec<Self> = Vec::new();
            for side in Side::BOTH.into_iter().filter(|&side| leftover[side] > 0) {
                let start = rows.last().map_or(start, |row| row.end);
                rows.push(Self::of_row(side, position, leftover, start, speed));
            }
            rows
        };
        let natural = at(1.0).last().map_or(0.0, |row| row.end - start);
        at(speed.max(1.0).max(natural / LIMIT_SECS))
    }

    fn of_row(side: Side, position: &Position, leftover: Score, start: f32, speed: f32) -> Self {
        let (board, (left, pairs)) = (position.board(), gathered(position, leftover));
        let (mut gesture, mut takes, mut end) = (Gesture::default(), Vec::new(), start);
        for awa in Awa::row(side).filter(|&awa| board[awa] > left[awa]) {
            let (secs, dip, handle): (f32, f32, fn(&mut Gesture, &TimedStep)) = match gesture.end()
            {
                None => (REACH_SECS, 0.8, gestures::scoop),
                Some(from) => {
                    let way = from.distance(layout::awa_centre(awa));
                    (SWEEP_SECS.0 + SWEEP_SECS.1 * way, 1.0, gestures::sweep)
                }
            };
            let step = TimedStep {
                step: Step::Lift(awa),
                start: end,
                end: end + secs / speed,
                moment: end + dip * secs / speed,
            };
            handle(&mut gesture, &step);
            takes.push((step.moment, awa, board[awa] - left[awa]));
            end = step.end;
        }
        let laying = |laid: usize| end + (CARRY_OFF_SECS + LAY_SECS * laid as f32) / speed;
        let releases: Vec<_> = (position.captured()[side]..pairs[side])
            .enumerate()
            .map(|(laid, pair)| (laying(laid), layout::pair_centre(side, pair.into())))
            .collect();
        let done = laying(releases.len());
        gestures::lay(&mut gesture, end, &releases, done);
        Self {
            side,
            start,
            end: done,
            takes,
            releases,
            gesture,
        }
    }
}
