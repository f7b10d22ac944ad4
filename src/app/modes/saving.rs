//! Passes games and requests about files to the store, and its reports on to the interface.

use std::path::PathBuf;
use std::time::Duration;

use bevy::prelude::*;
use bevy::window::WindowEvent;

use crate::app::common::page::Page;
use crate::app::events::{
    BrowserRequested, FileRequested, Notice, PageRequested, Phase, PlayRequested, ProgressRead,
    Question, QuitRequested, SaveRequested, SeatsRead, StudyRequested,
};
use crate::app::platform::abilities::Abilities;
use crate::app::platform::store::{Report, Store};
use crate::app::rules::CurrentGame;
use crate::files::language::Words;
use crate::files::print::class_sheet;
use crate::files::storage::{Archive, Listing, Opened, SaveTo, SavedGame, Status, Storage};
use crate::record::Record;
use crate::session::Kind;

pub fn plugin(app: &mut App) {
    let requests = (save_games, read_window_events, pass_on_requests);
    app.add_systems(
        Update,
        (
            (requests, retry, read_reports)
                .chain()
                .in_set(Phase::Presentation),
            // After the last change of this frame has gone to the store.
            quit.in_set(Phase::Interface),
        )
            .run_if(resource_exists::<Store>),
    );
}

const RETRY_INTERVAL: Duration = Duration::from_secs(5);

/// What the store last reported.
#[derive(Resource, Default)]
pub struct SavedGames {
    listing: Listing,
    status: Status,
}

impl SavedGames {
    pub fn new(last_game: Option<Record>) -> Self {
        let mut saved = Self::default();
        saved.listing.last_game = last_game;
        saved
    }

    /// The last game, if it is still to be finished.
    pub fn unfinished(&self) -> Option<&Record> {
        (self.listing.last_game.as_ref()).filter(|record| record.game().outcome().is_none())
    }

    /// The newest first, as of the last [`FileRequested::ListGames`].
    pub fn games(&self) -> &[SavedGame] {
        &self.listing.games
    }

    pub fn deleted(&self) -> &[SavedGame] {
        &self.listing.deleted
    }

    pub fn status(&self) -> &Status {
        &self.status
    }
}

fn save_games(
    mut requests: MessageReader<SaveRequested>,
    store: Res<Store>,
    mut saved: ResMut<SavedGames>,
) {
    for SaveRequested(state) in requests.read().cloned() {
        // Continue must not wait for a slow disk.
        state.update(&mut saved.listing.last_game);
        store.change(|storage| storage.save_game(*state));
    }
}

fn read_window_events(mut events: MessageReader<WindowEvent>, mut commands: Commands) {
    for event in events.read() {
        match event {
            WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. }) => {
                commands.write_message(FileRequested::Open(path_buf.clone()));
            }
            WindowEvent::WindowCloseRequested(_) => _ = commands.write_message(QuitRequested),
            _ => {}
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
    let failure = |problem| Report::Notice(Notice::Storage(problem));
    for request in requests.read().cloned() {
        let needs_the_list = matches!(
            request,
            FileRequested::ListGames
                | FileRequested::Delete(_)
                | FileRequested::BringBack(_)
                | FileRequested::DeleteForGood(_)
                | FileRequested::Import { .. }
        );
        match request {
            FileRequested::ListGames => {}
            FileRequested::Retry => store.run(move |storage| {
                storage.retry();
                storage.status().unsaved.map(failure)
            }),
            FileRequested::Open(file) => store.run(|storage| Some(open(storage, file))),
            // The study saves itself, with its variations.
            FileRequested::SaveAs(_) if current.kind() == Kind::Study => {}
            FileRequested::SaveAs(file) => {
                let record = current.whole_game();
                store.run(move |storage| Some(storage.save_as(&file, &record).into()));
            }
            FileRequested::Delete(game) => store.run(move |storage| {
                let problem = storage.delete(game.path.as_ref()?).err()?;
                Some(match problem.is_lack_of_room() {
                    true => Report::Question(Question::DeleteWithoutRoom(game)),
                    false => failure(problem),
                })
            }),
            FileRequested::BringBack(file) => {
                store.run(move |storage| storage.bring_back(&file).err().map(failure));
            }
            FileRequested::DeleteForGood(games) => store.run(move |storage| {
                let delete = |game| storage.delete_for_good(game);
                games.iter().try_for_each(delete).err().map(failure)
            }),
            FileRequested::DownloadAll => {
                store.download(Archive::EXTENSION, |it| it.archive().to_json().into());
            }
            FileRequested::Import { archive, is_own } => store.run(move |storage| {
                let done = Report::Notice(Notice::Imported(archive.game_count()));
                Some(
                    storage
                        .import(archive, is_own)
                        .map_or_else(failure, |()| done),
                )
            }),
            FileRequested::Sheet(paper) => match class_sheet(&words, paper) {
                Ok(sheet) => store.download("pdf", |_| sheet),
                Err(cause) => _ = notices.write(Notice::NoSheet(cause.to_string())),
            },
        }
        if needs_the_list {
            list_games(&store);
        }
    }
}

fn list_games(store: &Store) {
    store.run(|storage| Some(Report::Listing(storage.list().into())));
}

fn open(storage: &Storage, file: PathBuf) -> Report {
    match storage.open(&file) {
        Ok(Opened::Record(record)) => Report::Opened(record, file),
        Ok(Opened::Archive(archive)) => Report::Question(Question::Import(archive)),
        Err(error) => Report::Notice(Notice::NotOpened(error.to_string())),
    }
}

fn retry(
    time: Res<Time<Real>>,
    saved: Res<SavedGames>,
    store: Res<Store>,
    mut due: Local<Duration>,
) {
    if !saved.status.needs_retry {
        *due = time.elapsed() + RETRY_INTERVAL;
    } else if time.elapsed() >= *due {
        *due = time.elapsed() + RETRY_INTERVAL;
        store.change(Storage::retry);
    }
}

fn quit(mut requests: MessageReader<QuitRequested>, store: Res<Store>) {
    if requests.read().count() > 0 {
        store.run(|storage| {
            storage.retry();
            Some(match storage.status().unsaved {
                Some(_) => Report::Question(Question::Quit),
                None => Report::MayQuit,
            })
        });
    }
}

fn read_reports(
    store: Res<Store>,
    current: Res<CurrentGame>,
    abilities: Res<Abilities>,
    mut saved: ResMut<SavedGames>,
    mut commands: Commands,
) {
    while let Some(report) = store.next_report() {
        match report {
            Report::Status(status) => {
                let is_unsaved = status.unsaved.is_some();
                if std::mem::replace(&mut saved.status, status)
                    .unsaved
                    .is_some()
                    != is_unsaved
                {
                    commands.write_message(BrowserRequested::AskBeforeClosing(is_unsaved));
                    if !is_unsaved {
                        commands.write_message(Notice::AllSaved);
                        list_games(&store);
                    }
                }
            }
            Report::Listing(listing) => saved.listing = *listing,
            Report::Progress(progress) => _ = commands.write_message(ProgressRead(progress)),
            Report::Seats(seats) => _ = commands.write_message(SeatsRead(seats)),
            Report::Opened(record, file) => take_up(*record, Some(file), &current, &mut commands),
            Report::Notice(notice) => _ = commands.write_message(notice),
            Report::Question(question) => _ = commands.write_message(question),
            Report::NeedsName if abilities.list_folders => {
                commands.write_message(PageRequested::Open(Page::SaveAs));
            }
            // A download may never arrive, so a browser saves among its games.
            Report::NeedsName => {
                _ = commands.write_message(StudyRequested::Save(SaveTo::SavedGames))
            }
            Report::MayQuit => _ = commands.write_message(AppExit::Success),
        }
    }
}

/// Puts a record from outside on the board: to be played on or, if it is over, to be studied.
pub(super) fn take_up(
    record: Record,
    file: Option<PathBuf>,
    current: &CurrentGame,
    commands: &mut Commands,
) {
    if let Some(doubt) = Notice::about(&record) {
        commands.write_message(doubt);
    }
    if current.kind() == Kind::Study || record.game().outcome().is_some() {
        commands.write_message(StudyRequested::open(record, file));
    } else {
        commands.write_message(PlayRequested::resume(record));
    }
}
