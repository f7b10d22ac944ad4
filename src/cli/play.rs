//! `lamlameta play`: starts a game at once, or continues a record.

use std::path::PathBuf;

use super::console;
use crate::game::Format;
use crate::launch::{Mode, Options};
use crate::record::Expected;
use crate::session::Player;

#[derive(clap::Args)]
pub struct Args {
    /// A record to continue
    file: Option<PathBuf>,
    /// Who plays South: human, or a level from 1 to 5 [default: human]
    #[arg(long, value_name = "WHO")]
    south: Option<Player>,
    /// Who plays North: human, or a level from 1 to 5 [default: 2]
    #[arg(long, value_name = "WHO")]
    north: Option<Player>,
    /// How long the game lasts [default: the record's format, or full]
    #[arg(long, ignore_case = true)]
    format: Option<Format>,
}

pub fn run(args: Args, options: Options) -> anyhow::Result<()> {
    let expected = Expected {
        rules: options.rules,
        format: args.format,
    };
    let record = args.file.map(|file| console::read_record(&file, expected));
    let mode = Mode::Play {
        record: record.transpose()?,
        south: args.south,
        north: args.north,
        format: args.format,
    };
    super::launch(mode, options)
}
