//! A baseline for the rules' speed: perft as a plain loop over an array, with no types or steps.

const LAP_LIMIT: u32 = 1_000;

/// The number of move sequences of this length from the start, under the standard rules.
pub fn perft(depth: u32) -> u64 {
    count(&[2; 24], 0, true, depth)
}

fn count(board: &[u8; 24], side: usize, opening: bool, depth: u32) -> u64 {
    let mut total = 0;
    for start in 12 * side..12 * side + 12 {
        let mut after = *board;
        if board[start] > 0 && sow(&mut after, side, start, opening) {
            total += if depth > 1 {
                count(&after, 1 - side, false, depth - 1)
            } else {
                1
            };
        }
    }
    total
}

fn sow(board: &mut [u8; 24], side: usize, mut at: usize, opening: bool) -> bool {
    for _ in 0..LAP_LIMIT {
        let mut hand = std::mem::take(&mut board[at]);
        while hand > 0 {
            at = if at == 23 { 0 } else { at + 1 };
            if opening || at / 12 == side || board[at] != 2 {
                board[at] += 1;
                hand -= 1;
            }
        }
        if board[at] == 1 {
            if at / 12 == side && board[23 - at] == 2 {
                let opposing = &mut board[12 - 12 * side..24 - 12 * side];
                opposing
                    .iter_mut()
                    .filter(|seeds| **seeds == 2)
                    .for_each(|seeds| *seeds = 0);
            }
            return true;
        }
    }
    false
}
