//! Puts what the study board finds into words.

use super::captions::{letter, of_hint, side};
use crate::app::modes::study::Attempt;
use crate::app::rules::CurrentGame;
use crate::engine::{Analysis, Grade, TurningPoint};
use crate::files::language::Words;
use crate::game::{Awa, Move};

/// A smaller estimated margin is called level.
const LEVEL_PAIRS: f32 = 0.5;

/// A margin with its sign: whole if it is proven, and else to a tenth of a pair.
pub fn margin(words: &Words, pairs: f32, is_exact: bool) -> String {
    let sign = match (pairs * 10.0).round() {
        0.0 => "",
        ..0.0 => "−",
        _ => "+",
    };
    match is_exact {
        true => format!("{sign}{}", pairs.abs()),
        false => format!("{sign}{}", tenths(words, pairs)),
    }
}

fn tenths(words: &Words, pairs: f32) -> String {
    let tenths = (pairs.abs() * 10.0).round() as u32;
    say!(words, "decimal", whole = tenths / 10, tenth = tenths % 10)
}

pub fn of_standing(words: &Words, analysis: &Analysis) -> String {
    let (mover, margin) = (analysis.best.owner(), analysis.margin);
    let leader = side(
        words,
        if margin > 0.0 {
            mover
        } else {
            mover.opponent()
        },
    );
    match (analysis.exact, margin.abs() < LEVEL_PAIRS) {
        (true, true) => words.get("study-draws"),
        (true, false) => say!(
            words,
            "study-wins",
            side = leader,
            pairs = margin.abs() as u32
        ),
        (false, true) => words.get("stands-level"),
        (false, false) => say!(
            words,
            "study-leads",
            side = leader,
            pairs = tenths(words, margin)
        ),
    }
}

pub fn of_threat(words: &Words, threat: &Move) -> String {
    of_capture(words, "study-threat", threat)
}

fn of_capture(words: &Words, key: &str, capture: &Move) -> String {
    say!(
        words,
        key,
        side = side(words, capture.awa().owner()),
        awa = letter(capture.awa()),
        pairs = capture.captured().len()
    )
}

pub fn grade(words: &Words, grade: Grade) -> String {
    words.get(match grade {
        Grade::Given => "grade-given",
        Grade::Best => "grade-best",
        Grade::Good => "grade-good",
        Grade::Inaccuracy => "grade-inaccuracy",
        Grade::Mistake => "grade-mistake",
        Grade::Blunder => "grade-blunder",
    })
}

/// The move on which a finished game turned.
pub fn of_turn(words: &Words, current: &CurrentGame, point: &TurningPoint) -> String {
    let (mover, position) = (
        point.played.owner(),
        current.game().positions()[point.index],
    );
    let key = if current.own_side() == Some(mover) {
        "result-your-turn"
    } else {
        "result-turn"
    };
    let turn = say!(
        words,
        key,
        round = position.move_number().div_ceil(2),
        side = side(words, mover),
        pairs = point.loss.round() as u32
    );
    match &point.punishment {
        Some(capture) => format!("{turn} {}", of_capture(words, "result-punished", capture)),
        None => turn,
    }
}

/// What went wrong at a turning point, or how the player's attempt at it has fared.
pub fn of_retry(words: &Words, point: &TurningPoint, attempt: Attempt) -> String {
    let reason = || Some(of_hint(words, &point.better));
    let about = |key, awa: Awa| Some(say!(words, key, awa = letter(awa)));
    let cost = || {
        Some(say!(
            words,
            "retry-cost",
            side = side(words, point.played.owner()),
            played = letter(point.played),
            pairs = point.loss.round() as u32
        ))
    };
    let punishment = (point.punishment.as_ref()).map(|it| of_capture(words, "retry-punished", it));
    let sentences = match attempt {
        Attempt::Awaited => [cost(), punishment, Some(words.get("retry-task"))],
        Attempt::Judging(awa) => [about("retry-judging", awa), None, None],
        Attempt::Missed(awa) if awa == point.played => [cost(), punishment, None],
        Attempt::Missed(awa) => [about("retry-missed", awa), None, None],
        Attempt::Found(awa) if awa == point.better.awa => {
            [about("retry-found", awa), reason(), None]
        }
        Attempt::Found(awa) => [
            about("retry-as-good", awa),
            about("retry-answer", point.better.awa),
            None,
        ],
        Attempt::Revealed => [about("retry-answer", point.better.awa), reason(), None],
    };
    Vec::from_iter(sentences.into_iter().flatten()).join(" ")
}
