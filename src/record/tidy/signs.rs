//! The signs that people and their programs put among the moves.

use super::words::is_moves;
use crate::record::cursor::{Cursor, DASHES, is_blank};

const SEPARATORS: &str = ",.…:|`_\\\"“”";
const QUOTES: [char; 10] = ['"', '“', '”', '„', '«', '»', '\'', '‘', '’', '‚'];
const SMILEYS: [&str; 8] = [" :-)", " :-(", " :)", " :(", " :D", " :P", " ;-)", " ;)"];
/// A forum's marks, as in `[code]` and `[/code]`.
const MARKUP: [&str; 7] = ["b", "i", "u", "code", "pre", "pgn", "quote"];

/// What an e-mail puts before a line that it quotes.
pub fn is_margin(c: char) -> bool {
    is_blank(c) || c == '>'
}

pub fn is_separator(c: char) -> bool {
    is_blank(c) || SEPARATORS.contains(c)
}

/// A chat's three backticks, which may name a language.
pub fn is_fence(line: &str) -> bool {
    let language = line.strip_prefix("```");
    language.is_some_and(|name| name.chars().all(char::is_lowercase) && !is_moves(name))
}

/// A line of dashes or the like.
pub fn is_divider(line: &str) -> bool {
    line.len() > 1
        && line
            .chars()
            .all(|c| DASHES.contains(&c) || "=_*~".contains(c))
}

impl Cursor<'_> {
    pub fn skip_separators(&mut self, and_smileys: bool) {
        while and_smileys && SMILEYS.iter().any(|smiley| self.skip(smiley))
            || self.skip_one(is_separator)
        {}
    }

    /// A tag's value, in any quotes or none, and the `]` after it.
    pub fn tag_value(&mut self) -> Option<String> {
        let mut wrapped = *self;
        if wrapped.unwrap_line() && wrapped.rest.starts_with(QUOTES) {
            *self = wrapped;
        }
        if !self.skip_one(|c| QUOTES.contains(&c)) {
            let bare = self.take_while(|c| !matches!(c, ']' | '\n'));
            let value = bare.trim_end().trim_end_matches(QUOTES).to_owned();
            return self.skip("]").then_some(value);
        }
        // It ends at a quote before `]`, so a typed one may hold quotes of its own.
        let mut value = String::new();
        loop {
            if self.rest.starts_with('\n') {
                let is_open = !value.trim_end().ends_with(QUOTES);
                (is_open && self.unwrap_line()).then_some(())?;
                value.truncate(value.trim_end().len());
                value.push(' ');
            }
            let c = self.next_char()?;
            if QUOTES.contains(&c) && self.rest.trim_start_matches(is_blank).starts_with(']') {
                self.take_while(is_blank);
                return self.skip("]").then_some(value);
            }
            value.push(match c {
                '\\' => self.escaped().unwrap_or(c),
                _ => c,
            });
        }
    }

    /// Steps onto the next line, if it may be the rest of a tag that an e-mail wrapped.
    fn unwrap_line(&mut self) -> bool {
        let is_wrapped = self.skip("\n");
        self.take_while(|c| is_wrapped && is_margin(c));
        is_wrapped && self.rest.chars().find(|&c| "[]\n".contains(c)) == Some(']')
    }

    /// What may follow a move and adds nothing: a capture's `+2`, the dash of `K-c`, or an emoji.
    pub fn skip_mark(&mut self) -> bool {
        if self.skip("+") || self.skip("×") {
            self.digits();
            return true;
        }
        let is_link = |c| DASHES.contains(&c) || "/→".contains(c);
        let is_emoji = |c| matches!(c, '\u{200d}' | '☀'..='➿' | '\u{fe0f}' | '🌀'..='🫸');
        let is_before_letter = |at: &Self| {
            at.rest
                .trim_start_matches(is_blank)
                .starts_with(char::is_alphabetic)
        };
        self.attempt(|at| at.skip_one(is_link) && is_before_letter(at)) || self.skip_one(is_emoji)
    }

    pub fn skip_markup(&mut self) -> bool {
        let is_known = |name: &str| MARKUP.iter().any(|it| it.eq_ignore_ascii_case(name));
        self.attempt(|at| {
            (at.skip("[/") || at.skip("["))
                && is_known(at.take_while(char::is_alphabetic))
                && at.skip("]")
        })
    }
}
