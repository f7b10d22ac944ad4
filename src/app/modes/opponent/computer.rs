//! The engine, behind a worker, and the exact endings that it is given when it will need them.

use bevy::prelude::*;

use crate::app::common::seats::Purpose;
use crate::app::events::{Notice, Phase};
use crate::app::platform::store::Store;
use crate::app::platform::worker::{Job, Worker};
use crate::app::rules::CurrentGame;
use crate::engine::{Engine, Stop, Tables};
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
pub struct Computer(Worker<Engine>);

impl FromWorld for Computer {
    fn from_world(world: &mut World) -> Self {
        Self(Worker::start(Engine::new(), world.resource()))
    }
}

impl Computer {
    /// Dropping the job cancels the search.
    pub(super) fn think<T: Send + 'static>(
        &self,
        game: &Game,
        question: impl FnOnce(&mut Engine, &Game, &Stop) -> Option<T> + Send + 'static,
    ) -> Job<T> {
        let game = game.clone();
        self.0
            .ask(move |engine, stop| question(engine, &game, stop))
    }
}

/// The tables, and what was wrong with their cache.
type Fetched = (Tables, Option<String>);

fn fetch_tables(
    current: Res<CurrentGame>,
    computer: Res<Computer>,
    store: Option<Res<Store>>,
    mut fetching: Local<Option<Job<Fetched>>>,
    mut notices: MessageWriter<Notice>,
) {
    if let Some(job) = &*fetching {
        if let Some((tables, problem)) = job.result() {
            computer.0.tell(|engine| engine.set_tables(tables.into()));
            notices.write_batch(problem.map(Notice::Tables));
        }
        return;
    }
    let game = current.record().game();
    let captured = game.position().captured();
    let will_need = current.purpose() != Purpose::Show
        && (game.rules(), game.format()) == (Rules::Standard, Format::Full)
        && captured[Side::South] + captured[Side::North] >= PAIRS_BEFORE_TABLES;
    if will_need {
        let cache = store.and_then(|store| store.tables_file());
        *fetching = Some(Job::apart(move |stop| {
            tables::load_or_build(cache.as_deref(), stop)
        }));
    }
}
