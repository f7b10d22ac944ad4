//! Saves the game after every move, and opens and lists records.

use bevy::prelude::*;
use bevy::window::WindowEvent;

use crate::app::common::revision::Revision;
use crate::app::common::seats::Purpose;
use crate::app::events::{FileRequested, Notice, Phase, PlayRequested};
use crate::app::platform::store::{Report, Store};
use crate::app::rules::CurrentGame;
use crate::files::SavedGame;
use crate::record::Record;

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
}

impl SavedGames {
    pub fn new(autosave: Option<Record>) -> Self {
        Self {
            autosave,
            games: Vec::new(),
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
}

fn autosave(
    current: Res<CurrentGame>,
    store: Res<Store>,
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
    store: Res<Store>,
) {
    for request in requests.read().cloned() {
        match request {
            FileRequested::ListGames => store.list_games(),
            FileRequested::Open(file) => store.open(file),
            FileRequested::SaveAs(file) => store.save_as(file, current.record()),
        }
    }
}

fn hear_reports(
    store: Res<Store>,
    mut saved: ResMut<SavedGames>,
    mut notices: MessageWriter<Notice>,
    mut play: MessageWriter<PlayRequested>,
) {
    while let Some(report) = store.next_report() {
        match report {
            Report::Games(games) => saved.games = games,
            Report::Notice(notice) => _ = notices.write(notice),
            Report::Opened(record) => {
                notices.write_batch(Notice::about(&record));
                play.write(PlayRequested::Resume(record));
            }
        }
    }
}
