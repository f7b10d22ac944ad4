//! The thread that touches the disk, so that a slow one never holds up a frame.

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};

use crate::app::events::Notice;
use crate::files::{DataFolder, SavedGame};
use crate::record::Record;

pub(super) enum Report {
    Games(Vec<SavedGame>),
    Opened(Box<Record>),
    Notice(Notice),
}

type Errand = Box<dyn FnOnce(&mut DataFolder) -> Option<Report> + Send>;
type Outbox = Sender<(Errand, Arc<()>)>;

/// By default it has no folder, and runs no errands.
#[derive(Default)]
pub(super) struct Clerk {
    desk: Option<(Outbox, JoinHandle<()>)>,
    reports: Option<Mutex<Receiver<Report>>>,
    /// Each errand holds a clone until it is done.
    at_work: Arc<()>,
}

impl Clerk {
    pub fn new(mut folder: DataFolder) -> Self {
        let (errands, inbox) = mpsc::channel::<(Errand, Arc<()>)>();
        let (outbox, reports) = mpsc::channel();
        let thread = thread::spawn(move || {
            for (errand, _at_work) in inbox {
                let result = errand(&mut folder);
                let problems = folder.take_problems().into_iter().map(Notice::Storage);
                for report in problems.map(Report::Notice).chain(result) {
                    _ = outbox.send(report);
                }
            }
        });
        let clerk = Self {
            desk: Some((errands, thread)),
            reports: Some(Mutex::new(reports)),
            at_work: Arc::default(),
        };
        // Opening the folder may have met problems already.
        clerk.run(|_| None);
        clerk
    }

    /// Errands are run in the order that they are given.
    pub fn run(&self, errand: impl FnOnce(&mut DataFolder) -> Option<Report> + Send + 'static) {
        if let Some((errands, _)) = &self.desk {
            _ = errands.send((Box::new(errand), Arc::clone(&self.at_work)));
        }
    }

    pub fn report(&mut self) -> Option<Report> {
        self.reports.as_mut()?.get_mut().ok()?.try_recv().ok()
    }

    pub fn is_busy(&self) -> bool {
        Arc::strong_count(&self.at_work) > 1
    }
}

/// Quitting waits for the last save.
impl Drop for Clerk {
    fn drop(&mut self) {
        if let Some((errands, thread)) = self.desk.take() {
            drop(errands);
            _ = thread.join();
        }
    }
}
