//! The board in words that can be told apart by ear, where `K` and `k` cannot.

use crate::app::animation::Shown;
use crate::app::ui::captions::{self, letter};
use crate::files::language::Words;
use crate::game::{Awa, Board, Move, Side};

/// An awa in the other row is named with its owner.
fn name(words: &Words, awa: Awa, own_row: Side) -> String {
    if awa.owner() == own_row {
        return letter(awa);
    }
    let side = captions::side(words, awa.owner());
    say!(words, "said-awa-of", side = side, awa = letter(awa))
}

pub fn of_move(words: &Words, played: &Move) -> String {
    let own_row = played.awa().owner();
    captions::of_move_naming(words, played, |awa| name(words, awa, own_row))
}

pub fn of_preview(words: &Words, played: &Move) -> String {
    let own_row = played.awa().owner();
    captions::of_preview_naming(words, played, |awa| name(words, awa, own_row))
}

pub fn of_awa(words: &Words, board: &Board, awa: Awa, own_row: Side) -> String {
    let name = name(words, awa, own_row);
    let holds = say!(words, "said-awa", awa = name, seeds = board[awa]);
    match board.is_pair(awa.facing()) {
        true => format!("{holds} {}", words.get("said-faces-a-pair")),
        false => holds,
    }
}

/// Only the awa that hold seeds, since most are soon empty.
pub fn of_row(words: &Words, shown: &Shown, side: Side) -> String {
    let board = shown.board();
    let count = |awa| say!(words, "said-count", seeds = board[awa], awa = letter(awa));
    let counts: Vec<String> = board.occupied(side).iter().map(count).collect();
    say!(
        words,
        "said-row",
        side = captions::side(words, side),
        empty = Awa::PER_ROW - counts.len(),
        counts = counts.join(", "),
    )
}
