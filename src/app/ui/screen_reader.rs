//! Passes a screen reader's presses on to egui. bevy_egui sends it the tree, but takes nothing back.

use bevy::a11y::{AccessibilitySystems, ActionRequest};
use bevy::prelude::*;
use bevy_egui::{EguiInput, egui};

use crate::app::events::FrameRequested;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        pass_on_actions.after(AccessibilitySystems::Update),
    );
}

fn pass_on_actions(
    mut requests: MessageReader<ActionRequest>,
    mut input: Single<&mut EguiInput>,
    mut frames: MessageWriter<FrameRequested>,
) {
    for ActionRequest(request) in requests.read() {
        let event = egui::Event::AccessKitActionRequest(request.clone());
        input.events.push(event);
        frames.write(FrameRequested::AtOnce);
    }
}
