//! Puts what happens on the board into words.

use crate::app::animation::{MoveTiming, Shown, Sowing};
use crate::app::events::SpeechError;
use crate::app::rules::CurrentGame;
use crate::engine::{Level, Skill, Strength};
use crate::files::language::Words;
use crate::game::{Awa, AwaSet, Ending, Format, Game, Move, Outcome, Refusal, Score, Side};
use crate::record::Record;
use crate::session::{Player, Seats};

pub fn side(words: &Words, side: Side) -> String {
    words.get(side.key())
}

pub fn level(words: &Words, level: Level) -> String {
    words.get(&format!("level-{}", level.number()))
}

pub fn level_player(words: &Words, known: Level) -> String {
    say!(
        words,
        "player-level",
        name = level(words, known),
        number = known.number()
    )
}

pub fn skill(words: &Words, skill: Skill) -> String {
    say!(
        words,
        "decimal",
        whole = skill.tenths() / 10,
        tenth = skill.tenths() % 10
    )
}

pub fn partner(words: &Words, its_skill: Skill) -> String {
    say!(words, "player-sparring", level = skill(words, its_skill))
}

/// In capitals in both rows, as on the board and the keyboard. A small `l` reads as a one.
pub fn letter(awa: Awa) -> String {
    awa.letter().to_ascii_uppercase().to_string()
}

/// What a record calls a side's player, if it gives them a name.
pub fn recorded_name(words: &Words, record: &Record, side: Side) -> Option<String> {
    let name = Seats::name_in(record, side).filter(|name| *name != Seats::UNNAMED)?;
    Some(match Player::named(name) {
        Player::Computer(Strength::Level(known)) => level_player(words, known),
        Player::Computer(Strength::Sparring(skill)) => partner(words, skill),
        _ => name.split_whitespace().collect::<Vec<_>>().join(" "),
    })
}

/// A person's name, or else the side's. A level's name is too long for a sentence.
pub fn person_or_side(words: &Words, record: &Record, row: Side) -> String {
    let is_a_person = Seats::of(record, Seats::default())[row] == Player::Human;
    let name = recorded_name(words, record, row).filter(|_| is_a_person);
    name.unwrap_or_else(|| side(words, row))
}

/// Who plays a side, where there is more to say than the side's name.
pub fn player(words: &Words, current: &CurrentGame, side: Side) -> Option<String> {
    recorded_name(words, current.record(), side).or_else(|| match current.seats()[side] {
        Player::Computer(_) => Some(words.get("player-computer")),
        _ => (current.own_side() == Some(side)).then(|| words.get("player-you")),
    })
}

/// A whole move in one sentence. The marks on the board say where.
pub fn of_move(words: &Words, played: &Move) -> String {
    describe(
        words,
        if is_step(played) {
            "board-step"
        } else {
            "board-move"
        },
        played,
        letter,
    )
}

/// The same, for someone who cannot see the marks.
pub fn of_move_naming(words: &Words, played: &Move, name: impl Fn(Awa) -> String) -> String {
    describe(
        words,
        if is_step(played) {
            "caption-step"
        } else {
            "caption-move"
        },
        played,
        name,
    )
}

fn is_step(played: &Move) -> bool {
    played.drops() == 1 && played.skipped().is_empty() && played.captured().is_empty()
}

/// What a move would do.
pub fn of_preview(words: &Words, played: &Move) -> String {
    describe(words, "board-preview", played, letter)
}

pub fn of_preview_naming(words: &Words, played: &Move, name: impl Fn(Awa) -> String) -> String {
    describe(words, "caption-preview", played, name)
}

fn describe(words: &Words, key: &str, played: &Move, name: impl Fn(Awa) -> String) -> String {
    say!(
        words,
        key,
        side = side(words, played.awa().owner()),
        from = name(played.awa()),
        to = name(played.end()),
        laps = played.laps(),
        skips = played.skipped().len(),
        captures = played.captured().len(),
    )
}

/// What is happening on the board, or what last did. It never runs ahead of the seeds.
pub fn of_board(words: &Words, shown: &Shown) -> Option<String> {
    let Some(sowing) = shown.sowing() else {
        return shown.last_move().map(|last| of_move(words, last));
    };
    let played = &sowing.played;
    if MoveTiming::is_small(played) || has_shown_its_end(sowing) {
        return Some(of_move(words, played));
    }
    let side = side(words, played.awa().owner());
    let lap = sowing.lap();
    Some(if lap > 1 {
        say!(words, "caption-relay", side = side, lap = lap)
    } else {
        let seeds = played.before().board()[played.awa()];
        say!(words, "board-lift", side = side, seeds = seeds)
    })
}

/// Whether a relay is past its first lap, and its end is still to be seen.
pub fn is_mid_relay(shown: &Shown) -> bool {
    shown
        .sowing()
        .is_some_and(|it| it.lap() > 1 && !has_shown_its_end(it))
}

/// With a capture, that is once the facing pair is taken.
fn has_shown_its_end(sowing: &Sowing) -> bool {
    let later_captures = sowing.played.captured().len().saturating_sub(1);
    sowing.steps_shown >= sowing.played.steps().len() - later_captures
}

/// The exhibit points out a capture that is there for the taking.
pub fn of_capture_at_hand(words: &Words, capture: &Move) -> String {
    let (awa, pairs) = (letter(capture.awa()), capture.captured().len());
    say!(words, "coach", awa = awa, pairs = pairs)
}

/// A warning, once a short game is down to five moves each.
pub fn of_moves_left(words: &Words, game: &Game) -> Option<String> {
    let left = Format::SHORT_MOVES.saturating_sub(game.position().move_number() - 1);
    let is_running_out = game.format() == Format::Short && left <= 10;
    is_running_out.then(|| say!(words, "moves-left", moves = left.div_ceil(2)))
}

/// As much of a record's comment as an onlooker will take in.
pub fn of_comment(comment: &str) -> String {
    const LONGEST: usize = 600;
    comment.chars().take(LONGEST).collect()
}

pub fn of_score(words: &Words, score: Score) -> String {
    let [south, north] = Side::BOTH.map(|side| score[side]);
    say!(words, "said-score", south = south, north = north)
}

pub fn of_speech_error(words: &Words, error: &SpeechError) -> String {
    match error {
        SpeechError::NotInstalled => words.get("no-voice"),
        SpeechError::NoBrowserVoice => words.get("no-voice-in-browser"),
        SpeechError::NoVoiceForLanguage => words.get("no-voice-for-language"),
        SpeechError::Failed(cause) => say!(words, "voice-failed", cause = cause.clone()),
    }
}

pub fn of_refusal(words: &Words, reason: Refusal) -> String {
    words.get(match reason {
        Refusal::GameOver => "refused-game-over",
        Refusal::OpposingRow => "refused-opposing-row",
        Refusal::Empty => "refused-empty",
        Refusal::Endless => "refused-endless",
        Refusal::StrictOpening => "refused-strict-opening",
        Refusal::StrictPair => "refused-strict-pair",
    })
}

/// Moves in a row, as in `K c C`.
pub fn letters(line: &[Awa]) -> String {
    Vec::from_iter(line.iter().map(Awa::to_string)).join(" ")
}

/// Who won. A lone player is spoken to.
pub fn of_outcome(words: &Words, outcome: Outcome, lone_human: Option<Side>) -> String {
    match outcome.winner {
        None => words.get("result-draw"),
        Some(winner) if lone_human == Some(winner) => words.get("result-you-win"),
        Some(winner) => say!(words, "result-wins", side = side(words, winner)),
    }
}

/// Who won, and by how much. A concession has no score to speak of.
pub fn of_result(words: &Words, current: &CurrentGame, outcome: Outcome) -> String {
    let (own, score) = (current.own_side(), outcome.score());
    let winner = outcome.winner.unwrap_or(Side::South);
    let name =
        recorded_name(words, current.record(), winner).unwrap_or_else(|| side(words, winner));
    let key = match outcome.winner {
        _ if outcome.ending == Ending::Conceded && own == Some(winner) => "result-you-win",
        _ if outcome.ending == Ending::Conceded => {
            let name = person_or_side(words, current.record(), winner);
            return say!(words, "result-wins", side = name);
        }
        None => "result-drawn-at",
        Some(_) if own == Some(winner) => "result-won-by",
        Some(_) if own.is_some() => "result-lost-by",
        Some(_) => "result-wins-by",
    };
    say!(
        words,
        key,
        name = name,
        most = score[winner],
        fewest = score[winner.opponent()]
    )
}

pub fn list(words: &Words, awa: AwaSet) -> String {
    let mut letters: Vec<String> = awa.iter().map(letter).collect();
    let last = letters.pop().unwrap_or_default();
    if letters.is_empty() {
        return last;
    }
    say!(words, "list-and", first = letters.join(", "), last = last)
}
