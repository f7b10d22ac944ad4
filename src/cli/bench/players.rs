//! The players of the benchmarks: the engine, and the simple ones that it is measured against.

use fastrand::Rng;

use super::principles::{Principle, merit};
use crate::engine::{Engine, Limit, Stop, Strength};
use crate::game::{Awa, Ending, Game, Outcome, Position, Rules};

const BASELINE_DEPTH: u32 = 6;
const BASELINE_PER_PAIR: i32 = 20;
const BASELINE_PER_SEED: i32 = 3;
/// The baseline prefers any won ending to any lead.
const BASELINE_PER_FINAL_PAIR: i32 = 1_000;

/// A way of choosing moves.
#[derive(Clone, Copy)]
pub enum Player {
    /// Any legal move.
    Random,
    /// The largest capture, and otherwise any move.
    OneMoveAhead,
    /// The course's principles and nothing else, or all but one of them.
    Pupil(Option<Principle>),
    /// Alpha-beta to depth 6, scoring 20 for a captured pair and 3 for a seed in the own row.
    Baseline,
    /// One of the game's opponents.
    Opponent(Strength),
    /// The engine's best move within a limit.
    Analyst(Limit),
}

impl Player {
    /// Its move, unless the game is over.
    pub fn choose(self, game: &Game, engine: &mut Engine, rng: &mut Rng) -> Option<Awa> {
        let (mover, stop) = (game.position().mover(), Stop::default());
        match self {
            Self::Random => best_by(game, rng, |_, _, _| 0),
            Self::OneMoveAhead => best_by(game, rng, |_, after, _| after.captured()[mover].into()),
            Self::Pupil(left_out) => best_by(game, rng, |awa, _, _| {
                game.preview(awa)
                    .map_or(0, |played| merit(&played, game.rules(), left_out))
            }),
            Self::Baseline => best_by(game, rng, |_, after, best| {
                -baseline(after, game.rules(), BASELINE_DEPTH - 1, -i32::MAX, -best)
            }),
            Self::Opponent(strength) => {
                Some(engine.choose(game, strength, rng.u64(..), &stop)?.best)
            }
            Self::Analyst(limit) => Some(engine.analyse(game, limit, &stop)?.best),
        }
    }
}

/// The move that scores most, with ties left to chance. `score` is told the best so far.
fn best_by(game: &Game, rng: &mut Rng, score: impl Fn(Awa, &Position, i32) -> i32) -> Option<Awa> {
    let mut moves: Vec<_> = game.legal_moves().iter().collect();
    rng.shuffle(&mut moves);
    let (mut best, mut best_score) = (None, -i32::MAX);
    for awa in moves {
        let score = score(
            awa,
            &game.position().play(awa, game.rules()).ok()?,
            best_score,
        );
        if score > best_score {
            (best, best_score) = (Some(awa), score);
        }
    }
    best
}

fn baseline(position: &Position, rules: Rules, depth: u32, alpha: i32, beta: i32) -> i32 {
    let (board, mover) = (position.board(), position.mover());
    if depth == 0 && !board.occupied(mover).is_empty() {
        let seeds = board.seeds_in_row(mover) as i32 - board.seeds_in_row(mover.opponent()) as i32;
        return BASELINE_PER_PAIR * position.captured().margin(mover) + BASELINE_PER_SEED * seeds;
    }
    let mut best = None;
    let moves = position.candidates(rules).iter();
    for after in moves.filter_map(|awa| position.sown(awa, |_| {})) {
        let score = -baseline(
            &after,
            rules,
            depth - 1,
            -beta,
            -alpha.max(best.unwrap_or(alpha)),
        );
        best = best.max(Some(score));
        if score >= beta {
            break;
        }
    }
    let ended = || Outcome::of(position, Ending::NoMove).score().margin(mover);
    best.unwrap_or_else(|| BASELINE_PER_FINAL_PAIR * ended())
}
