//! The player's results against each level, counted from the saved games.

use std::collections::HashSet;

use super::games_folder::{Role, SavedGame};
use crate::engine::Level;
use crate::game::Position;
use crate::session::{Player, Seats};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Results {
    pub won: usize,
    pub drawn: usize,
    pub lost: usize,
}

impl Results {
    /// Of the games that were finished here, from the usual start.
    pub fn against(level: Level, games: &[SavedGame]) -> Self {
        let (mut results, mut counted) = (Self::default(), HashSet::new());
        for SavedGame { record, .. } in games.iter().filter(|game| game.role == Role::Game) {
            let (game, seats) = (record.game(), Seats::of(record, Seats::default()));
            // Version 0.1 stored a study as another game, known by its moves and its date.
            let id = (!record.has_derived_id()).then(|| record.id());
            if let (Some(side), Some(outcome)) = (seats.lone_human(), game.outcome())
                && seats[side.opponent()] == Player::level(level)
                && game.positions()[0] == Position::START
                && counted.insert((id, side, game.moves(), record.tag("Date")))
            {
                match outcome.winner.map(|winner| winner == side) {
                    Some(true) => results.won += 1,
                    None => results.drawn += 1,
                    Some(false) => results.lost += 1,
                }
            }
        }
        results
    }
}
