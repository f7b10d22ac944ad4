//! Encodings, and bytes that belong to none.

use lamlameta::internals::files::read_stream;
use lamlameta::record::Record;

use crate::counts::after_a_game;
use crate::support::assert_says;

#[test]
fn a_stray_byte_spoils_nothing_else() {
    let with_stray = |text: &str| [text.as_bytes(), b"\xff}\n"].concat();
    let read = Record::from_bytes(&with_stray("[South \"Zoë\"] K {très ")).unwrap();
    assert_eq!(
        (read.tag("South"), read.comment(1)),
        (Some("Zoë"), Some("très \u{fffd}"))
    );

    let counts = "date,venue,visits,lessons,games\n2027-03-03,Musée Zoë,1,2,3\n";
    assert!(after_a_game(with_stray(counts), "Hall", "2027-03-04").starts_with(counts));

    let undecided = Record::from_bytes(&with_stray("K {très ")).unwrap_err();
    assert_says(undecided, &["only partly UTF-8"]);
}

#[test]
fn short_western_texts_stay_western() {
    let words = "Zoë naïve Ïle Søren Åsa Þór Guðrún Œuvre São Niño „Grüße“ «café» £5 €5 ½-½ 2… ¿qué? \
                 Škoda Žofia ÿ è à é È città perché così può più Çà ÄÖÜ ° § – Ærø Äänekoski crème “a” ’ µ ñ õ ý";
    let alone = words.split(' ').chain([words]).map(String::from);
    let texts = alone.flat_map(|word| {
        [
            format!("[South \"{word}\"]\nK c"),
            format!("K {{{word}}}"),
            word,
        ]
    });
    let is_misread = |text: &String| {
        let (bytes, ..) = encoding_rs::WINDOWS_1252.encode(text);
        read_stream(&*bytes).ok().as_ref() != Some(text)
    };
    assert_eq!(Vec::from_iter(texts.filter(is_misread)), [""; 0]);
}

#[test]
fn another_code_page_is_recognised() {
    let text = "K c {Очень хороший ход, и теперь у севера нет ответа}";
    let (bytes, ..) = encoding_rs::WINDOWS_1251.encode(text);
    assert_eq!(read_stream(&*bytes).unwrap(), text);
}
