//! The dialogs.

mod access;
mod call;
mod files;
mod games;
mod invitation;
mod learn;
mod menu;
mod new_game;
mod notices;
mod organiser;
mod play_live;
mod questions;
mod reading;
mod rematch;
mod result;
mod result_card;
mod set_up;
mod settings;
mod staff;
mod standings;
mod watch;

use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};

use super::Layer;
use super::open_pages::Pages;
use super::widgets::{self, Gui, Icon, MARGIN, phone, reach, theme};
use crate::app::common::page::Page;
pub use new_game::name_field;
pub use play_live::held_games;
pub use settings::language_buttons;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        access::plugin,
        (files::plugin, games::plugin),
        learn::plugin,
        menu::plugin,
        new_game::plugin,
        (play_live::plugin, invitation::plugin),
        (call::plugin, standings::plugin, organiser::plugin),
        notices::plugin,
        questions::plugin,
        reading::plugin,
        result::plugin,
        set_up::plugin,
        settings::plugin,
        staff::plugin,
        watch::plugin,
    ));
}

fn add_page<M>(app: &mut App, page: Page, draw: impl IntoScheduleConfigs<ScheduleSystem, M>) {
    let is_on_top = move |pages: Res<Pages>| pages.top() == Some(page);
    app.add_systems(
        EguiPrimaryContextPass,
        draw.run_if(is_on_top).in_set(Layer::Pages),
    );
}

/// A dialog with the message `title` as its heading.
fn dialog(gui: &mut Gui, title: &str, width: f32, contents: impl FnOnce(&mut Gui, &mut egui::Ui)) {
    let heading = gui.say(title);
    dialog_at(gui, (title, heading), width, Place::Middle, contents);
}

#[derive(Clone, Copy, PartialEq)]
enum Place {
    Middle,
    /// Above the board, which stays bright. On a phone, in the sheet's place.
    Top,
}

fn dialog_at(
    gui: &mut Gui,
    (name, heading): (&str, String),
    width: f32,
    place: Place,
    contents: impl FnOnce(&mut Gui, &mut egui::Ui),
) {
    let ctx = gui.ctx();
    widgets::begin_modal(&ctx);
    let is_at_top = place == Place::Top && !reach::is_low(&ctx);
    let is_a_phone = phone::is_on(&ctx);
    let frame = theme::frame(match (is_a_phone, is_at_top) {
        (true, _) => 8,
        (false, true) => 14,
        (false, false) => 20,
    });
    let (frame, id) = (frame.fill(theme::BASALT), egui::Id::new(("dialog", name)));
    let (mut outer, lower) = (
        reach::room(&ctx).shrink(MARGIN),
        egui::vec2(0.0, reach::room(&ctx).top() / 2.0),
    );
    let (anchor, offset, dimming) = match phone::sheet_place(&ctx).filter(|_| is_at_top) {
        Some(sheet) => {
            outer = sheet;
            (egui::Align2::LEFT_TOP, sheet.min.to_vec2(), 0.0)
        }
        None if is_a_phone => {
            outer = ctx.content_rect().with_min_y(MARGIN);
            (egui::Align2::CENTER_BOTTOM, egui::Vec2::ZERO, 0.45)
        }
        None if is_at_top => (egui::Align2::CENTER_TOP, egui::vec2(0.0, MARGIN), 0.0),
        None => (egui::Align2::CENTER_CENTER, lower, 0.45),
    };
    let room = outer.size() - frame.total_margin().sum();
    // An upright phone's dialog is a sheet from side to side.
    let width = if is_a_phone && phone::is_upright(&ctx) {
        room.x
    } else {
        width
    };
    let area = egui::Modal::default_area(id).anchor(anchor, offset);
    let modal = egui::Modal::new(id)
        .area(area.fade_in(false))
        .frame(frame)
        .backdrop_color(theme::BASALT.gamma_multiply(dimming));
    let before = ctx.memory(|memory| memory.area_rect(id));
    let shown = modal.show(&ctx, |ui| {
        widgets::name_dialog(ui, &heading);
        ui.set_width(width.min(room.x).max(1.0));
        let top = egui::Sides::new()
            .shrink_left()
            .wrap()
            .height(theme::control_height(&ctx));
        let close = gui.button("close").icon(Icon::Close).bare(true);
        let (_, closes) = top.show(
            ui,
            |ui| {
                ui.label(if is_a_phone && is_at_top {
                    theme::subheading(heading)
                } else {
                    theme::heading(heading)
                })
            },
            |ui| close.show(ui),
        );
        let height = (room.y - ui.min_rect().height() - ui.spacing().item_spacing.y).max(1.0);
        let scroll = egui::ScrollArea::vertical()
            .max_height(height)
            .min_scrolled_height(height);
        scroll
            .auto_shrink([false, !(is_a_phone && is_at_top)])
            .show(ui, |ui| {
                contents(gui, ui);
                scroll_by_keys(ui);
            });
        closes
    });
    widgets::settle(&ctx, before, shown.response.rect);
    if shown.inner || shown.backdrop_response.clicked() {
        gui.close();
    }
}

fn scroll_by_keys(ui: &egui::Ui) {
    for (key, pages) in [(egui::Key::PageDown, -0.8), (egui::Key::PageUp, 0.8)] {
        if ui.input(|input| input.key_pressed(key)) {
            ui.scroll_with_delta(egui::vec2(0.0, pages * ui.clip_rect().height()));
        }
    }
}
