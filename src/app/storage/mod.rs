//! Keeps the game and the settings in the data folder, and opens and saves records.

mod clerk;

use std::path::PathBuf;

use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::events::{FileRequested, GameRequested, Notice, Phase};
use super::rules::{CurrentGame, Purpose, Revision};
use super::screen::Screen;
use super::showcase::Gallery;
use super::start;
use crate::engine::Tables;
use crate::record::Record;
use crate::settings::Settings;
use crate::storage::{DataFolder, SavedGame, write_atomically};
use clerk::{Clerk, Report};

pub(super) fn plugin(app: &mut App) {
    let at_home = not(resource_exists::<Gallery>);
    app.add_systems(
        Update,
        (
            (autosave, save_settings, take_dropped_files, serve).run_if(at_home),
            hear_reports,
        )
            .chain()
            .in_set(Phase::Presentation),
    );
}

/// What is in the data folder.
#[derive(Resource)]
pub struct Library {
    clerk: Clerk,
    tables_file: Option<PathBuf>,
    /// The settings in the file, and those in force, which the command line may have overridden.
    stored: Settings,
    in_force: Settings,
    autosave: Option<Record>,
    games: Vec<SavedGame>,
}

impl Library {
    /// `stored` is what the folder holds, and `in_force` what the program starts with.
    /// The exhibit has no folder.
    pub fn new(mut folder: Option<DataFolder>, stored: Settings, in_force: Settings) -> Self {
        Self {
            tables_file: folder
                .as_ref()
                .and_then(|folder| folder.cache_file(Tables::FILE_NAME)),
            autosave: folder.as_mut().and_then(DataFolder::load_autosave),
            games: Vec::new(),
            clerk: folder.map(Clerk::new).unwrap_or_default(),
            stored,
            in_force,
        }
    }

    /// The last game, if it is still to be finished.
    pub fn unfinished(&self) -> Option<&Record> {
        self.autosave
            .as_ref()
            .filter(|record| record.game().outcome().is_none())
    }

    /// Past games, the newest first, as of the last [`FileRequested::ListGames`].
    pub fn games(&self) -> &[SavedGame] {
        &self.games
    }

    pub fn tables_file(&self) -> Option<PathBuf> {
        self.tables_file.clone()
    }

    pub fn is_busy(&self) -> bool {
        self.clerk.is_busy()
    }
}

fn autosave(
    current: Res<CurrentGame>,
    mut library: ResMut<Library>,
    mut seen: Local<Revision>,
    mut saved_serial: Local<u64>,
) {
    let is_news = std::mem::replace(&mut *seen, current.revision()) != current.revision();
    let has_begun = !current.game().moves().is_empty() || *saved_serial == current.serial();
    if !is_news || !has_begun || current.purpose() != Purpose::Play || current.is_browsing() {
        return;
    }
    let mut record = current.record().clone();
    record.set_game(current.game().clone());
    let is_another_game =
        std::mem::replace(&mut *saved_serial, current.serial()) != current.serial();
    if library.autosave.replace(record.clone()).as_ref() == Some(&record) {
        return;
    }
    library.clerk.run(move |folder| {
        if is_another_game {
            folder.keep_autosave();
        }
        folder.autosave(&record);
        if record.game().outcome().is_some() {
            folder.keep_autosave();
        }
        None
    });
}

fn save_settings(settings: Res<Settings>, mut library: ResMut<Library>) {
    if *settings == library.in_force {
        return;
    }
    // An option from the command line is for this run only, unless the player then changes it.
    let (before, stored) = (&library.in_force, &library.stored);
    let mut chosen = settings.clone();
    if chosen.language == before.language {
        chosen.language.clone_from(&stored.language);
    }
    if chosen.quality == before.quality {
        chosen.quality = stored.quality;
    }
    if chosen.fullscreen == before.fullscreen {
        chosen.fullscreen = stored.fullscreen;
    }
    if chosen.rules == before.rules {
        chosen.rules = stored.rules;
    }
    library.in_force = settings.clone();
    library.stored = chosen.clone();
    library.clerk.run(move |folder| {
        folder.save_settings(&chosen);
        None
    });
}

fn take_dropped_files(
    mut events: MessageReader<WindowEvent>,
    mut requests: MessageWriter<FileRequested>,
) {
    for event in events.read() {
        if let WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. }) = event {
            requests.write(FileRequested::Open(path_buf.clone()));
        }
    }
}

fn serve(
    mut requests: MessageReader<FileRequested>,
    current: Res<CurrentGame>,
    library: Res<Library>,
) {
    for request in requests.read().cloned() {
        match request {
            FileRequested::ListGames => library
                .clerk
                .run(|folder| Some(Report::Games(folder.games()))),
            FileRequested::Open(path) => library.clerk.run(move |_| {
                Some(match Record::read(&path) {
                    Ok(record) => Report::Opened(Box::new(record)),
                    Err(error) => Report::Notice(Notice::NotOpened(error.to_string())),
                })
            }),
            FileRequested::SaveAs(file) => {
                let text = current.record().to_string();
                library.clerk.run(move |_| {
                    Some(Report::Notice(
                        match write_atomically(&file, text.as_bytes()) {
                            Ok(()) => Notice::Saved(file),
                            Err(error) => Notice::NotSaved(file, error.to_string()),
                        },
                    ))
                });
            }
        }
    }
}

fn hear_reports(
    mut library: ResMut<Library>,
    mut notices: MessageWriter<Notice>,
    mut game: MessageWriter<GameRequested>,
    mut screen: ResMut<NextState<Screen>>,
) {
    while let Some(report) = library.clerk.report() {
        match report {
            Report::Games(games) => library.games = games,
            Report::Notice(notice) => _ = notices.write(notice),
            Report::Opened(record) => {
                notices.write_batch(Notice::about(&record));
                game.write(start::resume(*record));
                screen.set(Screen::Play);
            }
        }
    }
}
