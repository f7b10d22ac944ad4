//! `lamlameta watch`: plays back a record, or lets two levels play.

use std::path::PathBuf;

use super::console;
use crate::engine::Level;
use crate::launch::{Mode, Options};

#[derive(clap::Args)]
pub struct Args {
    /// A record to play back
    #[arg(conflicts_with_all = ["south", "north"])]
    file: Option<PathBuf>,
    /// South's level, from 1 to 5
    #[arg(long, value_name = "N")]
    south: Option<Level>,
    /// North's level, from 1 to 5
    #[arg(long, value_name = "N")]
    north: Option<Level>,
}

pub fn run(args: Args, options: Options) -> anyhow::Result<()> {
    let record = args
        .file
        .map(|file| console::read_record(&file, (&options).into()));
    let mode = Mode::Watch {
        record: record.transpose()?,
        south: args.south,
        north: args.north,
    };
    super::launch(mode, options)
}
