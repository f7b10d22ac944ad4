//! The one sowing function, which serves search, preview and animation.

use std::hint::select_unpredictable;

use super::{Awa, AwaSet, Board};

/// A sowing that has not ended after this many laps is endless, and not legal.
const LAP_LIMIT: u32 = 1_000;

/// One thing that the hand does during a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Takes every seed of an awa, which begins a lap.
    Lift(Awa),
    /// Lets one seed fall.
    Drop(Awa),
    /// Passes over an opposing pair.
    Skip(Awa),
    /// Takes an opposing pair off the board. The facing pair comes first.
    Capture(Awa),
}

/// Sows from `start`, which must hold seeds. Gives the pairs captured, or `None` if it never ends.
#[inline]
pub(super) fn sow(
    board: &mut Board,
    start: Awa,
    is_opening: bool,
    mut sink: impl FnMut(Step),
) -> Option<u8> {
    let mover = start.owner();
    let skippable = if is_opening {
        AwaSet::default()
    } else {
        AwaSet::row(mover.opponent())
    };
    let (mut awa, mut laps) = (start, 1);
    let mut hand = u32::from(std::mem::take(&mut board[awa]));
    sink(Step::Lift(awa));
    // One loop with no branch on skips and relays, which a processor cannot predict.
    while hand > 0 {
        awa = awa.next();
        let skips = board.is_pair(awa) & skippable.contains(awa);
        let seeds = u32::from(board[awa]) + u32::from(!skips);
        hand -= u32::from(!skips);
        sink(if skips {
            Step::Skip(awa)
        } else {
            Step::Drop(awa)
        });

        let relays = (hand == 0) & (seeds > 1);
        board[awa] = select_unpredictable(relays, 0, seeds) as u8;
        hand = select_unpredictable(relays, seeds, hand);
        laps += u32::from(relays);
        if laps > LAP_LIMIT {
            return None;
        }
        if relays {
            sink(Step::Lift(awa));
        }
    }
    let captures = awa.owner() == mover && board.is_pair(awa.facing());
    Some(if captures {
        capture(board, awa.facing(), sink)
    } else {
        0
    })
}

/// Takes the facing pair, then every other pair in its row.
#[inline]
fn capture(board: &mut Board, facing: Awa, mut sink: impl FnMut(Step)) -> u8 {
    let pairs = board.pairs(facing.owner());
    let others = pairs.iter().filter(|&awa| awa != facing);
    for awa in std::iter::once(facing).chain(others) {
        board[awa] = 0;
        sink(Step::Capture(awa));
    }
    pairs.len() as u8
}
