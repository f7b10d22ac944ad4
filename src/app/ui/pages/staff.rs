//! The exhibit's two dialogs: the countdown for a visitor who has gone, and the staff's way out.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Key, Modifiers};

use super::{Page, Pages, add_page, dialog};
use crate::app::modes::exhibit::RunningExhibit;
use crate::app::ui::widgets::Gui;
use crate::app::ui::{Canvas, Layer};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        keep_watch
            .run_if(resource_exists::<RunningExhibit>)
            .in_set(Layer::Keys),
    );
    add_page(app, Page::Countdown, countdown);
    add_page(app, Page::Staff, staff);
}

/// The staff gesture: a press held this long within this many points of the top left corner.
const HOLD_SECS: f64 = 5.0;
const CORNER: f32 = 80.0;

fn keep_watch(canvas: Res<Canvas>, exhibit: Res<RunningExhibit>, mut pages: ResMut<Pages>) {
    let is_gesture = canvas.ctx.input_mut(|input| {
        let in_corner = input
            .pointer
            .press_origin()
            .is_some_and(|at| at.x.max(at.y) < CORNER);
        let is_long = input
            .pointer
            .press_start_time()
            .is_some_and(|since| input.time - since > HOLD_SECS);
        in_corner && is_long || input.consume_key(Modifiers::CTRL | Modifiers::SHIFT, Key::Q)
    });
    if is_gesture {
        pages.open(Page::Staff);
    }
    match exhibit.countdown() {
        Some(_) => pages.open(Page::Countdown),
        None => pages.remove(Page::Countdown),
    }
}

fn countdown(mut gui: Gui) {
    let left = gui
        .exhibit
        .as_ref()
        .and_then(|exhibit| exhibit.countdown())
        .unwrap_or_default();
    dialog(&mut gui, "still-there", 520.0, |gui, ui| {
        ui.label(say!(
            gui.words,
            "countdown",
            seconds = left.as_secs_f32().ceil() as u32
        ));
        // Any input ends the countdown; the button says so.
        gui.button("carry-on").primary(true).show(ui);
    });
}

fn staff(mut gui: Gui) {
    dialog(&mut gui, "staff", 640.0, |gui, ui| {
        let from_gallery = gui.exhibit.iter().flat_map(|exhibit| exhibit.warnings());
        let warnings: Vec<&String> = gui.words.warnings().iter().chain(from_gallery).collect();
        if warnings.is_empty() {
            ui.label(gui.say("staff-all-well"));
        }
        for warning in warnings {
            ui.label(warning);
        }
        ui.horizontal_wrapped(|ui| {
            if gui.button("resume").primary(true).show(ui) {
                gui.pages.close();
            }
            if gui.button("quit").show(ui) {
                gui.send(AppExit::Success);
            }
        });
    });
}
