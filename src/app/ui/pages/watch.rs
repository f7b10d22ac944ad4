//! Choosing what to watch.

use bevy::prelude::*;

use super::new_game::level_choice;
use super::{add_page, dialog};
use crate::app::common::page::Page;
use crate::app::common::programme::Programme;
use crate::app::events::{FileRequested, WatchRequested};
use crate::app::ui::widgets::{Gui, theme};
use crate::engine::{self, Level};
use crate::files::settings::Settings;

pub(super) fn plugin(app: &mut App) {
    add_page(app, Page::Watch, watch);
}

fn watch(mut gui: Gui, mut levels: Local<Option<[Level; 2]>>) {
    let [south, north] = levels.get_or_insert(Programme::USUAL_LEVELS);
    dialog(&mut gui, "watch", 640.0, |gui, ui| {
        ui.label(theme::subheading(gui.say("examples")));
        ui.horizontal_wrapped(|ui| {
            for (index, (key, _)) in engine::examples().into_iter().enumerate() {
                if gui
                    .button(&format!("example-{key}"))
                    .primary(index == 0)
                    .show(ui)
                {
                    gui.send(WatchRequested::Start(Programme::Examples(index)));
                }
            }
        });
        ui.label(theme::aside(gui.say("examples-note")));
        ui.add_space(8.0);
        ui.label(theme::subheading(gui.say("two-levels")));
        *south = level_choice(gui, ui, "south", *south);
        *north = level_choice(gui, ui, "north", *north);
        ui.add_space(8.0);
        ui.horizontal_wrapped(|ui| {
            if gui.button("watch-levels").show(ui) {
                let Settings { rules, format, .. } = *gui.settings;
                gui.send(WatchRequested::Start(Programme::Levels(
                    [*south, *north],
                    rules,
                    format,
                )));
            }
            if gui.button("saved-games").show(ui) {
                gui.send(FileRequested::ListGames);
                gui.open(Page::Games);
            }
        });
    });
}
