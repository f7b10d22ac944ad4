//! The menu of a game in progress, and the small dialogs that it leads to.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::{add_page, dialog};
use crate::app::common::page::Page;
use crate::app::common::screen::Screen;
use crate::app::common::viewpoint::{Framing, Viewpoint};
use crate::app::events::{
    CameraRequested, ClipboardRequested, PageRequested, PictureRequested, StudyRequested,
};
use crate::app::rules::CurrentGame;
use crate::app::ui::captions;
use crate::app::ui::widgets::{Button, Gui, phone, theme};
use crate::game::Side;
use crate::session::{Action, Kind};

pub(super) fn plugin(app: &mut App) {
    add_page(app, Page::Menu, menu);
    add_page(app, Page::Concede, concede);
    add_page(app, Page::Cameras, cameras);
}

fn menu(mut gui: Gui, current: Res<CurrentGame>) {
    let width = if gui.abilities.link { 400.0 } else { 320.0 };
    dialog(&mut gui, "menu", width, |gui, ui| {
        if gui.button("resume").primary(true).wide().show(ui) {
            gui.close();
        }
        if current.is_live() && gui.button("live-show-link").wide().show(ui) {
            gui.close();
            gui.open(Page::Invitation);
        }
        if current.kind() == Kind::Study {
            for (key, page) in [("set-up", Page::SetUp), ("open-file", Page::OpenFile)] {
                if gui.button(key).wide().show(ui) {
                    gui.open(page);
                }
            }
        } else {
            history_buttons(gui, ui, current.kind().is_played());
        }
        let pages = [
            ("new-game", Page::NewGame),
            ("rules", Page::Rules),
            ("keys", Page::Keys),
            ("settings", Page::Settings),
            ("save-as", Page::SaveAs),
        ];
        for (key, page) in pages {
            if gui.button(key).wide().show(ui) {
                gui.open(page);
            }
        }
        if phone::is_on(ui.ctx()) && gui.button("camera").wide().show(ui) {
            gui.close();
            gui.open(Page::Cameras);
        }
        copy(gui, ui);
        if gui.button("save-picture").wide().show(ui) {
            gui.send(PictureRequested);
            gui.close();
        }
        if current.conceder().is_some() && gui.button("concede").wide().show(ui) {
            gui.open(Page::Concede);
        }
        if gui.button_to_the_title().wide().show(ui) {
            gui.go(Screen::Title);
        }
    });
}

/// Side by side, or the menu would be too long for the window.
fn copy(gui: &mut Gui, ui: &mut Ui) {
    let ways = [
        ("copy", ClipboardRequested::Copy),
        ("copy-link", ClipboardRequested::CopyLink),
    ];
    let ways = &ways[..1 + usize::from(gui.abilities.link)];
    for line in ways.chunks(phone::columns(ui.ctx())) {
        ui.columns(line.len(), |columns| {
            for (ui, &(key, request)) in columns.iter_mut().zip(line) {
                if gui.button(key).wide().show(ui) {
                    gui.send(request);
                    gui.close();
                }
            }
        });
    }
}

/// A game that is watched has its move list on the study board.
fn history_buttons(gui: &mut Gui, ui: &mut Ui, is_played: bool) {
    if is_played && gui.button("moves").wide().show(ui) {
        gui.send(PageRequested::ToggleMoves);
        gui.close();
    }
    let study = gui.button(if is_played { "study" } else { "moves" });
    if study.wide().show(ui) {
        gui.send(StudyRequested::ThisGame);
    }
}

fn concede(mut gui: Gui, current: Res<CurrentGame>) {
    let Some(loser) = current.conceder() else {
        return gui.close();
    };
    dialog(&mut gui, "concede", 420.0, |gui, ui| {
        ui.label(say!(
            gui.words,
            "concede-question",
            side = captions::side(&gui.words, loser)
        ));
        ui.horizontal_wrapped(|ui| {
            if gui.button("keep-playing").primary(true).show(ui) {
                gui.send(PageRequested::CloseAll);
            }
            if gui.button("concede-confirm").show(ui) {
                gui.ask(Action::Concede);
                gui.send(PageRequested::CloseAll);
            }
        });
    });
}

fn cameras(mut gui: Gui, framing: Res<Framing>) {
    dialog(&mut gui, "camera", 340.0, |gui, ui| {
        for (number, viewpoint) in (1..).zip(Viewpoint::CHOICES) {
            let key = match viewpoint {
                Viewpoint::Director => "camera-director",
                Viewpoint::Seat(Side::South) => "camera-south",
                Viewpoint::Seat(Side::North) => "camera-north",
                Viewpoint::Overhead => "camera-overhead",
                Viewpoint::Hand => "camera-hand",
                Viewpoint::Free | Viewpoint::Wide | Viewpoint::Landmark(_) => "camera-free",
            };
            let button = Button::new(key, format!("{number}   {}", gui.say(key)));
            if button
                .selected(viewpoint == framing.viewpoint)
                .wide()
                .show(ui)
            {
                gui.send(CameraRequested::Use(viewpoint));
                gui.close();
            }
        }
        ui.label(theme::aside(gui.say("camera-help")));
    });
}
