//! Choosing what to watch.

use bevy::prelude::*;

use super::new_game::level_choice;
use super::{Page, add_page, dialog};
use crate::app::events::{FileRequested, WatchRequested};
use crate::app::rules::{Player, Seats};
use crate::app::screen::Screen;
use crate::app::spectator::Programme;
use crate::app::start;
use crate::app::ui::kit::{Kit, theme};
use crate::engine::{self, Level};
use crate::settings::Settings;

pub(super) fn plugin(app: &mut App) {
    add_page(app, Page::Watch, watch);
}

pub(super) fn begin(kit: &mut Kit, programme: Programme) {
    kit.send(WatchRequested::Start(programme));
    kit.go(Screen::Watch);
}

fn watch(mut kit: Kit, settings: Res<Settings>, mut levels: Local<Option<[Level; 2]>>) {
    let [south, north] = levels.get_or_insert([start::watched_level(); 2]);
    dialog(&mut kit, "watch", 640.0, |kit, ui| {
        ui.label(theme::subheading(kit.say("examples")));
        ui.horizontal_wrapped(|ui| {
            for (index, (key, _)) in engine::examples().into_iter().enumerate() {
                if kit
                    .button(&format!("example-{key}"))
                    .primary(index == 0)
                    .show(ui)
                {
                    begin(kit, Programme::Examples(index));
                }
            }
        });
        ui.add_space(8.0);
        ui.label(theme::subheading(kit.say("two-levels")));
        *south = level_choice(kit, ui, "south", *south);
        *north = level_choice(kit, ui, "north", *north);
        ui.add_space(8.0);
        ui.horizontal_wrapped(|ui| {
            if kit.button("watch-levels").show(ui) {
                let seats = Seats {
                    south: Player::level(*south),
                    north: Player::level(*north),
                };
                begin(
                    kit,
                    Programme::Levels(seats, settings.rules, settings.format),
                );
            }
            if kit.button("saved-games").show(ui) {
                kit.send(FileRequested::ListGames);
                kit.open(Page::Games);
            }
        });
    });
}
