//! Takes a record's text apart into a title, the lines of the game, and closing words.
//!
//! A line is read whole or not at all, so prose is never half taken for moves.

use super::line::{Item, Items, Problem, Reader, prose_comment};
use super::signs::is_margin;
use super::words::{
    after_label, begins_as_moves, is_move_or_title, may_be_moves, resembles_moves, takes_turns,
};
use crate::record::cursor::is_blank;
use crate::record::error::{RecordError, quoted};

/// The line above an e-mail's signature.
const SIGNATURE: &str = "--";

/// Whether the first move is numbered as the first, so that none can be missing above it.
fn begins_at_one(items: &Items) -> bool {
    let first = items.iter().find_map(|(_, item)| match item {
        Item::Move { number, .. } => Some(*number),
        _ => None,
    });
    first.flatten().is_some_and(|number| number.round == 1)
}

pub fn scan(text: &str) -> Result<Items<'_>, RecordError> {
    let (mut title, mut items) = (Vec::new(), Vec::new());
    let mut reader = Reader::new(text);
    // The lines of the title, each with what to report if it turns out not to be one.
    let mut unread = Vec::new();
    // What to report if moves follow the closing words.
    let mut closing: Option<RecordError> = None;
    let (mut may_close, mut is_signed) = (false, false);
    while !reader.at.rest.is_empty() {
        let (start, count) = (reader, items.len());
        let mut after = start;
        let whole = after.at.rest_of_line();
        let prose = whole.trim_start_matches(is_margin);
        let read = if count == 0 && is_move_or_title(prose) && !is_a_reply(after.at.rest) {
            Err(Problem::Stray(prose))
        } else {
            reader.read_line(&mut items)
        };
        match read {
            Ok(()) => {
                if let Some(error) = closing.take_if(|_| reader.moves > start.moves) {
                    return Err(error);
                }
            }
            Err(Problem::Broken(cause)) => return Err(RecordError::at(reader.at.line, cause)),
            Err(Problem::Stray(word)) => {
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
                items.truncate(count);
                if is_closing {
                    closing.get_or_insert_with(|| not_a_move(line, word));
                    items.push((line, prose_comment(prose)));
                } else {
                    title.push((line, Item::Title(whole)));
                    unread.push((prose, line, word));
                }
                reader = after;
                reader.number = None;
            }
        }
        let has_ended = matches!(items.last(), Some((_, Item::End | Item::Score(_))));
        may_close = prose.is_empty() || has_ended || closing.is_some();
        is_signed |= prose == SIGNATURE && reader.moves > 0;
        reader.at.skip("\n");
    }
    let first = |is_moves: fn(&str) -> bool| unread.iter().find(|(prose, ..)| is_moves(prose));
    let misread = match items.first() {
        None => first(may_be_moves).or(unread.first()),
        Some((_, Item::Tag { .. })) if reader.moves > 0 => None,
        Some(_) if begins_at_one(&items) => first(begins_as_moves),
        Some(_) => first(may_be_moves),
    };
    title.append(&mut items);
    misread.map_or(Ok(title), |&(_, line, word)| Err(not_a_move(line, word)))
}

/// A chat, with the speakers' names and times taken from its moves.
pub struct Chat<'a> {
    text: String,
    labels: Items<'a>,
    is_all_labelled: bool,
}

impl<'a> Chat<'a> {
    pub fn new(text: &'a str) -> Self {
        let (mut lines, mut labels, mut is_all_labelled) = (Vec::new(), Vec::new(), true);
        for (whole, line) in text.lines().zip(1..) {
            let moves = after_label(whole);
            is_all_labelled &= whole.trim().is_empty() || moves.is_some_and(takes_turns);
            labels.extend(moves.map(|it| (line, Item::Label(&whole[..whole.len() - it.len()]))));
            lines.push(moves.unwrap_or(whole));
        }
        Self {
            text: lines.join("\n"),
            labels,
            is_all_labelled,
        }
    }

    /// Its parts, if every line has a label or the numbers show that no move is missing.
    pub fn scan(&mut self) -> Option<Items<'_>> {
        let mut items = scan(&self.text).ok()?;
        let has_title = matches!(items.first(), Some((_, Item::Title(_))));
        (self.is_all_labelled && !has_title || begins_at_one(&items)).then_some(())?;
        items.splice(..0, self.labels.drain(..));
        items.sort_by_key(|&(line, _)| line);
        Some(items)
    }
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
