//! The session itself, and what it answers.

mod changes;

use super::help::Help;
use super::kind::Kind;
use super::opening::Opening;
use super::request::Revision;
use super::seats::{Player, Seats};
use crate::game::{Awa, Ending, Game, Score, Side};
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

    /// What is to be stored of this change, which a live game leaves to its server.
    /// [`Opening::of_saved`] opens it again.
    pub fn to_save(&self) -> Option<Record> {
        let saved = || Opening::new(self.whole_game(), self.seats, self.kind).into_saved();
        (self.kind.is_saved() && !self.is_live()).then(saved)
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

    /// Whether a server holds the game, which is played or watched here.
    pub fn is_live(&self) -> bool {
        self.kind == Kind::Live || self.kind == Kind::Watched && self.seats.remote().is_some()
    }

    /// The same, or a study has set such a game aside.
    pub fn holds_a_live_game(&self) -> bool {
        self.set_aside.as_deref().unwrap_or(self).is_live()
    }

    fn holds_a_live_game_under_way(&self) -> bool {
        let session = self.set_aside.as_deref().unwrap_or(self);
        session.is_live() && session.record.game().outcome().is_none()
    }

    /// Whether another game may begin from the position on the board.
    pub fn may_play_on(&self) -> bool {
        self.kind.is_whole_game() && !self.holds_a_live_game_under_way()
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
            Source::Players => !self.awaits_an_opponent(),
            // A move from here begins another game, which a person elsewhere has not agreed to.
            Source::Browsing => player == Player::Human && self.seats.remote().is_none(),
            Source::Following => false,
        };
        (decides && self.game.outcome().is_none()).then_some(player)
    }

    /// Whether a live game still has a free seat.
    pub fn awaits_an_opponent(&self) -> bool {
        self.kind == Kind::Live && [self.seats.south, self.seats.north].contains(&Player::Absent)
    }

    /// Whether the next move is to come in a link.
    pub fn awaits_a_link(&self) -> bool {
        self.kind == Kind::Linked && self.decider() == Some(Player::Remote)
    }

    pub fn awaits_human(&self) -> bool {
        self.decider() == Some(Player::Human)
    }

    /// The side that the person at this device would be giving up, if they may.
    pub fn conceder(&self) -> Option<Side> {
        let side = self.own_side().unwrap_or(self.game.position().mover());
        let would_branch = self.is_browsing() && self.seats.remote().is_some();
        let is_open = self.kind.is_played() && self.game.outcome().is_none() && !would_branch;
        (is_open && self.seats[side] == Player::Human && !self.awaits_an_opponent()).then_some(side)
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

    /// In a live game, whether the other player can be asked for it.
    pub fn may_undo(&self) -> bool {
        if self.kind == Kind::Live {
            let is_own = |awa: &Awa| Some(awa.owner()) == self.own_side();
            return self.decider().is_some() && self.game.moves().iter().any(is_own);
        }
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
                // Whatever is studied could be that game's position.
                Kind::Study if self.holds_a_live_game_under_way() => Help::Off,
                Kind::Study => self.study_help,
                // The end that the record holds has been taken back.
                _ if is_cut_short => Help::chosen_for(&self.record).unwrap_or_default(),
                _ => Help::in_force_for(&self.record),
            }
    }

    /// Whether the person to move may have the engine play the game out, for both sides.
    pub fn may_finish(&self) -> bool {
        let is_all_here = self.kind.is_played() && self.seats.remote().is_none();
        is_all_here && self.awaits_human() && self.may_have_help()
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
