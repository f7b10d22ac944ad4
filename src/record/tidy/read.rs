//! From a text's parts to its syntax, with the checks that only typed text needs.

use super::doubts::doubts;
use super::line::{Item, Items, Reader};
use super::numbers::{check_for_one_game, check_numbers};
use super::scan::{Chat, scan};
use crate::record::build::build;
use crate::record::syntax::{Number, Syntax, Tag, Token, Tokens, Variation};
use crate::record::tags::{Expected, GameTags, SCORE};
use crate::record::{Record, RecordError, standard};

/// Each level of brackets is scanned once more, so those beyond this depth stay text. Brackets in
/// the standard form do not count.
const DEEPEST: usize = 200;

/// Reads a text whose line breaks are all `\n`.
pub fn read(text: &str, expected: Expected) -> Result<Record, RecordError> {
    let read = match scan(text) {
        Ok(items) => record(items, expected),
        // Only a text that is no record as it stands is tried as a chat, so a title stays one.
        Err(error) => (Chat::new(text).scan()).map_or(Err(error), |items| record(items, expected)),
    };
    // A newer version may hold anything, so its name comes before any other complaint.
    read.map_err(|error| newer_version(text).unwrap_or(error))
}

/// Whether a text is made of a record's parts, with a move among them, legal or not.
pub fn has_moves(text: &str) -> bool {
    let mut items = scan(text).into_iter().flatten();
    items.any(|(_, item)| matches!(item, Item::Move { .. }))
}

fn record(items: Items, expected: Expected) -> Result<Record, RecordError> {
    check_for_one_game(&items)?;
    let mut syntax = Syntax {
        tags: tags(&items),
        ..Syntax::default()
    };
    let game_tags = GameTags::among(&syntax.tags)?;
    let start = Number::at(game_tags.game(expected)?.position());
    let out_of_step = check_numbers(&items, start, game_tags.has("Position"))?;
    syntax.main_line = tokens(&items, 0, &mut syntax.variations);
    let mut record = build(syntax, expected)?;

    let empty = "line 1: there are no tags and no moves, so this is a new game";
    let first = (items.is_empty().then(|| empty.to_owned()))
        .or(out_of_step)
        .or(record.warning.take());
    let warnings = first
        .into_iter()
        .chain(doubts(&items, record.game(), &game_tags));
    record.warning = warnings.reduce(|all, next| format!("{all}. Also, {next}"));
    Ok(record)
}

/// The tags, with one for the title and one for a score after the moves.
fn tags(items: &Items) -> Vec<Tag> {
    let (mut title, mut tags) = (Vec::new(), Vec::new());
    let tag = |name: &str, value: &str, line| Tag {
        name: name.to_owned(),
        value: value.to_owned(),
        line,
    };
    for (line, item) in items {
        match item {
            Item::Title(text) => title.push(*text),
            Item::Tag { name, value } => tags.push(tag(name, value, *line)),
            Item::Score(score) => tags.push(tag(SCORE, score, *line)),
            _ => {}
        }
    }
    if !title.is_empty() {
        tags.insert(0, tag("Title", &title.join("\n"), 1));
    }
    tags
}

fn tokens(items: &Items, depth: usize, variations: &mut Vec<Variation>) -> Tokens {
    let mut token = |item: &Item| match *item {
        Item::Move { written, number } => {
            let column = written.column();
            Some(Token::Move { column, number })
        }
        Item::Comment(ref text) => Some(Token::Comment(text.clone())),
        Item::Judgement(text) => Some(Token::Remark(text.to_owned())),
        Item::Bracket(ref text) => {
            Some(variation(text, depth, variations).unwrap_or_else(|| Token::Remark(text.clone())))
        }
        Item::Tag { .. } | Item::Score(_) | Item::End | Item::Title(_) | Item::Label(_) => None,
    };
    let tokens = items.iter().map(|(line, item)| Some((*line, token(item)?)));
    tokens.flatten().collect()
}

/// The variation in a bracket, if that begins with a move and holds only moves and notes.
fn variation(bracket: &str, depth: usize, variations: &mut Vec<Variation>) -> Option<Token> {
    let inside = bracket.strip_prefix('(')?.strip_suffix(')')?;
    let earlier = variations.len();
    let tokens = standard::line(inside, variations).or_else(|| {
        variations.truncate(earlier);
        let items = Reader::read_all(inside).filter(|_| depth < DEEPEST)?;
        let ends_a_game =
            |item: &Item| matches!(item, Item::Tag { .. } | Item::Score(_) | Item::End);
        let is_a_line = !items.iter().any(|(_, item)| ends_a_game(item));
        is_a_line.then(|| tokens(&items, depth + 1, variations))
    })?;
    matches!(tokens.first(), Some((_, Token::Move { .. }))).then_some(())?;
    variations.push(Variation {
        tokens,
        source: bracket.into(),
        span: 0..bracket.len(),
    });
    Some(Token::Variation(variations.len() - 1))
}

fn newer_version(text: &str) -> Option<RecordError> {
    let mut tagged = text.lines().zip(1..).filter(|(text, _)| text.contains('['));
    tagged.find_map(|(text, line)| {
        let mut tags = tags(&scan(text).ok()?);
        tags.iter_mut().for_each(|tag| tag.line = line);
        GameTags::among(&tags).ok()?.check_version().err()
    })
}
