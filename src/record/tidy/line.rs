//! Reads one line of text into its parts, knowing nothing of the rules.

use super::signs::{is_divider, is_fence, is_margin, is_separator};
use super::words::{is_moves, is_remark, may_be_word, resembles_moves};
use crate::game::{Awa, Side};
use crate::record::comment;
use crate::record::cursor::{Cursor, is_blank, is_in_name};
use crate::record::syntax::Number;

/// One part of a record.
pub enum Item<'a> {
    Tag {
        name: &'a str,
        value: String,
    },
    Comment(String),
    Judgement(&'a str),
    /// With its brackets. It may be a variation.
    Bracket(String),
    Move {
        /// By the letter's case, which need not be the mover's.
        written: Awa,
        number: Option<Number>,
    },
    /// A score after the moves.
    Score(&'a str),
    /// A `*`, or a line that divides a text.
    End,
    /// A line of prose at the top.
    Title(&'a str),
    /// The speaker or the time before a line of a chat.
    Label(&'a str),
}

pub enum Problem<'a> {
    /// A word that has no place among moves, so that its line may be prose.
    Stray(&'a str),
    Broken(&'static str),
}

/// Each part, with the number of its line.
pub type Items<'a> = Vec<(usize, Item<'a>)>;

/// A place in the text, with all that the next part depends on. To go back is to use a copy.
#[derive(Clone, Copy)]
pub struct Reader<'a> {
    pub at: Cursor<'a>,
    pub moves: usize,
    /// It waits for its move, which may be on the next line.
    pub number: Option<Number>,
    is_in_run: bool,
    has_variation: bool,
    is_quoted: bool,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            at: Cursor::new(text),
            moves: 0,
            number: None,
            is_in_run: false,
            has_variation: false,
            is_quoted: false,
        }
    }

    /// The parts of a text that has no prose.
    pub fn read_all(text: &'a str) -> Option<Items<'a>> {
        let (mut reader, mut items) = (Self::new(text), Vec::new());
        while !reader.at.rest.is_empty() {
            reader.read_line(&mut items).ok()?;
            reader.at.skip("\n");
        }
        Some(items)
    }

    /// Reads to the end of the line, or of the line on which a comment or a bracket in it closes.
    pub fn read_line(&mut self, items: &mut Items<'a>) -> Result<(), Problem<'a>> {
        self.is_quoted = self.at.take_while(is_margin).contains('>');
        let mut whole = self.at;
        let text = whole.rest_of_line();
        self.is_in_run &= !text.is_empty();
        if is_fence(text) || !items.is_empty() && is_divider(text) {
            items.extend((self.moves > 0).then_some((whole.line, Item::End)));
            self.at = whole;
            return Ok(());
        }
        if text.len() > 1 {
            ["- ", "* ", "• "].iter().any(|bullet| self.at.skip(bullet));
        }
        // A semicolon separates moves, unless what follows it turns out to be prose.
        let mut semicolon = None;
        loop {
            self.at.skip_separators(self.moves > 0);
            if self.at.rest.is_empty() || self.at.rest.starts_with('\n') {
                return Ok(());
            } else if self.at.skip(";") {
                semicolon = (!items.is_empty()).then_some((*self, items.len()));
                continue;
            }
            let start = self.at;
            semicolon.take_if(|(place, _)| place.at.line != start.line);
            let may_vary = semicolon.is_none() && self.moves > 0;
            if !self.read_part(items, may_vary)? {
                self.at = start;
                let stray = Problem::Stray(stray_word(start.rest));
                let Some((mut place, count)) = semicolon else {
                    return Err(stray);
                };
                let remark = place.at.rest_of_line();
                if !is_remark(remark, place.at.rest) {
                    return Err(stray);
                }
                items.truncate(count);
                items.push((start.line, prose_comment(remark)));
                *self = place;
            } else if matches!(items.last(), Some((line, Item::Score(_))) if *line == start.line) {
                // Prose may follow a result too, as in `1-0 South wins`.
                semicolon = semicolon.or(Some((*self, items.len())));
            }
        }
    }

    /// Says whether the text goes on with any part of a record.
    fn read_part(&mut self, items: &mut Items<'a>, may_vary: bool) -> Result<bool, Problem<'a>> {
        let (start, has_begun, has_moves) = (self.at, !items.is_empty(), self.moves > 0);
        let item = if self.at.skip_markup() {
            return Ok(true);
        } else if self.at.skip("[") {
            let Some(tag) = self.tag()? else {
                return Ok(false);
            };
            tag
        } else if start.rest.starts_with('{') {
            let text = self.bracketed("a comment is not closed; end it with }")?;
            Item::Comment(comment::decode(&text))
        } else if may_vary && start.rest.starts_with('(') {
            self.has_variation = true;
            Item::Bracket(self.bracketed("a variation is not closed; end it with )")?)
        } else if has_begun && self.at.score().is_some() {
            Item::Score(self.at.since(start))
        } else if start.rest.starts_with(|c: char| c.is_ascii_digit()) {
            return Ok(self.read_number());
        } else if has_moves && let Some(judgement) = self.at.judgement() {
            Item::Judgement(judgement)
        } else if has_moves && self.at.skip_mark() || self.at.skip("**") {
            return Ok(true);
        } else if self.at.skip("*") {
            items.extend(has_moves.then_some((start.line, Item::End)));
            return Ok(true);
        } else if has_begun && ["//", "#", "%"].iter().any(|mark| self.at.skip(mark)) {
            match self.at.rest_of_line() {
                remark if resembles_moves(remark) => return Ok(false),
                remark => prose_comment(remark),
            }
        } else if self.at.skip(")") {
            // After a variation, a bracket too many means that the variation ended too early.
            return Ok(!self.has_variation);
        } else {
            return Ok(self.read_moves(items));
        };
        items.push((start.line, item));
        Ok(true)
    }

    fn tag(&mut self) -> Result<Option<Item<'a>>, Problem<'a>> {
        let start = self.at;
        self.at.take_while(is_blank);
        let name = self.at.take_while(is_in_name);
        self.at
            .take_while(|c| is_blank(c) || matches!(c, ':' | '='));
        if name.is_empty() || self.at.rest.starts_with(']') {
            return Ok(None);
        }
        let Some(value) = self.at.tag_value() else {
            self.at = start;
            return Err(Problem::Broken(
                "a tag is not closed; write it as in [South \"Name\"]",
            ));
        };
        Ok(Some(Item::Tag { name, value }))
    }

    fn bracketed(&mut self, if_open: &'static str) -> Result<String, Problem<'a>> {
        let text = self.at.bracketed().ok_or(Problem::Broken(if_open))?;
        let unquoted = |line: &'a str| line.trim_start_matches(|c| self.is_quoted && is_margin(c));
        Ok(Vec::from_iter(text.split('\n').map(unquoted)).join("\n"))
    }

    /// A number is for the move after it, so two in a row are a date or a count.
    fn read_number(&mut self) -> bool {
        let round = self.at.digits().parse().unwrap_or(u32::MAX);
        let gap = self
            .at
            .take_while(|c| is_separator(c) || c == ')' || c == '-');
        let is_norths = gap.contains('…') || gap.matches('.').count() > 1;
        let side = if is_norths { Side::North } else { Side::South };
        let is_alone = self.at.rest.starts_with('\n') && !gap.contains(['.', '…', ')']);
        self.number = (!is_alone).then_some(Number { round, side });
        !self
            .at
            .rest
            .trim_start_matches(';')
            .starts_with(|c: char| c.is_ascii_digit())
    }

    fn read_moves(&mut self, items: &mut Items<'a>) -> bool {
        let word = self.at.take_while(char::is_alphabetic);
        // The `x` of a capture, as in `Cx2`.
        let is_capture = word.ends_with('x') && !self.at.digits().is_empty();
        let word = &word[..word.len() - usize::from(is_capture)];
        let mut ahead = self.at;
        // A digit follows a letter in chess's `e4`, but here only in `1.Kc2.Cg`.
        let has_digits = !ahead.digits().is_empty();
        let is_number = ahead.skip(".") && ahead.skip_one(char::is_alphabetic);
        let is_square = has_digits && !is_number;
        if is_square || !(is_moves(word) || may_be_word(word) && self.expects_run()) {
            return is_capture && word.is_empty() && self.moves > 0;
        }
        for written in word.chars().filter_map(Awa::from_letter) {
            let number = self.number.take();
            items.push((self.at.line, Item::Move { written, number }));
        }
        self.moves += word.len();
        let is_joined = self.at.rest.starts_with(['+', '!', '?']) || is_capture;
        self.is_in_run = word.len() > 1 || is_joined && self.is_in_run;
        true
    }

    /// Whether a word such as `Ed` is two moves here: beside a number or a run, or on its own.
    fn expects_run(&self) -> bool {
        let mut ahead = self.at;
        ahead.take_while(is_separator);
        let next = ahead.take_while(char::is_alphabetic);
        let is_alone = self.moves == 0 && self.at.rest.trim_start().is_empty();
        self.number.is_some() || self.is_in_run || is_alone || next.len() > 1 && is_moves(next)
    }
}

pub fn prose_comment(text: &str) -> Item<'static> {
    Item::Comment(text.trim().to_owned())
}

fn stray_word(text: &str) -> &str {
    let end = text.find(|c: char| c.is_whitespace() || ",;{".contains(c));
    &text[..end.unwrap_or(text.len())]
}
