//! Who may ask for what, and how a request changes the session.

use super::{Session, Source};
use crate::game::{Awa, Game, Move, Side};
use crate::record::Record;
use crate::session::help::Help;
use crate::session::kind::Kind;
use crate::session::opening::Opening;
use crate::session::request::{Action, Asker, Denial, Request};
use crate::session::seats::{Player, Seats};

impl Session {
    /// A request for the game as it is now.
    pub fn request(&self, by: Asker, action: impl Into<Action>) -> Request {
        Request {
            action: action.into(),
            by,
            revision: self.revision,
        }
    }

    /// Carries a request out, and gives the move if it was one. A denied request changes nothing.
    pub fn apply(&mut self, request: &Request) -> Result<Option<Move>, Denial> {
        let Request { action, by, .. } = request;
        if !self.is_current(request) {
            return Err(Denial::Stale);
        } else if !self.allows(*by, action) {
            return Err(Denial::NotAllowed);
        }
        let (mut played, is_for_the_server) = (None, self.is_live() && *by == Asker::Person);
        match action {
            Action::Move(awa) if is_for_the_server => {
                let refusal = self.game.preview(*awa).err();
                return Err(refusal.map_or(Denial::ForTheServer, Denial::Illegal));
            }
            Action::Undo | Action::Concede | Action::EndEarly if is_for_the_server => {
                return Err(Denial::ForTheServer);
            }
            Action::Move(awa) => played = Some(self.play(*awa)?),
            Action::Follow(opening) => played = self.follow(Opening::clone(opening)),
            Action::Open(opening) => self.open(Opening::clone(opening)),
            Action::Seek(moves) => self.go_to(self.length().min(*moves)),
            Action::Undo => self.undo(),
            Action::Redo => self.redo(),
            Action::PlayOn(seats) => self.play_on(*seats),
            Action::Extend { awa, .. } => {
                let game = extended(self.record.game(), &[*awa])?;
                self.record.set_game(game);
                // The board is as it was, so what has been asked about it still holds.
                return Ok(None);
            }
            Action::Finish(moves) => {
                let game = extended(&self.game, moves)?;
                self.go_on_from_here();
                self.record.set_game(game);
                self.source = Source::Following;
            }
            Action::Concede | Action::EndEarly => self.concede(self.loser(*by, action)),
            Action::Study { line, help } => self.study(line, *help),
            Action::LeaveStudy => self.leave_study(),
        }
        self.revision.advance();
        if !action.is_step() {
            self.settled = self.revision;
        }
        Ok(played)
    }

    fn is_current(&self, request: &Request) -> bool {
        match &request.action {
            // These do not depend on the position.
            Action::Open(_) | Action::Follow(_) | Action::Study { .. } | Action::LeaveStudy => true,
            Action::Extend { after, .. } => {
                request.revision >= self.opened && *after == self.record.game().moves().len()
            }
            action if action.is_step() => request.revision >= self.settled,
            _ => request.revision == self.revision,
        }
    }

    fn allows(&self, by: Asker, action: &Action) -> bool {
        use Asker::{Computer, Person, Playback, Remote, Server};
        let (mover, decider) = (self.game.position().mover(), self.decider());
        match (action, by) {
            (Action::Move(_), Person) => self.awaits_human(),
            (Action::Move(_), Remote(side)) => side == mover && decider == Some(Player::Remote),
            (Action::Move(_), Computer) => decider.is_some_and(Player::is_computer),
            (Action::Move(_), Playback) if self.kind == Kind::Lesson => {
                decider == Some(Player::Absent)
            }
            (Action::Move(awa), Playback) => self.move_to_follow() == Some(*awa),
            (Action::Open(_), Person | Playback | Server) | (Action::Study { .. }, Person) => true,
            (Action::Follow(it), Server) => self.is_live() && it.record.id() == self.record.id(),
            (Action::Seek(_), Person) => self.kind.is_played() || self.kind == Kind::Watched,
            (Action::Seek(_), Playback) => self.kind == Kind::Watched,
            (Action::Undo, Person) => self.may_undo(),
            (Action::Redo, Person) => self.may_redo(),
            (Action::PlayOn(_), Person) => self.may_play_on(),
            (Action::Extend { awa, .. }, Computer) => {
                self.kind == Kind::Watched && self.seats[awa.owner()].is_computer()
            }
            (Action::Finish(_), Person) => self.may_finish(),
            (Action::Concede | Action::EndEarly, _) => self.loser(by, action).is_some(),
            (Action::LeaveStudy, Person) => self.set_aside.is_some(),
            _ => false,
        }
    }

    fn loser(&self, by: Asker, action: &Action) -> Option<Side> {
        match (action, by) {
            (Action::Concede, Asker::Person) => self.conceder(),
            (Action::EndEarly, Asker::Person) => self.early_winner().map(Side::opponent),
            (Action::Concede, Asker::Remote(side)) => {
                let is_open = self.decider().is_some() && self.seats[side] == Player::Remote;
                is_open.then_some(side)
            }
            _ => None,
        }
    }

    fn play(&mut self, awa: Awa) -> Result<Move, Denial> {
        let (ahead, is_browsing) = (self.move_ahead(), self.is_browsing());
        let played = self.game.play(awa).map_err(Denial::Illegal)?;
        self.go_on_from_here();
        if ahead != Some(awa) || is_browsing {
            self.record.set_game(self.game.clone());
        } else if self.source == Source::Following && self.move_ahead().is_none() {
            // The record may end in a concession, which no move shows.
            self.game = self.record.game().clone();
        }
        Ok(played)
    }

    /// Whatever adds to the game on the board comes through here. If that would cut moves off, it
    /// begins another game, and the one with those moves stays among the saved ones.
    fn go_on_from_here(&mut self) {
        if self.is_browsing() {
            self.serial += 1;
            self.source = Source::Players;
            if self.kind.is_saved() {
                self.record.set_new_id();
            }
        }
        self.was_played_here = true;
        self.standing = self.game.moves().len();
    }

    fn concede(&mut self, loser: Option<Side>) {
        if loser.is_some_and(|loser| self.game.concede(loser).is_ok()) {
            self.go_on_from_here();
            self.record.set_game(self.game.clone());
        }
    }

    fn open(&mut self, opening: Opening) {
        let (seats, kind) = (opening.seats, opening.kind);
        self.replace(opening.signed_record(), seats, kind);
        self.set_aside = None;
    }

    fn replace(&mut self, record: Record, seats: Seats, kind: Kind) {
        self.standing = record.game().moves().len();
        (self.record, self.seats, self.kind) = (record, seats, kind);
        self.serial += 1;
        self.was_played_here = false;
        self.opened = self.revision;
        self.opened.advance();
        let is_played_back = kind == Kind::Watched && !self.is_live();
        self.go_to(if is_played_back { 0 } else { usize::MAX });
    }

    fn follow(&mut self, opening: Opening) -> Option<Move> {
        let (shown, seats) = (self.game.moves().to_vec(), opening.seats);
        (self.record, self.seats) = (opening.signed_record(), seats);
        let game = self.record.game();
        let new_moves = game.moves().strip_prefix(&*shown).map(<[_]>::len);
        self.standing = game.moves().len();
        if self.kind == Kind::Watched {
            // Playback brings the new moves, at its own pace.
            self.go_to(new_moves.map_or(usize::MAX, |_| shown.len()));
            return None;
        }
        let played = game.retrace(shown.len()).filter(|_| new_moves == Some(1));
        self.was_played_here |= played.is_some();
        self.go_to(usize::MAX);
        played
    }

    fn play_on(&mut self, seats: Seats) {
        let mut record = self.record.clone();
        record.set_game(self.game.clone());
        record.set_new_id();
        self.open(Opening::new(record, seats, Kind::Own));
    }

    fn study(&mut self, line: &Record, help: Help) {
        if self.set_aside.is_none() {
            self.set_aside = Some(Box::new(self.clone()));
        }
        let seats = Seats::of(line, Seats::TWO_PEOPLE);
        self.replace(line.clone(), seats, Kind::Study);
        self.study_help = help;
    }

    fn leave_study(&mut self) {
        if let Some(set_aside) = self.set_aside.take() {
            *self = Self {
                revision: self.revision,
                ..*set_aside
            };
        }
    }

    fn go_to(&mut self, moves: usize) {
        self.game = self.record.game().up_to(moves);
        self.standing = self.standing.max(self.game.moves().len());
        self.source = match self.kind {
            Kind::Watched => Source::Following,
            kind if kind.is_played() && moves < self.standing => Source::Browsing,
            _ => Source::Players,
        };
    }

    fn undo(&mut self) {
        self.was_played_here |= !self.is_browsing();
        if self.may_withdraw_concession() {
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
        let end = self.record.game().moves().len();
        let mut ahead = self.game.moves().len() + 1..end;
        let decision = ahead.find(|&index| self.mover_of(index) == Player::Human);
        self.go_to(decision.unwrap_or(end));
    }
}

fn extended(game: &Game, moves: &[Awa]) -> Result<Game, Denial> {
    let mut game = game.clone();
    for &awa in moves {
        game.play(awa).map_err(Denial::Illegal)?;
    }
    Ok(game)
}
