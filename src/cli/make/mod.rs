//! `lamlameta make`: makes the engine's data in `assets/` again. It is for the project's own use.

mod examples;
mod puzzles;
mod themes;

use std::path::{Path, PathBuf};

use anyhow::Context;

use super::{console, endings};
use crate::engine::{Engine, Level, Stop, Strength, train};
use crate::files::write_atomically;
use crate::game::{Format, Game, Rules};
use crate::launch::Options;

const TRAINING_ROUNDS: u64 = 200;

#[derive(clap::Args)]
pub struct Args {
    what: Data,
    /// The folder to write into
    #[arg(default_value = "assets")]
    assets: PathBuf,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Data {
    /// The puzzles, which are added to until each theme and grade has enough
    Puzzles,
    /// The example games
    Examples,
    /// The evaluation's weights, which takes some minutes
    Weights,
}

pub fn run(Args { what, assets }: Args, options: Options) -> anyhow::Result<()> {
    anyhow::ensure!(
        assets.is_dir(),
        "there is no folder {}; run this at the project's root, or name its assets folder",
        assets.display()
    );
    match what {
        Data::Weights => {
            let tables = endings::tables(&options)?;
            let bar = console::progress_bar("Training", TRAINING_ROUNDS);
            let weights = train(tables, TRAINING_ROUNDS, || bar.inc(1));
            write(&assets.join("evaluation.txt"), &weights)
        }
        Data::Puzzles => write(&assets.join("puzzles.toml"), &puzzles::find()?),
        Data::Examples => examples::find().iter().try_for_each(|(key, record)| {
            write(
                &assets.join("examples").join(format!("{key}.lam")),
                &record.to_string(),
            )
        }),
    }
}

fn write(path: &Path, text: &str) -> anyhow::Result<()> {
    let name = path.display();
    write_atomically(path, text.as_bytes()).with_context(|| format!("cannot write {name}"))?;
    console::say(format_args!("Wrote {name}"))
}

/// A short game that a level plays against itself.
fn short_game(level: Level, seed: u64) -> Game {
    let (mut engine, stop) = (Engine::new(), Stop::default());
    let mut game = Game::new(Rules::Standard, Format::Short);
    while let Some(choice) = engine.choose(&game, Strength::Level(level), seed, &stop) {
        game.play(choice.best)
            .expect("the engine chooses among the legal moves");
    }
    game
}
