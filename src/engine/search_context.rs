//! Tells the search where a game would end, without the cost of a whole [`Game`].

use std::collections::HashSet;

use super::margin::{PAIR, VICTORY};
use super::transpositions::key;
use crate::game::{Awa, Board, Ending, Format, Game, Outcome, Position, Rules, Side};

/// The position to be searched, with what its game's options and history mean for the future.
pub(super) struct SearchContext {
    pub root: Position,
    pub rules: Rules,
    pub format: Format,
    /// Positions that end the game if they stand again, with their keys, sorted by key.
    stood_twice: Vec<(u64, Position)>,
}

impl SearchContext {
    pub fn of(game: &Game) -> Self {
        Self::after(game, game.moves().len())
    }

    /// For the game as it stood after its first `moves` moves.
    pub fn after(game: &Game, moves: usize) -> Self {
        let root = game.positions()[moves];
        let mut seen = HashSet::new();
        let mut stood_twice: Vec<_> = (game.positions()[..=moves].iter().rev())
            .take_while(|earlier| earlier.captured() == root.captured())
            .filter(|earlier| !seen.insert((earlier.board(), earlier.mover())))
            .map(|earlier| (key(earlier, false), *earlier))
            .collect();
        stood_twice.sort_by_key(|&(key, _)| key);
        Self {
            root,
            rules: game.rules(),
            format: game.format(),
            stood_twice,
        }
    }

    /// The tables know neither the strict rules nor the short format's limits.
    pub fn allows_tables(&self) -> bool {
        self.rules == Rules::Standard && self.format == Format::Full
    }

    pub fn stood_twice(&self) -> impl Iterator<Item = &Position> {
        self.stood_twice.iter().map(|(_, position)| position)
    }

    /// The final score if the game ends here. A mover whose every sowing is endless is not
    /// noticed: the search finds that out when it tries them.
    #[inline]
    pub fn verdict(&self, position: &Position) -> Option<i32> {
        let short = self.format == Format::Short;
        let on_target = |side| position.captured()[side] >= Format::SHORT_TARGET;
        let ending = if short && (on_target(Side::South) || on_target(Side::North)) {
            Ending::Target
        } else if position.board().occupied(position.mover()).is_empty() {
            Ending::NoMove
        } else if !self.stood_twice.is_empty() && self.has_stood_twice(position) {
            Ending::Repetition
        } else if short && position.move_number() > Format::SHORT_MOVES {
            let moves = position.candidates(self.rules);
            let can_move = moves.iter().any(|awa| position.sown(awa, |_| {}).is_some());
            if can_move {
                Ending::MoveLimit
            } else {
                Ending::NoMove
            }
        } else {
            return None;
        };
        Some(self.score(position, ending))
    }

    /// The mover's score in a game that has ended.
    pub fn score(&self, position: &Position, ending: Ending) -> i32 {
        let margin = final_margin(position, ending);
        match self.format {
            Format::Full => margin * PAIR,
            Format::Short => margin * PAIR + margin.signum() * VICTORY,
        }
    }

    fn has_stood_twice(&self, position: &Position) -> bool {
        let wanted = key(position, false);
        self.stood_twice
            .binary_search_by_key(&wanted, |&(key, _)| key)
            .is_ok()
    }
}

/// The mover's margin in pairs, if the game ends here in this way.
pub(super) fn final_margin(position: &Position, ending: Ending) -> i32 {
    Outcome::of(position, ending)
        .score()
        .margin(position.mover())
}

/// How many pairs the mover has captured more than the opponent.
#[inline]
pub(super) fn lead(position: &Position) -> i32 {
    position.captured().margin(position.mover())
}

/// Half the seeds on the board: the most that the margin can still change by.
#[inline]
pub(super) fn pairs_in_play(position: &Position) -> i32 {
    let captured = position.captured();
    i32::from(Board::SEEDS / 2 - captured[Side::South] - captured[Side::North])
}

/// The pairs that were captured by the move between two positions.
#[inline]
pub(super) fn gain(before: &Position, after: &Position) -> u8 {
    after.captured()[before.mover()] - before.captured()[before.mover()]
}

/// Each legal move with the position after it.
pub(super) fn successors(
    position: &Position,
    rules: Rules,
) -> impl Iterator<Item = (Awa, Position)> {
    let sow = |awa| Some((awa, position.sown(awa, |_| {})?));
    position.candidates(rules).iter().filter_map(sow)
}
