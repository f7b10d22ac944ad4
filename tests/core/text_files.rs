//! Text in other encodings than UTF-8.

use encoding_rs::{WINDOWS_1251, WINDOWS_1252};
use lamlameta::internals::files::read_stream;
use lamlameta::record::Record;

use crate::support::assert_says;

#[test]
fn a_code_page_is_recognised() {
    for (encoding, text) in [
        (WINDOWS_1252, "[South \"Jürgen\"]\nK c {„Grüße“ aus Köln}"),
        (WINDOWS_1252, "K {naïve}"),
        (WINDOWS_1252, "venue = \"Musée des jeux\""),
        (
            WINDOWS_1251,
            "K c {Очень хороший ход, и теперь у севера нет ответа}",
        ),
    ] {
        assert_eq!(read_stream(&*encoding.encode(text).0).unwrap(), text);
    }
}

#[test]
fn utf_16_with_no_mark_is_refused() {
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<u8> = "1. K c\n".encode_utf16().flat_map(order).collect();
        assert_says(Record::from_bytes(&bytes).unwrap_err(), &["not text"]);
    }
}
