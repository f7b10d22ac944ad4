//! The computer as opponent and teacher. No frame waits for it.

mod advice;
mod commentary;
mod computer;
mod pause;

use std::time::Duration;

use bevy::prelude::*;

use crate::app::animation::Shown;
use crate::app::events::{FrameRequested, GameRequested, MoveChosen, Phase};
use crate::app::platform::sleep::request_frames_while;
use crate::app::platform::speech::is_quiet;
use crate::app::platform::worker::{Job, JobCounter};
use crate::app::rules::CurrentGame;
use crate::engine::Strength;
use crate::engine::questions::ChooseMove;
use crate::game::{Awa, Game};
use crate::session::{Action, Asker, Kind, Player, Revision};
pub use advice::Advice;
pub use commentary::Commentary;
pub use computer::{Computer, request_frames_until_answered};

pub fn plugin(app: &mut App) {
    app.init_resource::<RandomSeed>()
        .add_plugins((computer::plugin, advice::plugin, commentary::plugin))
        .add_systems(
            Update,
            (reply.run_if(is_quiet), play_ahead).in_set(Phase::Modes),
        );
    let has_chosen = |current: Res<CurrentGame>, job_counter: Res<JobCounter>| {
        matches!(current.decider(), Some(Player::Computer(_))) && !job_counter.is_busy()
    };
    request_frames_while(app, FrameRequested::AtOnce, has_chosen);
}

/// How long before its move the computer's hand stops hesitating, and goes to the awa.
const REACH: Duration = Duration::from_millis(250);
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
fn choose(computer: &Computer, game: &Game, strength: Strength, seed: u64) -> Job<Awa> {
    computer.ask(game, ChooseMove { strength, seed })
}

struct Reply {
    to: Revision,
    search: Job<Awa>,
    /// The move, and the pause before it.
    choice: Option<(Awa, Duration)>,
    /// How long the board has been still.
    waited: Duration,
}

fn reply(
    time: Res<Time>,
    random: Res<RandomSeed>,
    computer: Res<Computer>,
    current: Res<CurrentGame>,
    shown: Res<Shown>,
    mut reply: Local<Option<Reply>>,
    mut commands: Commands,
) {
    let revision = current.revision();
    reply.take_if(|reply| reply.to != revision);
    let Some(Player::Computer(strength)) = current.decider() else {
        return;
    };
    let reply = reply.get_or_insert_with(|| {
        let seed = random.0.wrapping_add(current.serial());
        Reply {
            to: revision,
            search: choose(&computer, current.game(), strength, seed),
            choice: None,
            waited: Duration::ZERO,
        }
    });
    if shown.is_still() {
        reply.waited += time.delta();
    }
    if let Some(awa) = reply.search.result() {
        reply.choice = Some((awa, pause::before(awa, current.game())));
    }
    let Some((awa, pause)) = reply.choice else {
        return;
    };
    if reply.waited + REACH >= pause {
        commands.write_message(MoveChosen { awa, revision });
    }
    if reply.waited >= pause && shown.is_still() {
        commands.write_message(current.ask(Asker::Computer, Action::Move(awa)));
    }
}

/// The end of a watched record: its game's serial, and its number of moves.
type Frontier = (u64, usize);

fn play_ahead(
    random: Res<RandomSeed>,
    computer: Res<Computer>,
    current: Res<CurrentGame>,
    mut thought: Local<Option<(Frontier, Job<Awa>)>>,
    mut requests: MessageWriter<GameRequested>,
) {
    let game = current.record().game();
    let frontier @ (_, after) = (current.serial(), game.moves().len());
    thought.take_if(|(asked, _)| *asked != frontier);
    let is_wanted = current.kind() == Kind::Watched
        && game.outcome().is_none()
        && game.moves().len() < current.game().moves().len() + MOVES_AHEAD;
    let (true, Player::Computer(strength)) = (is_wanted, current.seats()[game.position().mover()])
    else {
        return;
    };
    let seed = random.0.wrapping_add(current.serial());
    let (_, thought) =
        thought.get_or_insert_with(|| (frontier, choose(&computer, game, strength, seed)));
    if let Some(awa) = thought.result() {
        requests.write(current.ask(Asker::Computer, Action::Extend { after, awa }));
    }
}
