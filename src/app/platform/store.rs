//! Where games and settings are kept: the data folder, behind a worker.

use std::io::{self, Cursor};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, Sender};

use bevy::prelude::*;

use super::worker::{AtWork, Worker};
use crate::app::events::Notice;
use crate::files::{
    DataFolder, Problem, SavedGame, new_download, new_picture_file, tables, write_atomically,
};
use crate::record::Record;

/// What has come back from the store.
pub enum Report {
    Games {
        kept: Vec<SavedGame>,
        deleted: Vec<SavedGame>,
    },
    Opened(Box<Record>, PathBuf),
    Notice(Notice),
}

/// The exhibit has none, as it keeps no games and no settings.
#[derive(Resource)]
pub struct Store {
    worker: Worker<DataFolder>,
    outbox: Sender<Report>,
    reports: Mutex<Receiver<Report>>,
    tables_file: Option<PathBuf>,
}

impl Store {
    pub fn new(folder: DataFolder, at_work: &AtWork) -> Self {
        let (outbox, reports) = mpsc::channel();
        let store = Self {
            tables_file: folder.cache_file(tables::FILE_NAME),
            worker: Worker::start(folder, at_work),
            outbox,
            reports: Mutex::new(reports),
        };
        // Opening the folder may have met problems already.
        store.change(|_| {});
        store
    }

    /// Changes are made in the order that they are given. What goes wrong is reported.
    pub fn change(&self, change: impl FnOnce(&mut DataFolder) + Send + 'static) {
        self.run(|folder| {
            change(folder);
            None
        });
    }

    pub fn list_games(&self) {
        self.run(|folder| {
            let (kept, deleted) = (folder.games(), folder.deleted_games());
            Some(Report::Games { kept, deleted })
        });
    }

    pub fn open(&self, file: PathBuf) {
        self.run(move |_| {
            Some(match Record::read(&file) {
                Ok(record) => Report::Opened(Box::new(record), file),
                Err(error) => Report::Notice(Notice::NotOpened(error.to_string())),
            })
        });
    }

    pub fn save_as(&self, file: PathBuf, record: &Record) {
        let text = record.to_string();
        self.run(move |_| {
            Some(Report::Notice(
                match write_atomically(&file, text.as_bytes()) {
                    Ok(()) => Notice::Saved(file),
                    Err(error) => Notice::NotSaved(file, (&error).into()),
                },
            ))
        });
    }

    pub fn keep_picture(&self, picture: image::DynamicImage) {
        self.run(move |folder| {
            let Some(file) = folder.path().map(new_picture_file) else {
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
                Ok(()) => Notice::PictureSaved(file),
                Err(error) => Notice::PictureNotSaved(file, (&error).into()),
            }))
        });
    }

    /// The browser tells the player of it.
    pub fn download(&self, extension: &str, contents: Vec<u8>) {
        let file = new_download(extension);
        self.change(move |_| _ = write_atomically(&file, &contents));
    }

    pub fn next_report(&self) -> Option<Report> {
        self.reports.lock().ok()?.try_recv().ok()
    }

    /// Where the exact endings are cached.
    pub fn tables_file(&self) -> Option<PathBuf> {
        self.tables_file.clone()
    }

    fn run(&self, errand: impl FnOnce(&mut DataFolder) -> Option<Report> + Send + 'static) {
        let outbox = self.outbox.clone();
        self.worker.tell(move |folder| {
            let result = errand(folder);
            let problems = folder.take_problems().into_iter().map(Notice::Storage);
            for report in problems.map(Report::Notice).chain(result) {
                _ = outbox.send(report);
            }
        });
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
