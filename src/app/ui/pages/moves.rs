//! The move list, from which any position can be reached.

use bevy::prelude::*;
use bevy_egui::egui;

use super::{add_page, dialog};
use crate::app::common::page::Page;
use crate::app::events::{GameRequested, PageRequested};
use crate::app::ui::shown_game::ShownGame;
use crate::app::ui::widgets::{Button, Gui, Icon, theme};
use crate::game::Side;
use crate::record::round_label;

pub(super) fn plugin(app: &mut App) {
    add_page(app, Page::Moves, moves);
}

const MOVES_PER_PAGE: usize = 60;
const CELL_WIDTH: f32 = 108.0;

fn moves(mut gui: Gui, seen: ShownGame, mut turned: Local<Option<(usize, usize)>>) {
    let current = &seen.current;
    let unseen =
        usize::from(!seen.shown.is_still() && current.length() == current.game().moves().len());
    let game = current.record().game().up_to(current.length() - unseen);
    let here = current.game().moves().len();
    let pages = game.moves().len().div_ceil(MOVES_PER_PAGE).max(1);
    // It opens at the move on the board, until the reader turns the page.
    let own_page = turned.filter(|(at, _)| *at == here).map(|(_, page)| page);
    let page = own_page
        .unwrap_or(here.saturating_sub(1) / MOVES_PER_PAGE)
        .min(pages - 1);
    dialog(&mut gui, "moves", 6.0 * (CELL_WIDTH + 8.0), |gui, ui| {
        let mut jump = None;
        let columns = ((ui.available_width() + 8.0) / (CELL_WIDTH + 8.0)).max(1.0) as usize;
        let listed: Vec<usize> = (page * MOVES_PER_PAGE..game.moves().len())
            .take(MOVES_PER_PAGE)
            .collect();
        for line in listed.chunks(columns) {
            ui.horizontal_top(|ui| {
                for &index in line {
                    let [before, after] = [index, index + 1].map(|at| game.positions()[at]);
                    let mover = before.mover();
                    let mut text = game.moves()[index].to_string();
                    if mover == Side::South || index == 0 {
                        text = format!("{} {text}", round_label(&before).replace('…', "..."));
                    }
                    if let taken @ 1.. = after.captured()[mover] - before.captured()[mover] {
                        text += &format!("+{taken}");
                    }
                    let button =
                        Button::new(format!("move-{index}"), text).selected(index + 1 == here);
                    ui.allocate_ui(egui::vec2(CELL_WIDTH, 0.0), |ui| {
                        ui.spacing_mut().button_padding.x = 9.0;
                        if button.wide().show(ui) {
                            jump = Some(index + 1);
                        }
                    });
                }
            });
        }
        ui.horizontal_wrapped(|ui| {
            if gui.button("first-position").selected(here == 0).show(ui) {
                jump = Some(0);
            }
            let turn = |key, icon| gui.button(key).icon(icon).bare(true);
            if pages > 1 && turn("previous", Icon::Previous).enabled(page > 0).show(ui) {
                *turned = Some((here, page - 1));
            }
            if pages > 1 && turn("next", Icon::Next).enabled(page + 1 < pages).show(ui) {
                *turned = Some((here, page + 1));
            }
            ui.label(theme::aside(gui.say("moves-help")));
        });
        if let Some(moves) = jump {
            gui.send(GameRequested::Seek(moves));
            gui.send(PageRequested::CloseAll);
        }
    });
}
