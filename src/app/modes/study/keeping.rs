//! Saves a study when the player asks, and until then keeps a copy among the saved games.

use std::path::PathBuf;

use bevy::prelude::*;

use super::board::Study;
use crate::app::common::page::Page;
use crate::app::events::{FileRequested, Notice, PageRequested, Phase, StudyRequested};
use crate::app::platform::store::Store;
use crate::app::rules::CurrentGame;
use crate::files::DataFolder;
use crate::game::Position;
use crate::record::Record;
use crate::session::Kind;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<StudyFile>().add_systems(
        Update,
        (save_the_study, hear_of_the_save, keep_a_copy)
            .chain()
            .run_if(resource_exists::<Store>)
            .in_set(Phase::Presentation),
    );
}

#[derive(Resource, Debug, Default)]
pub struct StudyFile {
    path: Option<PathBuf>,
    /// Where the study that is about to open comes from.
    next_path: Option<PathBuf>,
    /// The study as it was opened, or last saved.
    saved: Record,
    /// What is on its way to the disk.
    saving: Option<(PathBuf, Record)>,
    has_changes: bool,
    /// The study's serial, and the count of its edits when it was last compared.
    serial: u64,
    compared: Option<u64>,
    deletions: u64,
}

impl StudyFile {
    /// Whether the study holds anything that the player has not saved.
    pub fn has_changes(&self) -> bool {
        self.has_changes
    }
}

fn save_the_study(
    mut requests: MessageReader<StudyRequested>,
    mut choices: MessageReader<FileRequested>,
    study: Res<Study>,
    current: Res<CurrentGame>,
    store: Res<Store>,
    mut file: ResMut<StudyFile>,
    mut pages: MessageWriter<PageRequested>,
) {
    let mut target = None;
    for request in requests.read() {
        match (request, file.path.clone()) {
            (StudyRequested::Open { file: path, .. }, _) => file.next_path.clone_from(path),
            (StudyRequested::Save, Some(path)) => target = Some(path),
            (StudyRequested::Save, None) => _ = pages.write(PageRequested::Open(Page::SaveAs)),
            _ => {}
        }
    }
    if file.serial != study.serial() {
        let (path, record) = (file.next_path.take(), study.record().clone());
        // A position that was set up by hand is stored nowhere yet.
        let game = record.game();
        let is_set_up =
            path.is_none() && game.moves().is_empty() && *game.position() != Position::START;
        *file = StudyFile {
            path,
            saved: if is_set_up { default() } else { record },
            serial: study.serial(),
            compared: (!is_set_up).then_some(0),
            ..default()
        };
        store.change(DataFolder::begin_study);
    }
    for choice in choices.read() {
        if let FileRequested::SaveAs(path) = choice {
            target = Some(path.clone());
        }
    }
    if let Some(path) = target.filter(|_| current.kind() == Kind::Study) {
        let record = study.record().clone();
        store.save_as(path.clone(), &record);
        file.saving = Some((path, record));
    }
}

fn hear_of_the_save(mut notices: MessageReader<Notice>, mut file: ResMut<StudyFile>) {
    for notice in notices.read() {
        if let Notice::Saved(written) = notice
            && let Some((path, record)) = file.saving.take_if(|(path, _)| path == written)
        {
            (file.path, file.saved, file.compared) = (Some(path), record, None);
        }
    }
}

fn keep_a_copy(study: Res<Study>, store: Res<Store>, mut file: ResMut<StudyFile>) {
    if study.serial() == 0 || file.compared.replace(study.edits()) == Some(study.edits()) {
        return;
    }
    let record = study.record().clone();
    file.has_changes = record != file.saved;
    let (unsaved, own) = (file.has_changes.then_some(record), file.path.clone());
    let was_cut = std::mem::replace(&mut file.deletions, study.deletions()) != study.deletions();
    store.change(move |folder| folder.keep_study(unsaved.as_ref(), own.as_deref(), was_cut));
}
