//! One Fluent file: what it says, and what is wrong in it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use fluent_bundle::FluentResource;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use fluent_syntax::parser::{ErrorKind, ParserError};

use crate::files::toml_file::Mistake;

/// Messages that a release had. A curator's translation of that release is no mistake.
const RETIRED_KEYS: &str = include_str!("../../../assets/languages/retired.txt");

/// The entries of a file that could be read. A broken entry does not affect the others.
pub struct LanguageFile {
    pub tag: String,
    pub(super) resource: Arc<FluentResource>,
    /// What to call the file in a warning.
    origin: String,
    errors: Vec<ParserError>,
}

/// What a message or a term is made of.
#[derive(Debug, Default)]
pub struct Contents<'a> {
    pub variables: BTreeSet<&'a str>,
    pub characters: BTreeSet<char>,
    /// The names of the messages and terms that it quotes.
    references: BTreeSet<&'a str>,
}

impl LanguageFile {
    pub fn parse(tag: &str, origin: String, text: &str) -> Self {
        let (resource, errors) = match FluentResource::try_new(with_safe_escapes(text)) {
            Ok(resource) => (resource, Vec::new()),
            Err(partly_read) => partly_read,
        };
        Self {
            tag: tag.to_owned(),
            resource: Arc::new(resource),
            origin,
            errors,
        }
    }

    /// Each message's key and contents, in the file's order.
    pub fn messages(&self) -> impl Iterator<Item = (&str, Contents<'_>)> {
        self.resource.entries().filter_map(|entry| match entry {
            Entry::Message(message) => Some((message.id.name, Contents::of(&message.value))),
            _ => None,
        })
    }

    /// The messages, then the terms.
    pub fn entries(&self) -> impl Iterator<Item = (&str, Contents<'_>)> {
        let terms = self.resource.entries().filter_map(|entry| match entry {
            Entry::Term(term) => Some((term.id.name, Contents::of([&term.value]))),
            _ => None,
        });
        self.messages().chain(terms)
    }

    /// Its mistakes by line, given the game's own messages and the names in its language.
    pub(super) fn mistakes(
        &self,
        english: &BTreeMap<&str, Contents>,
        names: &BTreeSet<&str>,
    ) -> Vec<String> {
        let mut found: Vec<_> = self.errors.iter().map(|it| self.explain(it)).collect();
        let mut seen = BTreeSet::new();
        for (key, contents) in self.messages() {
            if !seen.insert(key) {
                found.push(self.at(key, format!("`{key}` is given twice; remove one")));
            }
            let Some(original) = english.get(key) else {
                let cause = format!("the game has no message `{key}`; compare it with en.ftl");
                let is_retired = RETIRED_KEYS.lines().any(|retired| retired == key);
                found.extend((!is_retired).then(|| self.at(key, cause)));
                continue;
            };
            for name in contents.variables.difference(&original.variables) {
                let cause = format!("`{key}` has no variable `${name}`; compare it with en.ftl");
                found.push(self.at(name, cause));
            }
            for name in contents.references.difference(names) {
                let cause = format!("nothing is called `{name}`; a variable begins with `$`");
                found.push(self.at(name, cause));
            }
        }
        found.sort_by_key(|mistake| mistake.line);
        let in_file = |mistake| format!("{}, {mistake}", self.origin);
        found.iter().map(in_file).collect()
    }

    /// A mistake at a word, which is a slice of this file's text.
    fn at(&self, word: &str, cause: String) -> Mistake {
        let text = self.resource.source();
        let offset = word.as_ptr().addr() - text.as_ptr().addr();
        Mistake::at(text, offset..offset, cause)
    }

    fn explain(&self, error: &ParserError) -> Mistake {
        let text = self.resource.source();
        // The parser notices an unclosed brace only where the next entry begins.
        let through_entry = error.slice.as_ref().and_then(|entry| text.get(..entry.end));
        let entry_end = through_entry.unwrap_or(text).trim_end().len();
        let offset = error.pos.start.min(entry_end);
        let cause = match &error.kind {
            ErrorKind::ExpectedToken('}') => "a `{` is not closed; add its `}`".to_owned(),
            ErrorKind::UnbalancedClosingBrace => "a `}` has no `{`; remove it".to_owned(),
            ErrorKind::ExpectedToken('=') | ErrorKind::ExpectedCharRange { .. } => {
                "write a message as `key = text`, and indent any further lines".to_owned()
            }
            ErrorKind::ExpectedMessageField { entry_id } => {
                format!("`{entry_id}` has no text; give it one, or remove the line")
            }
            other => format!("{other}; compare it with en.ftl"),
        };
        Mistake::at(text, offset..offset, cause)
    }
}

/// The parser panics where a letter outside ASCII cuts a `\u` escape short. With a space before
/// that letter, it reports the mistake.
fn with_safe_escapes(text: &str) -> String {
    let mend = |piece: &str| {
        let digits_wanted = match piece.chars().next()? {
            'u' => 4,
            'U' => 6,
            _ => return None,
        };
        let digits = piece[1..].find(|c: char| !c.is_ascii_hexdigit())?;
        let (escape, rest) = piece.split_at(1 + digits);
        let is_unsafe = digits < digits_wanted && !rest.as_bytes()[0].is_ascii();
        is_unsafe.then(|| format!("{escape} {rest}"))
    };
    let mut pieces = text.split('\\');
    let first = pieces.next().map(str::to_owned);
    let others = pieces.map(|piece| mend(piece).unwrap_or_else(|| piece.to_owned()));
    Vec::from_iter(first.into_iter().chain(others)).join("\\")
}

impl<'a> Contents<'a> {
    fn of(patterns: impl IntoIterator<Item = &'a Pattern<&'a str>>) -> Self {
        let mut contents = Self::default();
        for pattern in patterns {
            contents.add_pattern(pattern);
        }
        contents
    }

    fn add_pattern(&mut self, pattern: &Pattern<&'a str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.characters.extend(value.chars()),
                PatternElement::Placeable { expression } => self.add_expression(expression),
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&'a str>) {
        match expression {
            Expression::Inline(inline) => self.add_inline(inline),
            Expression::Select { selector, variants } => {
                self.add_inline(selector);
                for variant in variants {
                    self.add_pattern(&variant.value);
                }
            }
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<&'a str>) {
        use InlineExpression::*;
        match inline {
            StringLiteral { value } | NumberLiteral { value } => {
                self.characters.extend(value.chars());
            }
            VariableReference { id } => self.variables.extend([id.name]),
            MessageReference { id, .. } | TermReference { id, .. } => {
                self.references.insert(id.name);
            }
            FunctionReference { arguments, .. } => {
                for argument in &arguments.positional {
                    self.add_inline(argument);
                }
            }
            Placeable { expression } => self.add_expression(expression),
        }
    }
}
