//! The real window.

use std::panic::{self, AssertUnwindSafe};

use anyhow::{anyhow, bail, ensure};
use bevy::ecs::error;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::{MemoryHints, WgpuSettings};
use bevy::window::PresentMode;

use super::{screen_reader, voice};
use crate::app::platform::adapter::check_adapter;
use crate::app::platform::memory;
use crate::app::platform::monitors::{FitToMonitor, USUAL_SIZE};

/// Connects the game in a real window to the rest of the desktop.
pub fn plugin(app: &mut App) {
    app.add_plugins(screen_reader::plugin);
    voice::speak_through(app, "espeak-ng".into());
}

/// Graphics memory is freed in blocks. A large one would keep the space of a scene's upload for good.
const GRAPHICS_BLOCK: u64 = 4 << 20;

/// An app with Bevy's own plugins, and nothing of the game yet.
pub fn open(title: String, size: Option<(u32, u32)>) -> anyhow::Result<App> {
    memory::unmap_large_blocks_when_freed();
    check_adapter()?;
    let window = Window {
        title,
        name: Some("lamlameta".to_owned()),
        resolution: size.unwrap_or(USUAL_SIZE).into(),
        present_mode: PresentMode::AutoVsync,
        ..default()
    };
    let mut app = App::new();
    // A system that fails costs one frame of one thing, and not the player's game.
    app.set_error_handler(error::warn);
    let plugins = DefaultPlugins
        .set(WindowPlugin {
            primary_window: Some(window),
            // Closing sends `QuitRequested`, which the exhibit ignores.
            close_when_requested: false,
            ..default()
        })
        .set(RenderPlugin {
            render_creation: WgpuSettings {
                memory_hints: MemoryHints::Manual {
                    suballocated_device_memory_block_size: GRAPHICS_BLOCK..GRAPHICS_BLOCK,
                },
                ..default()
            }
            .into(),
            ..default()
        })
        .set(LogPlugin {
            level: Level::ERROR,
            filter: "lamlameta=warn,bevy_ecs::error=warn,wgpu_hal=off".to_owned(),
            ..default()
        });
    catch_panic(|| _ = app.add_plugins(plugins)).map_err(|cause| {
        let cause = cause
            .rsplit("error: ")
            .next()
            .unwrap_or_default()
            .trim_end_matches([' ', '}', ')'])
            .to_owned();
        anyhow!("the display could not be opened ({cause}): start the game from a desktop session")
    })?;
    if size.is_none() {
        app.insert_resource(FitToMonitor);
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

/// Bevy reports a display that cannot be opened only by a panic. This returns the panic's message.
fn catch_panic(attempt: impl FnOnce()) -> Result<(), String> {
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

pub fn check_display() -> anyhow::Result<()> {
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

/// Rewrites the file that `LAMLAMETA_REPORT` names, if it names one. Only tests do.
pub fn report_writer() -> Option<impl Fn(String)> {
    let file = std::env::var_os("LAMLAMETA_REPORT")?;
    Some(move |text| _ = std::fs::write(&file, text))
}
