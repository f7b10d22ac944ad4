//! The organiser's controls. A big screen on another machine has only a way out.

use bevy::prelude::*;
use bevy_egui::egui::{RichText, Ui};

use super::new_game::name_field;
use super::{add_page, dialog};
use crate::app::common::page::Page;
use crate::app::events::{EventRequested, HostRequested, SettingsRequested};
use crate::app::modes::event::Attendance;
use crate::app::platform::hosting::Hosting;
use crate::app::ui::event_captions;
use crate::app::ui::widgets::{Button, Gui, Icon, TextField, theme};
use crate::game::Format;
use crate::live::LONGEST_NAME;
use crate::live::event::{EventPhase, EventState, EventTerms, Order, PlayerId, Standing};

pub(super) fn plugin(app: &mut App) {
    add_page(app, Page::Organiser, organiser);
}

const SECONDS: [u32; 4] = [15, 30, 60, 120];

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Event,
    Players,
    Games,
    Finish,
}

/// What is being chosen or typed. It is forgotten when the dialog closes.
#[derive(Default)]
struct Draft {
    last_frame: u64,
    tab: Tab,
    /// The server's answer to one letter would otherwise undo the next.
    terms: Option<EventTerms>,
    /// With their new name.
    player: Option<(PlayerId, String)>,
    /// It cannot be undone, and so is asked again.
    unconfirmed: Option<Order>,
}

fn organiser(
    mut gui: Gui,
    attendance: Res<Attendance>,
    hosting: Res<Hosting>,
    mut draft: Local<Draft>,
) {
    let frame = gui.ctx().cumulative_frame_nr();
    if frame > draft.last_frame + 1 {
        *draft = default();
    }
    draft.last_frame = frame;
    let Some(state) = attendance.state().filter(|_| hosting.is_on) else {
        return dialog(&mut gui, "menu", 420.0, |gui, ui| {
            ui.horizontal_wrapped(|ui| window_buttons(gui, ui));
            if gui.button("event-leave").show(ui) {
                gui.send(HostRequested::Stop);
                gui.send(EventRequested::Leave);
            }
        });
    };
    dialog(&mut gui, "event-organiser", 720.0, |gui, ui| {
        let tabs = [
            (Tab::Event, "event-tab-event"),
            (Tab::Players, "event-tab-players"),
            (Tab::Games, "event-tab-games"),
            (Tab::Finish, "event-tab-finish"),
        ];
        ui.horizontal_wrapped(|ui| {
            for (tab, key) in tabs {
                if gui.button(key).selected(tab == draft.tab).show(ui) {
                    (draft.tab, draft.unconfirmed) = (tab, None);
                }
            }
        });
        ui.separator();
        // The tabs stay where they are.
        ui.set_min_height(ui.available_height() - 1.0);
        match draft.tab {
            _ if draft.unconfirmed.is_some() => confirm(gui, ui, state, &mut draft),
            Tab::Event => {
                ui.horizontal_wrapped(|ui| phase_buttons(gui, ui, state));
                terms(
                    gui,
                    ui,
                    draft.terms.get_or_insert_with(|| state.terms.clone()),
                );
                networks(gui, ui, &hosting);
                ui.horizontal_wrapped(|ui| window_buttons(gui, ui));
            }
            Tab::Players => players(gui, ui, state, &mut draft),
            Tab::Games => games(gui, ui, state),
            Tab::Finish => finish(gui, ui, state, &mut draft),
        }
    });
}

fn order(gui: &mut Gui, order: Order) {
    gui.send(HostRequested::Order(order));
}

fn window_buttons(gui: &mut Gui, ui: &mut Ui) {
    if gui
        .button("event-full-screen")
        .switch(gui.settings.fullscreen)
        .show(ui)
    {
        gui.send(SettingsRequested::ToggleFullscreen);
    }
    if gui.button("settings").show(ui) {
        gui.open(Page::Settings);
    }
}

fn phase_buttons(gui: &mut Gui, ui: &mut Ui, state: &EventState) {
    let (key, icon, next) = match state.phase {
        EventPhase::Running => ("event-pause", Icon::Pause, EventPhase::Paused),
        EventPhase::Gathering => ("event-start", Icon::Play, EventPhase::Running),
        EventPhase::Paused | EventPhase::Ended => ("event-resume", Icon::Play, EventPhase::Running),
    };
    if gui.button(key).icon(icon).selected(true).show(ui) {
        order(gui, Order::SetPhase(next));
    }
    let phase = event_captions::of_phase(&gui.words, state);
    ui.label(theme::aside(phase.unwrap_or(gui.say("event-running"))));
}

fn terms(gui: &mut Gui, ui: &mut Ui, terms: &mut EventTerms) {
    let before = terms.clone();
    let title = TextField {
        name: "event-title",
        label: gui.say("event-title"),
        shows_label: true,
        most_letters: Some(LONGEST_NAME),
        lines: 1,
        width: 460.0,
    };
    title.show(gui, ui, &mut terms.title);
    let formats = Format::ALL.map(|it| (it, gui.button(&format!("format-{}", it.key()))));
    terms.format = gui
        .choice(ui, "format", &terms.format, formats)
        .unwrap_or(terms.format);
    let times = SECONDS.map(|seconds| {
        let text = say!(gui.words, "live-seconds", seconds = seconds);
        (seconds, Button::new(format!("seconds-{seconds}"), text))
    });
    terms.seconds = gui
        .choice(ui, "live-time", &terms.seconds, times)
        .unwrap_or(terms.seconds);
    if *terms != before {
        order(gui, Order::SetTerms(terms.clone()));
    }
}

fn networks(gui: &mut Gui, ui: &mut Ui, hosting: &Hosting) {
    let Some(shown) = hosting.network(&gui.settings.network) else {
        ui.label(RichText::new(gui.say("event-no-network")).color(theme::CLAY));
        return;
    };
    let options = hosting.networks.iter().map(|it| {
        let text = format!("{} · {}", it.name, it.address.authority());
        (it, Button::new(format!("network-{}", it.name), text))
    });
    if let Some(chosen) = gui.choice(ui, "event-network", &shown, options) {
        gui.edit_settings(|_, settings| settings.network.clone_from(&chosen.name));
    }
}

fn players(gui: &mut Gui, ui: &mut Ui, state: &EventState, draft: &mut Draft) {
    let chosen = draft
        .player
        .as_mut()
        .and_then(|(id, name)| Some((state.standing(*id)?, name)));
    let chosen_player = chosen.as_ref().map(|(it, _)| it.player);
    ui.scope(|ui| match chosen {
        Some((it, name)) => draft.unconfirmed = edit_player(gui, ui, it, name),
        None => _ = ui.label(theme::aside(gui.say("event-choose-player"))),
    });
    // The newest first, as a rude name is on the wall as soon as it is given.
    let mut players = Vec::from_iter(&state.standings);
    players.sort_by_key(|it| std::cmp::Reverse(it.player));
    ui.horizontal_wrapped(|ui| {
        for Standing { player, name, .. } in players {
            let button = Button::new(format!("player-{}", player.0), name);
            if button.selected(chosen_player == Some(*player)).show(ui) {
                draft.player = Some((*player, name.clone()));
            }
        }
    });
}

/// Gives an order that is still to be confirmed.
fn edit_player(gui: &mut Gui, ui: &mut Ui, it: &Standing, name: &mut String) -> Option<Order> {
    let (status, results) = (
        event_captions::of_status(&gui.words, it.status),
        event_captions::of_results(&gui.words, it),
    );
    ui.label(theme::aside(format!("{status} · {results}")));
    let mut unconfirmed = None;
    ui.horizontal_wrapped(|ui| {
        name_field(gui, ui, "event-new-name", name);
        if gui
            .button("event-rename")
            .enabled(name.trim() != it.name)
            .show(ui)
        {
            order(gui, Order::Rename(it.player, name.clone()));
        }
        for (key, order) in [
            ("event-new-phone", Order::AllowNewPhone(it.player)),
            ("event-remove", Order::Remove(it.player)),
        ] {
            if gui.button(key).show(ui) {
                unconfirmed = Some(order);
            }
        }
    });
    ui.separator();
    unconfirmed
}

fn games(gui: &mut Gui, ui: &mut Ui, state: &EventState) {
    let games = state.games.iter().enumerate().map(|(index, it)| {
        let [south, north] = [it.players.south, it.players.north].map(|it| state.name(it));
        let button = Button::new(format!("pin-{index}"), format!("{south} – {north}"));
        (Some(it.game.clone()), button)
    });
    let options = Vec::from_iter(
        [(None, gui.button("event-pin-none"))]
            .into_iter()
            .chain(games),
    );
    if let Some(game) = gui.choice(ui, "event-pin", &state.pinned, options) {
        order(gui, Order::Pin(game));
    }
}

fn finish(gui: &mut Gui, ui: &mut Ui, state: &EventState, draft: &mut Draft) {
    let mut step = |gui: &Gui, key: &str, is_enabled| {
        let is_pressed = gui.button(key).enabled(is_enabled).show(ui);
        ui.label(theme::aside(gui.say(&format!("{key}-help"))));
        ui.add_space(16.0);
        is_pressed
    };
    if step(gui, "event-end", !state.has_ended()) {
        order(gui, Order::SetPhase(EventPhase::Ended));
        gui.close();
    }
    if step(gui, "event-export", true) {
        gui.send(HostRequested::Export);
    }
    if step(gui, "event-delete", true) {
        draft.unconfirmed = Some(Order::Delete);
    }
    if step(gui, "event-stop", true) {
        gui.send(HostRequested::Stop);
    }
}

fn confirm(gui: &mut Gui, ui: &mut Ui, state: &EventState, draft: &mut Draft) {
    let (key, name) = match draft.unconfirmed {
        Some(Order::Remove(player)) => ("event-remove", state.name(player)),
        Some(Order::AllowNewPhone(player)) => ("event-new-phone", state.name(player)),
        _ => ("event-delete", ""),
    };
    ui.label(say!(gui.words, &format!("{key}-question"), name = name));
    ui.horizontal_wrapped(|ui| {
        if gui.button("cancel").primary(true).show(ui) {
            draft.unconfirmed = None;
        }
        let is_confirmed = Button::new("confirm", gui.say(key)).show(ui);
        if let Some(confirmed) = draft.unconfirmed.take_if(|_| is_confirmed) {
            order(gui, confirmed);
        }
    });
}
