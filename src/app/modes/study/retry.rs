//! "Try again": goes back to a turning point, and lets the player find the better move.

use bevy::prelude::*;

use super::board::Study;
use super::review::GameReview;
use crate::app::animation::Shown;
use crate::app::events::{
    AnalysisRequested, DemonstrationRequested, Phase, StepRequested, StudyRequested,
};
use crate::app::modes::opponent::{Computer, request_frames_until_answered};
use crate::app::platform::worker::Job;
use crate::app::rules::CurrentGame;
use crate::engine::questions::JudgeMove;
use crate::engine::{Explanation, Judgement, Review, TurningPoint};
use crate::game::{Awa, Side};
use crate::launch::StudyTab;
use crate::record::tree::NodeId;
use crate::session::Kind;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Retry>()
        .add_systems(Update, start_retry.in_set(Phase::Input))
        .add_systems(
            Update,
            (judge_the_attempt, show_why)
                .chain()
                .in_set(Phase::Presentation),
        );
    let is_waiting = |retry: Res<Retry>, review: Res<GameReview>| {
        retry.judging.is_some()
            || retry.attempt != retry.demonstrated
            || retry.is_next_due && (review.is_changed() || retry.is_changed())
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
    /// The move that is being judged.
    judging: Option<(Awa, Job<Judgement>)>,
    /// Of the move that was played, and of each that has been tried since.
    judgements: Vec<Judgement>,
    /// The attempt whose line the hand has shown unasked.
    demonstrated: Attempt,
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

    /// Of the attempt or, where there is none, of the move that was played.
    pub fn judgement(&self) -> Option<&Judgement> {
        self.judgement_of(match self.attempt {
            Attempt::Judging(awa) | Attempt::Missed(awa) | Attempt::Found(awa) => awa,
            Attempt::Awaited | Attempt::Revealed => self.point()?.played,
        })
    }

    pub fn explanation(&self) -> Option<&Explanation> {
        self.judgement()?.explanation.as_ref()
    }

    /// What the hand can show without giving an answer away.
    pub fn demonstration(&self) -> Option<DemonstrationRequested> {
        let lines = match self.is_unsolved() {
            true => DemonstrationRequested::refutation(self.explanation()?),
            false => DemonstrationRequested::proof(self.explanation()?),
        };
        Some(lines).filter(|it| !it.0.is_empty())
    }

    fn judgement_of(&self, awa: Awa) -> Option<&Judgement> {
        self.judgements.iter().find(|it| it.tried == awa)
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
                retry.attempt = Attempt::Revealed;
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
    if let Some(judgement) = retry.judging.as_ref().and_then(|(_, job)| job.result()) {
        retry.judgements.push(judgement);
    }
    retry.attempt = match (retry.attempt, study.attempt()) {
        (solved @ (Attempt::Found(_) | Attempt::Revealed), _) => solved,
        (_, None) => Attempt::Awaited,
        (_, Some(awa)) => match retry.judgement_of(awa) {
            Some(it) if it.is_right || awa == point.better => Attempt::Found(awa),
            Some(_) => Attempt::Missed(awa),
            None => Attempt::Judging(awa),
        },
    };
    let tried = match retry.attempt {
        Attempt::Judging(awa) => awa,
        _ => point.played,
    };
    if retry.judgement().is_some() {
        retry.judging = None;
    } else if retry.judging.as_ref().is_none_or(|(awa, _)| *awa != tried) {
        let (before, mistake) = (study.record().game_at(node), Some(point.played));
        retry.judging = Some((tried, computer.ask(&before, JudgeMove { tried, mistake })));
    }
}

/// A wrong try is shown its refutation, and an answer that was asked for its proof.
fn show_why(
    shown: Res<Shown>,
    mut retry: ResMut<Retry>,
    mut requests: MessageWriter<DemonstrationRequested>,
) {
    let is_due = matches!(retry.attempt, Attempt::Missed(_) | Attempt::Revealed);
    let can_show = shown.is_still() && retry.judgement().is_some();
    if retry.attempt != retry.demonstrated && (can_show || !is_due) {
        retry.demonstrated = retry.attempt;
        requests.write_batch(retry.demonstration().filter(|_| is_due));
    }
}
