//! What an unattended exhibit needs of the machine: a screen that stays on, and its supervisor.

use std::process::{Command, Stdio};
use std::time::Duration;

use bevy::prelude::*;
use bevy::time::common_conditions::on_real_timer;

use super::worker::Worker;
use crate::files::exhibit::Heartbeat;

pub fn plugin(app: &mut App) {
    ask_the_desktop_to_stay_awake();
    // Its chores are no reason for frames.
    let chores = Worker::start((), &default());
    app.insert_resource(Kiosk {
        heart: default(),
        chores,
    })
    .add_systems(
        Last,
        (
            report_to_the_supervisor,
            nudge_the_screen.run_if(on_real_timer(NUDGE)),
        ),
    );
}

/// Half of the shortest time that screen savers offer.
const NUDGE: Duration = Duration::from_secs(30);

/// Exists only in the exhibit's real window.
#[derive(Resource)]
pub struct Kiosk {
    heart: Heartbeat,
    chores: Worker<()>,
}

/// Only the staff can end the exhibit well.
fn report_to_the_supervisor(mut kiosk: ResMut<Kiosk>, mut exits: MessageReader<AppExit>) {
    kiosk.heart.beat();
    if exits.read().any(AppExit::is_success) {
        Heartbeat::say_the_staff_quit();
    }
}

/// A bare X server has no desktop to ask. A nudge changes none of its settings, so there is nothing
/// to undo, even after a crash.
fn nudge_the_screen(kiosk: Res<Kiosk>) {
    if cfg!(target_os = "linux") {
        kiosk.chores.tell(|()| {
            _ = Command::new("xset")
                .args(["s", "reset"])
                .stderr(Stdio::null())
                .status();
        });
    }
}

fn ask_the_desktop_to_stay_awake() {
    let mut request = keepawake::Builder::default();
    request
        .display(true)
        .idle(true)
        .reason("An exhibit is running")
        .app_name("Lamlameta");
    match request.create() {
        // The request ends with the process. Dropping it panics if the desktop has gone first.
        Ok(granted) => std::mem::forget(granted),
        Err(error) => warn!("the desktop would not keep the screen awake: {error}"),
    }
}
