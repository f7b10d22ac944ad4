//! Puts the race for spare moves into words.

use super::captions::side;
use crate::engine::{Race, spare_moves};
use crate::files::language::Words;
use crate::game::{Move, Score, Side};

/// Who runs out of moves first by the count, and what that would mean. A lone player is spoken to.
pub fn of_race(words: &Words, race: Race, own_side: Option<Side>) -> String {
    let pairs = race.pairs_at_stake();
    let Some(leader) = race.leader() else {
        return say!(words, "race-close", pairs = pairs);
    };
    let [ahead, behind] = [leader, leader.opponent()].map(|it| side(words, it));
    let count = match own_side {
        Some(own) if own == leader => say!(words, "race-ahead", side = behind, pairs = pairs),
        Some(_) => say!(words, "race-behind", side = ahead, pairs = pairs),
        None => say!(
            words,
            "race-led",
            side = ahead,
            other = behind,
            pairs = pairs
        ),
    };
    let end = of_likely_end(words, race.score_if_won_by(leader), own_side);
    format!("{count} {end}")
}

/// Who would win with this score.
pub fn of_likely_end(words: &Words, score: Score, own_side: Option<Side>) -> String {
    let Some(winner) = score.leader() else {
        return words.get("would-draw");
    };
    let (most, fewest) = (score[winner], score[winner.opponent()]);
    match own_side {
        Some(own) if own == winner => say!(words, "would-win", most = most, fewest = fewest),
        Some(_) => say!(words, "would-lose", most = most, fewest = fewest),
        None => say!(
            words,
            "would-be-won",
            side = side(words, winner),
            most = most,
            fewest = fewest
        ),
    }
}

/// How a move changes the spare moves, and whether it hands seeds over.
pub fn of_effect(words: &Words, played: &Move) -> String {
    let mover = played.awa().owner();
    let spare = |side| [played.before(), played.after()].map(|it| spare_moves(it.board(), side));
    let [before, after] = spare(mover);
    let own = say!(words, "race-spare-change", before = before, after = after);
    let seeds = Race::seeds_handed_over(played);
    if seeds == 0 {
        return own;
    }
    let ([before, after], other) = (spare(mover.opponent()), side(words, mover.opponent()));
    let gift = say!(
        words,
        "race-hands-over",
        seeds = seeds,
        side = other,
        before = before,
        after = after
    );
    format!("{own} {gift}")
}

pub fn of_counts(words: &Words, race: Race) -> String {
    let [south, north] = Side::BOTH.map(|side| race.spare_moves(side));
    say!(words, "said-spare", south = south, north = north)
}
