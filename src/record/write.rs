//! Writes a record in its one standard form.

use std::fmt;

use super::{Record, VERSION};
use crate::game::{Position, Side};

const LINE_BYTES: usize = 80;

/// A winner's name in records and JSON.
pub fn winner_key(winner: Option<Side>) -> &'static str {
    winner.map_or("draw", Side::key)
}

/// The round of the coming move, counted from 1.
pub(super) fn round(position: &Position) -> u32 {
    let number = position.move_number();
    match position.mover() {
        Side::South => number / 2 + 1,
        Side::North => number.div_ceil(2),
    }
}

/// The round of the coming move: `2.` before South's, and `2…` before North's.
pub fn round_label(position: &Position) -> String {
    match position.mover() {
        Side::South => format!("{}.", round(position)),
        Side::North => format!("{}…", round(position)),
    }
}

/// The same in the plain dots of a file.
pub(super) fn written_label(position: &Position) -> String {
    round_label(position).replace('…', "...")
}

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
        write_wrapped(f, &self.rounds())
    }
}

impl Record {
    /// The moves and comments, in the pieces that stay together on a line.
    fn rounds(&self) -> Vec<String> {
        let comment = |played| self.comment(played).map(|text| format!("{{{text}}}"));
        let mut pieces = Vec::from_iter(comment(0));
        let moves = self.game.moves().iter().zip(self.game.positions());
        for (index, (awa, position)) in moves.enumerate() {
            let ends_round = position.mover() == Side::North && index > 0;
            match pieces.last_mut() {
                Some(round) if ends_round => round.extend([' ', awa.letter()]),
                _ => pieces.push(format!("{} {awa}", written_label(position))),
            }
            let mut asides = self
                .asides
                .get(&(index + 1))
                .into_iter()
                .flatten()
                .peekable();
            if let Some(piece) = pieces.last_mut() {
                piece.extend(
                    asides
                        .next_if(|aside| aside.starts_with(['!', '?']))
                        .cloned(),
                );
            }
            pieces.extend(comment(index + 1).into_iter().chain(asides.cloned()));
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
