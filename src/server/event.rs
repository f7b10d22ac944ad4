//! All that is stored of an event but its games: its terms, and who has joined.

use serde::{Deserialize, Serialize};

use super::game::Seat;
use crate::live::event::{EventId, EventPhase, EventTerms, PlayerId};
use crate::live::{Code, GameId, Refusal, Token};

const MOST_PLAYERS: usize = 200;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entrant {
    /// Each of their games has a copy.
    pub seat: Seat,
    /// How many games had begun when they asked for an opponent, if they are waiting for one.
    pub ready_since: Option<usize>,
    pub is_removed: bool,
    pub awaits_a_new_phone: bool,
}

/// As with a game, a change is made to a copy, which counts only once it is stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Event {
    pub id: EventId,
    pub terms: EventTerms,
    pub phase: EventPhase,
    pub pinned: Option<GameId>,
    /// With those that were called off.
    pub games_begun: usize,
    entrants: Vec<Entrant>,
}

impl Event {
    pub fn new(id: EventId) -> Self {
        Self {
            id,
            terms: EventTerms::default(),
            phase: EventPhase::default(),
            pinned: None,
            games_begun: 0,
            entrants: Vec::new(),
        }
    }

    /// Without those who have been removed.
    pub fn players(&self) -> impl Iterator<Item = (PlayerId, &Entrant)> {
        let all = (0..).map(PlayerId).zip(&self.entrants);
        all.filter(|(_, it)| !it.is_removed)
    }

    pub fn seat(&self, player: PlayerId) -> &Seat {
        &self.entrants[player.0].seat
    }

    pub fn entrant(&mut self, player: PlayerId) -> Result<&mut Entrant, Refusal> {
        let entrant = self.entrants.get_mut(player.0).filter(|it| !it.is_removed);
        entrant.ok_or(Code::Removed.because("the organiser has removed that player"))
    }

    pub fn holder(&self, token: &Token) -> Option<PlayerId> {
        let mut seats = self.entrants.iter().map(|it| &it.seat);
        seats.position(|it| it.is_held_by(token)).map(PlayerId)
    }

    /// Finds the player who has this token, or else enrols one with this name.
    pub fn enrol(&mut self, token: &Token, name: Option<&str>) -> Result<PlayerId, Refusal> {
        if let Some(known) = self.holder(token) {
            // Their own phone is back, so a namesake must not get their place.
            self.entrant(known)?.awaits_a_new_phone = false;
            return Ok(known);
        }
        let unknown = Code::WrongToken.because("that token has no place in this event");
        let mut seat = Seat::new(name.ok_or(unknown)?, token)?;
        let entrant = |seat| Entrant {
            seat,
            ready_since: None,
            is_removed: false,
            awaits_a_new_phone: false,
        };
        match self.named(seat.name()) {
            Some(player) if self.entrants[player.0].awaits_a_new_phone => {
                seat.rename(self.seat(player).name())?;
                self.entrants[player.0] = entrant(seat);
                Ok(player)
            }
            Some(_) => Err(name_taken()),
            None if self.phase == EventPhase::Ended => {
                Err(Code::NotNow.because("the event has ended"))
            }
            None if self.players().count() >= MOST_PLAYERS => {
                Err(Code::Full.because(format!("an event has at most {MOST_PLAYERS} players")))
            }
            None => {
                self.entrants.push(entrant(seat));
                Ok(PlayerId(self.entrants.len() - 1))
            }
        }
    }

    /// In the queue for an opponent.
    pub fn put_first(&mut self, player: PlayerId) -> Result<(), Refusal> {
        self.entrant(player)?.ready_since = Some(0);
        Ok(())
    }

    pub fn rename(&mut self, player: PlayerId, name: &str) -> Result<(), Refusal> {
        if self.named(name).is_some_and(|other| other != player) {
            return Err(name_taken());
        }
        self.entrant(player)?.seat.rename(name)
    }

    /// Their name goes too, also from the games that still count for their opponents.
    pub fn remove(&mut self, player: PlayerId) -> Result<(), Refusal> {
        let names = (player.0 + 1..).map(|number| format!("Player {number}"));
        let name = names.into_iter().find(|name| self.named(name).is_none());
        let entrant = self.entrant(player)?;
        entrant.is_removed = true;
        entrant.seat.rename(&name.unwrap_or_default())
    }

    /// No two have one name, so that a wall and a record can tell them apart.
    fn named(&self, name: &str) -> Option<PlayerId> {
        let plain = |name: &str| Vec::from_iter(name.split_whitespace().map(str::to_lowercase));
        let mut names = self.entrants.iter().map(|it| plain(it.seat.name()));
        names.position(|it| it == plain(name)).map(PlayerId)
    }
}

fn name_taken() -> Refusal {
    Code::NameTaken.because("somebody in this event has that name")
}
