//! A network with one hidden layer, which judges the seeds still in play.
//!
//! Each occupied awa adds a row of weights for its place and its count. A count of spare moves is
//! a sum of just that kind, so any hidden unit can be one. The rectified sums are weighed by a row
//! for the stage of the game, which gives the share of the stakes that the mover will win.

use std::fmt;
use std::sync::{Arc, LazyLock};

use fastrand::Rng;
use wide::{CmpGt, f32x4};

use crate::engine::search_context::pairs_in_play;
use crate::game::{Awa, Board, Format, Position};

const HIDDEN: usize = 64;
/// Fuller awa are treated as holding this many seeds.
const COUNTS: usize = 8;
/// One for each number of pairs in play. None is never in play, so that one is the short format.
const STAGES: usize = Board::SEEDS as usize / 2 + 1;

const FIRST_BIAS: usize = Awa::COUNT * COUNTS;
const FIRST_OUTPUT: usize = FIRST_BIAS + STAGES;
const ROWS: usize = FIRST_OUTPUT + STAGES;

/// The weights are written as whole numbers of this.
const WRITTEN_UNIT: f32 = 0.001;

/// In fours, which the compiler does not arrange by itself in the small build for a browser.
type Row = [f32x4; LANE_GROUPS];
const LANE_GROUPS: usize = HIDDEN / 4;

/// The weights: a row for each awa and count, then each stage's bias, then each stage's output.
#[derive(Clone)]
pub struct Network([Row; ROWS]);

impl Network {
    /// The weights that ship with the program.
    pub fn embedded() -> Arc<Self> {
        static EMBEDDED: LazyLock<Arc<Network>> = LazyLock::new(|| {
            let text = include_str!("../../../assets/evaluation.txt");
            Arc::new(Network::read(text).expect("every test of the engine reads these weights"))
        });
        EMBEDDED.clone()
    }

    /// Small random weights, with all stages alike.
    pub fn untrained(rng: &mut Rng) -> Self {
        let mut row = || in_fours(std::array::from_fn(|_| (rng.f32() - 0.5) * 0.2));
        let mut rows = std::array::from_fn(|_| row());
        rows[FIRST_BIAS..FIRST_OUTPUT].fill([f32x4::ZERO; LANE_GROUPS]);
        rows[FIRST_OUTPUT..].fill(row());
        Self(rows)
    }

    fn read(text: &str) -> Option<Self> {
        let row = |line: &str| {
            let weight = |word: &str| Some(word.parse::<f32>().ok()? * WRITTEN_UNIT);
            let weights: Option<Vec<_>> = line.split_whitespace().map(weight).collect();
            weights?.try_into().ok().map(in_fours)
        };
        let lines = text.lines().filter(|line| !line.starts_with('#'));
        let rows: Option<Vec<Row>> = lines.map(row).collect();
        rows?.try_into().ok().map(Self)
    }

    /// How many more of the pairs in play the mover can expect than the opponent.
    #[inline]
    pub fn future_pairs(&self, position: &Position, format: Format) -> f32 {
        let (choice, stakes) = choice(position, format);
        let hidden = self.hidden(position, choice);
        stakes * activation(dot(&hidden, &self.0[FIRST_OUTPUT + choice]))
    }

    /// One step of gradient descent towards `future_pairs`, on the squared error of the share.
    pub fn learn(&mut self, position: &Position, format: Format, future_pairs: f32, rate: f32) {
        let (choice, stakes) = choice(position, format);
        let (hidden, output) = (self.hidden(position, choice), self.0[FIRST_OUTPUT + choice]);
        let share = activation(dot(&hidden, &output));
        let slope = 1.0 - share * share;
        let step = rate * (future_pairs / stakes - share) * slope;
        let back = std::array::from_fn(|four| output[four] & hidden[four].cmp_gt(f32x4::ZERO));
        add(&mut self.0[FIRST_OUTPUT + choice], &hidden, step);
        for row in inputs(position).chain([FIRST_BIAS + choice]) {
            add(&mut self.0[row], &back, step);
        }
    }

    #[inline]
    fn hidden(&self, position: &Position, choice: usize) -> Row {
        let mut sums = self.0[FIRST_BIAS + choice];
        for row in inputs(position) {
            for (sum, weight) in sums.iter_mut().zip(&self.0[row]) {
                *sum += *weight;
            }
        }
        for sum in &mut sums {
            *sum = sum.fast_max(f32x4::ZERO);
        }
        sums
    }
}

impl fmt::Display for Network {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            "# The evaluation's weights in thousandths, made by `lamlameta make weights`."
        )?;
        self.0.iter().try_for_each(|row| {
            let written = |weight: f32| ((weight / WRITTEN_UNIT).round() as i32).to_string();
            let weights: Vec<_> = row
                .iter()
                .flat_map(|four| four.to_array())
                .map(written)
                .collect();
            writeln!(f, "{}", weights.join(" "))
        })
    }
}

/// The stage's number, and the pairs at stake.
#[inline]
fn choice(position: &Position, format: Format) -> (usize, f32) {
    match format {
        Format::Full => (
            pairs_in_play(position) as usize,
            pairs_in_play(position) as f32,
        ),
        Format::Short => (0, f32::from(2 * Format::SHORT_TARGET)),
    }
}

/// The rows of the occupied awa, with the board turned so that the mover's come first.
#[inline]
fn inputs(position: &Position) -> impl Iterator<Item = usize> {
    let board = position.board();
    board.all_occupied().iter().map(move |awa| {
        let row = if awa.owner() == position.mover() {
            0
        } else {
            Awa::PER_ROW
        };
        (row + awa.column()) * COUNTS + usize::from(board[awa]).clamp(1, COUNTS) - 1
    })
}

fn in_fours(weights: [f32; HIDDEN]) -> Row {
    std::array::from_fn(|four| weights.as_chunks::<4>().0[four].into())
}

fn add(sums: &mut Row, row: &Row, times: f32) {
    for (sum, weight) in sums.iter_mut().zip(row) {
        *sum += *weight * times;
    }
}

#[inline]
fn dot(left: &Row, right: &Row) -> f32 {
    let products = (0..LANE_GROUPS).map(|four| left[four] * right[four]);
    let lanes = products
        .fold(f32x4::ZERO, |sum, product| sum + product)
        .to_array();
    (lanes[0] + lanes[2]) + (lanes[1] + lanes[3])
}

/// Into the range from -1 to 1. Unlike `tanh`, it rounds the same on every machine.
#[inline]
fn activation(sum: f32) -> f32 {
    sum / (1.0 + sum * sum).sqrt()
}
