//! The one check on all that is passed over: titles, unknown tags, comments, brackets, closing
//! words and the labels of a chat. Where such text looks like moves, or like a choice that a tag
//! should make, a warning quotes it.

use super::line::{Item, Items, Reader};
use super::words::{all_words, holds_moves, is_moves, is_only_moves, lone_letters};
use crate::game::{Awa, Ending, Game, Position};
use crate::record::error::quoted;
use crate::record::syntax::Number;
use crate::record::tags::{GameTags, is_game_tag};

/// Each tag, the value that it needs a tag to have, and the words for that in the game's languages.
const CHOICES: [(&str, &str, &str); 3] = [
    ("Rules", "strict", "strict streng strenge strengen ጥብቅ"),
    ("Format", "short", "short kurz kurzpartie አጭር"),
    ("Ending", "conceded", "conceded"),
];
/// Beside one of these, such a word names a choice even in a comment on a move.
const SUBJECTS: &str = "rule rules format game regeln partie";

/// Text that gave the game nothing.
struct Skipped {
    line: usize,
    text: String,
    /// How many moves were read before it.
    played: usize,
    /// A comment or a bracket after a move, and not a title, a tag or a label.
    is_note: bool,
    /// For a bracket that begins with a move: that move, as it is written.
    first_move: Option<(Awa, Option<Number>)>,
}

/// A warning for the first skipped text that looks like moves, and for the first for each choice.
pub fn doubts(items: &Items, game: &Game, tags: &GameTags) -> Vec<String> {
    let (skipped, moves) = divide(items);
    let warning = |line, text: &str, advice: &str| {
        format!(
            "line {line}: {} is passed over, {advice}",
            quoted(text.trim())
        )
    };
    let mut warnings = Vec::new();
    if let Some(it) = lost_moves(&skipped, &moves, game) {
        let advice = "but looks like moves; if they were played, write them as plain moves";
        warnings.push(warning(it.line, from_first_move(&it.text), advice));
    }

    let lines = skipped.iter().flat_map(|it| {
        let is_inside = it.is_note && it.played < moves.len();
        (it.text.lines().zip(it.line..)).map(move |(text, line)| (line, text, is_inside))
    });
    let ending = game.outcome().map(|outcome| outcome.ending);
    let in_force = [
        game.rules().key(),
        game.format().key(),
        ending.map_or("", Ending::key),
    ];
    for ((tag, value, words), in_force) in CHOICES.into_iter().zip(in_force) {
        let chooses = |&(_, text, is_inside): &(usize, &str, bool)| {
            let is_about_it = !is_inside || mentions(text, SUBJECTS) || all_words(text).len() == 1;
            let is_implied = !tags.has(tag) && in_force != value && mentions(text, words);
            is_implied && is_about_it || is_set(text, tag) && !mentions(text, in_force)
        };
        if let Some((line, text, _)) = lines.clone().find(chooses) {
            let advice =
                format!("but looks like a choice; make it a tag, as in [{tag} \"{value}\"]");
            warnings.push(warning(line, text, &advice));
        }
    }
    let mut above_the_moves = skipped.iter().filter(|it| it.played == 0);
    if !tags.has("Position")
        && let Some(it) = above_the_moves.find(|it| holds_position(&it.text))
    {
        let advice = "but looks like a position; to start there, put it in a Position tag";
        warnings.push(warning(it.line, &it.text, advice));
    }
    warnings
}

/// What was skipped, and the moves as they are written.
fn divide(items: &Items) -> (Vec<Skipped>, Vec<(Awa, Option<Number>)>) {
    let has_moves = items.iter().any(|(_, it)| matches!(it, Item::Move { .. }));
    let is_a_player = |name| has_moves && is_among(name, "South North");
    let (mut skipped, mut moves) = (Vec::new(), Vec::new());
    for (line, item) in items {
        let (text, is_note) = match item {
            Item::Move { written, number } => {
                moves.push((*written, *number));
                continue;
            }
            Item::Tag { name, .. } if is_game_tag(name) || is_a_player(name) => continue,
            Item::Judgement(_) | Item::Score(_) | Item::End => continue,
            Item::Tag { name, value } => (format!("{name} {value}"), false),
            Item::Title(text) | Item::Label(text) => ((*text).to_owned(), false),
            Item::Comment(text) | Item::Bracket(text) => (text.clone(), !moves.is_empty()),
        };
        let inside = matches!(item, Item::Bracket(_)).then(|| &text[1..text.len() - 1]);
        let first_move = match inside.and_then(Reader::read_all).as_deref() {
            Some(&[(_, Item::Move { written, number }), ..]) => Some((written, number)),
            _ => None,
        };
        skipped.push(Skipped {
            line: *line,
            text,
            played: moves.len(),
            is_note,
            first_move,
        });
    }
    (skipped, moves)
}

/// The first text that looks like moves, at a place where the game may be missing some.
fn lost_moves<'a>(
    skipped: &'a [Skipped],
    moves: &[(Awa, Option<Number>)],
    game: &Game,
) -> Option<&'a Skipped> {
    let start = Number::at(&game.positions()[0]);
    let ending = game.outcome().map(|outcome| outcome.ending);
    // Nothing is missing before a move that has its right number, or before the game's own end.
    let is_numbered = |played: &usize| moves[*played].1 == Some(start.after(*played));
    let first_unsure = (0..moves.len()).rfind(is_numbered).map_or(0, |it| it + 1);
    if !moves.is_empty() && ending.is_some_and(|it| it != Ending::Conceded) {
        return None;
    }
    let has_both_cases = moves
        .windows(2)
        .any(|two| two[0].0.owner() != two[1].0.owner());
    let mut unsure = skipped.iter().filter(|it| it.played >= first_unsure);
    unsure.find(|it| {
        let due = start.after(it.played);
        let next_is_in_turn = (moves.get(it.played)).map(|(next, _)| next.owner() == due.side);
        match it.first_move {
            // A variation begins with the move before it, or speaks of an earlier one.
            Some((_, Some(number))) => {
                let is_earlier = number.round < due.round || number.after(1) == due;
                !is_earlier && next_is_in_turn != Some(true)
            }
            Some((written, None)) => written.owner() == due.side,
            None => {
                let letters = lone_letters(&it.text, due.round);
                let takes_turns = (letters.windows(2)).any(|two| two[0].owner() != two[1].owner());
                let has_the_next = letters.iter().any(|awa| awa.owner() == due.side);
                // One letter is little to go by, so in a title it counts only where the cases of
                // the moves show that one is missing.
                let may_be_one = it.is_note || moves.is_empty();
                let is_missing = match next_is_in_turn {
                    Some(is_in_turn) => !is_in_turn && (may_be_one || has_both_cases),
                    None => may_be_one,
                };
                holds_moves(&it.text)
                    || takes_turns
                    || has_the_next && is_missing
                    || may_be_one && is_only_moves(&it.text)
            }
        }
    })
}

/// A long text from where its moves begin, so that its quotation shows them.
fn from_first_move(text: &str) -> &str {
    const LEAD: usize = 10;
    let starts = text.match_indices(|c: char| !c.is_alphabetic());
    let mut starts = starts.map(|(offset, sign)| offset + sign.len());
    let begins_moves = |&start: &usize| {
        let near = &text[start..text.floor_char_boundary(start + LEAD)];
        all_words(near).first().is_some_and(|it| is_moves(it)) && holds_moves(near)
    };
    let start = starts.find(begins_moves).filter(|&start| start > LEAD);
    &text[start.unwrap_or(0)..]
}

/// Whether a line sets this tag in the manner of `Rules: strict`.
fn is_set(line: &str, tag: &str) -> bool {
    let name = line.split_once([':', '=']).map(|(name, _)| all_words(name));
    matches!(name.as_deref(), Some([name]) if name.eq_ignore_ascii_case(tag))
}

/// Whether a text has a row's counts before a slash, as a position has, and is not the usual start.
fn holds_position(text: &str) -> bool {
    let is_row = |before: &str| {
        let counts = before.trim_end().rsplit(|c: char| !c.is_alphanumeric());
        counts.take_while(|it| it.parse::<u8>().is_ok()).count() >= Awa::PER_ROW
    };
    text.split('/').rev().skip(1).any(is_row) && !text.contains(&Position::START.to_string())
}

fn mentions(text: &str, words: &str) -> bool {
    all_words(text).into_iter().any(|it| is_among(it, words))
}

fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|it| it.eq_ignore_ascii_case(word))
}
