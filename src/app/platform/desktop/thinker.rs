//! An engine on a thread of its own.

use std::path::PathBuf;
use std::sync::Arc;

use super::worker::{AtWork, Job, Progress, Worker};
use crate::app::platform::errand::{Errand, Parcel, Question};
use crate::engine::{Engine, Tables};
use crate::files::tables;
use crate::game::Game;

pub struct Thinker(Worker<Engine>);

impl Thinker {
    pub fn start(at_work: &AtWork) -> Self {
        Self(Worker::start(Engine::new(), at_work))
    }

    pub fn ask<Details: Parcel, T: Parcel>(
        &self,
        game: &Game,
        details: Details,
        question: Question<Details, T>,
    ) -> Job<T> {
        let (game, progress) = (game.clone(), Progress::default());
        let told = progress.clone();
        let job = self.0.ask(move |engine, stop| {
            let errand = Errand {
                engine,
                game: &game,
                stop,
                progress: &|done| told.set(done),
            };
            question(errand, details)
        });
        job.measured_by(progress)
    }
}

/// The exact endings, on their way from this cache or from being solved.
pub struct Endings(Job<(Tables, Option<String>)>);

impl Endings {
    pub fn fetch(cache: Option<PathBuf>) -> Self {
        Self(Job::on_own_threads(move |stop| {
            tables::load_or_build(cache.as_deref(), stop)
        }))
    }

    /// Once they have come, hands them over, and says whether anything was wrong with the cache.
    pub fn hand_to(&self, thinkers: [&Thinker; 2]) -> Option<Result<(), String>> {
        let (tables, problem) = self.0.result()?;
        let tables = Arc::new(tables);
        for Thinker(worker) in thinkers {
            let tables = Arc::clone(&tables);
            worker.tell(|engine| engine.set_tables(tables));
        }
        Some(problem.map_or(Ok(()), Err))
    }
}
