//! `bench frames`: the same stretch of play in a real window, on each tier and with nothing drawn.

use std::io::{self, Write};
use std::sync::mpsc::{self, Sender};
use std::time::Duration;

use anyhow::{Context, ensure};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use bevy::window::{PresentMode, PrimaryWindow};
use bevy::winit::WinitSettings;
use bevy_egui::{EguiPrimaryContextPass, egui};

use super::rounds::{self, Round, Work};
use super::{FrameTimes, busy_stretch, logic, two_people};
use crate::app::animation::Shown;
use crate::app::common::viewpoint::{Framing, Viewpoint};
use crate::app::events::{CameraRequested, PageRequested, Phase, SettingsRequested};
use crate::app::platform::{sleep, store, window};
use crate::app::rules::CurrentGame;
use crate::app::stage::scene::{self, MainCamera, Pipelines, SceneHidden, SceneStatus};
use crate::app::start;
use crate::app::ui::Canvas;
use crate::app::ui::Pages;
use crate::files::settings::{Quality, Settings};
use crate::game::Awa;
use crate::launch::Options;
use crate::session::{Action, Asker};

const WARM_UP_FRAMES: usize = scene::FRAMES_TO_SETTLE + 2;
const EMPTY_FOR: Duration = Duration::from_secs(6);
const FLIGHTS: usize = 5;

struct RoundResult {
    times: FrameTimes,
    shows_board: bool,
    shaders_compiled: usize,
}

#[derive(Resource)]
struct Bench {
    rounds: Vec<Round>,
    round: usize,
    moves: Vec<Awa>,
    results: Sender<RoundResult>,
    progress: Progress,
}

/// How far the present round has come.
#[derive(Default)]
struct Progress {
    is_set_up: bool,
    warm_frames: usize,
    pipelines_when_warm: usize,
    millis: Vec<f64>,
    flights: usize,
    awaits_picture: bool,
}

pub fn run(options: Options, json: bool, only: &[String]) -> anyhow::Result<()> {
    let chosen = rounds::chosen(only)?;
    let scratch = store::scratch_folder()?;
    let options = Options {
        quality: Some(Quality::Low),
        ..options
    };
    let mut app = start::in_a_window(two_people(options, scratch.path()))?;
    let (results, found) = mpsc::channel();
    app.insert_resource(Bench {
        rounds: chosen.clone(),
        round: 0,
        moves: busy_stretch()?,
        results,
        progress: Progress::default(),
    })
    .add_systems(
        Update,
        (set_up_round, measure_frames).chain().before(Phase::Input),
    )
    .add_systems(EguiPrimaryContextPass, one_label)
    .add_systems(Last, never_sleep.after(sleep::pace_frames));
    window::run(app)?;

    let mut rounds = Vec::new();
    for Round { name, work, .. } in chosen {
        let result = (found.try_recv().ok()).context("the window was closed before the end")?;
        ensure!(
            result.shows_board == (work != Work::Nothing),
            "the picture of `{name}` is not what was to be drawn, so its time means nothing"
        );
        ensure!(
            result.shaders_compiled == 0,
            "a shader was compiled in the middle of a move on `{name}`"
        );
        rounds.push((name, result.times));
    }
    let step = logic::measure().context("the headless step could not be measured")?;
    rounds.push(("step", step));
    Ok(print(&rounds, json)?)
}

fn print(rounds: &[(&str, FrameTimes)], json: bool) -> io::Result<()> {
    let mut out = io::stdout();
    if json {
        let object: serde_json::Map<_, _> = rounds
            .iter()
            .map(|(name, times)| ((*name).to_owned(), serde_json::json!(times)))
            .collect();
        return writeln!(out, "{}", serde_json::Value::from(object));
    }
    writeln!(out, "              median ms    p99 ms   empty frames")?;
    for (name, times) in rounds {
        let ratio = times.median_ms / rounds[0].1.median_ms;
        writeln!(
            out,
            "{name:13}{:10.2}{:10.2}{ratio:15.2}",
            times.median_ms, times.p99_ms
        )?;
    }
    writeln!(
        out,
        "`step` is one 64 Hz step of logic, physics and layout during a sowing, with nothing drawn."
    )
}

fn never_sleep(mut winit: ResMut<WinitSettings>) {
    *winit = WinitSettings::continuous();
}

fn one_label(canvas: Res<Canvas>, pages: Res<Pages>) {
    if pages.is_hidden() {
        egui::Area::new("empty".into()).show(&canvas.ctx, |ui| ui.label("An empty frame"));
    }
}

fn set_up_round(
    mut bench: ResMut<Bench>,
    settings: Res<Settings>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    camera: Single<Entity, With<MainCamera>>,
    current: Res<CurrentGame>,
    mut commands: Commands,
) {
    if std::mem::replace(&mut bench.progress.is_set_up, true) {
        return;
    }
    let Some(round) = bench.rounds.get(bench.round) else {
        commands.write_message(AppExit::Success);
        return;
    };
    window.present_mode = PresentMode::AutoNoVsync;
    commands.write_message(SettingsRequested::Replace(Box::new(Settings {
        quality: round.quality,
        place: round.place,
        ..settings.clone()
    })));
    commands.write_message(match round.work {
        Work::Nothing => PageRequested::ToggleHidden,
        _ => PageRequested::Unhide,
    });
    commands
        .entity(*camera)
        .remove::<SceneHidden>()
        .insert_if(SceneHidden, || round.work == Work::Nothing);
    commands.write_message(CameraRequested::Use(match round.work {
        Work::Flights => Viewpoint::Wide,
        _ => round.viewpoint,
    }));
    commands.write_message(current.ask(Asker::Person, Action::Seek(0)));
}

#[derive(SystemParam)]
struct Measured<'w> {
    time: Res<'w, Time<Real>>,
    scene: Res<'w, SceneStatus>,
    pipelines: Res<'w, Pipelines>,
    current: Res<'w, CurrentGame>,
    shown: Res<'w, Shown>,
    framing: Res<'w, Framing>,
}

fn measure_frames(now: Measured, bench: ResMut<Bench>, mut commands: Commands) {
    let Measured {
        time,
        scene,
        pipelines,
        current,
        shown,
        framing,
    } = now;
    let bench = bench.into_inner();
    let progress = &mut bench.progress;
    let Some(round) = bench
        .rounds
        .get(bench.round)
        .filter(|_| !progress.awaits_picture)
    else {
        return;
    };
    if progress.warm_frames < WARM_UP_FRAMES {
        let is_warm = scene.ready && framing.has_arrived;
        progress.warm_frames = if is_warm { progress.warm_frames + 1 } else { 0 };
        if progress.millis.is_empty() {
            progress.pipelines_when_warm = pipelines.count();
        }
        return;
    }
    let is_busy = match round.work {
        Work::Nothing => progress.millis.iter().sum::<f64>() < 1000.0 * EMPTY_FOR.as_secs_f64(),
        Work::Sowings => !shown.is_still(),
        Work::Flights => !framing.has_arrived,
    };
    let next = bench.moves.get(current.game().moves().len());
    if is_busy {
        progress.millis.push(time.delta_secs_f64() * 1000.0);
    } else if round.work == Work::Flights && framing.viewpoint == Viewpoint::Wide {
        progress.flights += 1;
        commands.write_message(CameraRequested::Use(round.viewpoint));
    } else if round.work == Work::Flights && progress.flights < FLIGHTS {
        progress.warm_frames = 0;
        commands.write_message(CameraRequested::Use(Viewpoint::Wide));
    } else if let (Work::Sowings, Some(&awa)) = (round.work, next) {
        commands.write_message(current.ask(Asker::Person, Action::Move(awa)));
    } else {
        progress.awaits_picture = true;
        let shaders_compiled = pipelines.count() - progress.pipelines_when_warm;
        let conclude = move |taken: On<ScreenshotCaptured>, mut bench: ResMut<Bench>| {
            let picture = taken.image.clone().try_into_dynamic();
            let result = RoundResult {
                times: FrameTimes::of(std::mem::take(&mut bench.progress).millis),
                shows_board: picture.is_ok_and(|picture| scene::shows_board(&picture.into_rgb8())),
                shaders_compiled,
            };
            _ = bench.results.send(result);
            bench.round += 1;
        };
        commands
            .spawn(Screenshot::primary_window())
            .observe(conclude);
    }
}
