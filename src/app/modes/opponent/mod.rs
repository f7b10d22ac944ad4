//! The computer as opponent and teacher. It thinks on a thread of its own.

mod advice;
mod thinker;

use std::time::Duration;

use bevy::prelude::*;

use crate::app::animation::Shown;
use crate::app::common::seats::Player;
use crate::app::events::{GameRequested, MoveRequested, Phase};
use crate::app::rules::{CurrentGame, Frontier, Purpose, Revision};
use crate::engine::Strength;
use crate::game::{Awa, Game};
pub use advice::Advice;
pub use thinker::Thinker;
use thinker::Thought;

pub fn plugin(app: &mut App) {
    app.init_resource::<RandomSeed>()
        .add_plugins((thinker::plugin, advice::plugin))
        .add_systems(Update, (reply, play_ahead).in_set(Phase::Input));
}

/// A breath between a person's move and the answer, so that the two read as two moves.
const BREATH: Duration = Duration::from_millis(220);
/// How far ahead of the picture two levels play, so that an onlooker never waits for them.
const MOVES_AHEAD: usize = 30;

/// What makes the computer's games differ from one run to the next.
#[derive(Resource, Debug)]
pub struct RandomSeed(pub u64);

impl Default for RandomSeed {
    fn default() -> Self {
        Self(fastrand::u64(..))
    }
}

/// Within one game the seed stays the same, so undoing a move does not change the answer to it.
fn choose(thinker: &Thinker, game: &Game, strength: Strength, seed: u64) -> Thought<Awa> {
    let game = game.clone();
    thinker.ask(move |engine, stop| Some(engine.choose(&game, strength, seed, stop)?.best))
}

fn reply(
    (time, random, thinker): (Res<Time>, Res<RandomSeed>, Res<Thinker>),
    (current, shown): (Res<CurrentGame>, Res<Shown>),
    mut thought: Local<Option<(Revision, Thought<Awa>)>>,
    mut still_for: Local<Duration>,
    mut moves: MessageWriter<MoveRequested>,
) {
    let revision = current.revision();
    if thought
        .as_ref()
        .is_some_and(|(asked, _)| *asked != revision)
    {
        *thought = None;
    }
    let Some(Player::Computer(strength)) = current.decider() else {
        return;
    };
    let (_, thought) = thought.get_or_insert_with(|| {
        *still_for = Duration::ZERO;
        let seed = random.0.wrapping_add(current.serial());
        (revision, choose(&thinker, current.game(), strength, seed))
    });
    if shown.is_still() {
        *still_for += time.delta();
    }
    if *still_for >= BREATH {
        moves.write_batch(thought.answer().map(|awa| MoveRequested { awa, revision }));
    }
}

fn play_ahead(
    (random, thinker, current): (Res<RandomSeed>, Res<Thinker>, Res<CurrentGame>),
    mut thought: Local<Option<(Frontier, Thought<Awa>)>>,
    mut requests: MessageWriter<GameRequested>,
) {
    let game = current.record().game();
    let frontier = current.frontier();
    if thought
        .as_ref()
        .is_some_and(|(asked, _)| *asked != frontier)
    {
        *thought = None;
    }
    let is_wanted = current.purpose() == Purpose::Watch
        && game.outcome().is_none()
        && game.moves().len() < current.game().moves().len() + MOVES_AHEAD;
    let (true, Player::Computer(strength)) = (is_wanted, current.seats()[game.position().mover()])
    else {
        return;
    };
    let seed = random.0.wrapping_add(current.serial());
    let (_, thought) =
        thought.get_or_insert_with(|| (frontier, choose(&thinker, game, strength, seed)));
    if let Some(awa) = thought.answer() {
        requests.write(GameRequested::Extend { frontier, awa });
    }
}
