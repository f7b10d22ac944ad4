//! Telling moves from prose. Twelve letters spell many words, such as "bad", "face" and "Hi".

use crate::game::Awa;

/// No word of the letters from a to l is this long.
const LONGER_THAN_WORDS: usize = 12;
const VOWELS: [char; 6] = ['a', 'e', 'i', 'A', 'E', 'I'];

/// The column that a letter names. Turns alternate, so its case carries nothing.
fn column_of(letter: char) -> Option<usize> {
    Awa::from_letter(letter).map(Awa::column)
}

/// Whether a word is a move, or moves run together that cannot be a word of any language.
pub fn is_moves(word: &str) -> bool {
    let is_unpronounceable = word.len() >= 4 && !has_vowel(word) || word.len() >= LONGER_THAN_WORDS;
    is_run(word) && !may_be_word(word) || is_unpronounceable && other_letters(word) == 0
}

/// Whether a word is two moves that may as well be a greeting or a name, as `Hi` and `Ed` are.
pub fn may_be_word(word: &str) -> bool {
    word.len() == 2 && word.starts_with(char::is_uppercase) && has_vowel(word) && is_run(word)
}

/// Whether a text has moves anywhere in it: two that take turns, four in a row, or a word that
/// nobody could say.
pub fn holds_moves(text: &str) -> bool {
    let words = all_words(text);
    let is_unpronounceable = |word: &&str| {
        let mut clusters = word.split(VOWELS);
        other_letters(word) == 0 && clusters.any(|consonants| consonants.len() >= 4)
    };
    let are_moves = |row: &[&str]| {
        let letters = row.concat();
        letters.len() >= 4 || letters.len() >= 2 && is_run(&letters)
    };
    words.iter().any(is_unpronounceable) || words.split(|word| !is_moves(word)).any(are_moves)
}

/// The letters in prose that may be moves of this round or a later one. They stand alone, and are
/// neither initials nor the words "a" and "I".
pub fn lone_letters(text: &str, round: u32) -> Vec<Awa> {
    let joins = |c: char| c.is_alphanumeric() || "@'’-".contains(c);
    let letters = text.char_indices().filter_map(|(offset, letter)| {
        let awa = Awa::from_letter(letter)?;
        let (before, after) = (&text[..offset], &text[offset + 1..]);
        if before.ends_with(joins) || after.starts_with(joins) {
            return None;
        }
        let next = after.trim_start_matches([' ', '\n', '.', '(']);
        let is_word = "aAI".contains(letter) && next.starts_with(char::is_alphabetic);
        let is_initial = after.starts_with('.') && next.starts_with(char::is_uppercase);
        let before = before.trim_end_matches([' ', '\n', '>', '.', '…']);
        let number = before.rsplit(|c: char| !c.is_ascii_digit()).next()?;
        let is_earlier = number.parse().is_ok_and(|number: u32| number < round);
        (!is_word && !is_initial && !is_earlier).then_some(awa)
    });
    letters.collect()
}

/// Whether a text has moves, and no other word.
pub fn is_only_moves(text: &str) -> bool {
    let words = all_words(text);
    !words.is_empty() && words.into_iter().all(is_moves)
}

/// Whether a line that is not moves begins as if it were.
pub fn begins_as_moves(line: &str) -> bool {
    let words = words_of(line);
    let moves = words.iter().take_while(|word| is_moves(word)).count();
    moves + usize::from(is_numbered(line)) >= 2 || words.first().is_some_and(|it| is_near_run(it))
}

/// Whether a line is more likely moves with a typing mistake than prose.
pub fn resembles_moves(line: &str) -> bool {
    let words = words_of(line);
    let moves = words.iter().filter(|word| is_moves(word)).count();
    let has_letter = words.iter().any(|word| word.chars().count() == 1);
    2 * moves > words.len()
        || begins_as_moves(line)
        || words.iter().any(|word| is_near_run(word))
        || is_terse(line) && (moves > 0 || has_letter || is_numbered(line))
}

/// Whether a line could be the first moves, so that only what follows shows it to be a title.
pub fn may_be_moves(line: &str) -> bool {
    let ends_in_moves = after_label(line).is_some_and(|moves| words_of(moves).len() >= 2);
    resembles_moves(line) || is_terse(line) || ends_in_moves || is_move_or_title(line)
}

/// Whether a line is a letter and a remark, as `A (short game)` and `K ; the custom` both are, or
/// two letters with a link, as `A-B` and `K-c` are.
pub fn is_move_or_title(line: &str) -> bool {
    let rest = line
        .strip_prefix(|c| column_of(c).is_some())
        .unwrap_or_default()
        .trim_start();
    rest.starts_with(['(', ';']) && !resembles_moves(line)
        || rest.starts_with(['-', '–', '/']) && words_of(line).len() == 2
}

/// Whether the text after a `;` is a comment. It may speak of moves if the next line has a number,
/// which would show any move that was lost in it.
pub fn is_remark(text: &str, below: &str) -> bool {
    let is_word = |word: &&str| word.chars().count() > 1 && !is_moves(word) && !is_near_run(word);
    is_numbered(below) && !text.contains(';') && words_of(text).iter().any(is_word)
        || !text.split(';').chain([text]).any(resembles_moves)
}

/// Whether capitals and small letters take turns, as they do not in a list of one side's moves.
pub fn takes_turns(moves: &str) -> bool {
    is_run(&words_of(moves).concat())
}

/// The moves in a line of a chat or a letter, such as `[12:03] Ann: K` or `We played: 1. K c`.
pub fn after_label(line: &str) -> Option<&str> {
    let (label, rest) = line.split_once(": ").or(line.split_once("> "))?;
    let is_label = !label.contains(['{', '"']) && !resembles_moves(label);
    (is_label && resembles_moves(rest)).then_some(rest)
}

/// The words of a line, up to any comment.
fn words_of(line: &str) -> Vec<&str> {
    all_words(line.split('{').next().unwrap_or(line))
}

pub fn all_words(text: &str) -> Vec<&str> {
    let words = text.split(|c: char| !c.is_alphabetic());
    words.filter(|word| !word.is_empty()).collect()
}

fn is_numbered(line: &str) -> bool {
    let unquoted = line.trim_start_matches(|c: char| c.is_whitespace() || c == '>');
    unquoted.starts_with(|c: char| c.is_ascii_digit())
}

/// Whether it has words, and none of over two letters.
fn is_terse(line: &str) -> bool {
    let words = words_of(line);
    !words.is_empty() && words.iter().all(|word| word.chars().count() <= 2)
}

/// Capitals and small letters in turn, as in `KcCg`.
fn is_run(word: &str) -> bool {
    other_letters(word) == 0 && case_changes(word) + 1 == word.len()
}

/// A run of three moves or more, with at most one wrong letter.
fn is_near_run(word: &str) -> bool {
    let alternates = case_changes(word) >= 2.max(word.len() * 2 / 3);
    other_letters(word) <= 1 && (alternates || word.len() >= LONGER_THAN_WORDS)
}

/// How many of its letters name no awa.
fn other_letters(word: &str) -> usize {
    word.chars().filter(|&c| column_of(c).is_none()).count()
}

fn case_changes(word: &str) -> usize {
    let changes = |two: &&[u8]| two[0].is_ascii_uppercase() != two[1].is_ascii_uppercase();
    word.as_bytes().windows(2).filter(changes).count()
}

fn has_vowel(word: &str) -> bool {
    word.contains(VOWELS)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_of_the_twelve_letters_are_not_moves() {
        for word in [
            "bad",
            "Face",
            "CABBAGE",
            "gg",
            "Hi",
            "Al",
            "checkable",
            "KcX",
            "",
        ] {
            assert!(!is_moves(word), "{word}");
        }
        for word in ["K", "a", "Kc", "cA", "KaB", "KcCg", "kccg", "LGGECCGIDJEA"] {
            assert!(is_moves(word), "{word}");
        }
    }

    #[test]
    fn a_typing_mistake_is_told_from_prose() {
        for line in [
            "K c X g",
            "x",
            "3. Cx",
            "KcCgXa",
            "then KcCg",
            "> 3. D and so on",
        ] {
            assert!(resembles_moves(line), "{line}");
        }
        for line in [
            "a good move",
            "gg",
            "Sent from my iPhone",
            "McDonald v DeLisle",
            "1-0",
        ] {
            assert!(!resembles_moves(line), "{line}");
        }
    }
}
