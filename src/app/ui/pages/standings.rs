//! An event's standings, in full.

use bevy::prelude::*;
use bevy_egui::egui::RichText;

use super::{add_page, dialog};
use crate::app::common::page::Page;
use crate::app::modes::event::Attendance;
use crate::app::ui::event_captions;
use crate::app::ui::widgets::{Gui, theme};

pub(super) fn plugin(app: &mut App) {
    add_page(app, Page::Standings, standings);
}

fn standings(mut gui: Gui, attendance: Res<Attendance>) {
    let Some((event, state)) = attendance.event().zip(attendance.state()) else {
        return gui.close();
    };
    dialog(&mut gui, "event-standings", 520.0, |gui, ui| {
        ui.label(theme::aside(gui.say("event-tie-break")));
        ui.spacing_mut().item_spacing.y = 0.0;
        for it in &state.standings {
            let is_own = event.standing() == Some(it);
            let ink = if is_own { theme::STRAW } else { theme::SEED };
            ui.add_space(6.0);
            ui.label(RichText::new(format!("{}.  {}", it.place, it.name)).color(ink));
            ui.label(theme::aside(event_captions::of_results(&gui.words, it)));
        }
    });
}
