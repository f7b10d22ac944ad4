//! A game in a link: `#game=`, and its record, percent-encoded.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::error::quoted;
use super::{Expected, Record, RecordError, tidy};

pub const KEY: &str = "#game=";
/// A game of 200 moves takes 400.
const LONGEST: usize = 64 * 1024;
/// The first tag holds a checksum of the rest, because a link that is cut short is a game too.
const CHECK: &str = "[Check \"";
/// A chat takes a dot or a bracket at a link's end for the sentence's, so those are encoded too.
const ENCODED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-');

/// Whether this text is a link or a message with one, and not a record that mentions one.
pub fn is_link(text: &str) -> bool {
    is_link_with(KEY, text)
}

/// The same, for a link whose fragment begins with another key.
pub fn is_link_with(key: &str, text: &str) -> bool {
    let Some(start) = text.find(key) else {
        return false;
    };
    let before = &text[..start];
    let is_in_comment = before.matches('{').count() > before.matches('}').count();
    let open_bracket = before
        .rsplit_once('[')
        .filter(|(_, it)| !it.contains([']', '\n']));
    let is_in_tag = open_bracket.is_some_and(|(_, it)| it.contains(" \""));
    !is_in_comment && !is_in_tag && !tidy::has_moves(&text[..start + key.len()])
}

/// What follows the page's address. It fails for a record that [`read`] would refuse.
pub fn fragment(record: &Record) -> Result<String, RecordError> {
    let text = in_brief(record);
    let value = encoded(&format!("{CHECK}{}\"]{text}", checksum(&text)));
    read_value(&value, Expected::default())?;
    Ok(format!("{KEY}{value}"))
}

/// The game in a link, in its fragment alone, or in a message that holds it. A reply may quote
/// earlier links to the same game, and then the longest is meant.
pub fn read(message: &str, expected: Expected) -> Result<Record, RecordError> {
    let refusal = |cause| RecordError::at(None, cause);
    let links = message.split(KEY).skip(1);
    let mut records = Result::<Vec<_>, _>::from_iter(links.map(|it| read_value(it, expected)))?;
    let length = |record: &Record| {
        (
            record.game().moves().len(),
            record.game().outcome().is_some(),
        )
    };
    records.sort_by_key(|record| std::cmp::Reverse(length(record)));
    let mut records = records.into_iter();
    let longest = records.next().ok_or(refusal("it has no #game="))?;
    let leads_to_it =
        |other: Record| (longest.game().positions()).starts_with(other.game().positions());
    match records.all(leads_to_it) {
        true => Ok(longest),
        false => Err(refusal("it has links to two games; paste one at a time")),
    }
}

/// Reads the link's value at the start of `rest`, which is all that follows the key.
fn read_value(rest: &str, expected: Expected) -> Result<Record, RecordError> {
    let refusal = |cause| RecordError::at(None, cause);
    let rest = rest.split('&').next().unwrap_or_default();
    let value = up_to_the_sentence(rest);
    if value.len() > LONGEST {
        let cause = "it is too long for a link, at over 64 KiB; send the game as a .lam file";
        return Err(refusal(cause));
    }
    // A checksum shows where its link ends, even if a browser has decoded the spaces in it.
    let is_encoded = |c: char| c.is_ascii_alphanumeric() || "%-".contains(c);
    let encoded_part = rest.split(|c| !is_encoded(c)).next().unwrap_or_default();
    let candidates = [value, encoded_part, rest.trim().trim_end_matches('>')];
    if let Some(text) = candidates.into_iter().find_map(|it| checked(&decoded(it)?)) {
        // We wrote it, so what looks like moves or rules in its notes is only notes.
        let record = Record::parse_as(&text, expected)?;
        return Ok(Record {
            warning: None,
            ..record
        });
    }

    let has_checksum = |text: &String| text.starts_with("[Check") || CHECK.starts_with(text);
    let text = decoded(value).filter(|it| !has_checksum(it) && !encoded(CHECK).starts_with(value));
    let text = text.ok_or(refusal(
        "it is cut short or has been changed; ask for it again",
    ))?;
    let mut record = Record::parse_as(&text, expected)?;
    let after = rest[value.len()..].lines().next().unwrap_or_default();
    if after.starts_with(' ') && (tidy::is_only_moves(after) || tidy::holds_moves(after)) {
        let after = quoted(after.trim());
        let warning = format!("{after} is passed over, as it stands after the link");
        record.warning.get_or_insert(warning);
    }
    Ok(record)
}

/// A link without what a message puts after it: a space, markup, or the sentence's punctuation.
fn up_to_the_sentence(text: &str) -> &str {
    let mut depth = 0;
    let is_end = |c: char| {
        depth += i32::from("([{".contains(c)) - i32::from(")]}".contains(c));
        depth < 0 || c.is_whitespace() || "<>".contains(c)
    };
    let link = text.split(is_end).next().unwrap_or_default();
    link.trim_end_matches(|c: char| !c.is_alphanumeric() && !")]}".contains(c))
}

/// The text after the checksum, if there is one and it is right.
fn checked(text: &str) -> Option<String> {
    let (sum, rest) = text.strip_prefix(CHECK)?.split_once("\"]")?;
    (sum == checksum(rest)).then(|| rest.to_owned())
}

/// With no notes, the moves run together. Tags that have their default value are left out.
fn in_brief(record: &Record) -> String {
    const USUAL: [&str; 3] = [
        "[Version \"1\"]",
        "[Rules \"standard\"]",
        "[Format \"full\"]",
    ];
    let text = record.to_string();
    let (tags, rounds) = text.split_once("\n\n").unwrap_or((&text, ""));
    let tags: String = tags.lines().filter(|tag| !USUAL.contains(tag)).collect();
    let moves = record.game().moves().iter().map(|awa| awa.letter());
    match (record.has_notes(), moves.len()) {
        (false, 3..) => tags + &String::from_iter(moves),
        _ if tags.is_empty() && rounds.is_empty() => USUAL[0].to_owned(),
        _ => tags + rounds.trim_end(),
    }
}

fn encoded(text: &str) -> String {
    utf8_percent_encode(text, ENCODED).to_string()
}

/// A form writes a space as a plus.
fn decoded(value: &str) -> Option<String> {
    let value = value.replace('+', " ");
    Some(percent_decode_str(&value).decode_utf8().ok()?.into_owned())
}

fn checksum(text: &str) -> String {
    format!("{:08x}", crc32fast::hash(text.as_bytes()))
}
