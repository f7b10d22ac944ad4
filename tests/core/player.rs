//! One copy of the program without its window: a session, whose every state goes to a storage.

use lamlameta::game::Awa;
use lamlameta::internals::engine::Level;
use lamlameta::internals::files::{DataFolder, GameState, Results, SavedGame, Storage};
use lamlameta::internals::session::{Action, Asker, Opening, Session};
use lamlameta::record::Record;

use crate::support::{letters, record};

pub struct Player {
    pub storage: Storage,
    pub session: Session,
}

impl Player {
    pub fn new(folder: DataFolder) -> Self {
        Self {
            storage: Storage::new(folder),
            session: Session::default(),
        }
    }

    /// Says whether the session allowed it.
    pub fn ask(&mut self, action: impl Into<Action>) -> bool {
        let action = action.into();
        let is_computers = self.session.decider().is_some_and(|it| it.is_computer());
        let by = match action {
            Action::Move(_) if is_computers => Asker::Computer,
            _ => Asker::Person,
        };
        let is_done = self
            .session
            .apply(&self.session.request(by, action))
            .is_ok();
        if let Some(state) = GameState::of(&self.session).filter(|_| is_done) {
            self.storage.save_game(state);
        }
        is_done
    }

    /// Begins a game against level 2, and plays these moves for both sides.
    pub fn begin(&mut self, moves: &str) {
        self.ask(Opening::of_saved(record("[Date \"2027-01-01\"]")));
        self.play(moves);
    }

    #[track_caller]
    pub fn play(&mut self, moves: &str) {
        for letter in moves.chars().filter(|&letter| letter != ' ') {
            let awa = Awa::from_letter(letter).unwrap();
            assert!(self.ask(Action::Move(awa)), "{letter} of {moves}");
        }
    }

    pub fn take_up(&mut self, record: &Record) {
        self.ask(Opening::of_saved(record.clone()));
    }

    /// The moves of each saved game, sorted.
    pub fn saved(&mut self) -> Vec<String> {
        sorted_moves(&self.storage.list().games)
    }

    pub fn deleted(&mut self) -> Vec<String> {
        sorted_moves(&self.storage.list().deleted)
    }

    /// Won, drawn and lost.
    pub fn results(&mut self, level: usize) -> [usize; 3] {
        results(&self.storage.list().games, level)
    }
}

pub fn results(games: &[SavedGame], level: usize) -> [usize; 3] {
    let Results { won, drawn, lost } = Results::against(Level::ALL[level - 1], games);
    [won, drawn, lost]
}

fn sorted_moves(games: &[SavedGame]) -> Vec<String> {
    let mut moves = Vec::from_iter(games.iter().map(|it| letters(it.record.game())));
    moves.sort();
    moves
}
