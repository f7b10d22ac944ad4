//! Keeps each game in one file of `games/`, however often it is taken up, sent or taken back.

use super::compare::{covers, leads_to, merged};
use super::games_folder::{OwnFile, RecordFile, Role, is_stub};
use crate::files::folder::GAMES;
use crate::files::{DataFolder, Problem};
use crate::game::Game;
use crate::record::Record;
use crate::session::{Kind, Session};

/// A game that is being played, as it now stands.
#[derive(Clone, Debug, PartialEq)]
pub struct GameState {
    pub record: Record,
    /// The same for all states of one game, for as long as it is on the board. None if it is not.
    pub serial: Option<u64>,
    pub is_linked: bool,
    /// Whether anybody here has moved, conceded or taken back since it was opened.
    pub was_played_here: bool,
}

impl GameState {
    /// None for a game that is not saved, or has not begun.
    pub fn of(session: &Session) -> Option<Self> {
        let state = Self {
            record: session.to_save()?,
            serial: Some(session.serial()),
            is_linked: session.kind() == Kind::Linked,
            was_played_here: session.was_played_here(),
        };
        let game = state.record.game();
        (state.was_played_here || !game.moves().is_empty() || game.outcome().is_some())
            .then_some(state)
    }

    /// A game that has come from elsewhere, and is not played here.
    pub fn received(record: Record) -> Self {
        Self {
            record,
            serial: None,
            is_linked: true,
            was_played_here: false,
        }
    }

    /// Brings the game that Continue offers up to date.
    pub fn update(&self, last_game: &mut Option<Record>) {
        let goes_on = |last: &Record| {
            last.id() == self.record.id() && leads_to(last.game(), self.record.game())
        };
        if self.is_autosaved() || last_game.as_ref().is_some_and(goes_on) {
            *last_game = Some(self.record.clone());
        }
    }

    pub(super) fn is_autosaved(&self) -> bool {
        !self.is_linked && !self.was_opened_finished()
    }

    fn was_opened_finished(&self) -> bool {
        !self.was_played_here && self.record.game().outcome().is_some()
    }
}

/// A game that this copy has had on the board.
#[derive(Debug)]
pub struct OpenGame {
    pub state: GameState,
    pub own: Option<OwnFile>,
    /// Why `state` has not been written.
    pub failure: Option<Problem>,
    /// The game as it was opened or last written. A file that holds this may be shortened.
    base: Game,
    /// The end that it came with, unless a saved game shows that it was reached here.
    received: Option<Game>,
}

impl OpenGame {
    pub fn new(state: GameState) -> Self {
        let base = state.record.game().clone();
        Self {
            received: state.was_opened_finished().then(|| base.clone()),
            state,
            own: None,
            failure: None,
            base,
        }
    }

    pub fn with_state(self, state: GameState) -> Self {
        let game = state.record.game();
        let is_new_end = state.was_opened_finished() && game != self.state.record.game();
        Self {
            received: is_new_end.then(|| game.clone()).or(self.received),
            state,
            ..self
        }
    }

    /// Stores a game at once. With [`Role::Game`], its end counts as reached here.
    pub fn store(folder: &mut DataFolder, record: Record, role: Role) -> Result<(), Problem> {
        let mut game = Self::new(GameState::received(record));
        game.received.take_if(|_| role == Role::Game);
        game.write(folder)
    }

    pub fn role(&self) -> Role {
        match self.received.as_ref() == Some(self.state.record.game()) {
            true => Role::Received,
            false => Role::Game,
        }
    }

    /// A match by link is worth a file from its first move, as the autosave does not hold it.
    pub fn needs_file(&self) -> bool {
        let record = &self.state.record;
        !is_stub(record) || self.state.is_linked && !record.game().moves().is_empty()
    }

    pub fn write(&mut self, folder: &mut DataFolder) -> Result<(), Problem> {
        let record = self.state.record.clone();
        let own = (self.own.clone()).filter(|own| folder.is_unchanged(&own.file));
        let own = own.and_then(|own| Some((merged(&own.file.record, &record)?, own)));
        let versions = match own {
            Some(_) => Vec::new(),
            None => folder.versions_of(&record, GAMES),
        };
        let is_behind = versions.iter().any(|file| covers(&file.record, &record));
        self.own = None;
        match own.or_else(|| self.take_over(versions, is_behind)) {
            Some((next, own)) => self.update(folder, own, &next)?,
            None if is_behind || !self.needs_file() => {}
            None => self.own = Some(folder.add(&record, self.role())?),
        }
        self.base = record.game().clone();
        Ok(())
    }

    /// The stored version that this game goes on from, and what that is to become.
    fn take_over(&self, versions: Vec<RecordFile>, is_behind: bool) -> Option<(Record, OwnFile)> {
        let record = &self.state.record;
        let is_same = |game: &Game| game == &self.base || game == record.game();
        let is_earlier = |game: &Game| !is_behind && leads_to(game, record.game());
        let (next, file) = (versions.into_iter())
            .filter(|file| is_same(file.record.game()) || is_earlier(file.record.game()))
            .filter_map(|file| Some((merged(&file.record, record)?, file)))
            .max_by_key(|(_, file)| {
                let game = file.record.game();
                (
                    game == record.game(),
                    game == &self.base,
                    game.moves().len(),
                )
            })?;
        Some((next, OwnFile::take_over(file)))
    }

    fn update(
        &mut self,
        folder: &mut DataFolder,
        own: OwnFile,
        next: &Record,
    ) -> Result<(), Problem> {
        let old = own.file.clone();
        (self.received).take_if(|end| old.role() == Role::Game && old.record.game() == end);
        let (role, needs_file) = (self.role(), self.needs_file());
        let own = self.own.insert(own);
        // In this order, a game that was finished elsewhere never counts, whichever step fails.
        if role == Role::Received {
            folder.set_role(own, role)?;
        }
        // Opening a game leaves its file, and so its date, as it is.
        let is_as_stored = old.record.game() == next.game() && covers(&old.record, next);
        if self.state.was_played_here || !is_as_stored {
            folder.update(own, Some(next).filter(|_| needs_file))?;
            if !needs_file || !covers(next, &old.record) {
                folder.remove_stale_autosave(&old.record)?;
            }
            if !needs_file {
                self.own = None;
                return Ok(());
            }
        }
        folder.set_role(own, role)
    }
}
