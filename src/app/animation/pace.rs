//! How quickly a move is shown.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::gathering::Gathering;
use super::{MoveTiming, Playback, Shown, Sowing};
use crate::app::rules::CurrentGame;
use crate::files::settings::{Settings, Speed};
use crate::game::{Move, Position, Score};
use crate::session::{Kind, Player};

/// How much faster each small move of a run is shown to onlookers, and the most that it comes to.
const SPEED_UP_PER_SMALL_MOVE: f32 = 0.15;
const MAX_SPEED_UP: f32 = 2.2;
/// How much faster a small move is shown to its players in a quick exchange.
const EXCHANGE_SPEED_UP: f32 = 2.0;
const FASTEST_SPEED: f32 = 3.0;

/// All that decides how long a move takes.
#[derive(SystemParam)]
pub(super) struct Pace<'w> {
    settings: Res<'w, Settings>,
    pub current: Res<'w, CurrentGame>,
    playback: Res<'w, Playback>,
}

impl Pace<'_> {
    pub fn plan(&self, played: &Move, shown: &Shown) -> Sowing {
        let chosen = match self.settings.speed {
            Speed::Slow => 0.65,
            Speed::Normal => 1.0,
            Speed::Fast => 1.5,
            Speed::Fastest => FASTEST_SPEED,
        };
        let small_move_run = shown.small_move_run;
        let unattended = self.current.kind() == Kind::Watched
            || self.current.move_to_follow().is_some()
            || shown.demonstration.is_some();
        let is_answered = self.current.decider().is_some_and(Player::is_computer);
        let is_exchange = MoveTiming::is_small(played) && (is_answered || small_move_run > 0);
        let speed = match self.current.kind() {
            // A learner needs to see each seed of an exercise's first move fall.
            Kind::Lesson if *played.before() == self.current.game().positions()[0] => 0.6,
            _ if unattended && MoveTiming::is_small(played) => {
                (1.0 + SPEED_UP_PER_SMALL_MOVE * small_move_run as f32).min(MAX_SPEED_UP)
            }
            Kind::Watched => 1.0,
            _ if is_exchange => (chosen * EXCHANGE_SPEED_UP).min(FASTEST_SPEED),
            _ => chosen,
        };
        let camera_pause = if MoveTiming::is_dramatic(played) {
            self.playback.camera_pause_secs()
        } else {
            0.0
        };
        let (timing, leftover) = (
            MoveTiming::new(played, speed),
            self.leftover(played.after()),
        );
        let sown = timing.duration() + camera_pause;
        let gatherings = match self.settings.reduced_motion {
            true => Vec::new(),
            false => Gathering::plan(played.after(), leftover, sown, chosen),
        };
        Sowing {
            played: played.clone(),
            timing,
            camera_pause,
            time: -camera_pause,
            steps_shown: 0,
            leftover,
            gatherings,
        }
    }

    /// The pairs that are to be gathered in a position: none, unless the game has ended in it.
    pub fn leftover(&self, position: &Position) -> Score {
        let game = self.current.game();
        let outcome = game.outcome().filter(|_| game.position() == position);
        outcome.map_or_else(default, |outcome| outcome.leftover)
    }
}
