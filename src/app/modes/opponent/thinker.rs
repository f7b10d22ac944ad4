//! The engine's thread. A frame asks it a question, and looks for the answer in later frames.

use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, OnceLock};
use std::thread;

use bevy::prelude::*;

use crate::app::events::{Notice, Phase};
use crate::app::modes::saving::SavedGames;
use crate::app::rules::{CurrentGame, Purpose};
use crate::engine::{Engine, Stop, Tables};
use crate::game::{Format, Rules, Side};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Thinker>()
        .add_systems(Update, fetch_tables.in_set(Phase::Presentation));
}

/// The exact endings are fetched once this many pairs are off the board: early enough to be ready
/// for the ending, and never at start-up.
const PAIRS_BEFORE_TABLES: u8 = 12;

type Job = Box<dyn FnOnce(&mut Engine) + Send>;

#[derive(Resource)]
pub struct Thinker {
    jobs: Sender<Job>,
    tables: Arc<OnceLock<Arc<Tables>>>,
    /// Each job holds a clone until it is done.
    at_work: Arc<()>,
}

impl Default for Thinker {
    fn default() -> Self {
        let (jobs, inbox) = mpsc::channel::<Job>();
        let tables = Arc::new(OnceLock::<Arc<Tables>>::new());
        let shared = Arc::clone(&tables);
        thread::spawn(move || {
            let mut engine = Engine::new();
            for job in inbox {
                if let Some(tables) = shared.get() {
                    engine.set_tables(Arc::clone(tables));
                }
                job(&mut engine);
            }
        });
        Self {
            jobs,
            tables,
            at_work: Arc::default(),
        }
    }
}

impl Thinker {
    pub fn is_busy(&self) -> bool {
        Arc::strong_count(&self.at_work) > 1
    }

    pub(super) fn ask<T: Send + 'static>(
        &self,
        question: impl FnOnce(&mut Engine, &Stop) -> Option<T> + Send + 'static,
    ) -> Thought<T> {
        let thought = Thought::default();
        let (stop, answer) = (thought.stop.clone(), Arc::clone(&thought.answer));
        let at_work = Arc::clone(&self.at_work);
        // The thread ends only when `self` does, so the job is always received.
        _ = self.jobs.send(Box::new(move |engine| {
            if !stop.is_stopped() {
                give(&answer, question(engine, &stop));
            }
            drop(at_work);
        }));
        thought
    }
}

/// A question that is being thought about. Dropping it cancels the search.
pub(super) struct Thought<T> {
    stop: Stop,
    answer: Arc<Mutex<Option<T>>>,
}

impl<T> Default for Thought<T> {
    fn default() -> Self {
        Self {
            stop: Stop::default(),
            answer: Arc::default(),
        }
    }
}

impl<T> Thought<T> {
    /// The answer, once, when it is there. Never waits.
    pub fn answer(&self) -> Option<T> {
        self.answer.try_lock().ok()?.take()
    }
}

impl<T> Drop for Thought<T> {
    fn drop(&mut self) {
        self.stop.stop();
    }
}

fn give<T>(slot: &Mutex<Option<T>>, answer: Option<T>) {
    if let Ok(mut slot) = slot.lock() {
        *slot = answer;
    }
}

fn fetch_tables(
    (current, thinker, saved): (Res<CurrentGame>, Res<Thinker>, Res<SavedGames>),
    mut fetching: Local<Option<Thought<String>>>,
    mut notices: MessageWriter<Notice>,
) {
    if let Some(fetching) = &*fetching {
        notices.write_batch(fetching.answer().map(Notice::Tables));
        return;
    }
    let game = current.record().game();
    let captured = game.position().captured();
    let will_need = current.purpose() != Purpose::Show
        && (game.rules(), game.format()) == (Rules::Standard, Format::Full)
        && captured[Side::South] + captured[Side::North] >= PAIRS_BEFORE_TABLES;
    if will_need {
        let thought = fetching.insert(Thought::default());
        let (stop, complaint) = (thought.stop.clone(), Arc::clone(&thought.answer));
        let (cache, shared) = (saved.tables_file(), Arc::clone(&thinker.tables));
        thread::spawn(move || {
            if let Some((tables, problem)) =
                crate::files::tables::load_or_build(cache.as_deref(), &stop)
            {
                _ = shared.set(Arc::new(tables));
                give(&complaint, problem);
            }
        });
    }
}
