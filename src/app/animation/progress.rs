//! Starts the animation of each move that the rules play, and advances it step by step.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::playback::Flow;
use super::seeds::Seeds;
use super::timed_step::TimedStep;
use super::{MoveTiming, Playback, Shown, Sowing, Tick};
use crate::app::events::{
    MovePlayed, MoveShown, Phase, PlaybackRequested, PositionReplaced, StepShown,
};
use crate::app::rules::CurrentGame;
use crate::files::settings::{Settings, Speed};
use crate::game::{Move, Step};
use crate::session::Kind;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shown>()
        .init_resource::<Playback>()
        .add_systems(
            Update,
            apply_requests.pipe(start_moves).in_set(Phase::Animation),
        )
        .add_systems(FixedUpdate, advance_move.in_set(Tick::Advance));
}

/// Drops that follow one another faster than this are guided down, as a falling seed would be late.
const FREE_FALL_SECS: f32 = 0.09;
/// How much faster each small move of a run is shown to onlookers, and the most that it comes to.
const SPEED_UP_PER_SMALL_MOVE: f32 = 0.15;
const MAX_SPEED_UP: f32 = 2.2;

/// All that decides how long a move takes.
#[derive(SystemParam)]
struct Pace<'w> {
    settings: Res<'w, Settings>,
    current: Res<'w, CurrentGame>,
    playback: Res<'w, Playback>,
}

impl Pace<'_> {
    fn plan(&self, played: &Move, small_move_run: u32) -> Sowing {
        let chosen = match self.settings.speed {
            Speed::Slow => 0.65,
            Speed::Normal => 1.0,
            Speed::Fast => 1.5,
            Speed::Fastest => 3.0,
        };
        let unattended =
            self.current.kind() == Kind::Watched || self.current.move_to_follow().is_some();
        let speed = match self.current.kind() {
            // A learner needs to see each seed fall.
            Kind::Lesson => 0.6,
            _ if unattended && MoveTiming::is_small(played) => {
                (1.0 + SPEED_UP_PER_SMALL_MOVE * small_move_run as f32).min(MAX_SPEED_UP)
            }
            Kind::Watched => 1.0,
            _ => chosen,
        };
        let camera_pause = if MoveTiming::is_dramatic(played) {
            self.playback.camera_pause_secs()
        } else {
            0.0
        };
        Sowing {
            played: played.clone(),
            timing: MoveTiming::new(played, speed),
            camera_pause,
            time: -camera_pause,
            steps_shown: 0,
        }
    }
}

/// Tells whether the move being shown is to end at once.
fn apply_requests(
    mut replaced: MessageReader<PositionReplaced>,
    mut requests: MessageReader<PlaybackRequested>,
    shown: Res<Shown>,
    mut playback: ResMut<Playback>,
) -> bool {
    if replaced.read().count() > 0 {
        playback.stop_stepping();
    }
    let mut is_cut_short = false;
    for &request in requests.read() {
        playback.change(request);
        is_cut_short |= request == PlaybackRequested::Finish;
    }
    is_cut_short || !shown.is_still() && playback.take_queued_step()
}

fn start_moves(
    In(is_cut_short): In<bool>,
    mut replaced: MessageReader<PositionReplaced>,
    mut played: MessageReader<MovePlayed>,
    pace: Pace,
    mut shown: ResMut<Shown>,
    mut seeds: Seeds,
    mut move_shown: MessageWriter<MoveShown>,
) {
    if let Some(replacement) = replaced.read().last() {
        *shown = Shown::at(&replacement.position, replacement.last_move.clone());
        seeds.lay_out(&replacement.position);
    }
    let mut finish = |shown: &mut Shown| {
        if let Some(Sowing { played, .. }) = shown.sowing.take() {
            seeds.lay_out(played.after());
            move_shown.write(MoveShown(played.clone()));
            shown.finish_move(played);
        }
    };
    if is_cut_short {
        finish(&mut shown);
    }
    for MovePlayed(next) in played.read() {
        finish(&mut shown);
        shown.sowing = Some(pace.plan(next, shown.small_move_run));
    }
}

fn advance_move(
    time: Res<Time>,
    mut playback: ResMut<Playback>,
    mut shown: ResMut<Shown>,
    mut seeds: Seeds,
    mut step_shown: MessageWriter<StepShown>,
    mut move_shown: MessageWriter<MoveShown>,
) {
    if playback.is_paused() || shown.is_still() {
        return;
    }
    let Some(mut sowing) = shown.sowing.take() else {
        return;
    };
    let rate = playback.rate();
    let was = sowing.time;
    sowing.time += time.delta_secs() * rate;
    while let Some(&timed) = sowing.timing.steps().get(sowing.steps_shown) {
        let starts_a_lap = matches!(timed.step, Step::Lift(_)) && sowing.steps_shown > 0;
        if playback.flow == Flow::ToEndOfLap
            && starts_a_lap
            && was < timed.start
            && timed.start <= sowing.time
        {
            sowing.time = timed.start;
            playback.flow = Flow::Paused;
        }
        if timed.moment > sowing.time {
            break;
        }
        move_seeds(timed, rate, &mut seeds);
        shown.show(timed.step);
        step_shown.write(StepShown(timed.step));
        sowing.steps_shown += 1;
    }
    let earlier = usize::from(sowing.played.before().captured()[shown.mover]);
    for (pair, &(moment, _)) in (earlier..).zip(sowing.timing.releases()) {
        if was < moment && moment <= sowing.time {
            seeds.lay_pair(shown.mover, pair);
        }
    }
    if sowing.time < sowing.timing.duration() + sowing.camera_pause {
        shown.sowing = Some(sowing);
        return;
    }
    if !playback.take_queued_step() {
        playback.stop_stepping();
    }
    move_shown.write(MoveShown(sowing.played.clone()));
    shown.finish_move(sowing.played);
}

fn move_seeds(timed: TimedStep, rate: f32, seeds: &mut Seeds) {
    match timed.step {
        Step::Lift(awa) | Step::Capture(awa) => seeds.lift(awa),
        Step::Drop(awa) if (timed.end - timed.start) / rate < FREE_FALL_SECS => seeds.guide(awa),
        Step::Drop(awa) => seeds.let_fall(awa),
        Step::Skip(_) => {}
    }
}
