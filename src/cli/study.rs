//! `lamlameta study`: opens the study board.

use std::path::PathBuf;

use super::console;
use crate::launch::{Mode, Options};

#[derive(clap::Args)]
pub struct Args {
    /// A record to study, which changes only when you save it
    file: Option<PathBuf>,
}

pub fn run(Args { file }: Args, options: Options) -> anyhow::Result<()> {
    let record = (file.as_ref()).map(|file| console::read_record(file, (&options).into()));
    let mode = Mode::study(record.transpose()?, file.filter(|file| file != "-"));
    super::launch(mode, options)
}
