//! The engine, behind a worker, and the exact endings that it is given when it will need them.

use std::sync::Arc;

use bevy::prelude::*;

use crate::app::common::seats::Purpose;
use crate::app::events::{FrameRequested, Notice, Phase};
use crate::app::platform::sleep::request_frames_while;
use crate::app::platform::store::Store;
use crate::app::platform::worker::{AtWork, Job, Worker};
use crate::app::rules::CurrentGame;
use crate::engine::{Engine, Review, Stop, Tables};
use crate::files::tables;
use crate::game::{Format, Game, Rules, Side};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Computer>()
        .add_systems(Update, fetch_tables.in_set(Phase::Presentation));
}

/// The exact endings are fetched once this many pairs are off the board: early enough to be ready
/// for the ending, and never at start-up.
const PAIRS_BEFORE_TABLES: u8 = 12;

/// The tables, and what was wrong with their cache.
type Fetched = (Tables, Option<String>);

#[derive(Resource)]
pub struct Computer {
    thinker: Worker<Engine>,
    /// A review takes seconds, and no other question should queue behind it.
    reviewer: Worker<Engine>,
    fetching: Option<Job<Fetched>>,
    has_tables: bool,
}

impl FromWorld for Computer {
    fn from_world(world: &mut World) -> Self {
        Self {
            thinker: Worker::start(Engine::new(), world.resource()),
            reviewer: Worker::start(Engine::new(), world.resource()),
            fetching: None,
            has_tables: false,
        }
    }
}

impl Computer {
    /// Dropping the job cancels the search.
    pub fn think<T: Send + 'static>(
        &self,
        game: &Game,
        question: impl FnOnce(&mut Engine, &Game, &Stop) -> Option<T> + Send + 'static,
    ) -> Job<T> {
        let game = game.clone();
        (self.thinker).ask(move |engine, stop| question(engine, &game, stop))
    }

    pub fn review(&self, game: &Game, progress: impl FnMut(f32) + Send + 'static) -> Job<Review> {
        let game = game.clone();
        (self.reviewer).ask(move |engine, stop| engine.review(&game, stop, progress))
    }

    /// Whether the exact endings are on their way.
    pub fn awaits_tables(&self) -> bool {
        self.fetching.is_some()
    }
}

/// The window looks in on a busy worker by itself. This covers an answer that comes within the
/// frame, and a question that waits for the tables.
pub fn request_frames_until_answered<M>(app: &mut App, is_waiting: impl SystemCondition<M>) {
    let is_idle = |at_work: Res<AtWork>| !at_work.is_busy();
    request_frames_while(app, FrameRequested::AtLeisure, is_waiting.and_then(is_idle));
}

fn fetch_tables(
    current: Res<CurrentGame>,
    mut computer: ResMut<Computer>,
    store: Option<Res<Store>>,
    mut notices: MessageWriter<Notice>,
) {
    if let Some((tables, problem)) = computer.fetching.as_ref().and_then(Job::result) {
        let tables = Arc::new(tables);
        for worker in [&computer.thinker, &computer.reviewer] {
            let tables = Arc::clone(&tables);
            worker.tell(|engine| engine.set_tables(tables));
        }
        (computer.fetching, computer.has_tables) = (None, true);
        notices.write_batch(problem.map(Notice::Tables));
    }
    if computer.has_tables || computer.awaits_tables() {
        return;
    }
    let game = current.record().game();
    let captured = game.position().captured();
    let will_need = current.purpose() != Purpose::Show
        && (game.rules(), game.format()) == (Rules::Standard, Format::Full)
        && captured[Side::South] + captured[Side::North] >= PAIRS_BEFORE_TABLES;
    if will_need {
        let cache = store.and_then(|store| store.tables_file());
        computer.fetching = Some(Job::apart(move |stop| {
            tables::load_or_build(cache.as_deref(), stop)
        }));
    }
}
