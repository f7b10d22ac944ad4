//! Work that no frame may wait for. A frame hands over a job, and finds its result in a later one.

use std::path::PathBuf;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, Weak};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use bevy::prelude::*;

use crate::app::platform::jobs::{LongJob, decode, encode};
use crate::app::platform::memory;
use crate::engine::Stop;
use crate::files::disk::cache;

/// Whether any worker has a job. Each job holds a clone until it is done.
#[derive(Resource, Clone, Default)]
pub struct JobCounter(Arc<()>);

impl JobCounter {
    pub fn is_busy(&self) -> bool {
        Arc::strong_count(&self.0) > 1
    }

    /// For a simulation, whose time would race ahead of the workers.
    pub fn wait(&self) {
        while self.is_busy() {
            thread::sleep(Duration::from_micros(200));
        }
    }
}

type Task<State> = Box<dyn FnOnce(&mut State) + Send>;

/// A thread that owns a value, such as the engine or the data folder, and runs tasks on it in order.
pub struct Worker<State> {
    thread: Option<(Sender<Task<State>>, JoinHandle<()>)>,
    job_counter: Weak<()>,
    open_jobs: Mutex<Vec<Stop>>,
}

impl<State: Send + 'static> Worker<State> {
    pub fn start(mut state: State, job_counter: &JobCounter) -> Self {
        let (tasks, inbox) = mpsc::channel::<Task<State>>();
        let thread = thread::spawn(move || inbox.into_iter().for_each(|task| task(&mut state)));
        Self {
            thread: Some((tasks, thread)),
            job_counter: Arc::downgrade(&job_counter.0),
            open_jobs: Mutex::default(),
        }
    }

    /// A task that cannot be cancelled: quitting waits for it.
    pub fn tell(&self, task: impl FnOnce(&mut State) + Send + 'static) {
        let job_counter = self.job_counter.upgrade();
        if let Some((tasks, _)) = &self.thread {
            _ = tasks.send(Box::new(move |state| {
                task(state);
                drop(job_counter);
            }));
        }
    }

    /// A job that is cancelled when its handle is dropped.
    pub fn ask<T: Send + 'static>(
        &self,
        question: impl FnOnce(&mut State, &Stop) -> Option<T> + Send + 'static,
    ) -> Job<T> {
        let (job, stop, results) = Job::new();
        if let Ok(mut open_jobs) = self.open_jobs.lock() {
            open_jobs.retain(|stop| !stop.is_stopped());
            open_jobs.push(stop.clone());
        }
        self.tell(move |state| {
            if !stop.is_stopped() {
                _ = question(state, &stop).map(|result| results.send(result));
            }
        });
        job
    }
}

impl<State> Drop for Worker<State> {
    fn drop(&mut self) {
        if let Ok(open_jobs) = self.open_jobs.get_mut() {
            open_jobs.iter().for_each(Stop::stop);
        }
        if let Some((tasks, thread)) = self.thread.take() {
            drop(tasks);
            _ = thread.join();
        }
    }
}

/// The share of a job that is done.
#[derive(Clone, Default)]
pub(super) struct Progress(Arc<AtomicU32>);

impl Progress {
    pub fn set(&self, done: f32) {
        self.0.store(done.to_bits(), Ordering::Relaxed);
    }
}

/// A handle to a running job. Dropping it cancels the job.
pub struct Job<T> {
    stop: Stop,
    result: Mutex<Receiver<T>>,
    progress: Progress,
}

impl<T: Send + 'static> Job<T> {
    fn new() -> (Self, Stop, Sender<T>) {
        let (stop, (results, result)) = (Stop::default(), mpsc::channel());
        let job = Self {
            stop: stop.clone(),
            result: Mutex::new(result),
            progress: Progress::default(),
        };
        (job, stop, results)
    }

    pub(super) fn with_progress(mut self, progress: Progress) -> Self {
        self.progress = progress;
        self
    }

    /// Runs it on threads of its own, so that it neither waits for a worker nor delays one.
    /// Its result is kept in the file `cache` for the next start.
    pub fn spawn(job: impl LongJob<Output = T>, cache: Option<PathBuf>) -> Self {
        Self::on_own_threads(move |_| {
            let result = match cache.zip(encode(&job)) {
                Some((file, key)) => run_cached(job, file, key),
                None => job.run(),
            };
            memory::give_back();
            Some(result)
        })
    }

    pub(super) fn on_own_threads(work: impl FnOnce(&Stop) -> Option<T> + Send + 'static) -> Self {
        let (job, stop, results) = Self::new();
        let work = move || _ = work(&stop).map(|result| results.send(result));
        match rayon::ThreadPoolBuilder::new().build() {
            Ok(pool) => pool.spawn(work),
            Err(_) => work(),
        }
        job
    }

    /// The result, once, when it is there. Never waits.
    pub fn result(&self) -> Option<T> {
        self.result_within(Duration::ZERO)
    }

    pub fn result_within(&self, timeout: Duration) -> Option<T> {
        self.result.lock().ok()?.recv_timeout(timeout).ok()
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        f32::from_bits(self.progress.0.load(Ordering::Relaxed))
    }
}

fn run_cached<J: LongJob>(job: J, file: PathBuf, key: Vec<u8>) -> J::Output {
    let cached = cache::read(&file, &key).and_then(|bytes| decode(&bytes));
    cached.unwrap_or_else(|| {
        let result = job.run();
        if let Some(bytes) = encode(&result) {
            // Without a cache, the next start only takes as long as this one.
            thread::spawn(move || cache::write(&file, &key, bytes));
        }
        result
    })
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.stop.stop();
    }
}
