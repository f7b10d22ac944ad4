//! Writes a record in its one standard form.

use std::fmt;

use super::syntax::Number;
use super::tags::winner_key;
use super::tree::{NodeId, Part};
use super::{MOST_BYTES, MOST_MOVES, Record, RecordError, VERSION, comment};
use crate::game::{Position, Side};

const LINE_BYTES: usize = 80;

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut tag = |name: &str, value: &str| writeln!(f, "[{name} \"{}\"]", escaped(value));
        tag("Version", &VERSION.to_string())?;
        for (name, value) in &self.tags {
            tag(name, value)?;
        }
        tag("Rules", self.game.rules().key())?;
        tag("Format", self.game.format().key())?;
        let start = self.game.positions()[0];
        if start != Position::START {
            tag("Position", &start.to_string())?;
        }
        if let Some(outcome) = self.game.outcome() {
            tag("Result", winner_key(outcome.winner))?;
            tag("Ending", outcome.ending.key())?;
        }
        write_wrapped(f, &self.pieces())
    }
}

impl Record {
    /// The text to store. Unlike `to_string`, it fails if the reader would refuse it.
    #[doc(hidden)]
    pub fn to_stored_text(&self) -> Result<String, RecordError> {
        let text = self.to_string();
        let cause = if text.len() > MOST_BYTES {
            "it would be over 1 MiB, and could not be opened again; shorten its notes".to_owned()
        } else if self.preorder().any(|node| self[node].depth > MOST_MOVES) {
            format!("it has over {MOST_MOVES} moves, and could not be opened again")
        } else {
            return Ok(text);
        };
        Err(RecordError::at(None, cause))
    }

    /// A move as it is written: `2. C`, `g`, or where it begins a line `2... g`.
    pub(crate) fn notation(&self, node: NodeId, begins_a_line: bool) -> String {
        match self[node].origin {
            Some((parent, awa)) if begins_a_line || awa.owner() == Side::South => {
                format!("{} {awa}", Number::at(&self[parent].position))
            }
            Some((_, awa)) => awa.to_string(),
            None => String::new(),
        }
    }

    /// The moves and notes, in pieces that stay on one line: a round, a note or a variation.
    fn pieces(&self) -> Vec<String> {
        let mut pieces = Vec::from_iter(self.comment(0).map(comment::encode));
        let mut put = |text: String, joint: Option<&str>| match (pieces.last_mut(), joint) {
            (Some(piece), Some(joint)) => piece.extend([joint, &text]),
            _ => pieces.push(text),
        };
        let (mut depth, mut last) = (0, None);
        for part in self.parts() {
            let within = (depth > 0).then_some(" ");
            match part {
                Part::Open => {
                    put("(".to_owned(), within);
                    depth += 1;
                }
                Part::Close => {
                    put(")".to_owned(), Some(""));
                    depth -= 1;
                }
                Part::Repeat(node) => put(self.notation(node, true), Some("")),
                Part::Move(node) => {
                    let ends_round = self[node].position.mover() == Side::South;
                    let (begins_a_line, joint) = match last {
                        None => (true, None),
                        Some(Part::Open) => (true, Some("")),
                        Some(Part::Close) if depth > 0 => (true, within),
                        Some(_) => (false, within.or(ends_round.then_some(" "))),
                    };
                    put(self.notation(node, begins_a_line), joint);
                    let mut remarks = self[node].remarks.iter().cloned().peekable();
                    if let Some(sign) = remarks.next_if(|it| it.starts_with(['!', '?'])) {
                        put(sign, Some(""));
                    }
                    let text = Some(self[node].comment.as_str()).filter(|it| !it.is_empty());
                    for note in text.map(comment::encode).into_iter().chain(remarks) {
                        put(note, within);
                    }
                }
            }
            last = Some(part);
        }
        pieces
    }
}

fn write_wrapped(f: &mut fmt::Formatter<'_>, pieces: &[String]) -> fmt::Result {
    let mut width = LINE_BYTES;
    for piece in pieces {
        width += 1 + piece.len();
        if width > LINE_BYTES {
            width = piece.len();
            write!(f, "\n{piece}")?;
        } else {
            write!(f, " {piece}")?;
        }
    }
    if pieces.is_empty() {
        Ok(())
    } else {
        writeln!(f)
    }
}

/// A tag's value as it is written, so that it reads back the same.
fn escaped(value: &str) -> String {
    let mut text = String::with_capacity(value.len());
    for c in value.chars() {
        match c {
            '\n' => text.push_str("\\n"),
            '\r' => text.push_str("\\r"),
            '\\' | '"' | ']' => text.extend(['\\', c]),
            _ => text.push(c),
        }
    }
    text
}
