//! Takes a record's text apart into a title, the lines of the game, and closing words.
//!
//! A line is read whole or not at all, so prose is never half taken for moves.

use super::cursor::{is_blank, is_margin};
use super::error::{RecordError, quoted};
use super::line::{Fault, Item, Items, Reader, comment};
use super::words::{
    after_label, begins_as_moves, is_move_or_title, may_be_moves, resembles_moves, takes_turns,
};

/// Fifty times the longest game that has been seen. Looking for repetitions would be slow beyond.
const MOST_MOVES: usize = 50_000;
/// The line above an e-mail's signature.
const SIGNATURE: &str = "--";

/// A record's text, taken apart.
#[derive(Default)]
pub struct Scanned<'a> {
    /// The lines of prose at the top.
    pub title: Vec<&'a str>,
    pub items: Items<'a>,
}

impl Scanned<'_> {
    /// Whether the first move is numbered as the first, so that none can be missing above it.
    pub fn begins_at_one(&self) -> bool {
        let first = self.items.iter().find_map(|(_, item)| match item {
            Item::Move { number, .. } => Some(*number),
            _ => None,
        });
        first.flatten().is_some_and(|number| number.value == 1)
    }
}

pub fn scan(text: &str) -> Result<Scanned<'_>, RecordError> {
    let mut scanned = Scanned::default();
    let mut reader = Reader::new(text);
    // The lines of the title, each with what to report if it turns out not to be one.
    let mut doubts = Vec::new();
    // What to report if moves follow the closing words.
    let mut closing: Option<RecordError> = None;
    let (mut may_close, mut is_signed) = (false, false);
    while !reader.at.rest.is_empty() {
        let (start, count) = (reader, scanned.items.len());
        let mut after = start;
        let whole = after.at.rest_of_line();
        let prose = whole.trim_start_matches(is_margin);
        let read = if count == 0 && is_move_or_title(prose) && !is_a_reply(after.at.rest) {
            Err(Fault::Stray(prose))
        } else {
            reader.read_line(&mut scanned.items)
        };
        match read {
            Ok(()) if reader.moves > MOST_MOVES => {
                let cause =
                    format!("there are over {MOST_MOVES} moves; check that it is the right file");
                return Err(RecordError::at(start.at.line, cause));
            }
            Ok(()) => {
                if let Some(error) = closing.take_if(|_| reader.moves > start.moves) {
                    return Err(error);
                }
            }
            Err(Fault::Broken(cause)) => return Err(RecordError::at(reader.at.line, cause)),
            Err(Fault::Stray(word)) => {
                let line = reader.at.line;
                if whole.contains(|c: char| c.is_control() && !is_blank(c)) {
                    let cause = "this is not text; check that it is the right file";
                    return Err(RecordError::at(line, cause));
                }
                let is_closing =
                    start.moves > 0 && (is_signed || may_close && !resembles_moves(prose));
                if line > start.at.line || count > 0 && !is_closing {
                    return Err(not_a_move(line, word));
                }
                scanned.items.truncate(count);
                if is_closing {
                    closing.get_or_insert_with(|| not_a_move(line, word));
                    scanned.items.push((line, comment(prose)));
                } else {
                    scanned.title.push(whole);
                    doubts.push((prose, line, word));
                }
                reader = after;
                reader.number = None;
            }
        }
        let has_ended = matches!(scanned.items.last(), Some((_, Item::End | Item::Score(_))));
        may_close = prose.is_empty() || has_ended || closing.is_some();
        is_signed |= prose == SIGNATURE && reader.moves > 0;
        reader.at.skip("\n");
    }
    let first =
        |is_doubtful: fn(&str) -> bool| doubts.iter().find(|(prose, ..)| is_doubtful(prose));
    let doubt = match scanned.items.first() {
        None => first(may_be_moves).or(doubts.first()),
        Some((_, Item::Tag { .. })) if reader.moves > 0 => None,
        Some(_) if scanned.begins_at_one() => first(begins_as_moves),
        Some(_) => first(may_be_moves),
    };
    doubt.map_or(Ok(scanned), |&(_, line, word)| Err(not_a_move(line, word)))
}

/// A chat without its speakers' names and times, and whether every line had them.
pub fn without_labels(text: &str) -> (String, bool) {
    let lines = text.lines().map(|line| after_label(line).unwrap_or(line));
    let is_labelled =
        |line: &str| line.trim().is_empty() || after_label(line).is_some_and(takes_turns);
    (
        Vec::from_iter(lines).join("\n"),
        text.lines().all(is_labelled),
    )
}

/// Whether the text is at its end, or goes on with what looks like North's move.
fn is_a_reply(text: &str) -> bool {
    let text = text.trim_start_matches(|c| is_margin(c) || matches!(c, '\n' | ','));
    text.is_empty() || text.starts_with(|c| matches!(c, 'a'..='l')) || text.starts_with("1...")
}

fn not_a_move(line: usize, word: &str) -> RecordError {
    let cause = "a move is one letter from A to L, and remarks go in {braces}";
    RecordError::at(
        line,
        format_args!("{} is not a move; {cause}", quoted(word)),
    )
}
