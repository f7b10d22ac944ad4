//! The game on the board, with the moves ahead of it that redo and playback follow.

use bevy::prelude::*;

use crate::app::common::revision::{Frontier, Revision};
use crate::app::common::seats::{Asker, Player, Purpose, Seats};
use crate::app::events::{GameRequested, MoveRequested};
use crate::game::{Awa, Ending, Game, Move, Refusal, Score, Side};
use crate::record::Record;

/// Where the next move comes from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Source {
    #[default]
    Players,
    /// A person is looking at an earlier position, so the computer waits.
    Browsing,
    /// The record.
    Following,
}

#[derive(Resource, Clone, Debug, Default)]
pub struct CurrentGame {
    record: Record,
    /// The record's game as far as the position on the board.
    game: Game,
    /// How many of the record's moves stand. Any after them were taken back, and can be redone.
    standing: usize,
    seats: Seats,
    purpose: Purpose,
    source: Source,
    revision: Revision,
    serial: u64,
    is_guest: bool,
    /// The game that waits while a line of the study has the board.
    waiting: Option<Box<Self>>,
}

impl CurrentGame {
    /// The game up to the position on the board.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The whole game, with any moves that lie ahead.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The game as it is saved: with the moves that a look back has left ahead, and without those
    /// that were taken back.
    pub fn whole_game(&self) -> Record {
        let mut whole = self.record.clone();
        whole.set_game(self.record.game().up_to(self.length()));
        whole
    }

    /// How many moves the [whole game](Self::whole_game) has.
    pub fn length(&self) -> usize {
        match self.purpose {
            Purpose::Play => self.standing,
            Purpose::Watch | Purpose::Show => self.record.game().moves().len(),
        }
    }

    pub fn seats(&self) -> Seats {
        self.seats
    }

    pub fn purpose(&self) -> Purpose {
        self.purpose
    }

    pub fn revision(&self) -> Revision {
        self.revision
    }

    pub fn frontier(&self) -> Frontier {
        Frontier {
            serial: self.serial,
            moves: self.record.game().moves().len(),
        }
    }

    /// Counts the games that have been on the board.
    pub fn serial(&self) -> u64 {
        self.serial
    }

    /// Whether this is a line of the study, which one person plays for both sides and is not saved.
    pub fn is_studied(&self) -> bool {
        self.waiting.is_some()
    }

    /// Whether the game came in a link, or has gone on from one that did.
    pub fn is_guest(&self) -> bool {
        self.is_guest
    }

    pub fn is_browsing(&self) -> bool {
        self.source == Source::Browsing
    }

    /// The record's next move, when it is the record that moves.
    pub fn move_to_follow(&self) -> Option<Awa> {
        self.move_ahead()
            .filter(|_| self.source == Source::Following)
    }

    /// Who is to decide the next move, if anybody is.
    pub fn decider(&self) -> Option<Player> {
        let player = self.seats[self.game.position().mover()];
        let decides = match self.source {
            Source::Players => true,
            Source::Browsing => player == Player::Human,
            Source::Following => false,
        };
        (decides && self.game.outcome().is_none()).then_some(player)
    }

    pub fn awaits_human(&self) -> bool {
        self.decider() == Some(Player::Human)
    }

    /// The person who would be giving up, if one may.
    pub fn conceder(&self) -> Option<Side> {
        let side = self
            .seats
            .lone_human()
            .unwrap_or(self.game.position().mover());
        let is_open = self.game.outcome().is_none() && !self.is_studied();
        (is_open && self.seats[side] == Player::Human).then_some(side)
    }

    /// The side that has captured so many pairs that it cannot be caught.
    pub fn certain_winner(&self) -> Option<Side> {
        let captured = self.game.position().captured();
        captured
            .leader()
            .filter(|&leader| captured[leader] >= Score::DECISIVE)
    }

    pub fn can_undo(&self) -> bool {
        self.is_conceded() || self.last_decision().is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.move_ahead().is_some()
    }

    /// Whether a request is for the game as it is now, and comes from whoever has the move.
    pub(super) fn allows(&self, request: &MoveRequested) -> bool {
        let has_the_move = match request.by {
            Asker::Person => self.awaits_human(),
            Asker::Computer => matches!(self.decider(), Some(Player::Computer(_))),
            Asker::Record => self.move_to_follow() == Some(request.awa),
        };
        has_the_move && request.revision == self.revision
    }

    pub(super) fn play(&mut self, awa: Awa) -> Result<Move, Refusal> {
        let (ahead, is_browsing) = (self.move_ahead(), self.is_browsing());
        let played = self.game.play(awa)?;
        self.go_on_from_here();
        if ahead != Some(awa) || is_browsing {
            self.record.set_game(self.game.clone());
        } else if self.source == Source::Following && self.move_ahead().is_none() {
            // The record may end in a concession, which no move shows.
            self.game = self.record.game().clone();
        }
        self.revision.advance();
        Ok(played)
    }

    pub(super) fn change(&mut self, request: &GameRequested) {
        match request {
            GameRequested::Open {
                record,
                seats,
                purpose,
            } => {
                self.open(Record::clone(record), *seats, *purpose);
                self.is_guest = false;
            }
            GameRequested::Join(record, seats) => {
                self.open(Record::clone(record), *seats, Purpose::Play);
                self.is_guest = true;
            }
            GameRequested::Seek(moves) => self.go_to(self.length().min(*moves)),
            GameRequested::Undo => self.undo(),
            GameRequested::Redo => self.redo(),
            GameRequested::PlayOn(seats) => {
                let mut record = self.record.clone();
                record.set_game(self.game.clone());
                self.open(record, *seats, Purpose::Play);
            }
            GameRequested::Extend { frontier, awa } => {
                let is_computers = matches!(self.seats[awa.owner()], Player::Computer(_));
                if *frontier == self.frontier() && self.purpose == Purpose::Watch && is_computers {
                    self.extend(self.record.game().clone(), &[*awa]);
                }
            }
            GameRequested::Finish { revision, moves } => {
                if *revision == self.revision && self.awaits_human() {
                    self.go_on_from_here();
                    self.extend(self.game.clone(), moves);
                    self.source = Source::Following;
                    self.revision.advance();
                }
            }
            GameRequested::Concede => self.concede(self.conceder()),
            GameRequested::EndEarly => {
                let winner = self.certain_winner().filter(|_| self.awaits_human());
                self.concede(winner.map(Side::opponent));
            }
            GameRequested::Study(line) => {
                let waiting = (self.waiting.take()).unwrap_or_else(|| Box::new(self.clone()));
                self.open(Record::clone(line), Seats::TWO_PEOPLE, Purpose::Play);
                (self.record, self.waiting) = (Record::clone(line), Some(waiting));
            }
            GameRequested::LeaveStudy => {
                if let Some(waiting) = self.waiting.take() {
                    let revision = self.revision;
                    *self = Self {
                        revision,
                        ..*waiting
                    };
                    self.revision.advance();
                }
            }
            GameRequested::ShowAgain => {}
        }
    }

    /// Whatever adds to the game on the board comes through here. If that would cut moves off, it
    /// begins another game, and the one with those moves stays among the saved ones.
    fn go_on_from_here(&mut self) {
        if self.is_browsing() {
            self.serial += 1;
            self.source = Source::Players;
        }
        self.standing = self.game.moves().len();
    }

    fn concede(&mut self, loser: Option<Side>) {
        if loser.is_some_and(|loser| self.game.concede(loser).is_ok()) {
            self.go_on_from_here();
            self.record.set_game(self.game.clone());
            self.revision.advance();
        }
    }

    fn open(&mut self, mut record: Record, seats: Seats, purpose: Purpose) {
        seats.sign(&mut record);
        self.standing = record.game().moves().len();
        self.record = record;
        self.seats = seats;
        self.purpose = purpose;
        self.waiting = None;
        self.serial += 1;
        self.go_to(if purpose == Purpose::Watch {
            0
        } else {
            usize::MAX
        });
    }

    fn go_to(&mut self, moves: usize) {
        self.game = self.record.game().up_to(moves);
        self.standing = self.standing.max(self.game.moves().len());
        self.source = match self.purpose {
            Purpose::Watch => Source::Following,
            Purpose::Play if moves < self.standing => Source::Browsing,
            Purpose::Play | Purpose::Show => Source::Players,
        };
        self.revision.advance();
    }

    fn undo(&mut self) {
        if self.is_conceded() {
            self.game.withdraw_concession();
            self.record.set_game(self.game.clone());
            self.go_to(usize::MAX);
        } else if let Some(decision) = self.last_decision() {
            // From an earlier position it only looks further back.
            if !self.is_browsing() {
                self.standing = decision;
            }
            self.go_to(decision);
        }
    }

    fn redo(&mut self) {
        if self.can_redo() {
            let end = self.record.game().moves().len();
            let mut ahead = self.game.moves().len() + 1..end;
            let decision = ahead.find(|&index| self.is_decision(index));
            self.go_to(decision.unwrap_or(end));
        }
    }

    fn extend(&mut self, mut game: Game, moves: &[Awa]) {
        if moves.iter().all(|&awa| game.play(awa).is_ok()) {
            self.record.set_game(game);
        }
    }

    fn move_ahead(&self) -> Option<Awa> {
        let moves = self.record.game().moves();
        moves.get(self.game.moves().len()).copied()
    }

    fn last_decision(&self) -> Option<usize> {
        (0..self.game.moves().len()).rfind(|&index| self.is_decision(index))
    }

    /// Whether a person made the record's move at this index.
    fn is_decision(&self, index: usize) -> bool {
        self.seats[self.record.game().moves()[index].owner()] == Player::Human
    }

    fn is_conceded(&self) -> bool {
        let ending = self.game.outcome().map(|outcome| outcome.ending);
        ending == Some(Ending::Conceded)
    }
}
