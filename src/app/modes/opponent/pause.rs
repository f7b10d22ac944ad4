//! How long the computer waits before it moves: over a hard move it hesitates.

use std::time::Duration;

use crate::app::animation::MoveTiming;
use crate::game::{Awa, Game, Position};

/// After a long move, so that it and the answer read as two moves.
const PAUSE_BETWEEN_MOVES: Duration = Duration::from_millis(150);
/// A hesitation lasts this long, and longer for each pair at stake and each move to choose from.
const HESITATION: Duration = Duration::from_millis(450);
const PER_PAIR: Duration = Duration::from_millis(120);
const PER_CHOICE: Duration = Duration::from_millis(30);
const LONGEST: Duration = Duration::from_millis(1300);

/// From when the board is still. The time that the search takes counts towards it.
pub fn before(awa: Awa, game: &Game) -> Duration {
    let last = (game.moves().len().checked_sub(1)).and_then(|index| game.retrace(index));
    let (Some(last), Ok(chosen)) = (last, game.preview(awa)) else {
        return PAUSE_BETWEEN_MOVES;
    };
    let is_race = last.drops() == 1 && chosen.drops() == 1;
    let at_stake = pairs_at_stake(game);
    if at_stake > 0 && !is_race && chosen.captured().is_empty() {
        let choices = game.legal_moves().len() as u32;
        (HESITATION + PER_PAIR * at_stake + PER_CHOICE * choices).min(LONGEST)
    } else if MoveTiming::is_small(&last) {
        Duration::ZERO
    } else {
        PAUSE_BETWEEN_MOVES
    }
}

/// How many pairs better the best move is than a middling one, once the opponent has captured what
/// they can in reply. It is 0 when most moves will do.
fn pairs_at_stake(game: &Game) -> u32 {
    let (mover, rules) = (game.position().mover(), game.rules());
    let next = |position: Position| {
        (Awa::row(position.mover())).filter_map(move |awa| position.play(awa, rules).ok())
    };
    let margin = |position: Position| position.captured().margin(mover);
    let after_reply = |after| next(after).map(margin).min().unwrap_or(margin(after));
    let mut margins: Vec<i32> = next(*game.position()).map(after_reply).collect();
    margins.sort_unstable();
    (margins.last()).map_or(0, |best| best.abs_diff(margins[margins.len() / 2]))
}
