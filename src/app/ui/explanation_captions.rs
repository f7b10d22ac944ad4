//! Puts into words why one move is better than another.

use std::cmp::Ordering;

use super::captions::{letter, list, side};
use crate::engine::{Difference, Explanation, Hint, Line, LineEnd, Reason, threats};
use crate::files::language::Words;
use crate::game::Rules;

/// Both lines, with their moves named by letter.
pub fn of_both(words: &Words, it: &Explanation) -> String {
    let [better, worse] = [&it.better, &it.worse].map(|line| letter(line.awa()));
    format!(
        "{} {}",
        of_better(words, it, &better),
        of_worse(words, it, &worse)
    )
}

/// `name` is what to call the move, as a sentence's subject.
pub fn of_better(words: &Words, it: &Explanation, name: &str) -> String {
    of_line(words, &it.better, it.difference, name, "line-safe")
}

pub fn of_worse(words: &Words, it: &Explanation, name: &str) -> String {
    of_line(words, &it.worse, it.difference, name, "line-idle")
}

/// What is wrong with a move, without naming the better one.
pub fn of_fault(words: &Words, it: &Explanation, name: &str) -> String {
    let (worse, other) = (of_worse(words, it, name), words.get("another-move"));
    match it.difference == Difference::Captures && it.better.won() == 0 {
        true => worse,
        false => format!("{worse} {}", of_better(words, it, &other)),
    }
}

fn of_line(
    words: &Words,
    line: &Line,
    difference: Difference,
    name: &str,
    if_nothing: &str,
) -> String {
    let captures = of_captures(words, line, name);
    let subject = captures
        .as_ref()
        .map_or(name.to_owned(), |_| words.get("same-move"));
    let end = of_end(words, line, &subject).filter(|_| difference == Difference::Race);
    match (captures, end) {
        (Some(captures), Some(end)) => format!("{captures} {end}"),
        (captures, end) => captures
            .or(end)
            .unwrap_or_else(|| say!(words, if_nothing, awa = name)),
    }
}

fn of_captures(words: &Words, line: &Line, name: &str) -> Option<String> {
    let (won, lost, first) = (line.won(), line.lost(), &line.moves[0]);
    let threatens =
        || first.captured().is_empty() && !threats(first.after(), Rules::Standard).is_empty();
    let key = match (won, lost, line.moves.len()) {
        (0, 0, _) => return None,
        (_, 0, 1) => "hint-captures",
        (_, 0, 3) if threatens() => "line-threat",
        (_, 0, _) => "line-wins",
        (0, _, 2) => "line-gives",
        (0, _, _) => "line-loses",
        _ => "line-trades",
    };
    Some(say!(
        words,
        key,
        awa = name,
        side = side(words, line.awa().owner().opponent()),
        pairs = if won > 0 { won } else { lost },
        lost = lost,
        moves = line.moves.len(),
    ))
}

fn of_end(words: &Words, line: &Line, name: &str) -> Option<String> {
    let (key, own, opposing) = match line.end {
        LineEnd::GoesOn => return None,
        LineEnd::Race {
            own,
            opposing,
            leader,
        } => match leader.map(|it| it == line.awa().owner()) {
            Some(true) => ("line-race-won", own, opposing),
            Some(false) => ("line-race-lost", own, opposing),
            None => ("line-race-open", own, opposing),
        },
        LineEnd::Over { own, opposing } => match own.cmp(&opposing) {
            Ordering::Greater => ("line-game-won", own.into(), opposing.into()),
            Ordering::Less => ("line-game-lost", own.into(), opposing.into()),
            Ordering::Equal => ("line-game-drawn", own.into(), opposing.into()),
        },
    };
    Some(say!(words, key, awa = name, own = own, opposing = opposing))
}

pub fn of_hint(words: &Words, hint: &Hint) -> String {
    let awa = letter(hint.awa);
    match (hint.reason, &hint.explanation) {
        (Reason::OnlyMove, _) => say!(words, "hint-only-move", awa = awa),
        (Reason::CustomaryOpening, _) => say!(words, "hint-opening", awa = awa),
        (Reason::Rescues { endangered }, _) => say!(
            words,
            "hint-rescues",
            awa = awa,
            pairs = endangered.len(),
            places = list(words, endangered)
        ),
        (_, Some(explanation)) => of_both(words, explanation),
        (Reason::Captures { pairs }, None) => {
            say!(words, "hint-captures", awa = awa, pairs = pairs)
        }
        (Reason::AsGoodAsAny, None) => say!(words, "hint-as-good", awa = awa),
        (Reason::Best, None) => say!(words, "hint-unexplained", awa = awa),
    }
}
