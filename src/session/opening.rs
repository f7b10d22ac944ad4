//! A game that is about to be put on the board, with its players and its kind.

use super::help::Help;
use super::kind::Kind;
use super::seats::{Player, Seats};
use crate::game::Side;
use crate::record::Record;

/// In the saved copy of a match by link, the side that is played here. It is in no link.
pub const OWN_SIDE_TAG: &str = "Seat";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Opening {
    pub record: Record,
    pub seats: Seats,
    pub kind: Kind,
}

impl Opening {
    pub fn new(record: Record, seats: Seats, kind: Kind) -> Self {
        Self {
            record,
            seats,
            kind,
        }
    }

    /// A game from a link. Between two people, whoever opens it has the move, and the other is
    /// elsewhere.
    pub fn of_link(record: Record) -> Self {
        let seats = match Seats::of(&record, Seats::TWO_PEOPLE) {
            Seats::TWO_PEOPLE => Seats::against(record.game().position().mover(), Player::Remote),
            named => named,
        };
        Self::new(record, seats, Kind::Linked)
    }

    /// A saved game, with the players that it had.
    pub fn of_saved(record: Record) -> Self {
        let own_side = record.tag(OWN_SIDE_TAG);
        match (Side::BOTH.into_iter()).find(|side| Some(side.key()) == own_side) {
            Some(side) => Self::new(record, Seats::against(side, Player::Remote), Kind::Linked),
            None => {
                let seats = Seats::of(&record, Seats::usual());
                Self::new(record, seats, Kind::Own)
            }
        }
    }

    /// The record that [`Self::of_saved`] opens as this again.
    pub fn into_saved(mut self) -> Record {
        if let Some(remote) = self.seats.remote() {
            self.record.set_tag(OWN_SIDE_TAG, remote.opponent().key());
        }
        self.record
    }

    /// The record as it stands on the board: with its identity, its players and the help they chose.
    pub(super) fn signed_record(mut self) -> Record {
        self.record.remove_tag(OWN_SIDE_TAG);
        if self.kind.is_saved() {
            self.record.identify();
        }
        self.seats.sign(&mut self.record);
        let usual = self.seats.usual_help();
        if self.kind.is_saved() && usual == Help::Off && Help::chosen_for(&self.record).is_none() {
            usual.write_into(&mut self.record);
        }
        self.record
    }
}
