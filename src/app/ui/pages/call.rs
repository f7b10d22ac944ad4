//! Calls a player who is doing something else to their game in the event.

use bevy::prelude::*;

use super::{add_page, dialog};
use crate::app::common::page::Page;
use crate::app::common::screen::Screen;
use crate::app::events::{Cue, EventRequested, PageRequested, Phase};
use crate::app::modes::event::Attendance;
use crate::app::ui::widgets::Gui;
use crate::live::GameId;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, announce.in_set(Phase::Presentation));
    add_page(app, Page::Call, call);
}

fn announce(
    attendance: Res<Attendance>,
    screen: Res<State<Screen>>,
    mut last: Local<Option<GameId>>,
    mut commands: Commands,
) {
    let game = attendance
        .event()
        .and_then(|it| Some(it.own_game()?.game.clone()));
    if std::mem::replace(&mut *last, game.clone()) != game && game.is_some() {
        commands.write_message(Cue::TURN);
        if *screen.get() != Screen::Title {
            commands.write_message(PageRequested::Open(Page::Call));
        }
    }
}

fn call(mut gui: Gui, attendance: Res<Attendance>) {
    let Some(name) = attendance
        .call()
        .and(attendance.event())
        .and_then(|it| it.opponent())
    else {
        return gui.close();
    };
    dialog(&mut gui, "event-call", 460.0, |gui, ui| {
        ui.label(say!(gui.words, "event-call-text", name = name));
        if gui.button("event-come").primary(true).wide().show(ui) {
            gui.send(EventRequested::GoToGame);
        }
    });
}
