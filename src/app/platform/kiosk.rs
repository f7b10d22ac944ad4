//! What an unattended exhibit needs of the machine: a screen that stays on, and its supervisor.

use std::process::{Command, Stdio};

use bevy::prelude::*;

use crate::files::exhibit::Heartbeat;

pub fn plugin(app: &mut App) {
    app.insert_non_send(keep_the_screen_awake())
        .init_resource::<Kiosk>()
        .add_systems(Last, report_to_the_supervisor);
}

/// Exists only in the exhibit's real window.
#[derive(Resource, Default)]
pub struct Kiosk {
    heart: Heartbeat,
}

/// Only the staff can end the exhibit well.
fn report_to_the_supervisor(mut kiosk: ResMut<Kiosk>, mut exits: MessageReader<AppExit>) {
    kiosk.heart.beat();
    if exits.read().any(AppExit::is_success) {
        Heartbeat::say_the_staff_quit();
    }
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
