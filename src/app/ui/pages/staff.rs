//! The exhibit's two dialogs: the countdown for a visitor who has gone, and the staff's panel.

use bevy::prelude::*;

use super::{add_page, dialog};
use crate::app::common::page::Page;
use crate::app::events::{CountsRequested, PageRequested, Phase};
use crate::app::modes::exhibit::RunningExhibit;
use crate::app::modes::staff::StaffData;
use crate::app::platform::abilities::Abilities;
use crate::app::ui::open_pages::Pages;
use crate::app::ui::widgets::Gui;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        follow_countdown
            .run_if(resource_exists::<RunningExhibit>)
            .in_set(Phase::Presentation),
    );
    add_page(app, Page::Countdown, countdown);
    add_page(app, Page::Staff, staff_panel);
}

fn follow_countdown(
    exhibit: Res<RunningExhibit>,
    pages: Res<Pages>,
    mut requests: MessageWriter<PageRequested>,
) {
    match (exhibit.countdown(), pages.is_open(Page::Countdown)) {
        (Some(_), false) => _ = requests.write(PageRequested::Open(Page::Countdown)),
        (None, true) => _ = requests.write(PageRequested::Close(Page::Countdown)),
        _ => {}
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

fn staff_panel(mut gui: Gui, staff: Res<StaffData>, abilities: Res<Abilities>) {
    dialog(&mut gui, "staff", 760.0, |gui, ui| {
        let mut warnings = staff.warnings();
        let of_languages = gui
            .words
            .warnings()
            .iter()
            .filter(|it| !warnings.contains(it));
        warnings.extend(of_languages.cloned().collect::<Vec<_>>());
        // Before the warnings, which may be more than the window holds.
        ui.horizontal_wrapped(|ui| {
            if gui.button("resume").primary(true).show(ui) {
                gui.close();
            }
            if !abilities.list_folders && gui.button("download-counts").show(ui) {
                gui.send(CountsRequested);
            }
            if abilities.quit && gui.button("quit").show(ui) {
                gui.send(AppExit::Success);
            }
        });
        if warnings.is_empty() {
            ui.label(gui.say("staff-all-well"));
        }
        for warning in warnings {
            ui.label(warning);
        }
    });
}
