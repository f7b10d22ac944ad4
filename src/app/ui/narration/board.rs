//! The board and the score as a screen reader finds them: two groups of twelve buttons.

use bevy::prelude::*;
use bevy_egui::egui::accesskit::{Action, Role};
use bevy_egui::egui::{self, Ui, UiBuilder};

use super::wording;
use crate::app::common::layout::{self, BOWL_RADIUS};
use crate::app::common::lens::Lens;
use crate::app::common::pointing::{Device, Pointing};
use crate::app::events::Intent;
use crate::app::ui::captions;
use crate::app::ui::shown_game::ShownGame;
use crate::app::ui::widgets::{Gui, note, paint};
use crate::game::{Awa, Side};

pub(super) fn describe_board(mut gui: Gui, game: ShownGame, lens: Res<Lens>) {
    let ctx = gui.ctx();
    if gui.pages.top().is_some() {
        return;
    }
    for side in Side::BOTH {
        let row = Ui::new(
            ctx.clone(),
            egui::Id::new(("row", side.key())),
            UiBuilder::new(),
        );
        ctx.accesskit_node_builder(row.unique_id(), |node| {
            node.set_role(Role::Group);
            node.set_label(captions::side(&gui.words, side));
        });
        for awa in Awa::row(side) {
            let centre = layout::awa_centre(awa);
            let width = 2.0 * BOWL_RADIUS * lens.scale_at(centre) / ctx.zoom_factor();
            let at = paint::locate(&ctx, &lens, centre).unwrap_or_default();
            let bowl = egui::Rect::from_center_size(at, egui::Vec2::splat(width));
            // It senses no click, because `input` already finds the pointer's awa.
            let button = row.interact(bowl, row.id().with(awa.column()), egui::Sense::hover());
            let name = wording::of_awa(&gui.words, game.shown.board(), awa, side);
            button.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, true, &name));
            ctx.accesskit_node_builder(button.id, |node| node.add_action(Action::Click));
            if ctx.input(|input| input.has_accesskit_action_request(button.id, Action::Click)) {
                gui.send(Intent::Choose(Pointing {
                    awa: Some(awa),
                    device: Device::Keyboard,
                    is_stale: false,
                }));
            }
        }
    }
    note(&ctx, &captions::of_score(&gui.words, game.score()));
}
