//! `lamlameta showcase`: the unattended exhibit, its supervisor and its check.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Context;

use super::console::{self, AlreadyTold};
use super::supervisor::{End, Patience, supervise};
use crate::files::exhibit::{Exhibit, Heartbeat, Log};
use crate::files::{DataFolder, Problem};
use crate::launch::{Mode, Options};

#[derive(clap::Args)]
pub struct Args {
    /// The set-up [default: exhibit.toml in the data folder, or beside the program]
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// Check the set-up, and exit
    #[arg(long)]
    check: bool,
    /// Run as the supervisor's child
    #[arg(long, hide = true)]
    supervised: bool,
}

pub fn run(args: Args, options: Options) -> anyhow::Result<()> {
    let folder = DataFolder::locate(options.data_dir.clone());
    let file = args.config.or_else(|| Exhibit::find(folder.path()));
    let exhibit = file.as_deref().map(Exhibit::read).transpose();
    let exhibit = exhibit.map(Option::unwrap_or_default);
    if args.check {
        check(&exhibit?, file.as_deref(), options)
    } else if args.supervised {
        Heartbeat::attach();
        let mode = Mode::Exhibit(exhibit?);
        super::launch(mode, options)
    } else {
        let log = Log::new(folder.path());
        // At boot there is no terminal, and the log is all that the staff can read.
        exhibit.inspect_err(|error| log.note(&format!("error: {error}")))?;
        supervise_self(&log)
    }
}

fn supervise_self(log: &Log) -> anyhow::Result<()> {
    let mut game = Command::new(std::env::current_exe()?);
    game.args(std::env::args_os().skip(1)).arg("--supervised");
    // Colour codes would litter the log.
    game.env("NO_COLOR", "1");
    match supervise(&mut game, log, Patience::default()).context("cannot start the game")? {
        End::Quit => Ok(()),
        End::CannotStart => Err(AlreadyTold.into()),
    }
}

/// Reading the set-up has found its mistakes. This adds the languages and the data folder.
fn check(exhibit: &Exhibit, file: Option<&Path>, options: Options) -> anyhow::Result<()> {
    let mut folder = DataFolder::open(options.data_dir);
    #[cfg(feature = "gui")]
    for warning in crate::files::language::check_languages(exhibit, folder.path())? {
        console::complain("warning", warning);
    }
    for problem in folder.take_problems() {
        // Checking while the exhibit runs is no fault.
        if problem != Problem::SecondCopy {
            console::complain("warning", problem);
        }
    }
    match file {
        Some(file) => console::say(format_args!("{} is in order.", file.display()))?,
        None => console::say("There is no exhibit.toml, so the defaults hold.")?,
    }
    console::say(format_args!("Cards of your own: {}", exhibit.cards.len()))?;
    if let Some(path) = folder.path() {
        console::say(format_args!("Counts and log: {}", path.display()))?;
    }
    Ok(())
}
