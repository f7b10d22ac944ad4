//! The strict parser, for the form that is written. It guesses nothing, and explains nothing: a
//! text that it refuses goes to `tidy`.
//!
//! ```text
//! record    = { tag }, [ comment ], line        with the tags Version, Rules and Format
//! tag       = "[", name, ' "', value with \ escapes, '"]'
//! line      = { [ number, " " ], letter, { judgement | comment | "(", line, ")" } }
//! ```
//!
//! A line's first move and each of South's has its number, and a letter's case is its side's.

use std::rc::Rc;

use super::build::build;
use super::cursor::{Cursor, is_in_name};
use super::syntax::{Number, Syntax, Tag, Token, Tokens, Variation};
use super::tags::Expected;
use super::{Record, comment};
use crate::game::{Awa, Side};

const ALWAYS_WRITTEN: [&str; 3] = ["Version", "Rules", "Format"];

pub fn read(text: &str, expected: Expected) -> Option<Record> {
    let (mut at, mut syntax) = (Cursor::new(text), Syntax::default());
    while at.skip("[") {
        syntax.tags.push(tag(&mut at)?);
        at.skip("\n");
    }
    let has_tag = |name| syntax.tags.iter().any(|tag| tag.name == name);
    ALWAYS_WRITTEN.into_iter().all(has_tag).then_some(())?;
    syntax.main_line = line(at.rest, &mut syntax.variations)?;

    let first_number = syntax.main_line.iter().find_map(|(_, token)| match token {
        Token::Move { number, .. } => *number,
        _ => None,
    });
    let record = build(syntax, expected).ok()?;
    let start = Number::at(&record.game().positions()[0]);
    first_number.is_none_or(|it| it == start).then_some(record)
}

fn tag(at: &mut Cursor) -> Option<Tag> {
    let (line, name) = (at.line, at.take_while(is_in_name).to_owned());
    (!name.is_empty() && at.skip(" \"")).then_some(())?;
    let mut value = String::new();
    while !at.skip("\"]") {
        value.push(match at.next_char()? {
            '\\' => at.escaped()?,
            '"' | ']' | '\n' => return None,
            other => other,
        });
    }
    Some(Tag { name, value, line })
}

/// A line whose end has not been reached.
#[derive(Default)]
struct OpenLine {
    tokens: Tokens,
    /// The number of its next move, once it has a move.
    next: Option<Number>,
    /// Where its bracket is in the source.
    start: usize,
}

/// The tokens of a line of moves. The variations within it are added to `variations`.
pub fn line(text: &str, variations: &mut Vec<Variation>) -> Option<Tokens> {
    let (source, mut at) = (Rc::<str>::from(text), Cursor::new(text));
    let (mut open, mut outer) = (OpenLine::default(), Vec::new());
    loop {
        at.take_while(|c| matches!(c, ' ' | '\n'));
        let (line, offset) = (at.line, source.len() - at.rest.len());
        let has_move = open.next.is_some();
        let token = if at.rest.is_empty() {
            return outer.is_empty().then_some(open.tokens);
        } else if at.rest.starts_with('{') && (has_move || outer.is_empty()) {
            Token::Comment(comment::decode(at.bracketed()?))
        } else if has_move && at.skip("(") {
            outer.push(std::mem::take(&mut open));
            open.start = offset;
            continue;
        } else if has_move && at.skip(")") {
            let closed = std::mem::replace(&mut open, outer.pop()?);
            variations.push(Variation {
                tokens: closed.tokens,
                source: Rc::clone(&source),
                span: closed.start..offset + 1,
            });
            Token::Variation(variations.len() - 1)
        } else if has_move && let Some(judgement) = at.judgement() {
            Token::Remark(judgement.to_owned())
        } else {
            let (number, column) = numbered_move(&mut at, open.next)?;
            open.next = Some(number.after(1));
            let number = Some(number);
            Token::Move { column, number }
        };
        open.tokens.push((line, token));
    }
}

/// A move's number and column, if it is the one that is due.
fn numbered_move(at: &mut Cursor, due: Option<Number>) -> Option<(Number, usize)> {
    let number = match at.digits() {
        "" => due.filter(|due| due.side == Side::North)?,
        digits => {
            let sides = [(". ", Side::South), ("... ", Side::North)];
            let (_, side) = sides.into_iter().find(|(dots, _)| at.skip(dots))?;
            let round = digits.parse().ok()?;
            Number { round, side }
        }
    };
    let awa = Awa::from_letter(at.next_char()?)?;
    let is_due = due.is_none_or(|due| due == number) && awa.owner() == number.side;
    (is_due && !at.rest.starts_with(char::is_alphanumeric)).then_some((number, awa.column()))
}

#[cfg(test)]
mod tests {
    use super::*;

    const TAGS: &str = "[Version \"1\"]\n[Rules \"standard\"]\n[Format \"full\"]\n\n";

    #[test]
    fn it_reads_what_is_written_and_nothing_looser() {
        let read = |moves| read(&format!("{TAGS}{moves}\n"), Expected::default());
        let moves = "{a {b}} 1. K!? c $2 (1... e 2. B (2. C {or})) 2. C g (2... g 3. A)";
        assert_eq!(read(moves).unwrap().to_string(), format!("{TAGS}{moves}\n"));
        for loose in [
            "K c",
            "1. k c",
            "1. Kc",
            "1. K, c",
            "1. K c C",
            "1. K c 3. C",
            "2. K c",
            "1. K c (e)",
            "1. K c (1... e",
            "1. K c)",
            "1. K c ; good",
            "1. K d",
        ] {
            assert!(read(loose).is_none(), "{loose}");
        }
    }
}
