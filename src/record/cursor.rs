//! A place in a record's text, and the parts that are read whole: brackets, judgements and scores.

use std::cmp::Ordering;

use crate::game::Side;

const JUDGEMENTS: &str = "!?‼⁇⁉⁈±∓⩲⩱∞=";
const ASSESSMENTS: [&str; 6] = ["+/-", "-/+", "+-", "-+", "+=", "=+"];
/// Word processors turn a hyphen into any of these.
pub const DASHES: [char; 6] = ['-', '‐', '‑', '–', '—', '−'];
/// The invisible marks that editors and chats leave behind.
const INVISIBLE: [char; 7] = [
    '\u{1a}', '\u{ad}', '\u{200b}', '\u{200e}', '\u{200f}', '\u{2060}', '\u{feff}',
];

/// Space within a line.
pub fn is_blank(c: char) -> bool {
    (c.is_whitespace() && c != '\n') || INVISIBLE.contains(&c)
}

pub fn is_in_name(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '_' | '-')
}

#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    pub rest: &'a str,
    pub line: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            rest: text,
            line: 1,
        }
    }

    /// The character that an escape in a tag's value stands for. The backslash has been read.
    pub fn escaped(&mut self) -> Option<char> {
        let meant = match self.rest.chars().next()? {
            'n' => '\n',
            'r' => '\r',
            same @ ('\\' | '"' | ']') => same,
            _ => return None,
        };
        self.take(1);
        Some(meant)
    }

    /// A judgement of a move or a position, such as `!?`, `$14` or `+-`.
    pub fn judgement(&mut self) -> Option<&'a str> {
        let start = *self;
        let is_read = self.attempt(|at| at.skip("$") && !at.digits().is_empty())
            || ASSESSMENTS.iter().any(|sign| self.skip(sign))
            || !self.take_while(|c| JUDGEMENTS.contains(c)).is_empty();
        is_read.then(|| self.since(start))
    }

    /// From a `{` or a `(` to its partner. Both nest, so that one that is left open cannot swallow
    /// the moves up to the next. Within braces, a round bracket is only text.
    pub fn bracketed(&mut self) -> Option<&'a str> {
        let (mut braces, mut brackets) = (0_i32, 0_i32);
        let end = self.rest.find(|c| {
            match c {
                '{' => braces += 1,
                '}' => braces -= 1,
                '(' if braces == 0 => brackets += 1,
                ')' if braces == 0 => brackets -= 1,
                _ => {}
            }
            braces == 0 && brackets == 0
        })?;
        Some(self.take(end + 1))
    }

    /// The winner by a score such as `1-0`, `½-½` or `14 - 10`, with South's points first.
    pub fn score(&mut self) -> Option<Option<Side>> {
        let mut ahead = *self;
        let south = ahead.half_points()?;
        ahead.take_while(is_blank);
        ahead.skip_one(|c| DASHES.contains(&c)).then_some(())?;
        ahead.take_while(is_blank);
        let north = ahead.half_points()?;
        *self = ahead;
        Some(match south.cmp(&north) {
            Ordering::Greater => Some(Side::South),
            Ordering::Less => Some(Side::North),
            Ordering::Equal => None,
        })
    }

    fn half_points(&mut self) -> Option<u16> {
        if self.skip("1/2") || self.skip("½") || self.skip("0.5") {
            return Some(1);
        }
        Some(2 * u16::from(self.digits().parse::<u8>().ok()?))
    }

    pub fn digits(&mut self) -> &'a str {
        self.take_while(|c| c.is_ascii_digit())
    }

    pub fn rest_of_line(&mut self) -> &'a str {
        self.take_while(|c| c != '\n').trim_matches(is_blank)
    }

    pub fn skip(&mut self, start: &str) -> bool {
        self.rest.starts_with(start) && !self.take(start.len()).is_empty()
    }

    pub fn skip_one(&mut self, wanted: impl Fn(char) -> bool) -> bool {
        self.rest.starts_with(wanted) && self.next_char().is_some()
    }

    pub fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        self.take(self.rest.find(|c| !wanted(c)).unwrap_or(self.rest.len()))
    }

    /// Moves on only if all of `read` succeeds.
    pub fn attempt(&mut self, read: impl FnOnce(&mut Self) -> bool) -> bool {
        let mut ahead = *self;
        read(&mut ahead).then(|| *self = ahead).is_some()
    }

    /// The text between an earlier place and this one.
    pub fn since(&self, start: Self) -> &'a str {
        &start.rest[..start.rest.len() - self.rest.len()]
    }

    pub fn next_char(&mut self) -> Option<char> {
        let c = self.rest.chars().next()?;
        self.take(c.len_utf8());
        Some(c)
    }

    fn take(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(bytes);
        self.rest = rest;
        self.line += taken.matches('\n').count();
        taken
    }
}
