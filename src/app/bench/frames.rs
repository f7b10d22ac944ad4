//! `bench frames`: the same stretch of play in a real window, on each tier and with nothing drawn.

use std::io::{self, Write};
use std::sync::mpsc::{self, Sender};
use std::time::Duration;

use anyhow::{Context, ensure};
use bevy::camera::visibility::RenderLayers;
use bevy::prelude::*;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use bevy::window::{PresentMode, PrimaryWindow};
use bevy::winit::WinitSettings;
use bevy_egui::{EguiPrimaryContextPass, egui};

use super::{Spread, busy_stretch, logic, two_people};
use crate::app::animation::Shown;
use crate::app::camera::Direction;
use crate::app::events::{GameRequested, MoveRequested, Phase};
use crate::app::rules::CurrentGame;
use crate::app::scene::{self, MainCamera, SceneStatus};
use crate::app::ui::Canvas;
use crate::app::window;
use crate::game::Awa;
use crate::launch::Options;
use crate::settings::{Quality, Settings};

/// What is measured, in order. The empty frame has no tier.
const ROUNDS: [(&str, Option<Quality>); 4] = [
    ("empty", None),
    ("low", Some(Quality::Low)),
    ("medium", Some(Quality::Medium)),
    ("high", Some(Quality::High)),
];
const WARM_UP_FRAMES: u32 = 12;
const EMPTY_FOR: Duration = Duration::from_secs(6);

enum Finding {
    Times(&'static str, Spread),
    Picture(&'static str, bool),
}

#[derive(Resource)]
struct Bench {
    round: usize,
    moves: Vec<Awa>,
    warm_frames: u32,
    millis: Vec<f64>,
    awaits_picture: bool,
    findings: Sender<Finding>,
}

pub(in crate::app) fn run(options: Options, json: bool) -> anyhow::Result<()> {
    let scratch = tempfile::tempdir()?;
    let options = Options {
        quality: Some(Quality::Low),
        ..options
    };
    let mut app = window::open(two_people(options, &scratch))?;
    let (findings, found) = mpsc::channel();
    app.insert_resource(Bench {
        round: 0,
        moves: busy_stretch()?,
        warm_frames: 0,
        millis: Vec::new(),
        awaits_picture: false,
        findings,
    })
    .add_systems(Update, (stage, measure).chain().before(Phase::Input))
    .add_systems(EguiPrimaryContextPass, one_label)
    .add_systems(Last, never_sleep.after(crate::app::pacing::pace));
    window::run(app)?;

    let mut rounds = Vec::new();
    for finding in found.try_iter() {
        match finding {
            Finding::Times(name, spread) => rounds.push((name, spread)),
            Finding::Picture(name, has_board) => ensure!(
                has_board == (name != "empty"),
                "the picture of `{name}` is not what was to be drawn, so its time means nothing"
            ),
        }
    }
    ensure!(
        rounds.len() == ROUNDS.len(),
        "the window was closed before the end"
    );
    rounds.push((
        "step",
        logic::measure().context("the headless step could not be measured")?,
    ));
    Ok(print(&rounds, json)?)
}

fn print(rounds: &[(&str, Spread)], json: bool) -> io::Result<()> {
    let mut out = io::stdout();
    if json {
        let object: serde_json::Map<_, _> = rounds
            .iter()
            .map(|(name, spread)| ((*name).to_owned(), serde_json::json!(spread)))
            .collect();
        return writeln!(out, "{}", serde_json::Value::from(object));
    }
    writeln!(out, "         median ms    p99 ms   empty frames")?;
    for (name, spread) in rounds {
        let ratio = spread.median_ms / rounds[0].1.median_ms;
        writeln!(
            out,
            "{name:8}{:10.2}{:10.2}{ratio:15.2}",
            spread.median_ms, spread.p99_ms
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

fn one_label(bench: Res<Bench>, canvas: Res<Canvas>) {
    if bench.round == 0 {
        egui::Area::new("empty".into()).show(&canvas.ctx, |ui| ui.label("An empty frame"));
    }
}

fn stage(
    bench: Res<Bench>,
    mut staged: Local<Option<usize>>,
    (mut settings, mut canvas): (ResMut<Settings>, ResMut<Canvas>),
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    camera: Single<Entity, With<MainCamera>>,
    mut commands: Commands,
) {
    if staged.replace(bench.round) == Some(bench.round) {
        return;
    }
    let Some(&(_, quality)) = ROUNDS.get(bench.round) else {
        commands.write_message(AppExit::Success);
        return;
    };
    window.present_mode = PresentMode::AutoNoVsync;
    settings.quality = quality.unwrap_or(Quality::Low);
    canvas.is_hidden = quality.is_none();
    let seen = quality.map_or(RenderLayers::none(), |_| RenderLayers::default());
    commands.entity(*camera).insert(seen);
    commands.write_message(GameRequested::Seek(0));
}

fn measure(
    (time, scene, direction): (Res<Time<Real>>, Res<SceneStatus>, Res<Direction>),
    (current, shown): (Res<CurrentGame>, Res<Shown>),
    mut bench: ResMut<Bench>,
    mut commands: Commands,
) {
    let Some(&(name, quality)) = ROUNDS.get(bench.round).filter(|_| !bench.awaits_picture) else {
        return;
    };
    if bench.warm_frames < WARM_UP_FRAMES {
        bench.warm_frames = if scene.ready && direction.has_arrived() {
            bench.warm_frames + 1
        } else {
            0
        };
        return;
    }
    let is_busy = match quality {
        None => bench.millis.iter().sum::<f64>() < 1000.0 * EMPTY_FOR.as_secs_f64(),
        Some(_) => !shown.is_still(),
    };
    let next = quality.and(bench.moves.get(current.game().moves().len()).copied());
    if is_busy {
        bench.millis.push(time.delta_secs_f64() * 1000.0);
    } else if let Some(awa) = next {
        let revision = current.revision();
        commands.write_message(MoveRequested { awa, revision });
    } else {
        bench.awaits_picture = true;
        commands.spawn(Screenshot::primary_window()).observe(
            move |taken: On<ScreenshotCaptured>, mut bench: ResMut<Bench>| {
                let picture = taken.image.clone().try_into_dynamic();
                let has_board =
                    picture.is_ok_and(|picture| scene::shows_board(&picture.into_rgb8()));
                let spread = Spread::of(std::mem::take(&mut bench.millis));
                _ = bench.findings.send(Finding::Picture(name, has_board));
                _ = bench.findings.send(Finding::Times(name, spread));
                bench.round += 1;
                bench.warm_frames = 0;
                bench.awaits_picture = false;
            },
        );
    }
}
