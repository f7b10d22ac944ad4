//! `lamlameta perft`: counts move sequences, to check and to time the rules.

use std::time::Instant;

use super::{console, options};
use crate::game::{Position, Rules};
use crate::launch::Options;

/// Far more than would ever finish from the start, and few enough for the stack.
const MAX_DEPTH: i64 = 200;

#[derive(clap::Args)]
pub struct Args {
    /// How many moves a sequence has
    #[arg(value_parser = clap::value_parser!(u32).range(..=MAX_DEPTH))]
    depth: u32,
    /// Position text [default: the start]
    #[arg(long, value_name = "P")]
    position: Option<String>,
}

pub fn run(args: Args, options: Options) -> anyhow::Result<()> {
    let position = options::position(args.position.as_deref())?;
    let started = Instant::now();
    let count = perft(&position, options.rules.unwrap_or_default(), args.depth);
    let (depth, seconds) = (args.depth, started.elapsed().as_secs_f64());
    console::say(format_args!(
        "Sequences of {depth} moves, counted in {seconds:.3} s:\n{count}"
    ))
}

/// The number of legal move sequences of exactly this length, ignoring repetition.
pub fn perft(position: &Position, rules: Rules, depth: u32) -> u64 {
    let mut count = 0;
    match depth {
        0 => count = 1,
        1 => position.for_each_move(rules, |_, _| count += 1),
        _ => position.for_each_move(rules, |_, after| count += perft(after, rules, depth - 1)),
    }
    count
}
