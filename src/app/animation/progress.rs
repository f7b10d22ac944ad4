//! Starts the animation of each move that the rules play, and advances it step by step.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::gathering::Gathering;
use super::playback::Flow;
use super::seeds::Seeds;
use super::timed_step::TimedStep;
use super::{MoveTiming, Playback, Shown, Sowing, Tick};
use crate::app::events::{
    MovePlayed, MoveShown, Phase, PlaybackRequested, PositionReplaced, SeedLanded, StepShown,
    Surface,
};
use crate::app::rules::CurrentGame;
use crate::files::settings::{Settings, Speed};
use crate::game::{Move, Position, Score, Step};
use crate::session::{Kind, Player};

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
/// How much faster a small move is shown to its players in a quick exchange.
const EXCHANGE_SPEED_UP: f32 = 2.0;
const FASTEST_SPEED: f32 = 3.0;
/// How hard a gathered pair is heard to land, in units a second.
const PAIR_LANDING_SPEED: f32 = 6.0;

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
            Speed::Fastest => FASTEST_SPEED,
        };
        let unattended =
            self.current.kind() == Kind::Watched || self.current.move_to_follow().is_some();
        let is_answered = self.current.decider().is_some_and(Player::is_computer);
        let is_exchange = MoveTiming::is_small(played) && (is_answered || small_move_run > 0);
        let speed = match self.current.kind() {
            // A learner needs to see each seed fall.
            Kind::Lesson => 0.6,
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
    fn leftover(&self, position: &Position) -> Score {
        let game = self.current.game();
        let outcome = game.outcome().filter(|_| game.position() == position);
        outcome.map_or_else(default, |outcome| outcome.leftover)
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
        shown.sowing = Some(pace.plan(next, shown.small_move_run));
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
