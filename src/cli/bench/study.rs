//! `lamlameta bench study`: how often a deeper search agrees with the review, and how long the
//! study board's engine takes.

use std::sync::Arc;
use std::time::Instant;

use anyhow::Context;
use rayon::prelude::*;
use serde::Serialize;

use super::matches::learners_games;
use crate::cli::{console, endings};
use crate::engine::{Engine, Limit, Review, Stop, Tables, TurningPoint, Values};
use crate::game::{Game, Rules};
use crate::launch::Options;

/// How many times the review's positions the check may look at.
const DEEPER: u64 = 10;

#[derive(clap::Args)]
pub struct Args {
    /// How many of the review's mistakes are checked
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..))]
    mistakes: u32,
    /// The length of the game that is timed
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..=300))]
    moves: u32,
}

#[derive(Serialize)]
struct Figures {
    games: usize,
    mistakes: usize,
    confirmed: usize,
    timed_moves: usize,
    review_s: f64,
    slowest_first_values_ms: f64,
}

pub fn run(args: Args, json: bool, options: Options) -> anyhow::Result<()> {
    let rules = options.rules.unwrap_or_default();
    let tables = (rules == Rules::Standard).then(|| endings::tables(&options));
    let tables = tables.transpose()?;
    let (mut engine, stop) = (engine_with(tables.as_ref()), Stop::default());

    let timed_moves = args.moves as usize;
    let long = learners_games(rules).find(|game| game.moves().len() >= timed_moves);
    let long = long.context("no game is that long")?.up_to(timed_moves);
    let review_s = seconds(|| engine.review(&long, &stop, |_| {}));
    let first_look = Limit::Nodes(Values::LOOKS[0]);
    let looks = (0..timed_moves).map(|moves| long.up_to(moves));
    let slowest = looks.map(|game| seconds(|| engine.values(&game, first_look, &stop)));
    let slowest_first_values_ms = 1e3 * slowest.fold(0.0, f64::max);

    let (mut mistakes, mut reviewed) = (Vec::new(), 0);
    for game in learners_games(rules) {
        if mistakes.len() >= args.mistakes as usize {
            break;
        }
        let review = engine.review(&game, &stop, |_| {});
        let mut points = review.context("the review was stopped")?.turning_points;
        // In the order of play, so that the last game's share is not just its worst.
        points.sort_by_key(|point| point.index);
        mistakes.extend(points.into_iter().map(|it| (game.up_to(it.index), it)));
        reviewed += 1;
    }
    mistakes.truncate(args.mistakes as usize);
    let bar = console::progress_bar("Mistakes", mistakes.len() as u64);
    let checks = mistakes.par_iter().map_init(
        || engine_with(tables.as_ref()),
        |engine, (game, point)| {
            bar.inc(1);
            is_confirmed(engine, game, point)
        },
    );
    let figures = Figures {
        games: reviewed,
        mistakes: mistakes.len(),
        confirmed: checks.filter(|&agrees| agrees).count(),
        timed_moves,
        review_s,
        slowest_first_values_ms,
    };
    bar.finish_and_clear();
    if json {
        return console::say(serde_json::to_string(&figures)?);
    }
    console::say(format_args!(
        "A search with {DEEPER} times the positions confirms {} of {} mistakes, from {} games.\n\
         A review of {timed_moves} moves takes {review_s:.1} s.\n\
         The first values take at most {slowest_first_values_ms:.0} ms.",
        figures.confirmed, figures.mistakes, figures.games
    ))
}

/// Each of the two moves gets a search of its own. A tie confirms nothing.
fn is_confirmed(engine: &mut Engine, game: &Game, point: &TurningPoint) -> bool {
    let [better, played] = [point.better, point.played].map(|awa| {
        let nodes = DEEPER * Review::SECOND_LOOK_NODES;
        let found = engine.weigh_move(game, awa, nodes, &Stop::default());
        found.map(|found| found.margin)
    });
    better > played
}

pub(super) fn engine_with(tables: Option<&Arc<Tables>>) -> Engine {
    let mut engine = Engine::new();
    if let Some(tables) = tables {
        engine.set_tables(Arc::clone(tables));
    }
    engine
}

fn seconds<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    std::hint::black_box(work());
    start.elapsed().as_secs_f64()
}
