//! Finds the most dramatic of many short computer games.

use std::ops::RangeInclusive;

use crate::engine::Level;
use crate::game::{Ending, Game, Move, Side};
use crate::record::Record;

const GAMES: u64 = 1_500;
const LEVEL: Level = Level::ALL[2];
/// Long enough to tell a story, and short enough to watch.
const MOVES: RangeInclusive<usize> = 14..=40;
/// No two examples share these first moves.
const OPENING_MOVES: usize = 3;
/// A longer relay is too fast to follow when it is shown.
const MOST_DROPS: usize = 160;

/// How dramatic a game with this winner is, if it is of the kind at all.
type Drama = fn(&Game, Side) -> Option<usize>;

const KINDS: [(&str, Drama); 3] = [
    ("comeback", comeback),
    ("long-relay", long_relay),
    ("last-move", last_move),
];

/// The best game of each kind, with its key. Of equally dramatic games, the shortest wins.
pub fn find() -> Vec<(&'static str, Record)> {
    let games = (0..GAMES).map(|seed| super::short_game(LEVEL, seed));
    let watchable = |game: &Game| {
        MOVES.contains(&game.moves().len()) && moves(game).all(|it| it.drops() <= MOST_DROPS)
    };
    let mut games: Vec<_> = games.filter(watchable).collect();
    games.sort_by_key(|game| std::cmp::Reverse(game.moves().len()));
    let best_of_kind = |(key, drama): (&'static str, Drama)| {
        let rate =
            |(index, game): (usize, &Game)| Some((drama(game, game.outcome()?.winner?)?, index));
        let (_, best) = games.iter().enumerate().filter_map(rate).max()?;
        let best = games.remove(best);
        games.retain(|other| !other.moves().starts_with(&best.moves()[..OPENING_MOVES]));
        Some((key, label(best)))
    };
    KINDS.into_iter().filter_map(best_of_kind).collect()
}

fn label(game: Game) -> Record {
    let mut record = Record::new(game);
    record.set_tag("Event", "Computer game");
    for side in Side::BOTH {
        record.set_tag(&side.to_string(), &format!("Level {}", LEVEL.number()));
    }
    record
}

/// The most pairs that the winner was ever behind.
fn comeback(game: &Game, winner: Side) -> Option<usize> {
    let worst = leads(game, winner).min()?;
    (-worst).try_into().ok().filter(|_| ends_on_target(game))
}

/// The most drops in a move that captured several pairs.
fn long_relay(game: &Game, _: Side) -> Option<usize> {
    let captures = moves(game).filter(|played| played.captured().len() > 1);
    captures.map(|played| played.drops()).max()
}

/// How often the lead changed, in a game whose winner was behind until the last move.
fn last_move(game: &Game, winner: Side) -> Option<usize> {
    let behind_at_the_end = leads(game, winner).nth_back(1)? < 0;
    let mut leaders: Vec<_> = leads(game, winner).map(i32::signum).collect();
    leaders.retain(|&sign| sign != 0);
    leaders.dedup();
    (behind_at_the_end && ends_on_target(game)).then_some(leaders.len())
}

fn ends_on_target(game: &Game) -> bool {
    game.outcome()
        .is_some_and(|outcome| outcome.ending == Ending::Target)
}

fn leads(game: &Game, side: Side) -> impl DoubleEndedIterator<Item = i32> {
    game.positions()
        .iter()
        .map(move |position| position.captured().margin(side))
}

fn moves(game: &Game) -> impl Iterator<Item = Move> {
    (0..game.moves().len()).filter_map(|index| game.retrace(index))
}
