//! Puts an event into words.

use crate::files::language::Words;
use crate::live::event::{EventPhase, EventState, Moment, PlayerStatus, Standing};

pub fn title(words: &Words, state: Option<&EventState>) -> String {
    let title = state.map(|it| it.terms.title.trim());
    (title.filter(|it| !it.is_empty())).map_or_else(|| words.get("game-name"), str::to_owned)
}

/// Why no game begins, if none does.
pub fn of_phase(words: &Words, state: &EventState) -> Option<String> {
    Some(words.get(match state.phase {
        EventPhase::Running => return None,
        EventPhase::Gathering => "event-gathering",
        EventPhase::Paused => "event-paused",
        EventPhase::Ended if state.is_over() => "event-over",
        EventPhase::Ended => "event-last-games",
    }))
}

pub fn of_status(words: &Words, status: PlayerStatus) -> String {
    words.get(match status {
        PlayerStatus::Playing => "event-status-playing",
        PlayerStatus::Waiting => "event-status-waiting",
        PlayerStatus::Resting => "event-status-resting",
        PlayerStatus::Away => "live-status-away",
    })
}

pub fn of_results(words: &Words, Standing { tally, .. }: &Standing) -> String {
    say!(
        words,
        "event-results",
        points = tally.points,
        pairs = tally.pairs,
        games = tally.games()
    )
}

pub fn of_moment(words: &Words, moment: &Moment) -> Option<String> {
    let played = moment.played()?;
    let name = moment.names[played.awa().owner()].as_str();
    Some(match played.captured().len() {
        0 => say!(
            words,
            "event-moment-relay",
            name = name,
            laps = played.laps()
        ),
        pairs => say!(words, "event-moment-capture", name = name, pairs = pairs),
    })
}
