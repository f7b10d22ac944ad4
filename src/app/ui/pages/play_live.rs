//! Inviting a friend to a live game, and the list of those in which one has a seat.

use bevy::prelude::*;
use bevy_egui::egui::{RichText, Ui};

use super::new_game::{format_and_rules, name_field};
use super::{add_page, dialog};
use crate::app::common::page::Page;
use crate::app::events::{ClipboardRequested, LiveRequested, Pasted};
use crate::app::modes::live::HeldSeats;
use crate::app::ui::live_captions;
use crate::app::ui::widgets::{Button, Gui, Icon, TextField, theme};
use crate::game::Side;
use crate::launch::address::Address;
use crate::live::{ServerAddress, Terms};

pub(super) fn plugin(app: &mut App) {
    add_page(app, Page::PlayLive, play_live);
}

const SECONDS: [Option<u32>; 4] = [None, Some(15), Some(30), Some(60)];
const MOST_ON_THE_TITLE: usize = 2;

fn play_live(mut gui: Gui, held: Res<HeldSeats>, mut terms: Local<Terms>) {
    dialog(&mut gui, "play-live", 700.0, |gui, ui| {
        held_games(gui, ui, &held, false);
        gui.edit_settings(|gui, settings| {
            ui.horizontal_wrapped(|ui| {
                name_field(gui, ui, "your-name", &mut settings.name);
                if !gui.abilities.link {
                    server_field(gui, ui, &mut settings.server);
                }
            });
            format_and_rules(gui, ui, settings);
        });
        let sides = [
            (Side::South, "play-south"),
            (Side::North, "live-friend-begins"),
        ];
        let sides = sides.map(|(side, key)| (side, gui.button(key)));
        terms.side = gui
            .choice(ui, "live-side", &terms.side, sides)
            .unwrap_or(terms.side);
        let times = SECONDS.map(|seconds| {
            let name = format!("seconds-{}", seconds.unwrap_or_default());
            let text = seconds.map(|it| say!(gui.words, "live-seconds", seconds = it));
            (
                seconds,
                Button::new(name, text.unwrap_or(gui.say("live-no-clock"))),
            )
        });
        terms.seconds = gui
            .choice(ui, "live-time", &terms.seconds, times)
            .unwrap_or(terms.seconds);
        (terms.rules, terms.format) = (gui.settings.rules, gui.settings.format);
        ui.add_space(8.0);
        invite(gui, ui, held.own_server(), *terms);
    });
}

fn server_field(gui: &Gui, ui: &mut Ui, server: &mut String) {
    let field = TextField {
        name: "live-server",
        label: gui.say("live-server"),
        shows_label: true,
        most_letters: Some(400),
        lines: 1,
        width: 390.0,
    };
    field.show(gui, ui, server);
}

fn invite(gui: &mut Gui, ui: &mut Ui, own_server: Option<&ServerAddress>, terms: Terms) {
    let typed = gui.settings.server.clone();
    let server = own_server.cloned().or(typed.parse().ok());
    let lack = match server {
        None => Some("live-needs-server"),
        Some(_) => gui
            .settings
            .name
            .trim()
            .is_empty()
            .then_some("live-needs-name"),
    };
    ui.horizontal_wrapped(|ui| {
        let button = gui
            .button("live-invite")
            .primary(true)
            .enabled(lack.is_none());
        if let (true, Some(server)) = (button.show(ui), server) {
            gui.send(LiveRequested::Create(server, terms));
        }
        if gui.button("live-paste").icon(Icon::Link).show(ui) {
            // A link is as likely to be pasted into the field as not.
            match Address::is_in(&typed) {
                true => gui.send(Pasted(typed)),
                false => gui.send(ClipboardRequested::Paste),
            }
        }
        if let Some(lack) = lack {
            ui.label(RichText::new(gui.say(lack)).small().color(theme::CLAY));
        }
    });
}

/// A button for each game, or on the title screen for the first few that wait for the player.
pub fn held_games(gui: &mut Gui, ui: &mut Ui, held: &HeldSeats, is_on_the_title: bool) {
    let mut count = 0;
    for (seat, state) in held.games() {
        let waits = state.is_some_and(|it| it.is_over() || it.mover() == Some(seat.side));
        if is_on_the_title && (!waits || count == MOST_ON_THE_TITLE) {
            continue;
        }
        count += 1;
        let text = live_captions::of_standing(&gui.words, state, seat.side);
        let button = Button::new(format!("live-game-{count}"), text).icon(Icon::Friends);
        if button.selected(waits).wide().show(ui) {
            gui.send(LiveRequested::Open(seat.link().into()));
        }
    }
}
