//! "Try again": goes back to a turning point, and lets the player find the better move.

use bevy::prelude::*;

use super::board::Study;
use super::review::GameReview;
use crate::app::events::{AnalysisRequested, Phase, StepRequested, StudyRequested};
use crate::app::modes::opponent::{Computer, request_frames_until_answered};
use crate::app::platform::worker::Job;
use crate::app::rules::CurrentGame;
use crate::engine::questions::WeighMove;
use crate::engine::{Review, TurningPoint};
use crate::game::{Awa, Side};
use crate::launch::StudyTab;
use crate::record::tree::NodeId;
use crate::session::Kind;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Retry>()
        .add_systems(Update, start_retry.in_set(Phase::Input))
        .add_systems(Update, judge_the_attempt.in_set(Phase::Presentation));
    let is_waiting = |retry: Res<Retry>, review: Res<GameReview>| {
        retry.judging.is_some() || retry.is_next_due && (review.is_changed() || retry.is_changed())
    };
    request_frames_until_answered(app, is_waiting);
}

/// How far the player has come with a turning point.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Attempt {
    #[default]
    Awaited,
    Judging(Awa),
    Missed(Awa),
    Found(Awa),
    /// The player asked for the answer.
    Revealed,
}

#[derive(Resource, Default)]
pub struct Retry {
    /// With the position before its move.
    point: Option<(TurningPoint, NodeId)>,
    attempt: Attempt,
    judging: Option<Job<f32>>,
    /// Whose turning points are listed.
    side: Option<Side>,
    /// The next one was asked for before the review had come.
    is_next_due: bool,
    serial: u64,
}

impl Retry {
    pub fn point(&self) -> Option<&TurningPoint> {
        self.point.as_ref().map(|(point, _)| point)
    }

    /// The position in which the better move is to be found.
    pub fn node(&self) -> Option<NodeId> {
        self.point.as_ref().map(|&(_, node)| node)
    }

    pub fn attempt(&self) -> Attempt {
        self.attempt
    }

    /// Whether the engine's values would give the answer away.
    pub fn is_unsolved(&self) -> bool {
        self.point.is_some() && !matches!(self.attempt, Attempt::Found(_) | Attempt::Revealed)
    }

    /// The player's own side, unless they have chosen the other.
    pub fn side(&self) -> Side {
        self.side.unwrap_or(Side::South)
    }

    /// That side's turning points, the worst first.
    pub fn points<'a>(&self, review: &'a Review) -> Vec<&'a TurningPoint> {
        let points = review.turning_points.iter();
        points
            .filter(|it| it.played.owner() == self.side())
            .collect()
    }

    fn start(&mut self, point: Option<(TurningPoint, NodeId)>) {
        *self = Self {
            point,
            side: self.side,
            is_next_due: self.is_next_due,
            serial: self.serial,
            ..default()
        };
    }
}

fn start_retry(
    mut requests: MessageReader<AnalysisRequested>,
    study: Res<Study>,
    current: Res<CurrentGame>,
    review: Res<GameReview>,
    mut retry: ResMut<Retry>,
    mut commands: Commands,
) {
    // A game that has just ended has its review before it has a study.
    let is_open = current.kind() == Kind::Study && retry.serial == study.serial();
    let review = review.finished().filter(|_| is_open);
    let is_reviewed = review.is_some();
    let is_due = retry.is_next_due && is_reviewed && study.tab() == StudyTab::Review;
    let due = is_due.then_some(&AnalysisRequested::RetryNext);
    for &request in due.into_iter().chain(requests.read()) {
        retry.is_next_due = request == AnalysisRequested::RetryNext && !is_reviewed;
        let points = review.map_or_else(Vec::new, |it| retry.points(it));
        let place = match request {
            AnalysisRequested::Retry(place) => place,
            AnalysisRequested::RetryNext => {
                commands.write_message(StudyRequested::Show(StudyTab::Review));
                let place = points.iter().position(|&it| Some(it) == retry.point());
                place.map_or(0, |place| (place + 1) % points.len())
            }
            AnalysisRequested::Reveal => {
                (retry.attempt, retry.judging) = (Attempt::Revealed, None);
                if let Some(node) = retry.node() {
                    commands.write_message(StepRequested::Retry(node));
                }
                continue;
            }
            AnalysisRequested::ReviewSide(side) => {
                retry.side = Some(side);
                retry.start(None);
                commands.write_message(StepRequested::EndRetry);
                continue;
            }
            AnalysisRequested::ToggleValues | AnalysisRequested::PlayBestLine => continue,
        };
        if let Some(&point) = points.get(place) {
            let node = study.record().main_line()[point.index];
            retry.start(Some((point.clone(), node)));
            commands.write_message(StepRequested::Retry(node));
        }
    }
}

fn judge_the_attempt(
    study: Res<Study>,
    current: Res<CurrentGame>,
    computer: Res<Computer>,
    mut retry: ResMut<Retry>,
) {
    if retry.serial != study.serial() {
        (retry.serial, retry.side) = (study.serial(), current.seats().lone_human());
        retry.start(None);
    }
    let Some((point, node)) = retry.point.clone() else {
        return;
    };
    if !study.is_retrying() {
        return retry.start(None);
    }
    retry.attempt = match (retry.attempt, study.attempt()) {
        (solved @ (Attempt::Found(_) | Attempt::Revealed), _) => solved,
        (_, None) => Attempt::Awaited,
        (_, Some(awa)) if awa == point.better.awa => Attempt::Found(awa),
        (_, Some(awa)) if awa == point.played => Attempt::Missed(awa),
        (Attempt::Missed(missed), Some(awa)) if awa == missed => Attempt::Missed(awa),
        (Attempt::Judging(judged), Some(awa)) if awa == judged => {
            match retry.judging.as_ref().and_then(Job::result) {
                Some(margin) if point.is_mended_by(margin) => Attempt::Found(awa),
                Some(_) => Attempt::Missed(awa),
                None => Attempt::Judging(awa),
            }
        }
        (_, Some(awa)) => {
            let before = study.record().game_at(node);
            retry.judging = Some(computer.ask(&before, WeighMove(awa)));
            Attempt::Judging(awa)
        }
    };
    if !matches!(retry.attempt, Attempt::Judging(_)) {
        retry.judging = None;
    }
}
