//! The signs that people and their programs put among the moves.

use super::cursor::{Cursor, DASHES, is_blank};
use super::words::is_moves;

const SEPARATORS: &str = ",.…:|`_\\\"“”";
const JUDGEMENTS: &str = "!?‼⁇⁉⁈±∓⩲⩱∞=";
const ASSESSMENTS: [&str; 6] = ["+/-", "-/+", "+-", "-+", "+=", "=+"];
const SMILEYS: [&str; 8] = [" :-)", " :-(", " :)", " :(", " :D", " :P", " ;-)", " ;)"];
/// A forum's marks, as in `[code]` and `[/code]`.
const MARKUP: [&str; 7] = ["b", "i", "u", "code", "pre", "pgn", "quote"];

pub fn is_separator(c: char) -> bool {
    is_blank(c) || SEPARATORS.contains(c)
}

/// A chat's three backticks, which may name a language.
pub fn is_fence(line: &str) -> bool {
    let language = line.strip_prefix("```");
    language.is_some_and(|name| name.chars().all(char::is_lowercase) && !is_moves(name))
}

/// A line that divides a text.
pub fn is_rule(line: &str) -> bool {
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

    pub fn skip_judgement(&mut self) -> bool {
        self.attempt(|at| at.skip("$") && !at.digits().is_empty())
            || ASSESSMENTS.iter().any(|sign| self.skip(sign))
            || !self.take_while(|c| JUDGEMENTS.contains(c)).is_empty()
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

    /// Moves on only if all of `read` succeeds.
    fn attempt(&mut self, read: impl FnOnce(&mut Self) -> bool) -> bool {
        let mut ahead = *self;
        read(&mut ahead).then(|| *self = ahead).is_some()
    }
}
