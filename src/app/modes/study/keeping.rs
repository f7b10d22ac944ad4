//! Passes the study to the store as it is opened, changed and saved.

use std::path::PathBuf;

use bevy::prelude::*;

use super::board::Study;
use crate::app::events::{FileRequested, Phase, StudyRequested};
use crate::app::platform::store::Store;
use crate::app::rules::CurrentGame;
use crate::files::storage::SaveTo;
use crate::session::Kind;

pub(super) fn plugin(app: &mut App) {
    let system = store_the_study.run_if(resource_exists::<Store>);
    app.add_systems(Update, system.in_set(Phase::Presentation));
}

/// What the store has been told.
#[derive(Default)]
struct Sent {
    serial: u64,
    edits: u64,
    /// Where the study that is about to open comes from.
    next_file: Option<PathBuf>,
}

fn store_the_study(
    mut requests: MessageReader<StudyRequested>,
    mut file_requests: MessageReader<FileRequested>,
    study: Res<Study>,
    current: Res<CurrentGame>,
    store: Res<Store>,
    mut sent: Local<Sent>,
) {
    let mut target = None;
    for request in requests.read() {
        match request {
            StudyRequested::Open { file, .. } => sent.next_file.clone_from(file),
            StudyRequested::Save(to) => target = Some(to.clone()),
            _ => {}
        }
    }
    for request in file_requests.read() {
        if let FileRequested::SaveAs(file) = request {
            target = Some(SaveTo::Chosen(file.clone()));
        }
    }
    if sent.serial != study.serial() {
        let (record, file) = (study.record().clone(), sent.next_file.take());
        store.change(|storage| storage.open_study(record, file));
    } else if sent.edits != study.edits() {
        let record = study.record().clone();
        store.change(|storage| storage.change_study(record));
    }
    (sent.serial, sent.edits) = (study.serial(), study.edits());
    if let Some(to) = target.filter(|_| current.kind() == Kind::Study) {
        store.run(|storage| Some(storage.save_study(to).into()));
    }
}
