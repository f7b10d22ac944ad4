//! Puts what the study board finds into words.

use super::captions::{letter, side};
use super::explanation_captions::{of_both, of_fault};
use crate::app::modes::study::{Attempt, Retry};
use crate::app::rules::CurrentGame;
use crate::engine::{Analysis, Explanation, Grade, TurningPoint};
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
pub fn of_retry(words: &Words, retry: &Retry, attempt: Attempt) -> Option<String> {
    let (point, judgement) = (retry.point()?, retry.judgement());
    let about = |key, awa: Awa| Some(say!(words, key, awa = letter(awa)));
    let cost = Some(say!(
        words,
        "retry-cost",
        side = side(words, point.played.owner()),
        played = letter(point.played),
        pairs = point.loss.round() as u32
    ));
    let reason = |tell: &dyn Fn(&Explanation) -> String| {
        Some(
            judgement?
                .explanation
                .as_ref()
                .map_or_else(|| words.get("no-reason"), tell),
        )
    };
    let fault = |awa| reason(&|it| of_fault(words, it, &letter(awa)));
    let both = reason(&|it| of_both(words, it));
    let is_told = |capture: &&Move| {
        retry
            .explanation()
            .is_some_and(|it| it.worse.moves.get(1) == Some(capture))
    };
    let punishment = point.punishment.as_ref().filter(|it| !is_told(it));
    let punishment = punishment.map(|it| of_capture(words, "retry-punished", it));
    let gain = judgement.map_or(0, |it| it.gain.round() as u32);
    let sentences = match attempt {
        Attempt::Awaited => vec![
            cost,
            punishment,
            fault(point.played),
            Some(words.get("retry-task")),
        ],
        Attempt::Judging(awa) => vec![about("retry-judging", awa)],
        Attempt::Missed(awa) if awa == point.played => vec![cost, fault(awa)],
        Attempt::Missed(awa) if gain > 0 => {
            vec![
                Some(say!(words, "retry-better", awa = letter(awa), pairs = gain)),
                fault(awa),
            ]
        }
        Attempt::Missed(awa) => vec![about("retry-missed", awa), fault(awa)],
        Attempt::Found(awa) if awa == point.better => vec![about("retry-found", awa), both],
        Attempt::Found(awa) => vec![about("retry-as-good", awa), both],
        Attempt::Revealed => vec![about("retry-answer", point.better), both],
    };
    Some(Vec::from_iter(sentences.into_iter().flatten()).join(" "))
}
