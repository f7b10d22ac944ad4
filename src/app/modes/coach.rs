//! What the player is shown and offered when it is their turn: previews, suggestions and early ends.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::exhibit::HESITATION;
use super::lessons::Lessons;
use super::opponent::Advice;
use crate::app::animation::Shown;
use crate::app::common::pointing::Pointing;
use crate::app::common::screen::Screen;
use crate::app::events::{
    AdviceRequested, Celebrated, GameRequested, MoveShown, OfferAnswered, Phase,
};
use crate::app::input::Activity;
use crate::app::rules::CurrentGame;
use crate::engine::Level;
use crate::files::settings::Settings;
use crate::game::{Awa, Game, Move, Score, Side};
use crate::session::{Action, Asker, Kind, Player};

pub fn plugin(app: &mut App) {
    app.init_resource::<Coach>()
        .add_systems(Update, (answer_offers, hint_when_idle).in_set(Phase::Modes))
        .add_systems(Update, celebrate_wins.in_set(Phase::Presentation))
        .add_systems(Update, update_coach.in_set(Phase::Interface));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    /// This side cannot be caught.
    EndEarly(Side),
    /// Best play is proven to end with this score, after so many moves.
    Finish { moves: usize, score: Score },
}

#[derive(Resource, Debug, Default)]
pub struct Coach {
    pub is_players_turn: bool,
    /// The move that is pointed at.
    pub preview: Option<Move>,
    /// In the exhibit, the move that captures most.
    pub capture: Option<Move>,
    /// The awa that a lesson, a hint or that capture points to.
    pub suggestion: Option<Awa>,
    pub offer: Option<Offer>,
    /// The games, by serial, in which each offer has been turned down.
    declined_to_end: u64,
    declined_to_finish: u64,
}

#[derive(SystemParam)]
struct Situation<'w> {
    screen: Res<'w, State<Screen>>,
    current: Res<'w, CurrentGame>,
    shown: Res<'w, Shown>,
    pointing: Res<'w, Pointing>,
    settings: Res<'w, Settings>,
    advice: Res<'w, Advice>,
    lessons: Res<'w, Lessons>,
}

fn update_coach(now: Situation, mut coach: ResMut<Coach>) {
    let (game, serial) = (now.current.game(), now.current.serial());
    let is_lesson = now.current.kind() == Kind::Lesson;
    let is_turn = now.screen.is_played() && now.shown.is_still() && now.current.awaits_human();
    let previews =
        is_turn && now.settings.preview && (!is_lesson || now.lessons.exercise().has_preview());
    coach.is_players_turn = is_turn;
    coach.preview = now
        .pointing
        .awa
        .filter(|_| previews && !now.pointing.is_stale)
        .and_then(|awa| game.preview(awa).ok());
    coach.capture = (is_turn && now.current.kind().is_coached())
        .then(|| best_capture(game))
        .flatten();
    coach.suggestion = match now.advice.hint() {
        _ if !is_turn => None,
        _ if is_lesson => now.lessons.marked(),
        Some(hint) => Some(hint.awa),
        None => coach.capture.as_ref().map(Move::awa),
    };
    let winner = now
        .current
        .early_winner()
        .filter(|_| coach.declined_to_end != serial);
    let ending = now
        .advice
        .long_ending()
        .filter(|_| coach.declined_to_finish != serial);
    let offer = winner
        .map(Offer::EndEarly)
        .or_else(|| offer_to_finish(&now.current, ending.filter(|_| is_turn)?));
    coach.offer = offer.filter(|_| is_turn);
}

/// Only a player who wins is offered the end, unless the other side is sure to make no mistake.
fn offer_to_finish(current: &CurrentGame, moves: &[Awa]) -> Option<Offer> {
    let (mut game, mover) = (current.game().clone(), current.game().position().mover());
    moves
        .iter()
        .try_for_each(|&awa| game.play(awa).map(drop))
        .ok()?;
    let (moves, score) = (moves.len(), game.outcome()?.score());
    let is_flawless = current.seats()[mover.opponent()] == Player::level(Level::TOP);
    (score.leader() == Some(mover) || is_flawless).then_some(Offer::Finish { moves, score })
}

/// A visitor may not know that there are hints, or be able to read the button.
fn hint_when_idle(
    now: Situation,
    coach: Res<Coach>,
    activity: Res<Activity>,
    time: Res<Time<Real>>,
    mut advice: MessageWriter<AdviceRequested>,
    mut waited: Local<Duration>,
) {
    let is_visitors = now.current.kind().is_coached();
    let has_help = coach.suggestion.is_some() || now.advice.awaits_hint() || now.settings.speech;
    *waited = match is_visitors && coach.is_players_turn && !has_help {
        true => *waited + time.delta(),
        false => Duration::ZERO,
    };
    if activity.idle().min(*waited) > HESITATION {
        advice.write(AdviceRequested::Hint);
    }
}

fn best_capture(game: &Game) -> Option<Move> {
    let moves = game
        .legal_moves()
        .iter()
        .filter_map(|awa| game.preview(awa).ok());
    let captures = moves.filter(|played| !played.captured().is_empty());
    captures.max_by_key(|played| (played.captured().len(), usize::MAX - played.drops()))
}

fn answer_offers(
    mut answers: MessageReader<OfferAnswered>,
    current: Res<CurrentGame>,
    advice: Res<Advice>,
    mut coach: ResMut<Coach>,
    mut games: MessageWriter<GameRequested>,
) {
    for &OfferAnswered(is_accepted) in answers.read() {
        match (coach.offer.take(), is_accepted) {
            (Some(Offer::EndEarly(_)), true) => {
                _ = games.write(current.ask(Asker::Person, Action::EndEarly))
            }
            (Some(Offer::EndEarly(_)), false) => coach.declined_to_end = current.serial(),
            (Some(Offer::Finish { .. }), true) => {
                let moves = advice.long_ending().unwrap_or_default().to_vec();
                games.write(current.ask(Asker::Person, Action::Finish(moves)));
            }
            (Some(Offer::Finish { .. }), false) => coach.declined_to_finish = current.serial(),
            (None, _) => {}
        }
    }
}

fn celebrate_wins(
    now: Situation,
    mut shown: MessageReader<MoveShown>,
    mut celebrations: MessageWriter<Celebrated>,
) {
    let is_played = shown.read().count() > 0 && now.current.kind().is_played();
    let outcome = now
        .current
        .game()
        .outcome()
        .filter(|_| is_played && now.shown.is_still());
    let winner = outcome.and_then(|outcome| outcome.winner);
    let person = winner.filter(|&side| now.current.seats()[side] == Player::Human);
    celebrations.write_batch(person.map(Celebrated));
}
