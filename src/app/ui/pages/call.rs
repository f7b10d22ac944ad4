//! Calls a player who is doing something else to their game in the event.

use std::time::Duration;

use bevy::prelude::*;

use super::{add_page, dialog};
use crate::app::common::page::Page;
use crate::app::common::screen::Screen;
use crate::app::events::{Cue, EventRequested, FrameRequested, PageRequested, Phase};
use crate::app::modes::event::Attendance;
use crate::app::ui::open_pages::Pages;
use crate::app::ui::widgets::Gui;
use crate::live::GameId;

pub(super) fn plugin(app: &mut App) {
    let is_called = |it: Res<Attendance>| it.call().is_some();
    let open = open.run_if(is_called.and_then(not(in_state(Screen::Title))));
    app.add_systems(Update, (chime, open).in_set(Phase::Presentation));
    add_page(app, Page::Call, call);
}

/// A tap that was meant for a puzzle may close the call, so it comes back.
const BEFORE_CALLING_AGAIN: Duration = Duration::from_secs(3);

fn chime(
    attendance: Res<Attendance>,
    mut last: Local<Option<GameId>>,
    mut cues: MessageWriter<Cue>,
) {
    let game = attendance
        .event()
        .and_then(|it| Some(it.own_game()?.game.clone()));
    if std::mem::replace(&mut *last, game.clone()) != game && game.is_some() {
        cues.write(Cue::TURN);
    }
}

fn open(
    time: Res<Time<Real>>,
    pages: Res<Pages>,
    mut due: Local<Duration>,
    mut commands: Commands,
) {
    if pages.top() == Some(Page::Call) {
        *due = time.elapsed() + BEFORE_CALLING_AGAIN;
    } else if time.elapsed() >= *due {
        commands.write_message(PageRequested::Open(Page::Call));
    }
    commands.write_message(FrameRequested::After(BEFORE_CALLING_AGAIN));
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
