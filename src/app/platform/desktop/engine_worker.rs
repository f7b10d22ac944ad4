//! An engine on a thread of its own.

use std::path::PathBuf;
use std::sync::Arc;

use super::worker::{Job, JobCounter, Progress, Worker};
use crate::engine::questions::{Context, Question};
use crate::engine::{Engine, Tables};
use crate::files::tables;
use crate::game::Game;

pub struct EngineWorker(Worker<Engine>);

impl EngineWorker {
    pub fn start(job_counter: &JobCounter) -> Self {
        Self(Worker::start(Engine::new(), job_counter))
    }

    pub fn ask<Q: Question>(&self, game: &Game, question: Q) -> Job<Q::Answer> {
        let (game, progress) = (game.clone(), Progress::default());
        let shared = progress.clone();
        let job = self.0.ask(move |engine, stop| {
            question.answer(Context {
                engine,
                game: &game,
                stop,
                progress: &|done| shared.set(done),
            })
        });
        job.with_progress(progress)
    }
}

/// Loads the endgame tables from their cache, or builds them.
pub struct TablesJob(Job<(Tables, Option<String>)>);

impl TablesJob {
    pub fn start(cache: Option<PathBuf>) -> Self {
        Self(Job::on_own_threads(move |stop| {
            tables::load_or_build(cache.as_deref(), stop)
        }))
    }

    /// Once the tables are ready, gives them to the engines. An error is a problem with the cache.
    pub fn deliver_to(&self, engines: [&EngineWorker; 2]) -> Option<Result<(), String>> {
        let (tables, problem) = self.0.result()?;
        let tables = Arc::new(tables);
        for EngineWorker(worker) in engines {
            let tables = Arc::clone(&tables);
            worker.tell(|engine| engine.set_tables(tables));
        }
        Some(problem.map_or(Ok(()), Err))
    }
}
