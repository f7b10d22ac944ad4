//! The session itself: what it answers, and how a request changes it.

use super::help::Help;
use super::kind::Kind;
use super::opening::Opening;
use super::request::{Action, Asker, Denial, Request, Revision};
use super::seats::{Player, Seats};
use crate::game::{Awa, Ending, Game, Move, Score, Side};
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

#[derive(Clone, Debug, Default)]
pub struct Session {
    kind: Kind,
    seats: Seats,
    /// With any moves that lie ahead, which redo and playback follow.
    record: Record,
    /// The record's game as far as the position on the board.
    game: Game,
    /// How many of the record's moves stand. Any after them were taken back, and can be redone.
    standing: usize,
    source: Source,
    /// In a study, that of the whole game. The line alone cannot tell whether the game has ended.
    study_help: Help,
    set_aside: Option<Box<Self>>,
    serial: u64,
    was_played_here: bool,
    revision: Revision,
    /// The revision at which this game was opened.
    opened: Revision,
    /// The revision after the last change that was more than a step.
    settled: Revision,
}

impl Session {
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// The kind of the game that a study has set aside.
    pub fn kind_set_aside(&self) -> Option<Kind> {
        self.set_aside.as_ref().map(|it| it.kind)
    }

    /// In a study, those who played the game.
    pub fn seats(&self) -> Seats {
        self.seats
    }

    /// The game up to the position on the board.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The whole game, with any moves that lie ahead.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// With the moves that a look back has left ahead, and without those that were taken back.
    pub fn whole_game(&self) -> Record {
        let mut whole = self.record.clone();
        whole.set_game(self.record.game().up_to(self.length()));
        whole
    }

    /// What is to be stored, if this game is. [`Opening::of_saved`] opens it again.
    pub fn to_save(&self) -> Option<Record> {
        let saved = || Opening::new(self.whole_game(), self.seats, self.kind).into_saved();
        self.kind.is_saved().then(saved)
    }

    /// How many moves the [whole game](Self::whole_game) has.
    pub fn length(&self) -> usize {
        match self.kind.is_played() {
            true => self.standing,
            false => self.record.game().moves().len(),
        }
    }

    pub fn revision(&self) -> Revision {
        self.revision
    }

    /// Counts the games that have been on the board.
    pub fn serial(&self) -> u64 {
        self.serial
    }

    /// Whether anybody has moved, conceded or taken back since this game was opened.
    pub fn was_played_here(&self) -> bool {
        self.was_played_here
    }

    pub fn is_browsing(&self) -> bool {
        self.source == Source::Browsing
    }

    /// The side of the person at this device, unless they move for both or for neither.
    pub fn own_side(&self) -> Option<Side> {
        self.seats.lone_human().filter(|_| self.kind != Kind::Study)
    }

    /// The record's next move, when it is the record that moves.
    pub fn move_to_follow(&self) -> Option<Awa> {
        self.move_ahead()
            .filter(|_| self.source == Source::Following)
    }

    /// Who is to decide the next move, if anybody is.
    pub fn decider(&self) -> Option<Player> {
        let player = match self.kind {
            Kind::Study => Player::Human,
            _ => self.seats[self.game.position().mover()],
        };
        let decides = match self.source {
            Source::Players => true,
            // A move from here begins another game, which a person elsewhere has not agreed to.
            Source::Browsing => player == Player::Human && self.seats.remote().is_none(),
            Source::Following => false,
        };
        (decides && self.game.outcome().is_none()).then_some(player)
    }

    pub fn awaits_human(&self) -> bool {
        self.decider() == Some(Player::Human)
    }

    /// The side that the person at this device would be giving up, if they may.
    pub fn conceder(&self) -> Option<Side> {
        let side = self.own_side().unwrap_or(self.game.position().mover());
        let would_branch = self.is_browsing() && self.seats.remote().is_some();
        let is_open = self.kind.is_played() && self.game.outcome().is_none() && !would_branch;
        (is_open && self.seats[side] == Player::Human).then_some(side)
    }

    /// The side that cannot be caught, if the person to move may end the game for that reason.
    pub fn early_winner(&self) -> Option<Side> {
        let captured = self.game.position().captured();
        captured.leader().filter(|&leader| {
            // Nobody concedes for a person elsewhere.
            captured[leader] >= Score::DECISIVE
                && self.seats[leader.opponent()] != Player::Remote
                && self.kind.is_played()
                && self.awaits_human()
        })
    }

    pub fn may_undo(&self) -> bool {
        self.kind.is_played() && (self.may_withdraw_concession() || self.last_decision().is_some())
    }

    pub fn may_redo(&self) -> bool {
        self.kind.is_played() && self.has_moves_ahead()
    }

    pub fn has_moves_ahead(&self) -> bool {
        self.move_ahead().is_some()
    }

    /// Whether the engine may say anything about this game.
    pub fn may_have_help(&self) -> bool {
        let is_cut_short = self.length() < self.record.game().moves().len();
        Help::On
            == match self.kind {
                Kind::Study => self.study_help,
                // The end that the record holds has been taken back.
                _ if is_cut_short => Help::chosen_for(&self.record).unwrap_or_default(),
                _ => Help::in_force_for(&self.record),
            }
    }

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
        let mut played = None;
        match action {
            Action::Move(awa) => played = Some(self.play(*awa)?),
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
            Action::Open(_) | Action::Study { .. } | Action::LeaveStudy => true,
            Action::Extend { after, .. } => {
                request.revision >= self.opened && *after == self.record.game().moves().len()
            }
            action if action.is_step() => request.revision >= self.settled,
            _ => request.revision == self.revision,
        }
    }

    fn allows(&self, by: Asker, action: &Action) -> bool {
        use Asker::{Computer, Person, Playback, Remote};
        let (mover, decider) = (self.game.position().mover(), self.decider());
        match (action, by) {
            (Action::Move(_), Person) => self.awaits_human(),
            (Action::Move(_), Remote(side)) => side == mover && decider == Some(Player::Remote),
            (Action::Move(_), Computer) => decider.is_some_and(Player::is_computer),
            (Action::Move(_), Playback) if self.kind == Kind::Lesson => {
                decider == Some(Player::Absent)
            }
            (Action::Move(awa), Playback) => self.move_to_follow() == Some(*awa),
            (Action::Open(_), Person | Playback) | (Action::Study { .. }, Person) => true,
            (Action::Seek(_), Person) => self.kind.is_played() || self.kind == Kind::Watched,
            (Action::Seek(_), Playback) => self.kind == Kind::Watched,
            (Action::Undo, Person) => self.may_undo(),
            (Action::Redo, Person) => self.may_redo(),
            (Action::PlayOn(_), Person) => self.kind.is_whole_game(),
            (Action::Extend { awa, .. }, Computer) => {
                self.kind == Kind::Watched && self.seats[awa.owner()].is_computer()
            }
            (Action::Finish(_), Person) => self.may_finish(),
            (Action::Concede | Action::EndEarly, _) => self.loser(by, action).is_some(),
            (Action::LeaveStudy, Person) => self.set_aside.is_some(),
            _ => false,
        }
    }

    /// Whether the person to move may have the engine play the game out, for both sides.
    pub fn may_finish(&self) -> bool {
        let is_all_here = self.kind.is_played() && self.seats.remote().is_none();
        is_all_here && self.awaits_human() && self.may_have_help()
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
        self.go_to(if kind == Kind::Watched { 0 } else { usize::MAX });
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

    fn move_ahead(&self) -> Option<Awa> {
        let moves = self.record.game().moves();
        moves.get(self.game.moves().len()).copied()
    }

    /// The last move that the person here made. What a person elsewhere has answered stands.
    fn last_decision(&self) -> Option<usize> {
        let remote_conceded = self.concession().is_some() && !self.may_withdraw_concession();
        (0..self.game.moves().len())
            .rev()
            .take_while(|&index| self.mover_of(index) != Player::Remote && !remote_conceded)
            .find(|&index| self.mover_of(index) == Player::Human)
    }

    fn mover_of(&self, index: usize) -> Player {
        self.seats[self.record.game().moves()[index].owner()]
    }

    /// The side that has conceded.
    fn concession(&self) -> Option<Side> {
        let outcome = self.game.outcome()?;
        (outcome.winner.map(Side::opponent)).filter(|_| outcome.ending == Ending::Conceded)
    }

    fn may_withdraw_concession(&self) -> bool {
        (self.concession()).is_some_and(|loser| self.seats[loser] != Player::Remote)
    }
}

fn extended(game: &Game, moves: &[Awa]) -> Result<Game, Denial> {
    let mut game = game.clone();
    for &awa in moves {
        game.play(awa).map_err(Denial::Illegal)?;
    }
    Ok(game)
}
