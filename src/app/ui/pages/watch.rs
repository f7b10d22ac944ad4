//! Choosing what to watch.

use bevy::prelude::*;

use super::new_game::level_choice;
use super::{Page, add_page, dialog};
use crate::app::common::screen::Screen;
use crate::app::common::seats::{Player, Seats};
use crate::app::events::{FileRequested, WatchRequested};
use crate::app::modes::spectator::Programme;
use crate::app::start;
use crate::app::ui::widgets::{Gui, theme};
use crate::engine::{self, Level};
use crate::files::settings::Settings;

pub(super) fn plugin(app: &mut App) {
    add_page(app, Page::Watch, watch);
}

pub(super) fn begin(gui: &mut Gui, programme: Programme) {
    gui.send(WatchRequested::Start(programme));
    gui.go(Screen::Watch);
}

fn watch(mut gui: Gui, settings: Res<Settings>, mut levels: Local<Option<[Level; 2]>>) {
    let [south, north] = levels.get_or_insert([start::watched_level(); 2]);
    dialog(&mut gui, "watch", 640.0, |gui, ui| {
        ui.label(theme::subheading(gui.say("examples")));
        ui.horizontal_wrapped(|ui| {
            for (index, (key, _)) in engine::examples().into_iter().enumerate() {
                if gui
                    .button(&format!("example-{key}"))
                    .primary(index == 0)
                    .show(ui)
                {
                    begin(gui, Programme::Examples(index));
                }
            }
        });
        ui.add_space(8.0);
        ui.label(theme::subheading(gui.say("two-levels")));
        *south = level_choice(gui, ui, "south", *south);
        *north = level_choice(gui, ui, "north", *north);
        ui.add_space(8.0);
        ui.horizontal_wrapped(|ui| {
            if gui.button("watch-levels").show(ui) {
                let seats = Seats {
                    south: Player::level(*south),
                    north: Player::level(*north),
                };
                begin(
                    gui,
                    Programme::Levels(seats, settings.rules, settings.format),
                );
            }
            if gui.button("saved-games").show(ui) {
                gui.send(FileRequested::ListGames);
                gui.open(Page::Games);
            }
        });
    });
}
