//! The engine, behind a worker, and the exact endings that it is given when it will need them.

use bevy::prelude::*;

use crate::app::events::{FrameRequested, Notice, Phase};
use crate::app::platform::engine_worker::{EngineWorker, TablesJob};
use crate::app::platform::sleep::request_frames_while;
use crate::app::platform::store::Store;
use crate::app::platform::worker::{Job, JobCounter};
use crate::app::rules::CurrentGame;
use crate::engine::Review;
use crate::engine::questions::{Question, ReviewGame};
use crate::files::tables;
use crate::game::{Format, Game, Rules, Side};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Computer>()
        .add_systems(Update, fetch_tables.in_set(Phase::Presentation));
}

/// The exact endings are fetched once this many pairs are off the board: early enough to be ready
/// for the ending, and never at start-up.
const PAIRS_BEFORE_TABLES: u8 = 12;

#[derive(Resource)]
pub struct Computer {
    engine: EngineWorker,
    /// A review takes seconds, and no other question should queue behind it.
    reviewer: EngineWorker,
    fetching: Option<TablesJob>,
    has_tables: bool,
}

impl FromWorld for Computer {
    fn from_world(world: &mut World) -> Self {
        Self {
            engine: EngineWorker::start(world.resource()),
            reviewer: EngineWorker::start(world.resource()),
            fetching: None,
            has_tables: false,
        }
    }
}

impl Computer {
    /// Dropping the job cancels the search.
    pub fn ask<Q: Question>(&self, game: &Game, question: Q) -> Job<Q::Answer> {
        self.engine.ask(game, question)
    }

    pub fn review(&self, game: &Game) -> Job<Review> {
        self.reviewer.ask(game, ReviewGame)
    }

    /// Whether the exact endings are on their way.
    pub fn awaits_tables(&self) -> bool {
        self.fetching.is_some()
    }
}

/// The window looks in on a busy worker by itself. This covers an answer that comes within the
/// frame, and a question that waits for the tables.
pub fn request_frames_until_answered<M>(app: &mut App, is_waiting: impl SystemCondition<M>) {
    let is_idle = |job_counter: Res<JobCounter>| !job_counter.is_busy();
    request_frames_while(app, FrameRequested::AtLeisure, is_waiting.and_then(is_idle));
}

fn fetch_tables(
    current: Res<CurrentGame>,
    mut computer: ResMut<Computer>,
    store: Option<Res<Store>>,
    mut notices: MessageWriter<Notice>,
) {
    let engines = [&computer.engine, &computer.reviewer];
    if let Some(cache) = computer
        .fetching
        .as_ref()
        .and_then(|it| it.deliver_to(engines))
    {
        (computer.fetching, computer.has_tables) = (None, true);
        notices.write_batch(cache.err().map(Notice::Tables));
    }
    if computer.has_tables || computer.awaits_tables() {
        return;
    }
    let game = current.record().game();
    let captured = game.position().captured();
    let will_need = current.kind().is_whole_game()
        && (game.rules(), game.format()) == (Rules::Standard, Format::Full)
        && captured[Side::South] + captured[Side::North] >= PAIRS_BEFORE_TABLES;
    if will_need {
        let cache = store.and_then(|store| store.cache_file(tables::FILE_NAME));
        computer.fetching = Some(TablesJob::start(cache));
    }
}
