//! Has a game reviewed while the board stays in use: the player's once it has ended, and a study's
//! main line once the player asks.

use bevy::prelude::*;

use super::board::Study;
use crate::app::events::Phase;
use crate::app::modes::opponent::{Computer, request_frames_until_answered};
use crate::app::platform::worker::Job;
use crate::app::rules::CurrentGame;
use crate::engine::Review;
use crate::game::Game;
use crate::launch::StudyTab;
use crate::session::Kind;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<GameReview>()
        .add_systems(Update, review_the_game.in_set(Phase::Interface));
    request_frames_until_answered(app, |review: Res<GameReview>| review.is_wanted);
}

#[derive(Resource, Default)]
pub struct GameReview {
    game: Game,
    /// It has been asked for, and has not come yet.
    is_wanted: bool,
    job: Option<Job<Review>>,
    answer: Option<Review>,
}

impl GameReview {
    pub fn finished(&self) -> Option<&Review> {
        self.answer.as_ref()
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.job.as_ref().map_or(0.0, Job::progress)
    }

    /// The game that is reviewed.
    pub fn game(&self) -> &Game {
        &self.game
    }
}

fn review_the_game(
    study: Res<Study>,
    current: Res<CurrentGame>,
    computer: Res<Computer>,
    mut review: ResMut<GameReview>,
) {
    let wanted = match current.kind() {
        Kind::Study => Some((study.record().game(), study.tab() == StudyTab::Review)),
        kind if kind.is_saved() && current.game().outcome().is_some() => {
            Some((current.game(), true))
        }
        // One that has begun is finished, for the sake of the player's blunders.
        _ => None,
    };
    if let Some((game, is_asked_for)) = wanted {
        let has_changed = study.is_changed() || current.is_changed();
        if has_changed && (*game != review.game || !current.may_have_help()) {
            let game = game.clone();
            *review = GameReview { game, ..default() };
        }
        review.is_wanted |= is_asked_for && current.may_have_help() && review.answer.is_none();
    }
    if let Some(answer) = review.job.as_ref().and_then(Job::result) {
        (review.is_wanted, review.job, review.answer) = (false, None, Some(answer));
    } else if review.is_wanted && review.job.is_none() && !computer.awaits_tables() {
        review.job = Some(computer.review(&review.game));
    }
}
