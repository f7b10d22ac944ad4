//! The command line, one file a command.

pub(crate) mod address;
mod analyse;
pub(crate) mod bench;
#[cfg(all(target_arch = "wasm32", feature = "gui"))]
mod browser;
mod console;
mod endings;
mod film;
#[cfg(all(not(target_arch = "wasm32"), feature = "gui"))]
mod host;
mod join;
mod make;
mod options;
mod perft;
mod play;
#[cfg(feature = "gui")]
mod print;
mod replay;
mod screenshot;
#[cfg(not(target_arch = "wasm32"))]
mod serve;
mod showcase;
mod study;
pub(crate) mod supervisor;
mod watch;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::launch::{Launch, Mode, Options};

/// Lamlameta, the mancala game of the Konso of Ethiopia. With no command, it opens at its title.
#[derive(Parser)]
#[command(name = "lamlameta", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    options: options::Shared,
}

#[derive(Subcommand)]
enum Command {
    /// Start a game at once, or continue a record
    Play(play::Args),
    /// Play back a record, or watch two levels play
    Watch(watch::Args),
    /// Open the study board, at a record's last position
    Study(study::Args),
    /// Open a live game's or an event's link
    Join(join::Args),
    /// Serve the site, and games between people on different devices
    #[cfg(not(target_arch = "wasm32"))]
    Serve(serve::Args),
    /// Hold a tournament for the phones on the local network, with a big screen
    #[cfg(all(not(target_arch = "wasm32"), feature = "gui"))]
    Host(host::Args),
    /// Run the unattended exhibit
    Showcase(showcase::Args),
    /// Check a record, and print its board and result
    Replay(replay::Args),
    /// Find the best move, or the move that a level would play
    Analyse(analyse::Args),
    /// Count the move sequences of a given length
    Perft(perft::Args),
    /// Write a sheet for a class: a board, the rules and puzzles
    #[cfg(feature = "gui")]
    Print(print::Args),
    /// Render a record's last position to a picture, with no display needed
    Screenshot(screenshot::Args),
    /// Render a game, or some of its moves, to a film, with no display needed
    Film(film::Args),
    /// Run one of the project's own measurements
    Bench(bench::Args),
    /// Make the engine's data in assets/ again
    #[command(hide = true)]
    Make(make::Args),
}

/// Runs the program with the process's arguments.
pub fn run() -> ExitCode {
    if cfg!(target_arch = "wasm32") {
        // The page and its workers each call what they need.
        return ExitCode::SUCCESS;
    }
    let Cli { command, options } = Cli::parse();
    match dispatch(command, options.into()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if console::is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) if error.is::<console::AlreadyReported>() => ExitCode::FAILURE,
        Err(error) => {
            console::complain("error", format_args!("{error:#}"));
            ExitCode::FAILURE
        }
    }
}

fn dispatch(command: Option<Command>, options: Options) -> anyhow::Result<()> {
    match command {
        None => launch(Mode::Title, options),
        Some(Command::Play(args)) => play::run(args, options),
        Some(Command::Watch(args)) => watch::run(args, options),
        Some(Command::Study(args)) => study::run(args, options),
        Some(Command::Join(args)) => join::run(args, options),
        #[cfg(not(target_arch = "wasm32"))]
        Some(Command::Serve(args)) => serve::run(args, options),
        #[cfg(all(not(target_arch = "wasm32"), feature = "gui"))]
        Some(Command::Host(args)) => host::run(args, options),
        Some(Command::Showcase(args)) => showcase::run(args, options),
        Some(Command::Replay(args)) => replay::run(args, options),
        Some(Command::Analyse(args)) => analyse::run(args, options),
        Some(Command::Perft(args)) => perft::run(args, options),
        #[cfg(feature = "gui")]
        Some(Command::Print(args)) => print::run(args, options),
        Some(Command::Screenshot(args)) => screenshot::run(args, options),
        Some(Command::Film(args)) => film::run(args, options),
        Some(Command::Bench(args)) => bench::run(args, options),
        Some(Command::Make(args)) => make::run(args, options),
    }
}

fn launch(mode: Mode, options: Options) -> anyhow::Result<()> {
    #[cfg(feature = "gui")]
    use crate::app::launch as open;

    #[cfg(not(feature = "gui"))]
    fn open(_: Launch) -> anyhow::Result<()> {
        anyhow::bail!("this build has no graphics; build it again without --no-default-features")
    }

    open(Launch { mode, options })
}
