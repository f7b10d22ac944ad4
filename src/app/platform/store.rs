//! Runs the [`Storage`] on a worker, and hands back what it reports.

use std::io::{self, Cursor};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, Sender};

use bevy::prelude::*;

use super::worker::{JobCounter, Worker};
use crate::app::events::{Notice, Question};
use crate::files::disk::SAVES_BY_DOWNLOAD;
use crate::files::live_seats::LiveSeats;
use crate::files::progress::Progress;
use crate::files::storage::{Listing, Saved, Status, Storage};
use crate::files::{Problem, new_download, new_picture_file, write_atomically};
use crate::record::Record;

pub enum Report {
    /// Follows every job.
    Status(Status),
    Listing(Box<Listing>),
    Progress(Box<Progress>),
    Seats(LiveSeats),
    Opened(Box<Record>, PathBuf),
    Notice(Notice),
    Question(Question),
    /// The study has no file yet.
    NeedsName,
    /// Everything has been written.
    MayQuit,
}

impl From<Result<Saved, Problem>> for Report {
    fn from(saved: Result<Saved, Problem>) -> Self {
        match saved {
            Ok(Saved::InFile(file)) => Self::Notice(Notice::Saved(file)),
            Ok(Saved::InSavedGames) => Self::Notice(Notice::SavedAmongGames),
            Ok(Saved::Offered(file)) => Self::Notice(Notice::DownloadOffered(file)),
            Ok(Saved::FileChanged(file)) => Self::Question(Question::FileChanged(file)),
            Ok(Saved::NeedsName) => Self::NeedsName,
            Err(problem) => Self::Notice(Notice::Storage(problem)),
        }
    }
}

/// The exhibit has none, as it keeps no games and no settings.
#[derive(Resource)]
pub struct Store {
    worker: Worker<Storage>,
    outbox: Sender<Report>,
    reports: Mutex<Receiver<Report>>,
    folder: Option<PathBuf>,
    cache_folder: Option<PathBuf>,
}

impl Store {
    pub fn new(storage: Storage, job_counter: &JobCounter) -> Self {
        let (outbox, reports) = mpsc::channel();
        let store = Self {
            folder: storage.folder.path().map(Path::to_owned),
            cache_folder: storage.folder.cache_file(""),
            worker: Worker::start(storage, job_counter),
            outbox,
            reports: Mutex::new(reports),
        };
        // Opening the folder may have met problems already.
        store.change(|_| {});
        store
    }

    /// Jobs are done in the order that they are given.
    pub fn run(&self, job: impl FnOnce(&mut Storage) -> Option<Report> + Send + 'static) {
        let outbox = self.outbox.clone();
        self.worker.tell(move |storage| {
            let result = job(storage);
            let problems = storage.folder.take_problems().into_iter();
            let notices = problems.map(|problem| Report::Notice(Notice::Storage(problem)));
            let status = Report::Status(storage.status());
            for report in notices.chain([status]).chain(result) {
                _ = outbox.send(report);
            }
        });
    }

    /// A job with no result of its own.
    pub fn change(&self, job: impl FnOnce(&mut Storage) + Send + 'static) {
        self.run(|storage| {
            job(storage);
            None
        });
    }

    pub fn keep_picture(&self, picture: image::DynamicImage) {
        self.run(move |storage| {
            let Some(file) = storage.folder.path().map(new_picture_file) else {
                return Some(Report::Notice(Notice::Storage(Problem::NoFolder)));
            };
            let mut png = Cursor::new(Vec::new());
            let encoded = picture
                .to_rgb8()
                .write_to(&mut png, image::ImageFormat::Png);
            let written = encoded
                .map_err(io::Error::other)
                .and_then(|()| write_atomically(&file, png.get_ref()));
            Some(Report::Notice(match written {
                Ok(()) if SAVES_BY_DOWNLOAD => Notice::DownloadOffered(file),
                Ok(()) => Notice::PictureSaved(file),
                Err(error) => Notice::PictureNotSaved(file, (&error).into()),
            }))
        });
    }

    /// Only in a browser.
    pub fn download(
        &self,
        extension: &str,
        contents: impl FnOnce(&mut Storage) -> Vec<u8> + Send + 'static,
    ) {
        let file = new_download(extension);
        self.run(move |storage| {
            let offered = write_atomically(&file, &contents(storage));
            let offered = offered.map_err(|error| Problem::cannot_write(&file, &error));
            Some(offered.map(|()| Saved::Offered(file)).into())
        });
    }

    pub fn next_report(&self) -> Option<Report> {
        self.reports.lock().ok()?.try_recv().ok()
    }

    #[cfg_attr(
        target_arch = "wasm32",
        expect(dead_code, reason = "only a host needs it")
    )]
    pub fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    pub fn cache_file(&self, name: &str) -> Option<PathBuf> {
        Some(self.cache_folder.as_ref()?.join(name))
    }
}

pub fn save_picture(picture: &image::RgbImage, file: &Path) -> anyhow::Result<()> {
    picture
        .save_with_format(file, image::ImageFormat::Png)
        .map_err(|error| {
            anyhow::anyhow!(
                "cannot write {}: {error}. Choose a folder that exists and can be written to",
                file.display()
            )
        })
}

/// A data folder that is not the player's, and is gone when it is dropped.
pub fn scratch_folder() -> std::io::Result<tempfile::TempDir> {
    tempfile::tempdir()
}
