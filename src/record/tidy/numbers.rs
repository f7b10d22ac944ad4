//! What the numbers of the moves show: a second game, or moves that are missing.

use super::line::{Item, Items};
use crate::game::Side;
use crate::record::RecordError;
use crate::record::syntax::Number;

pub fn check_for_one_game(items: &Items) -> Result<(), RecordError> {
    let (mut played, mut last_line, mut last_round) = (0, 0, 1);
    let mut end = None;
    for &(line, ref item) in items {
        match item {
            Item::Tag { .. } if played > 0 => {
                end = end.or(Some((line, "a tag stands between moves")))
            }
            Item::Score(_) | Item::End if played > 0 => {
                end = end.or(Some((line, "moves follow the end of a game")))
            }
            Item::Move { number, .. } => {
                if let Some(Number { round, side }) = *number {
                    // North's first move may be numbered 1 as well.
                    let is_reply = played == 1 && (side == Side::North || line <= last_line + 1);
                    if round == 1 && played > 0 && last_round > 0 && !is_reply {
                        end = end.or(Some((line, "the moves start again at 1")));
                    }
                    last_round = round;
                }
                if let Some((line, sign)) = end {
                    let cause = format!("{sign}, so this holds two games; give each its own file");
                    return Err(RecordError::at(line, cause));
                }
                (played, last_line) = (played + 1, line);
            }
            _ => {}
        }
    }
    Ok(())
}

/// Fails if a number shows that moves before it are missing, and warns if one is out of step.
/// `start` is the number that the first move should have.
pub fn check_numbers(
    items: &Items,
    start: Number,
    has_position: bool,
) -> Result<Option<String>, RecordError> {
    let numbers = items.iter().filter_map(|(line, item)| match item {
        Item::Move { number, .. } => Some((*line, *number)),
        _ => None,
    });
    // The last number, with the count of moves before it.
    let mut last: Option<(u32, usize)> = None;
    let (mut last_line, mut out_of_step) = (0, None);
    for (played, (line, number)) in numbers.enumerate() {
        let due = start.after(played);
        let is_after_blank = line > std::mem::replace(&mut last_line, line) + 1;
        let fits = match number {
            // After a blank line, a numbered game goes on with a number.
            None => last.is_none() || !is_after_blank || due.side == Side::North,
            Some(number) => {
                if let Some(gap) = gap(number, due.side, played == 0, has_position) {
                    return Err(RecordError::at(line, gap));
                }
                // Numbers count rounds, or single moves.
                (last.replace((number.round, played))).is_none_or(|(last, then)| {
                    let step = number.round.wrapping_sub(last);
                    step == due.round - start.after(then).round || step == 1 && played == then + 1
                })
            }
        };
        out_of_step = out_of_step.or((!fits).then_some(line));
    }
    let cause = "the numbers are out of step; check for a missing move or a second game";
    Ok(out_of_step.map(|line| format!("line {line}: {cause}")))
}

fn gap(number: Number, mover: Side, is_first: bool, has_position: bool) -> Option<String> {
    let round = number.round;
    let missing = if is_first && !has_position && round > 1 {
        format!("the moves before number {round} are missing")
    } else if number.side == Side::South || mover == Side::North {
        return None;
    } else if is_first {
        "South's first move is missing".to_owned()
    } else {
        return Some(format!(
            "South's move is missing before \"{number}\"; add it"
        ));
    };
    Some(format!(
        "{missing}; begin at the start, or add a Position tag"
    ))
}
