//! `lamlameta bench engine`: the speed of the rules, tables and search, and a match for strength.

use std::hint::black_box;
use std::time::Instant;

use anyhow::{Context, ensure};
use fastrand::Rng;

use super::matches::{balanced_openings, play_match, play_until};
use super::plain_perft;
use super::players::Player;
use crate::cli::{console, options, perft};
use crate::engine::{Engine, Level, Limit, Stop, Strength, Tables};
use crate::game::{Game, Position, Rules, Side};
use crate::launch::Options;

/// The two perfts take turns, and each keeps its best time.
const PERFT_RUNS: usize = 3;
/// The top level is timed after so many moves of a game between two learners.
const TIMED_AFTER_MOVES: [usize; 5] = [1, 10, 20, 40, 60];

#[derive(clap::Args)]
pub struct Args {
    /// How many games to play against the baseline
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// The engine's time for a move, in milliseconds
    #[arg(long, value_name = "MS", default_value_t = 30)]
    movetime: u64,
    /// How many random moves make an opening. Only the balanced ones are played
    #[arg(long, value_name = "MOVES", default_value_t = 4)]
    opening: usize,
    /// The depth of the timed perft
    #[arg(long, value_name = "DEPTH", default_value_t = 8, value_parser = clap::value_parser!(u32).range(1..=12))]
    perft: u32,
}

pub fn run(args: Args, json: bool, options: Options) -> anyhow::Result<()> {
    let say = |line: String| if json { Ok(()) } else { console::say(line) };

    let (count, ours, plain) = time_perfts(args.perft)?;
    say(format!(
        "Perft {}    {ours:.2} s, and {plain:.2} s as a plain loop: {:.2} times as fast",
        args.perft,
        plain / ours
    ))?;

    let (built, tables_seconds) = timed(|| Tables::build(&Stop::default(), |_| {}));
    let mut engine = Engine::new();
    engine.set_tables(built.context("the tables were not built")?.into());
    say(format!(
        "Endings    {} positions solved in {tables_seconds:.2} s",
        Tables::POSITIONS
    ))?;

    let (top_seconds, nodes_per_second) = time_top_level(&mut engine);
    say(format!(
        "Level 5    {top_seconds:.2} s a move, at {:.1} million positions a second",
        nodes_per_second / 1e6
    ))?;

    let analyst = Player::Analyst(Limit::Time(options::time(args.movetime)));
    let openings = balanced_openings(args.opening, options.rules.unwrap_or_default());
    let tally = play_match(
        [analyst, Player::Baseline],
        args.games,
        openings,
        &mut engine,
    )
    .context("no opening of that length is level; choose another --opening")?;
    say(format!(
        "Baseline   at {} ms a move the engine takes {tally}",
        args.movetime
    ))?;

    if !json {
        return Ok(());
    }
    console::say(serde_json::json!({
        "perft": { "depth": args.perft, "count": count, "seconds": ours, "plain_seconds": plain },
        "tables": { "positions": Tables::POSITIONS, "seconds": tables_seconds },
        "top_level": { "seconds": top_seconds, "nodes_per_second": nodes_per_second },
        "baseline": { "movetime_ms": args.movetime, "match": tally },
    }))
}

/// The count, then the seconds with the game's own sowing and with the plain loop.
fn time_perfts(depth: u32) -> anyhow::Result<(u64, f64, f64)> {
    let mut best = (0, f64::INFINITY, f64::INFINITY);
    for _ in 0..PERFT_RUNS {
        let (count, ours) =
            timed(|| perft::perft(&Position::START, Rules::Standard, black_box(depth)));
        let (plain_count, plain) = timed(|| plain_perft::perft(black_box(depth)));
        ensure!(
            count == plain_count,
            "perft counts {count}, and the plain loop {plain_count}"
        );
        best = (count, ours.min(best.1), plain.min(best.2));
    }
    Ok(best)
}

/// The median seconds for a move, and the positions searched in a second.
fn time_top_level(engine: &mut Engine) -> (f64, f64) {
    let learners = [Player::Opponent(Strength::Level(Level::default())); 2];
    let (mut game, mut rng) = (Game::default(), Rng::with_seed(0));
    let mut nodes = 0;
    let mut seconds = TIMED_AFTER_MOVES.map(|moves| {
        let enough = |game: &Game| game.moves().len() >= moves;
        play_until(&mut game, Side::South, learners, engine, &mut rng, enough);
        let top = Strength::Level(Level::TOP);
        let (choice, seconds) = timed(|| engine.choose(&game, top, 0, &Stop::default()));
        nodes += choice.map_or(0, |choice| choice.nodes);
        seconds
    });
    seconds.sort_by(f64::total_cmp);
    (
        seconds[seconds.len() / 2],
        nodes as f64 / seconds.iter().sum::<f64>(),
    )
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let started = Instant::now();
    (work(), started.elapsed().as_secs_f64())
}
