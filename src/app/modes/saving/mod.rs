//! Keeps the game and the settings in the data folder, and opens and saves records.

mod clerk;

use std::path::PathBuf;

use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::exhibit::RunningExhibit;
use crate::app::common::screen::Screen;
use crate::app::events::{FileRequested, GameRequested, Notice, Phase};
use crate::app::rules::{CurrentGame, Purpose, Revision};
use crate::app::start;
use crate::files::settings::Settings;
use crate::files::{DataFolder, SavedGame, write_atomically};
use crate::record::Record;
use clerk::{Clerk, Report};

pub fn plugin(app: &mut App) {
    let at_home = not(resource_exists::<RunningExhibit>);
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
pub struct SavedGames {
    clerk: Clerk,
    tables_file: Option<PathBuf>,
    /// The settings in the file, and those in force, which the command line may have overridden.
    stored: Settings,
    in_force: Settings,
    autosave: Option<Record>,
    games: Vec<SavedGame>,
}

impl SavedGames {
    /// `stored` is what the folder holds, and `in_force` what the program starts with.
    /// The exhibit has no folder.
    pub fn new(mut folder: Option<DataFolder>, stored: Settings, in_force: Settings) -> Self {
        Self {
            tables_file: folder
                .as_ref()
                .and_then(|folder| folder.cache_file(crate::files::tables::FILE_NAME)),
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
    mut saved: ResMut<SavedGames>,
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
    if saved.autosave.replace(record.clone()).as_ref() == Some(&record) {
        return;
    }
    saved.clerk.run(move |folder| {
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

fn save_settings(settings: Res<Settings>, mut saved: ResMut<SavedGames>) {
    if *settings == saved.in_force {
        return;
    }
    // An option from the command line is for this run only, unless the player then changes it.
    let (before, stored) = (&saved.in_force, &saved.stored);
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
    saved.in_force = settings.clone();
    saved.stored = chosen.clone();
    saved.clerk.run(move |folder| {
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
    saved: Res<SavedGames>,
) {
    for request in requests.read().cloned() {
        match request {
            FileRequested::ListGames => saved
                .clerk
                .run(|folder| Some(Report::Games(folder.games()))),
            FileRequested::Open(path) => saved.clerk.run(move |_| {
                Some(match Record::read(&path) {
                    Ok(record) => Report::Opened(Box::new(record)),
                    Err(error) => Report::Notice(Notice::NotOpened(error.to_string())),
                })
            }),
            FileRequested::SaveAs(file) => {
                let text = current.record().to_string();
                saved.clerk.run(move |_| {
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
    mut saved: ResMut<SavedGames>,
    mut notices: MessageWriter<Notice>,
    mut game: MessageWriter<GameRequested>,
    mut screen: ResMut<NextState<Screen>>,
) {
    while let Some(report) = saved.clerk.report() {
        match report {
            Report::Games(games) => saved.games = games,
            Report::Notice(notice) => _ = notices.write(notice),
            Report::Opened(record) => {
                notices.write_batch(Notice::about(&record));
                game.write(start::resume(*record));
                screen.set(Screen::Play);
            }
        }
    }
}
