//! The game in a real window: Bevy's own plugins, the picture and the sound.

use std::panic::{self, AssertUnwindSafe};
use std::process::{Command, Stdio};

use anyhow::{anyhow, bail, ensure};
use bevy::asset::AssetEventSystems;
use bevy::ecs::error;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::window::PresentMode;
use bevy_egui::{
    EguiContext, EguiGlobalSettings, EguiPlugin, EguiPostUpdateSet, PrimaryEguiContext,
};

use super::{settings, sleep};
use crate::app::dev::report;
use crate::app::stage::audio;
use crate::app::stage::scene::{self, MainCamera};
use crate::app::start::Start;
use crate::app::ui::Canvas;
use crate::files::exhibit::Heartbeat;
use crate::launch::Launch;

pub const USUAL_SIZE: (u32, u32) = (1280, 720);

pub fn open(launch: Launch) -> anyhow::Result<App> {
    check_display()?;
    scene::check_adapter()?;
    let size = launch.options.size.unwrap_or(USUAL_SIZE);
    let start = Start::read(launch)?;
    let is_exhibit = start.is_exhibit();
    let window = Window {
        title: start.words.get("game-name"),
        name: Some("lamlameta".to_owned()),
        resolution: size.into(),
        mode: settings::window_mode(&start.settings),
        present_mode: PresentMode::AutoVsync,
        ..default()
    };
    let mut app = App::new();
    // A system that fails costs one frame of one thing, and not the player's game.
    app.set_error_handler(error::warn);
    let plugins = DefaultPlugins
        .set(WindowPlugin {
            primary_window: Some(window),
            close_when_requested: !is_exhibit,
            ..default()
        })
        .set(LogPlugin {
            level: Level::ERROR,
            filter: "lamlameta=warn,bevy_ecs::error=warn,wgpu_hal=off".to_owned(),
            ..default()
        });
    without_panic(|| _ = app.add_plugins(plugins)).map_err(|cause| {
        let cause = cause
            .rsplit("error: ")
            .next()
            .unwrap_or_default()
            .trim_end_matches([' ', '}', ')'])
            .to_owned();
        anyhow!("the display could not be opened ({cause}): start the game from a desktop session")
    })?;
    start.install(&mut app);
    app.insert_resource(EguiGlobalSettings {
        auto_create_primary_context: false,
        ..default()
    })
    .add_plugins(EguiPlugin {
        bindless_mode_array_size: None,
    })
    .add_plugins((
        scene::plugin,
        audio::speaker::plugin,
        sleep::plugin,
        report::plugin,
    ))
    // Or a new glyph, and the whole interface when its atlas grows, would be missing for a frame.
    .configure_sets(
        PostUpdate,
        EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems),
    )
    .add_systems(Startup, spawn_camera);
    if is_exhibit {
        app.insert_non_send(keep_the_screen_awake())
            .add_systems(Last, |mut heart: Local<Heartbeat>| heart.beat());
    }
    Ok(app)
}

pub fn run(mut app: App) -> anyhow::Result<()> {
    match app.run() {
        AppExit::Success => Ok(()),
        AppExit::Error(_) => {
            bail!("the window could not go on: try --quality low or a smaller --size")
        }
    }
}

fn spawn_camera(mut commands: Commands, canvas: Res<Canvas>) {
    let mut context = EguiContext::default();
    *context.get_mut() = canvas.ctx.clone();
    commands.spawn((MainCamera, context, PrimaryEguiContext));
}

/// Bevy's only way to say that a display does not answer is a panic. This turns it into its words.
fn without_panic(attempt: impl FnOnce()) -> Result<(), String> {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let result = panic::catch_unwind(AssertUnwindSafe(attempt));
    panic::set_hook(usual);
    result.map_err(|cause| {
        cause
            .downcast::<String>()
            .map(|text| *text)
            .unwrap_or_default()
    })
}

fn check_display() -> anyhow::Result<()> {
    if !cfg!(target_os = "linux") {
        return Ok(());
    }
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    ensure!(
        ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"]
            .into_iter()
            .any(is_set),
        "there is no display to open a window on: start the game from a desktop session. \
         `lamlameta screenshot` needs no display"
    );
    Ok(())
}

/// Asks the desktop for it, and a bare X server too, as a kiosk often has no desktop.
fn keep_the_screen_awake() -> Option<keepawake::KeepAwake> {
    if cfg!(target_os = "linux") {
        let mut xset = Command::new("xset");
        _ = xset
            .args(["s", "off", "-dpms"])
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .status();
    }
    let mut request = keepawake::Builder::default();
    request
        .display(true)
        .idle(true)
        .reason("An exhibit is running")
        .app_name("Lamlameta");
    let granted = request.create();
    granted
        .inspect_err(|error| warn!("the desktop would not keep the screen awake: {error}"))
        .ok()
}
