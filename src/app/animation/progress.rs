//! Starts the animation of each move that the rules play, and advances it step by step.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::demonstration::{Demonstration, DemonstrationStep};
use super::gathering::Gathering;
use super::pace::Pace;
use super::playback::Flow;
use super::seeds::Seeds;
use super::timed_step::TimedStep;
use super::{Playback, Shown, Tick};
use crate::app::events::{
    DemonstrationRequested, MovePlayed, MoveShown, Phase, PlaybackRequested, PositionReplaced,
    SeedLanded, StepShown, Surface,
};
use crate::app::platform::speech::is_quiet;
use crate::game::{Score, Step};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shown>()
        .init_resource::<Playback>()
        .add_systems(
            Update,
            (is_quiet.pipe(demonstrate), apply_requests.pipe(start_moves))
                .chain()
                .in_set(Phase::Animation),
        )
        .add_systems(FixedUpdate, advance_move.in_set(Tick::Advance));
}

/// Drops that follow one another faster than this are guided down, as a falling seed would be late.
const FREE_FALL_SECS: f32 = 0.09;
/// How hard a gathered pair is heard to land, in units a second.
const PAIR_LANDING_SPEED: f32 = 6.0;

/// Whatever ends a demonstration early.
#[derive(SystemParam)]
struct Interruptions<'w, 's> {
    replaced: MessageReader<'w, 's, PositionReplaced>,
    played: MessageReader<'w, 's, MovePlayed>,
    playback: MessageReader<'w, 's, PlaybackRequested>,
}

impl Interruptions<'_, '_> {
    fn have_come(&mut self) -> bool {
        let clicks = self
            .playback
            .read()
            .filter(|&&it| it == PlaybackRequested::Finish);
        clicks.count() + self.replaced.read().count() + self.played.read().count() > 0
    }
}

fn demonstrate(
    In(is_quiet): In<bool>,
    mut requests: MessageReader<DemonstrationRequested>,
    mut interruptions: Interruptions,
    time: Res<Time>,
    pace: Pace,
    mut shown: ResMut<Shown>,
    mut seeds: Seeds,
) {
    let (request, is_interrupted) = (requests.read().last(), interruptions.have_come());
    if request.is_none() && shown.demonstration.is_none() {
        return;
    }
    let is_between_moves = shown.sowing.is_none() && is_quiet;
    let step = match &mut shown.demonstration {
        Some(_) if is_interrupted || request.is_some() => Some(DemonstrationStep::TakeBack),
        Some((it, _)) if is_between_moves => it.wait(time.delta_secs()),
        _ => None,
    };
    match step {
        Some(DemonstrationStep::Sow(played)) => shown.sowing = Some(pace.plan(&played, &shown)),
        Some(DemonstrationStep::LayOut(position, _)) => {
            *shown = Shown {
                demonstration: shown.demonstration.take(),
                ..Shown::at(&position, Score::default(), None)
            };
            seeds.lay_out(&shown.board, shown.captured);
        }
        Some(DemonstrationStep::TakeBack) => {
            if let Some((_, home)) = shown.demonstration.take() {
                *shown = *home;
            }
            seeds.lay_out(&shown.board, shown.captured);
        }
        None => {}
    }
    let position = pace.current.game().position();
    if let Some(DemonstrationRequested(lines)) =
        request.filter(|_| shown.is_still() && !is_interrupted)
    {
        let home = Shown::at(position, pace.leftover(position), shown.last_move.clone());
        shown.demonstration = Demonstration::plan(lines, position).map(|it| (it, home.into()));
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
        let (position, last_move) = (&replacement.position, replacement.last_move.clone());
        *shown = Shown::at(position, pace.leftover(position), last_move);
        seeds.lay_out(&shown.board, shown.captured);
    }
    let mut finish = |shown: &mut Shown| {
        if let Some(sowing) = shown.sowing.take() {
            move_shown.write(MoveShown(sowing.played.clone()));
            shown.finish_move(sowing);
            seeds.lay_out(&shown.board, shown.captured);
        }
    };
    if is_cut_short {
        finish(&mut shown);
    }
    for MovePlayed(next) in played.read() {
        finish(&mut shown);
        shown.sowing = Some(pace.plan(next, &shown));
    }
}

fn advance_move(
    time: Res<Time>,
    mut playback: ResMut<Playback>,
    mut shown: ResMut<Shown>,
    mut seeds: Seeds,
    mut step_shown: MessageWriter<StepShown>,
    mut landed: MessageWriter<SeedLanded>,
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
        move_seeds(timed, rate, &shown, &mut seeds);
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
    for row in &sowing.gatherings {
        let is_due = |moment: f32| was < moment && moment <= sowing.time;
        gather(row, is_due, &mut shown, &mut seeds, &mut landed);
    }
    if sowing.time < sowing.end() {
        shown.sowing = Some(sowing);
        return;
    }
    if !playback.take_queued_step() {
        playback.stop_stepping();
    }
    move_shown.write(MoveShown(sowing.played.clone()));
    let is_gathered_at_once = sowing.gatherings.is_empty() && sowing.leftover != Score::default();
    shown.finish_move(sowing);
    if is_gathered_at_once {
        seeds.lay_out(&shown.board, shown.captured);
    }
}

/// Does what is due of a row's gathering.
fn gather(
    row: &Gathering,
    is_due: impl Fn(f32) -> bool,
    shown: &mut Shown,
    seeds: &mut Seeds,
    landed: &mut MessageWriter<SeedLanded>,
) {
    for &(_, awa, count) in row.takes.iter().filter(|take| is_due(take.0)) {
        seeds.lift(awa, count);
        shown.gather(awa, count);
    }
    for &(_, at) in row.releases.iter().filter(|release| is_due(release.0)) {
        seeds.lay_pair(row.side, shown.captured[row.side].into());
        shown.lay_gathered_pair(row.side);
        landed.write(SeedLanded {
            at,
            speed: PAIR_LANDING_SPEED,
            on: Surface::Seed,
        });
    }
}

fn move_seeds(timed: TimedStep, rate: f32, shown: &Shown, seeds: &mut Seeds) {
    match timed.step {
        Step::Lift(awa) | Step::Capture(awa) => seeds.lift(awa, shown.board[awa]),
        Step::Drop(awa) if (timed.end - timed.start) / rate < FREE_FALL_SECS => seeds.guide(awa),
        Step::Drop(awa) => seeds.let_fall(awa),
        Step::Skip(_) => {}
    }
}
