//! Puts a live game's clock, its players' presence and its server's refusals into words.

use crate::app::modes::live::Connection;
use crate::app::ui::captions;
use crate::files::language::Words;
use crate::game::Side;
use crate::live::{Code, Refusal, State};

/// The last seconds of a move, in which its clock stands out.
const HURRY_SECS: u64 = 10;

pub fn name(words: &Words, state: &State, side: Side) -> String {
    (state.names[side].clone()).unwrap_or_else(|| captions::side(words, side))
}

/// For a side's plate, with whether it is urgent.
pub fn of_seat(words: &Words, game: Option<&Connection>, side: Side) -> Option<(String, bool)> {
    let game = game.filter(|it| !it.is_lost())?;
    let state = game.state().filter(|it| !it.is_over())?;
    let left = game.time_left().filter(|_| state.mover() == Some(side));
    let secs = left.map(|it| it.as_secs_f32().ceil() as u64);
    let clock = secs.map(|secs| format!("{}:{:02}", secs / 60, secs % 60));
    let absence = match state.names[side] {
        _ if state.present[side] => None,
        Some(_) => Some(words.get("live-status-away")),
        None => Some(words.get("live-status-free")),
    };
    let parts = Vec::from_iter(clock.into_iter().chain(absence));
    let is_urgent = secs.is_some_and(|secs| secs <= HURRY_SECS);
    (!parts.is_empty()).then(|| (parts.join(" · "), is_urgent))
}

/// What is worth knowing and needs no answer.
pub fn of_connection(words: &Words, game: &Connection) -> Option<String> {
    let state = game.state().filter(|it| !it.is_over());
    if game.is_lost() {
        return state.map(|_| words.get("live-lost"));
    }
    let (state, own) = (state?, game.side());
    if state.has_a_free_seat() {
        return Some(words.get("live-waiting"));
    }
    let other = own?.opponent();
    let key = match state.offer.filter(|it| Some(it.by) == own) {
        Some(offer) if offer.declined => "live-takeback-declined",
        Some(_) => "live-takeback-asked",
        None if state.present[other] || game.has_the_move() => return None,
        None if state.seconds.is_some() => "live-away",
        None => "live-away-untimed",
    };
    Some(say!(words, key, name = name(words, state, other)))
}

/// In the list of one's own games.
pub fn of_standing(words: &Words, state: Option<&State>, own: Side) -> String {
    let Some(state) = state else {
        return words.get("live-game-unknown");
    };
    let key = match state.mover() {
        _ if state.has_a_free_seat() => return words.get("live-game-invitation"),
        None => "live-game-ended",
        Some(mover) if mover == own => "live-game-yours",
        Some(_) => "live-game-theirs",
    };
    say!(words, key, name = name(words, state, own.opponent()))
}

pub fn of_refusal(words: &Words, refusal: &Refusal) -> String {
    words.get(match refusal.code {
        Code::NoGame => "live-refused-no-game",
        Code::BadName => "live-refused-name",
        Code::NameTaken => "event-refused-name-taken",
        Code::CalledOff => "event-called-off",
        Code::NoEvent => "event-refused-no-event",
        Code::Removed => "event-refused-removed",
        Code::Full => "live-refused-full",
        Code::Storage => "live-refused-storage",
        Code::NotNow | Code::NotYourTurn | Code::WrongNumber => "live-refused-not-now",
        Code::GameOver => "refused-game-over",
        _ => return say!(words, "live-refused", cause = refusal.cause.as_str()),
    })
}
