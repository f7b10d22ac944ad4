//! `lamlameta showcase`: the unattended exhibit, its supervisor and its check.

use std::env;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Context;

use super::console::{self, AlreadyReported};
use super::supervisor::{End, Timeouts, supervise};
use crate::files::exhibit::{Exhibit, Heartbeat, Log};
#[cfg(feature = "gui")]
use crate::files::language::check_languages;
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
    if args.check {
        check(file.as_deref(), options)
    } else if args.supervised {
        Heartbeat::attach();
        super::launch(Mode::Exhibit(open(file, &options)), options)
    } else {
        supervise_self(&Log::new(folder.path()))
    }
}

/// The set-up in this file, or else in the usual one. Its mistakes become its warnings.
pub fn open(file: Option<PathBuf>, options: &Options) -> Exhibit {
    let folder = DataFolder::locate(options.data_dir.clone());
    let file = file.or_else(|| Exhibit::find(folder.path()));
    let mut exhibit = file.map_or_else(Exhibit::default, |file| Exhibit::open(&file, &folder));
    if !exhibit.languages.is_empty()
        && let Err(mistakes) = check_languages(&exhibit, folder.path())
    {
        exhibit
            .warnings
            .extend(mistakes.to_string().lines().map(String::from));
    }
    exhibit
}

fn supervise_self(log: &Log) -> anyhow::Result<()> {
    let mut game = Command::new(env::current_exe()?);
    game.args(env::args_os().skip(1)).arg("--supervised");
    // Colour codes would litter the log.
    game.env("NO_COLOR", "1");
    let timeouts = Timeouts {
        retries_first_start: !io::stderr().is_terminal() && may_get_a_display(),
        ..Timeouts::default()
    };
    match supervise(&mut game, log, timeouts).context("cannot start the game")? {
        End::Quit => Ok(()),
        End::CannotStart => Err(AlreadyReported.into()),
    }
}

/// A display that is named may come up later, as at boot. One that is not never will.
fn may_get_a_display() -> bool {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    let is_named = !cfg!(target_os = "linux") || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY");
    cfg!(feature = "gui") && is_named
}

/// A build without graphics has no languages.
#[cfg(not(feature = "gui"))]
fn check_languages(_: &Exhibit, _: Option<&Path>) -> anyhow::Result<Vec<String>> {
    Ok(Vec::new())
}

fn check(file: Option<&Path>, options: Options) -> anyhow::Result<()> {
    let exhibit = file.map(Exhibit::read).transpose()?.unwrap_or_default();
    let mut folder = DataFolder::open(options.data_dir);
    for warning in check_languages(&exhibit, folder.path())? {
        console::complain("warning", warning);
    }
    for problem in folder.take_problems() {
        // Checking while the exhibit runs is no fault.
        if problem != Problem::SecondCopy {
            console::complain("warning", problem);
        }
    }
    match file {
        Some(file) => {
            Exhibit::remember(file, &folder);
            console::say(format_args!("{} is in order.", file.display()))?;
        }
        None => console::say("There is no exhibit.toml, so the defaults hold.")?,
    }
    console::say(format_args!("Cards of your own: {}", exhibit.cards.len()))?;
    if let Some(path) = folder.path() {
        console::say(format_args!("Counts and log: {}", path.display()))?;
    }
    Ok(())
}
