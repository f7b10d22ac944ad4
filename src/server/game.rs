//! All that is stored of a live game, and what its players' requests make of it.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::game::{Awa, Game, Side};
use crate::live::event::{EventTerms, PlayerId};
use crate::live::{
    BySide, Code, GameId, LONGEST_NAME, Offer, OfferKind, Refusal, State, Termination, Terms, Token,
};
use crate::record::{Record, winner_key};
use crate::session::{Action, Asker, Denial, Kind, Opening, Player, Seats, Session};

const MOST_SECONDS: u32 = 7 * 24 * 3600;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seat {
    name: String,
    /// The token's SHA-256, in hex.
    hash: String,
}

impl Seat {
    pub fn new(name: &str, token: &Token) -> Result<Self, Refusal> {
        let name = checked_name(name)?;
        if !token.is_well_formed() {
            return Err(Code::BadMessage.because("a token is 32 random hexadecimal digits"));
        }
        let hash = hash(token);
        Ok(Self { name, hash })
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn rename(&mut self, name: &str) -> Result<(), Refusal> {
        self.name = checked_name(name)?;
        Ok(())
    }

    pub fn is_held_by(&self, token: &Token) -> bool {
        self.hash == hash(token)
    }
}

fn checked_name(name: &str) -> Result<String, Refusal> {
    let name = name.trim();
    let breaks_the_line = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
    if !(1..=LONGEST_NAME).contains(&name.chars().count()) || name.contains(breaks_the_line) {
        let cause = format!("a name has from 1 to {LONGEST_NAME} characters, on one line");
        return Err(Code::BadName.because(cause));
    }
    Ok(name.to_owned())
}

fn hash(token: &Token) -> String {
    format!("{:x}", Sha256::digest(token.as_str()))
}

/// A method that changes it is called on a copy, which counts only once it is stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LiveGame {
    id: GameId,
    date: String,
    #[serde(rename = "record")]
    game: Game,
    seconds: Option<u32>,
    seats: BySide<Option<Seat>>,
    termination: Option<Termination>,
    takebacks: u32,
    offer: Option<Offer>,
    next: Option<GameId>,
    /// Only in the event.
    players: Option<BySide<PlayerId>>,
}

impl LiveGame {
    pub fn new(id: GameId, date: String, terms: Terms, seat: Seat) -> Result<Self, Refusal> {
        if (terms.seconds).is_some_and(|seconds| !(1..=MOST_SECONDS).contains(&seconds)) {
            let cause = format!("seconds must be from 1 to {MOST_SECONDS}, or left out");
            return Err(Code::BadMessage.because(cause));
        }
        Ok(Self {
            id,
            date,
            game: Game::new(terms.rules, terms.format),
            seconds: terms.seconds,
            seats: BySide::from_fn(|side| (side == terms.side).then(|| seat.clone())),
            termination: None,
            takebacks: 0,
            offer: None,
            next: None,
            players: None,
        })
    }

    pub fn in_event(
        id: GameId,
        date: String,
        terms: &EventTerms,
        players: BySide<PlayerId>,
        seats: BySide<Seat>,
    ) -> Result<Self, Refusal> {
        let terms = Terms {
            format: terms.format,
            seconds: Some(terms.seconds),
            ..Terms::default()
        };
        let mut game = Self::new(id, date, terms, seats.south)?;
        game.seat(Side::North, seats.north);
        game.players = Some(players);
        Ok(game)
    }

    pub fn players(&self) -> Option<BySide<PlayerId>> {
        self.players
    }

    /// Whether both have moved.
    pub fn has_begun(&self) -> bool {
        self.game.moves().len() >= 2
    }

    pub fn id(&self) -> &GameId {
        &self.id
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn seconds(&self) -> Option<u32> {
        self.seconds
    }

    pub fn is_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    pub fn free_side(&self) -> Option<Side> {
        self.seats.side_of(&None)
    }

    /// None before both are seated, and after the end.
    pub fn mover(&self) -> Option<Side> {
        (self.free_side().is_none() && !self.is_over()).then(|| self.game.position().mover())
    }

    pub fn side_of(&self, token: &Token) -> Option<Side> {
        let has_it = |side: &Side| self.seats[*side].iter().any(|it| it.is_held_by(token));
        Side::BOTH.into_iter().find(has_it)
    }

    /// With nobody present and no clock running.
    pub fn state(&self) -> State {
        let outcome = self.game.outcome();
        State {
            game: self.id.clone(),
            names: BySide::from_fn(|side| self.seats[side].as_ref().map(|it| it.name.clone())),
            rules: self.game.rules(),
            format: self.game.format(),
            moves: self.game.moves().iter().map(|awa| awa.letter()).collect(),
            legal: self.game.legal_moves().iter().map(Awa::letter).collect(),
            ending: outcome.map(|it| it.ending.key().to_owned()),
            winner: outcome.map(|it| winner_key(it.winner).to_owned()),
            termination: self.termination,
            date: self.date.clone(),
            seconds: self.seconds,
            millis_left: None,
            present: BySide::default(),
            may_claim: BySide::default(),
            offer: self.offer,
            takebacks: self.takebacks,
            next: self.next.clone(),
            in_event: self.players.is_some(),
        }
    }

    pub fn seat(&mut self, side: Side, seat: Seat) {
        self.seats[side] = Some(seat);
    }

    pub fn play(
        &mut self,
        side: Side,
        number: usize,
        awa: Awa,
        takebacks: Option<u32>,
    ) -> Result<(), Refusal> {
        let moves = self.game.moves();
        let is_repeated = awa.owner() == side && moves.get(number.wrapping_sub(1)) == Some(&awa);
        if is_repeated || takebacks.is_some_and(|seen| seen < self.takebacks) {
            return Ok(());
        }
        let due = moves.len() + 1;
        if self.mover() == Some(side) && number != due {
            let cause = format!("the next move has the number {due}, and not {number}");
            return Err(Code::WrongNumber.because(cause));
        }
        self.ask(side, Action::Move(awa))
    }

    /// A second concession by the same side is no error, as its client may have missed the first.
    pub fn concede(&mut self, side: Side, cause: Option<Termination>) -> Result<(), Refusal> {
        if self.game.outcome().and_then(|it| it.winner) != Some(side.opponent()) {
            self.ask(side, Action::Concede)?;
            self.termination = cause;
        }
        Ok(())
    }

    pub fn offer(&mut self, by: Side, kind: OfferKind, moves: usize) -> Result<(), Refusal> {
        let (is_possible, cause) = match kind {
            OfferKind::Takeback => (
                self.mover().is_some() && self.last_move_of(by).is_some(),
                "you have no move that could be taken back",
            ),
            OfferKind::Rematch => (
                self.is_over() && self.next.is_none() && self.players.is_none(),
                "a game has one rematch, after its end, and none in an event",
            ),
        };
        let offer = Offer {
            kind,
            by,
            declined: false,
        };
        match self.offer {
            _ if !is_possible => Err(Code::NotNow.because(cause)),
            _ if moves != self.game.moves().len() => Err(too_late()),
            Some(old) if old.declined && old.by == by => {
                Err(Code::NotNow.because("that has been declined"))
            }
            Some(old) if !old.declined && old.by != by => {
                Err(Code::NotNow.because("answer the other player's offer first"))
            }
            _ => {
                self.offer = Some(offer);
                Ok(())
            }
        }
    }

    pub fn has_offer_for(&self, side: Side, kind: OfferKind, moves: usize) -> bool {
        let is_open = |it: Offer| (it.kind, it.by, it.declined) == (kind, side.opponent(), false);
        self.offer.is_some_and(is_open) && moves == self.game.moves().len()
    }

    pub fn decline(&mut self) {
        self.offer.iter_mut().for_each(|it| it.declined = true);
    }

    /// Goes back to before the last move of the side that asked.
    pub fn take_back(&mut self) {
        if let Some(index) = (self.offer.take()).and_then(|offer| self.last_move_of(offer.by)) {
            self.game = self.game.up_to(index);
            self.takebacks += 1;
        }
    }

    pub fn rematch(&mut self, id: GameId, date: String) -> Self {
        self.offer = None;
        let rematch = Self {
            id,
            date,
            game: Game::new(self.game.rules(), self.game.format()),
            seats: BySide::from_fn(|side| self.seats[side.opponent()].clone()),
            termination: None,
            takebacks: 0,
            ..self.clone()
        };
        self.next = Some(rematch.id.clone());
        rematch
    }

    fn last_move_of(&self, side: Side) -> Option<usize> {
        (self.game.moves().iter()).rposition(|awa| awa.owner() == side)
    }

    /// A session is opened for each request, as a game alone takes a fraction of its memory.
    fn ask(&mut self, side: Side, action: Action) -> Result<(), Refusal> {
        let player = |side| (self.seats[side].as_ref()).map_or(Player::Absent, |_| Player::Remote);
        let [south, north] = Side::BOTH.map(player);
        let record = Record::new(self.game.clone());
        let opening = Opening::new(record, Seats { south, north }, Kind::Live);
        let mut session = Session::default();
        let asked = (session.apply(&session.request(Asker::Server, opening)))
            .and_then(|_| session.apply(&session.request(Asker::Remote(side), action)));
        asked.map_err(|denial| match denial {
            Denial::Illegal(cause) => Code::IllegalMove.because(cause),
            _ if self.is_over() => Code::GameOver.because("the game is already over"),
            _ if self.mover().is_none() => Code::NoOpponent.because("nobody has joined yet"),
            _ => Code::NotYourTurn.because("it is the other player's move"),
        })?;
        (self.game, self.offer) = (session.game().clone(), None);
        Ok(())
    }
}

pub fn too_late() -> Refusal {
    Code::NotNow.because("the game has moved on, and no such offer stands")
}
