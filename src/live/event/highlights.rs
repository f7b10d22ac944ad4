//! What is worth the big screen: which game now, and which moves at the end.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::game::{Game, Move, Side};
use crate::live::BySide;

/// How many moves of each kind are shown again.
const MOST_OF_A_KIND: usize = 3;

/// A game counts for more the more pairs are taken, the closer it is, and the higher its players stand.
pub fn interest(game: &Game, places: BySide<usize>) -> i32 {
    let score = game.position().captured();
    let taken = i32::from(score[Side::South] + score[Side::North]);
    let fame = |place: usize| 4_usize.saturating_sub(place) as i32;
    2 * taken - 3 * score.margin(Side::South).abs() + fame(places.south) + fame(places.north)
}

/// A move that is shown again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Moment {
    #[serde(flatten)]
    pub names: BySide<String>,
    /// It ends with that move.
    #[serde(rename = "record")]
    pub game: Game,
}

impl Moment {
    pub fn played(&self) -> Option<Move> {
        self.game.retrace(self.game.moves().len().checked_sub(1)?)
    }
}

/// The largest captures and the longest relays, by turns. No game gives two of a kind.
pub fn best_moments(games: &[(BySide<String>, &Game)]) -> Vec<Moment> {
    let best_by = |merit: fn(&Move) -> usize| {
        let mut best = Vec::from_iter(games.iter().filter_map(|(names, game)| {
            // An opening is the same in many games.
            let merits = (1..game.moves().len()).filter_map(|index| {
                Some((merit(&game.retrace(index)?), index)).filter(|&(merit, _)| merit > 0)
            });
            Some((merits.max()?, names, game))
        }));
        best.sort_by_key(|&((merit, _), ..)| Reverse(merit));
        let best = best.into_iter().take(MOST_OF_A_KIND);
        best.map(|((_, index), names, game)| Moment {
            names: names.clone(),
            game: game.up_to(index + 1),
        })
        .enumerate()
    };
    let captures = best_by(|it| it.captured().len());
    let relays = best_by(|it| it.drops() * usize::from(it.captured().is_empty()));
    let mut moments = Vec::from_iter(captures.chain(relays));
    moments.sort_by_key(|&(rank, _)| rank);
    moments.into_iter().map(|(_, moment)| moment).collect()
}
