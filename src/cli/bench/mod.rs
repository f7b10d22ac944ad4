//! `lamlameta bench`: the project's own measurements.

mod course;
mod engine;
pub(crate) mod levels;
#[cfg(not(target_arch = "wasm32"))]
mod live;
pub(crate) mod matches;
mod plain_perft;
pub(crate) mod players;
mod principles;
mod puzzles;
mod race;
mod reasons;
mod sparring;
#[cfg(unix)]
mod stall;
mod study;

use crate::launch::{Mode, Options};

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    bench: Bench,
    /// Print the figures as JSON
    #[arg(long, global = true)]
    json: bool,
}

#[derive(clap::Subcommand)]
enum Bench {
    /// Frame times of each quality tier, in a real window
    Frames {
        /// Run only these rounds, such as low,low_flight, and the empty one
        #[arg(long, value_name = "ROUNDS", value_delimiter = ',')]
        only: Vec<String>,
    },
    /// The speed of the rules and the search, and a match against a baseline
    Engine(engine::Args),
    /// Each level against the one below, and a random visitor against the gentle opponent
    Levels(levels::Args),
    /// How often the scoreboard's count of spare moves names the winner
    Race(race::Args),
    /// How often a deeper search confirms the review, and how long the study board's engine takes
    Study(study::Args),
    /// How many blamed moves get a reason that shows half of their loss
    Reasons(reasons::Args),
    /// Every puzzle and lesson against a deeper search
    Puzzles,
    /// The course's principles against level 2, and its claims against the engine
    Course(course::Args),
    /// Where the sparring partner settles against levels 1 to 4
    Sparring(sparring::Args),
    /// The server under load, beside a relay that stores and checks nothing
    #[cfg(not(target_arch = "wasm32"))]
    Live(live::Args),
    /// Whole games of a random visitor in the exhibit: their results and their length
    Visits {
        /// How many games to play
        #[arg(long, default_value_t = 150, value_parser = clap::value_parser!(u32).range(1..))]
        games: u32,
    },
    /// Stops the game's process in the middle of a sowing, and times its recovery
    #[cfg(unix)]
    Stall {
        /// How long it is stopped
        #[arg(long, default_value_t = 60)]
        seconds: u64,
    },
    /// Hours of the exhibit with random visitors, watching for dead ends and growth
    Soak {
        /// How much exhibit time to run
        #[arg(long, default_value_t = 720, value_parser = clap::value_parser!(u32).range(1..))]
        minutes: u32,
        /// Run in a real window and in real time
        #[arg(long)]
        window: bool,
    },
}

pub fn run(Args { bench, json }: Args, options: Options) -> anyhow::Result<()> {
    match bench {
        Bench::Frames { only } => super::launch(Mode::BenchFrames { json, only }, options),
        Bench::Engine(args) => engine::run(args, json, options),
        Bench::Levels(args) => levels::run(args, json, options),
        Bench::Race(args) => race::run(args, json),
        Bench::Study(args) => study::run(args, json, options),
        Bench::Reasons(args) => reasons::run(args, json, options),
        Bench::Puzzles => puzzles::run(json),
        Bench::Course(args) => course::run(args, json),
        Bench::Sparring(args) => sparring::run(args, json),
        #[cfg(not(target_arch = "wasm32"))]
        Bench::Live(args) => live::run(args, json),
        Bench::Visits { games } => super::launch(Mode::BenchVisits { json, games }, options),
        #[cfg(unix)]
        Bench::Stall { seconds } => stall::run(seconds, json),
        Bench::Soak { minutes, window } => {
            let mode = Mode::BenchSoak {
                json,
                minutes,
                window,
            };
            super::launch(mode, options)
        }
    }
}
