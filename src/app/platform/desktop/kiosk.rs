//! What an unattended exhibit needs of the machine: a screen that stays on, and its supervisor.

use std::process::{Command, Stdio};
use std::time::Duration;

use bevy::prelude::*;
use bevy::time::common_conditions::on_real_timer;

use super::worker::Worker;
use crate::files::exhibit::Heartbeat;

pub fn plugin(app: &mut App) {
    inhibit_sleep("An exhibit is running");
    // With a job counter of its own, as its jobs should not request frames.
    let worker = Worker::start((), &default());
    app.insert_resource(Kiosk {
        heartbeat: default(),
        worker,
    })
    .add_systems(
        Last,
        (
            report_to_supervisor,
            reset_screen_saver.run_if(on_real_timer(RESET_INTERVAL)),
        ),
    );
}

/// Half of the shortest time that screen savers offer.
const RESET_INTERVAL: Duration = Duration::from_secs(30);

/// Exists only in the exhibit's real window.
#[derive(Resource)]
pub struct Kiosk {
    heartbeat: Heartbeat,
    worker: Worker<()>,
}

/// A successful exit can come only from the staff's Quit button.
fn report_to_supervisor(mut kiosk: ResMut<Kiosk>, mut exits: MessageReader<AppExit>) {
    kiosk.heartbeat.beat();
    if exits.read().any(AppExit::is_success) {
        Heartbeat::report_staff_quit();
    }
}

/// A bare X server has no desktop to ask. A reset changes none of its settings, so there is nothing
/// to undo, even after a crash.
fn reset_screen_saver(kiosk: Res<Kiosk>) {
    if cfg!(target_os = "linux") {
        kiosk.worker.tell(|()| {
            _ = Command::new("xset")
                .args(["s", "reset"])
                .stderr(Stdio::null())
                .status();
        });
    }
}

pub fn inhibit_sleep(reason: &str) {
    let mut request = keepawake::Builder::default();
    request
        .display(true)
        .idle(true)
        .reason(reason)
        .app_name("Lamlameta");
    match request.create() {
        // The request ends with the process. Dropping it panics if the desktop has gone first.
        Ok(granted) => std::mem::forget(granted),
        Err(error) => warn!("the desktop would not keep the screen awake: {error}"),
    }
}
