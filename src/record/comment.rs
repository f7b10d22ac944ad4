//! A comment between its braces.
//!
//! Braces nest, so a comment whose own braces match is written as it is. Any other is marked and
//! percent-encoded: `:}` becomes `{[%encoded] :%7D}`. A backslash cannot serve as an escape,
//! because it is plain text in the records that exist.

use percent_encoding::percent_decode_str;

const MARK: &str = "[%encoded] ";

/// A comment as it is written, with its braces.
pub fn encode(comment: &str) -> String {
    let depth = comment.chars().try_fold(0_usize, |depth, c| match c {
        '{' => Some(depth + 1),
        '}' => depth.checked_sub(1),
        _ => Some(depth),
    });
    if depth == Some(0) && !comment.starts_with(MARK) {
        return format!("{{{comment}}}");
    }
    let encoded = comment.replace('%', "%25");
    let encoded = encoded.replace('{', "%7B").replace('}', "%7D");
    format!("{{{MARK}{encoded}}}")
}

/// The comment that is written so, with its braces. Only what [`encode`] could write is decoded.
pub fn decode(written: &str) -> String {
    let text = written[1..written.len() - 1].trim();
    let encoded = text.strip_prefix(MARK).map(percent_decode_str);
    let decoded = encoded.map(|it| it.decode_utf8_lossy().trim().to_owned());
    (decoded.filter(|it| encode(it) == written)).unwrap_or_else(|| text.to_owned())
}
