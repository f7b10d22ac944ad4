//! Splits a record's text into a title, tags, comments and moves, knowing nothing of the rules.
//!
//! A line is read whole or not at all, so prose is never half taken for moves.

use super::RecordError;
use super::error::quoted;
use crate::game::Awa;

const QUOTES: [char; 10] = ['"', '“', '”', '„', '«', '»', '\'', '‘', '’', '‚'];

/// One part of a record.
pub(super) enum Item<'a> {
    Tag {
        name: &'a str,
        value: String,
    },
    Comment(&'a str),
    /// A column, because turns alternate and the letter's case carries nothing.
    Move(usize),
}

/// A record's text, taken apart.
#[derive(Default)]
pub(super) struct Scanned<'a> {
    /// The lines of prose at the top.
    pub title: Vec<&'a str>,
    /// Each with the number of its line.
    pub items: Vec<(usize, Item<'a>)>,
}

enum Fault<'a> {
    /// A word that has no place among moves. At the top of a record, its line may be a title.
    Stray(&'a str),
    Broken(&'static str),
}

impl Fault<'_> {
    fn at(&self, line: usize) -> RecordError {
        match self {
            Self::Broken(cause) => RecordError::at(line, cause),
            Self::Stray(word) => RecordError::at(
                line,
                format_args!(
                    "{} is not a move; a move is one letter from A to L, and remarks go in {{braces}}",
                    quoted(word)
                ),
            ),
        }
    }
}

pub(super) fn scan(text: &str) -> Result<Scanned<'_>, RecordError> {
    let mut scanned = Scanned::default();
    let mut cursor = Cursor {
        rest: text,
        line: 1,
    };
    // What to report if the title turns out not to be one: at all, or with no tags under it.
    let (mut first_prose, mut first_slip) = (None, None);
    while !cursor.rest.is_empty() {
        let start = cursor;
        match cursor.line_of_items() {
            Ok(items) => scanned.items.extend(items),
            Err(fault @ Fault::Stray(_))
                if scanned.items.is_empty() && cursor.line == start.line =>
            {
                cursor = start;
                let prose = cursor.take_while(|c| c != '\n');
                if prose.contains(|c: char| c.is_control() && !c.is_whitespace()) {
                    return Err(
                        Fault::Broken("this is not text; check that it is the right file")
                            .at(start.line),
                    );
                }
                first_prose.get_or_insert_with(|| fault.at(start.line));
                if resembles_moves(prose) {
                    first_slip.get_or_insert_with(|| fault.at(start.line));
                }
                scanned.title.push(prose.trim_matches(is_blank));
            }
            Err(fault) => return Err(fault.at(cursor.line)),
        }
    }
    let doubt = match scanned.items.first() {
        None => first_slip.or(first_prose),
        Some((_, Item::Tag { .. })) if scanned.items.iter().any(is_move) => None,
        Some(_) => first_slip,
    };
    doubt.map_or(Ok(scanned), Err)
}

pub(super) fn is_in_name(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '_' | '-')
}

/// A tag's value as it is written, so that [`Cursor::quoted_value`] gives it back.
pub(super) fn escaped(value: &str) -> String {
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

fn is_move((_, item): &(usize, Item)) -> bool {
    matches!(item, Item::Move(_))
}

/// Space within a line, with the invisible marks that editors leave behind.
fn is_blank(c: char) -> bool {
    (c.is_whitespace() && c != '\n') || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}')
}

fn is_separator(c: char) -> bool {
    is_blank(c) || matches!(c, ',' | ';' | '.' | '…' | ':' | ')' | '|')
}

fn column_of(word: &str) -> Option<usize> {
    Awa::from_letter(word.parse().ok()?).map(Awa::column)
}

/// Whether a line is more likely moves with a slip in them than a title.
fn resembles_moves(line: &str) -> bool {
    let before_comment = line.split('{').next().unwrap_or(line);
    let words: Vec<&str> = before_comment
        .split(|c: char| !c.is_alphabetic())
        .filter(|word| !word.is_empty())
        .collect();
    let moves = words.iter().filter_map(|word| column_of(word)).count();
    let is_numbered = line.trim_start().starts_with(|c: char| c.is_ascii_digit());
    let is_terse = !words.is_empty() && words.iter().all(|word| word.chars().count() <= 2);
    let opens_with_moves = words.iter().take_while(|word| column_of(word).is_some());
    is_terse || 2 * moves > words.len() || opens_with_moves.count() + usize::from(is_numbered) >= 2
}

#[derive(Clone, Copy)]
struct Cursor<'a> {
    rest: &'a str,
    line: usize,
}

impl<'a> Cursor<'a> {
    /// Reads to the end of the line, which a comment may put off.
    fn line_of_items(&mut self) -> Result<Vec<(usize, Item<'a>)>, Fault<'a>> {
        let mut items = Vec::new();
        let mut after_number = false;
        loop {
            self.take_while(is_separator);
            let line = self.line;
            let item = match self.rest.chars().next() {
                None | Some('\n') => break,
                Some('[') => self.tag()?,
                Some('{') => self.comment()?,
                Some(_) => {
                    let word = self.take_while(|c| !is_separator(c) && !"\n[{".contains(c));
                    let letters = word.trim_start_matches(|c: char| c.is_ascii_digit());
                    if letters.is_empty() && !after_number {
                        after_number = true;
                        continue;
                    }
                    Item::Move(column_of(letters).ok_or(Fault::Stray(word))?)
                }
            };
            after_number = false;
            items.push((line, item));
        }
        self.next_char();
        Ok(items)
    }

    fn tag(&mut self) -> Result<Item<'a>, Fault<'a>> {
        const BROKEN: Fault =
            Fault::Broken("a tag is not closed; write it on one line, as in [South \"Name\"]");
        let start = *self;
        self.next_char();
        self.take_while(is_blank);
        let name = self.take_while(is_in_name);
        self.take_while(|c| is_blank(c) || matches!(c, ':' | '='));
        if name.is_empty() || self.rest.starts_with(']') {
            *self = start;
            return Err(Fault::Stray(self.take_while(|c| !c.is_whitespace())));
        }
        let value = if self.rest.starts_with(QUOTES) {
            self.quoted_value().ok_or(BROKEN)?
        } else {
            let bare = self.take_while(|c| !matches!(c, ']' | '\n'));
            bare.trim_end().trim_end_matches(QUOTES).to_owned()
        };
        if !self.rest.starts_with(']') {
            return Err(BROKEN);
        }
        self.next_char();
        Ok(Item::Tag { name, value })
    }

    /// The value ends at a quote before `]`, so a typed one may hold quotes of its own.
    fn quoted_value(&mut self) -> Option<String> {
        self.next_char();
        let mut value = String::new();
        while !self.rest.starts_with('\n') {
            let c = self.next_char()?;
            if QUOTES.contains(&c) && self.rest.trim_start_matches(is_blank).starts_with(']') {
                self.take_while(is_blank);
                return Some(value);
            }
            let unescaped = match (c, self.rest.chars().next()) {
                ('\\', Some('n')) => Some('\n'),
                ('\\', Some('r')) => Some('\r'),
                ('\\', next @ Some('\\' | '"' | ']')) => next,
                _ => None,
            };
            if unescaped.is_some() {
                self.next_char();
            }
            value.push(unescaped.unwrap_or(c));
        }
        None
    }

    /// Braces nest, so that a forgotten `}` cannot swallow the moves up to the next comment.
    fn comment(&mut self) -> Result<Item<'a>, Fault<'a>> {
        let mut depth = 0_usize;
        let end = self.rest.find(|c| {
            match c {
                '{' => depth += 1,
                '}' => depth -= 1,
                _ => {}
            }
            depth == 0
        });
        let end = end.ok_or(Fault::Broken("a comment is not closed; end it with }"))?;
        Ok(Item::Comment(self.take(end + 1)[1..end].trim()))
    }

    fn next_char(&mut self) -> Option<char> {
        let c = self.rest.chars().next()?;
        self.take(c.len_utf8());
        Some(c)
    }

    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        self.take(self.rest.find(|c| !wanted(c)).unwrap_or(self.rest.len()))
    }

    fn take(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(bytes);
        self.rest = rest;
        self.line += taken.matches('\n').count();
        taken
    }
}
