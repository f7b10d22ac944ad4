//! Fits the window to its monitor, also with no window manager, and keeps it when the monitor goes.

use std::time::Duration;

use bevy::prelude::*;
use bevy::render::renderer::RenderDevice;
use bevy::window::{Monitor, OnMonitor, PrimaryMonitor, PrimaryWindow, WindowEvent, WindowMode};

use crate::app::events::FrameRequested;
use crate::files::settings::Settings;

pub fn plugin(app: &mut App) {
    let sizing = (
        fit_to_monitor.run_if(resource_exists::<FitToMonitor>),
        // In a browser the page does this, because it needs a gesture.
        apply_fullscreen.run_if(|| cfg!(not(target_arch = "wasm32"))),
        limit_to_texture_size.run_if(resource_exists::<RenderDevice>),
    );
    app.init_resource::<WindowVisibility>()
        .add_observer(detach_from_monitor)
        .add_systems(First, (sizing.chain(), track_visibility));
}

pub const USUAL_SIZE: (u32, u32) = (1280, 720);
/// Leaves room for a title bar and a task bar.
const LARGEST_SHARE: f32 = 0.9;
/// How long a window manager gets to make the window fill the screen.
const WINDOW_MANAGER_TIMEOUT: Duration = Duration::from_millis(700);

/// Exists until the first fitting, unless the player has named a size.
#[derive(Resource)]
pub struct FitToMonitor;

/// Whether any of the window can be seen.
#[derive(Resource, Debug, Default)]
pub struct WindowVisibility {
    pub is_hidden: bool,
}

/// Bevy makes a window its monitor's child, and despawns it when that is switched off. `Add` would
/// come too early, before the monitor has listed the window.
fn detach_from_monitor(placed: On<Insert, OnMonitor>, mut commands: Commands) {
    commands.entity(placed.entity).try_remove::<OnMonitor>();
}

type Monitors<'w, 's> = Query<'w, 's, (&'static Monitor, Has<PrimaryMonitor>)>;

fn monitor_of<'a>(window: &Window, monitors: &'a Monitors) -> Option<&'a Monitor> {
    let holds_it = |monitor: &Monitor| {
        let corner = monitor.physical_position;
        let area = IRect::from_corners(corner, corner + monitor.physical_size().as_ivec2());
        matches!(window.position, WindowPosition::At(at) if area.contains(at))
    };
    let likeliest = monitors
        .iter()
        .max_by_key(|&(it, is_primary)| (holds_it(it), is_primary));
    likeliest.map(|(monitor, _)| monitor)
}

fn resize(window: &mut Window, size: UVec2) {
    window.resolution.set_physical_resolution(size.x, size.y);
}

fn fit_to_monitor(
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    monitors: Monitors,
    mut commands: Commands,
) {
    let Some(monitor) = monitor_of(&window, &monitors) else {
        return;
    };
    commands.remove_resource::<FitToMonitor>();
    let (size, screen) = (
        window.physical_size().as_vec2(),
        monitor.physical_size().as_vec2(),
    );
    let room = (screen / size).min_element();
    if room > 0.0 && room < 1.0 {
        resize(&mut window, (size * room * LARGEST_SHARE).as_uvec2());
        window.position = WindowPosition::Centered(MonitorSelection::Current);
    }
}

#[derive(Default)]
struct Fullscreen {
    /// Since when the window should have filled a screen.
    due_since: Option<Duration>,
    /// The size to go back to, where no window manager will.
    windowed: Option<UVec2>,
}

/// Never exclusive fullscreen, which panics on Linux. A bare X server, as in a kiosk, ignores the
/// request, and then the window takes the screen's size itself.
fn apply_fullscreen(
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    monitors: Monitors,
    new_monitors: Query<(), Added<Monitor>>,
    mut fullscreen: Local<Fullscreen>,
    mut frames: MessageWriter<FrameRequested>,
) {
    let mode = match settings.fullscreen {
        true => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        false => WindowMode::Windowed,
    };
    if window.mode != mode || !new_monitors.is_empty() {
        window.mode = mode;
        fullscreen.due_since =
            (settings.fullscreen && cfg!(target_os = "linux")).then(|| time.elapsed());
    }
    if let Some(size) = fullscreen.windowed.take_if(|_| !settings.fullscreen) {
        resize(&mut window, size);
    }
    let (Some(since), Some(monitor)) = (fullscreen.due_since, monitor_of(&window, &monitors))
    else {
        return;
    };
    frames.write(FrameRequested::AtLeisure);
    if time.elapsed() - since > WINDOW_MANAGER_TIMEOUT {
        fullscreen.due_since = None;
        let size = window.physical_size();
        if monitors.iter().all(|(it, _)| it.physical_size() != size) {
            fullscreen.windowed.get_or_insert(size);
            window.position = WindowPosition::At(monitor.physical_position);
            resize(&mut window, monitor.physical_size());
        }
    }
}

fn limit_to_texture_size(
    device: Res<RenderDevice>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
) {
    let largest = UVec2::splat(device.limits().max_texture_dimension_2d);
    let size = window.physical_size();
    if size.cmpgt(largest).any() {
        resize(&mut window, size.min(largest));
    }
}

/// Windows tells of a minimised window only by giving it no size.
fn track_visibility(
    mut events: MessageReader<WindowEvent>,
    window: Single<&Window, With<PrimaryWindow>>,
    mut is_covered: Local<bool>,
    mut visibility: ResMut<WindowVisibility>,
) {
    for event in events.read() {
        if let WindowEvent::WindowOccluded(change) = event {
            *is_covered = change.occluded;
        }
    }
    visibility.is_hidden = *is_covered || window.physical_size().min_element() == 0;
}
