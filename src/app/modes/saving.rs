//! Saves the game after every move, and opens and lists records.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy::window::WindowEvent;

use crate::app::events::{
    FileRequested, Notice, Phase, PlayRequested, SaveRequested, StudyRequested,
};
use crate::app::platform::store::{Report, Store};
use crate::app::rules::CurrentGame;
use crate::files::language::Words;
use crate::files::print::class_sheet;
use crate::files::{DataFolder, SavedGame};
use crate::game::Side;
use crate::record::Record;
use crate::session::{Kind, Seats};

pub fn plugin(app: &mut App) {
    let systems = (autosave, take_dropped_files, pass_on_requests, hear_reports);
    app.add_systems(
        Update,
        systems
            .chain()
            .run_if(resource_exists::<Store>)
            .in_set(Phase::Presentation),
    );
}

/// The games in the data folder.
#[derive(Resource, Default)]
pub struct SavedGames {
    autosave: Option<Record>,
    games: Vec<SavedGame>,
    deleted: Vec<SavedGame>,
}

impl SavedGames {
    pub fn new(autosave: Option<Record>) -> Self {
        Self {
            autosave,
            ..default()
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

    pub fn deleted(&self) -> &[SavedGame] {
        &self.deleted
    }
}

fn autosave(
    mut requests: MessageReader<SaveRequested>,
    store: Res<Store>,
    mut saved: ResMut<SavedGames>,
    mut saved_serial: Local<u64>,
    mut was_guest: Local<bool>,
) {
    for request in requests.read().cloned() {
        let SaveRequested {
            record,
            serial,
            is_guest,
        } = request;
        let is_another_game = *saved_serial != serial;
        if is_another_game && record.game().moves().is_empty() {
            continue;
        }
        *saved_serial = serial;
        if is_guest {
            store.change(move |folder| {
                if is_another_game {
                    folder.spare_autosave();
                }
                folder.autosave(&record);
            });
            *was_guest = true;
            continue;
        } else if std::mem::take(&mut *was_guest) {
            store.change(DataFolder::return_to_autosave);
        }
        if saved.autosave.replace(Record::clone(&record)).as_ref() == Some(&*record) {
            continue;
        }
        store.change(move |folder| {
            if is_another_game {
                folder.keep_autosave();
            }
            folder.autosave(&record);
            if record.game().outcome().is_some() {
                folder.keep_autosave();
            }
        });
    }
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

fn pass_on_requests(
    mut requests: MessageReader<FileRequested>,
    current: Res<CurrentGame>,
    words: Res<Words>,
    store: Res<Store>,
    mut notices: MessageWriter<Notice>,
) {
    for request in requests.read().cloned() {
        match request {
            FileRequested::ListGames => store.list_games(),
            FileRequested::Delete(game) => {
                store.change(move |folder| folder.delete(&game));
                store.list_games();
            }
            FileRequested::BringBack(game) => {
                store.change(move |folder| folder.bring_back(&game));
                store.list_games();
            }
            FileRequested::Open(file) => store.open(file),
            FileRequested::Sheet(paper) => match class_sheet(&words, paper) {
                Ok(sheet) => store.download("pdf", sheet),
                Err(cause) => _ = notices.write(Notice::NoSheet(cause.to_string())),
            },
            // The study saves itself, with its variations.
            FileRequested::SaveAs(_) if current.kind() == Kind::Study => {}
            FileRequested::SaveAs(file) => store.save_as(file, &current.whole_game()),
        }
    }
}

fn hear_reports(
    store: Res<Store>,
    mut saved: ResMut<SavedGames>,
    mut notices: MessageWriter<Notice>,
    current: Res<CurrentGame>,
    mut commands: Commands,
) {
    while let Some(report) = store.next_report() {
        match report {
            Report::Games { kept, deleted } => (saved.games, saved.deleted) = (kept, deleted),
            Report::Notice(notice) => _ = notices.write(notice),
            Report::Opened(record, file) => {
                take_up(*record, Some(file), &current, &mut commands);
            }
        }
    }
}

/// Puts a record from outside on the board: to be played on, or else to be studied.
pub(super) fn take_up(
    record: Record,
    file: Option<PathBuf>,
    current: &CurrentGame,
    commands: &mut Commands,
) {
    if let Some(doubt) = Notice::about(&record) {
        commands.write_message(doubt);
    }
    // Seating the player at a game that others finished would count it among their results.
    let is_nameless = Side::BOTH
        .iter()
        .all(|&side| Seats::name_in(&record, side).is_none());
    if current.kind() == Kind::Study || is_nameless && record.game().outcome().is_some() {
        commands.write_message(StudyRequested::open(record, file));
    } else {
        commands.write_message(PlayRequested::resume(record));
    }
}
