//! Work that no frame may wait for. A frame hands over a job, and finds its result in a later one.

use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, Weak};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use bevy::prelude::*;

use crate::app::platform::errand::Parcel;
use crate::engine::Stop;

/// Whether any worker has a job. Each job holds a clone until it is done.
#[derive(Resource, Clone, Default)]
pub struct AtWork(Arc<()>);

impl AtWork {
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

type Task<Tool> = Box<dyn FnOnce(&mut Tool) + Send>;

/// Keeps a tool, such as the engine or the data folder, and does jobs with it in the order given.
pub struct Worker<Tool> {
    desk: Option<(Sender<Task<Tool>>, JoinHandle<()>)>,
    at_work: Weak<()>,
    open_jobs: Mutex<Vec<Stop>>,
}

impl<Tool: Send + 'static> Worker<Tool> {
    pub fn start(mut tool: Tool, at_work: &AtWork) -> Self {
        let (tasks, inbox) = mpsc::channel::<Task<Tool>>();
        let thread = thread::spawn(move || inbox.into_iter().for_each(|task| task(&mut tool)));
        Self {
            desk: Some((tasks, thread)),
            at_work: Arc::downgrade(&at_work.0),
            open_jobs: Mutex::default(),
        }
    }

    /// A job that is done whatever happens: quitting waits for it.
    pub fn tell(&self, task: impl FnOnce(&mut Tool) + Send + 'static) {
        let at_work = self.at_work.upgrade();
        if let Some((tasks, _)) = &self.desk {
            _ = tasks.send(Box::new(move |tool| {
                task(tool);
                drop(at_work);
            }));
        }
    }

    /// A job that is worth doing only while somebody waits for its result.
    pub fn ask<T: Send + 'static>(
        &self,
        question: impl FnOnce(&mut Tool, &Stop) -> Option<T> + Send + 'static,
    ) -> Job<T> {
        let (job, stop, results) = Job::new();
        if let Ok(mut open_jobs) = self.open_jobs.lock() {
            open_jobs.retain(|stop| !stop.is_stopped());
            open_jobs.push(stop.clone());
        }
        self.tell(move |tool| {
            if !stop.is_stopped() {
                _ = question(tool, &stop).map(|result| results.send(result));
            }
        });
        job
    }
}

impl<Tool> Drop for Worker<Tool> {
    fn drop(&mut self) {
        if let Ok(open_jobs) = self.open_jobs.get_mut() {
            open_jobs.iter().for_each(Stop::stop);
        }
        if let Some((tasks, thread)) = self.desk.take() {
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

/// A result that is on its way. Dropping it cancels the work.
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

    pub(super) fn measured_by(mut self, progress: Progress) -> Self {
        self.progress = progress;
        self
    }

    /// Long work, which neither queues behind a worker nor holds one up.
    pub fn apart<Details: Parcel>(details: Details, work: fn(Details) -> T) -> Self {
        Self::on_own_threads(move |_| Some(work(details)))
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

    pub fn result_within(&self, patience: Duration) -> Option<T> {
        self.result.lock().ok()?.recv_timeout(patience).ok()
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        f32::from_bits(self.progress.0.load(Ordering::Relaxed))
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.stop.stop();
    }
}
