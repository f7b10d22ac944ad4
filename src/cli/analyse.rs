//! `lamlameta analyse`: the best move, or the move that a level would play.

use std::path::PathBuf;

use anyhow::Context;

use super::{console, endings, options};
use crate::engine::{Analysis, Engine, Level, Limit, Stop, Strength, Value, Values};
use crate::game::{Format, Game};
use crate::launch::Options;

#[derive(clap::Args)]
pub struct Args {
    /// A record whose last position is analysed, or - for standard input
    #[arg(conflicts_with = "position")]
    file: Option<PathBuf>,
    /// Position text [default: the start]
    #[arg(long, value_name = "P")]
    position: Option<String>,
    /// Give the move of this level, from 1 to 5, and not the best move
    #[arg(long, value_name = "N")]
    level: Option<Level>,
    /// Think for this many milliseconds. A level may need less [default: as long as level 5]
    #[arg(long, value_name = "MS")]
    movetime: Option<u64>,
    /// Varies a level's choice. The same seed gives the same move
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args, options: Options) -> anyhow::Result<()> {
    let game = match &args.file {
        Some(file) => console::read_record(file, (&options).into())?
            .game()
            .clone(),
        None => {
            let position = options::position(args.position.as_deref())?;
            Game::starting_at(position, options.rules.unwrap_or_default(), Format::Full)
        }
    };
    if let Some(outcome) = game.outcome() {
        anyhow::bail!(
            "the game is over ({}), so there is no move to find; give an earlier position",
            outcome.ending.key()
        );
    }
    let mut engine = Engine::new();
    if Engine::tables_apply(&game) && args.level.is_none_or(Level::knows_endings) {
        engine.set_tables(endings::tables(&options)?);
    }
    let report = if args.json {
        let found = find_with_values(&mut engine, &game, &args);
        found.map(|(analysis, values)| json(&analysis, &values).to_string())
    } else {
        find(&mut engine, &game, &args).map(|analysis| summary(&game, &analysis))
    };
    console::say(report.context("no move was found")?)
}

fn find(engine: &mut Engine, game: &Game, args: &Args) -> Option<Analysis> {
    let stop = Stop::default();
    match (args.level, args.movetime.map(options::time)) {
        (Some(level), None) => engine.choose(game, Strength::Level(level), args.seed, &stop),
        (Some(level), Some(time)) => engine.choose_within(game, level, time, args.seed, &stop),
        (None, _) => engine.analyse(game, limit(args.movetime), &stop),
    }
}

fn find_with_values(
    engine: &mut Engine,
    game: &Game,
    args: &Args,
) -> Option<(Analysis, Vec<Value>)> {
    let stop = Stop::default();
    if args.level.is_some() {
        // A level is asked for its move, so the values get only a short search.
        let values = engine.values(game, Limit::Nodes(Values::LOOKS[0]), &stop)?;
        return Some((find(engine, game, args)?, values.moves));
    }
    // The other moves take as long again as the best.
    let half = args.movetime.map(|milliseconds| milliseconds.div_ceil(2));
    let values = engine.values(game, limit(half), &stop)?;
    Some((values.analysis, values.moves))
}

fn limit(movetime: Option<u64>) -> Limit {
    (movetime.map(options::time)).map_or(Limit::Nodes(Level::TOP.nodes()), Limit::Time)
}

fn json(analysis: &Analysis, values: &[Value]) -> serde_json::Value {
    let values: serde_json::Map<_, _> = (values.iter())
        .map(|value| (value.awa.to_string(), number(value.margin, value.exact)))
        .collect();
    serde_json::json!({
        "best": analysis.best.to_string(),
        "margin": number(analysis.margin, analysis.exact),
        "exact": analysis.exact,
        "line": letters(analysis),
        "depth": analysis.depth,
        "nodes": analysis.nodes,
        "values": values,
    })
}

/// A proven margin is a whole number.
fn number(margin: f32, exact: bool) -> serde_json::Value {
    if exact {
        (margin as i32).into()
    } else {
        (f64::from((margin * 100.0).round() as i32) / 100.0).into()
    }
}

fn summary(game: &Game, analysis: &Analysis) -> String {
    let Analysis {
        best,
        margin,
        depth,
        nodes,
        ..
    } = analysis;
    let mover = game.position().mover();
    let margin = if analysis.exact {
        format!("{margin:+} pairs for {mover}, proven")
    } else {
        // Adding zero turns −0 into 0.
        format!(
            "about {:+.1} pairs for {mover}",
            (margin * 10.0).round() / 10.0 + 0.0
        )
    };
    let line = letters(analysis).join(" ");
    format!(
        "Move      {best}\nMargin    {margin}\nLine      {line}\nSearch    depth {depth}, {nodes} positions"
    )
}

fn letters(analysis: &Analysis) -> Vec<String> {
    analysis.line.iter().map(ToString::to_string).collect()
}
