//! A game in a link: `#game=`, and its record, percent-encoded.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::{Expected, Record, RecordError};

const KEY: &str = "#game=";
/// A game of 200 moves takes 400.
const LONGEST: usize = 64 * 1024;
/// The first tag holds a checksum of the rest, because a link that is cut short is a game too.
const CHECK: &str = "[Check \"";
/// A chat takes a dot or a bracket at a link's end for the sentence's, so those are encoded too.
const ENCODED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-');

/// Whether this text is meant as a link, and not as a record that speaks of one.
pub fn is_link(text: &str) -> bool {
    let before = text.split_once(KEY).map(|(before, _)| before.trim());
    before.is_some_and(|before| !before.contains(['[', '{', '\n', ';']))
}

/// What follows the page's address.
pub fn fragment(record: &Record) -> Result<String, RecordError> {
    let text = in_brief(record);
    let text = format!("{CHECK}{}\"]{text}", checksum(&text));
    let value = encoded(&text);
    check_length(&value)?;
    Ok(format!("{KEY}{value}"))
}

/// The game in a link, or in its fragment alone.
pub fn read(link: &str, expected: Expected) -> Result<Record, RecordError> {
    let refusal = |cause| RecordError::at(None, cause);
    let (_, value) = link.split_once(KEY).ok_or(refusal("it has no #game="))?;
    let value = value.split('&').next().unwrap_or_default();
    check_length(value)?;
    // An e-mail puts a link in angle brackets, and a form writes a space as a plus.
    let value = value.trim().trim_end_matches('>').replace('+', " ");
    let damaged = || refusal("it is cut short or has been changed; ask for it again");
    let text = percent_decode_str(&value).decode_utf8();
    let text = text.map_err(|_| damaged())?;
    let text = match text.strip_prefix(CHECK).map(|rest| rest.split_once("\"]")) {
        Some(Some((sum, rest))) if sum == checksum(rest) => rest,
        None if !encoded(CHECK).starts_with(&value) => &text,
        _ => return Err(damaged()),
    };
    Record::parse_as(&text.replace("\r\n", "\n"), expected)
}

/// With no notes, the moves run together. Tags that say only what goes without saying are left out.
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

fn checksum(text: &str) -> String {
    format!("{:08x}", crc32fast::hash(text.as_bytes()))
}

fn check_length(value: &str) -> Result<(), RecordError> {
    let cause = "it is too long for a link, at over 64 KiB; send the game as a .lam file";
    (value.len() <= LONGEST)
        .then_some(())
        .ok_or(RecordError::at(None, cause))
}
