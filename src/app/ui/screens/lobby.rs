//! An event's lobby, in the title screen's place: joining, asking for an opponent, and what to do meanwhile.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, RichText, Ui};

use crate::app::common::page::Page;
use crate::app::common::programme::Course;
use crate::app::events::{EventRequested, LessonRequested, LiveRequested, PlayRequested};
use crate::app::modes::event::{Attendance, EventConnection};
use crate::app::modes::progress::{PlayerProgress, todays_puzzle};
use crate::app::ui::pages::{language_buttons, name_field};
use crate::app::ui::widgets::phone::SheetSize;
use crate::app::ui::widgets::{self, Button, Gui, Icon, MARGIN, phone, theme};
use crate::app::ui::{event_captions, live_captions};
use crate::files::progress::{Progress, Suggestion};
use crate::launch::Invitation;
use crate::live::event::{EventState, PlayerStatus, Standing};
use crate::live::{Code, LiveLink};

pub(super) fn draw_lobby(mut gui: Gui, attendance: Res<Attendance>, progress: Res<PlayerProgress>) {
    let ctx = gui.ctx();
    let mut contents = |ui: &mut Ui| {
        ui.label(theme::heading(event_captions::title(
            &gui.words,
            attendance.state(),
        )));
        match attendance.event() {
            Some(event) => lobby(&mut gui, ui, event, &progress),
            None => _ = ui.label(gui.say("live-connecting")),
        }
        ui.add_space(6.0);
        ui.horizontal_wrapped(|ui| last_buttons(&mut gui, ui));
    };
    if phone::is_on(&ctx) {
        let has_joined = attendance.event().is_some_and(|it| it.standing().is_some());
        return phone::sheet(&ctx, SheetSize::Half, ("lobby", has_joined), contents);
    }
    let place = (Align2::LEFT_CENTER, egui::vec2(28.0, 0.0));
    widgets::panel(&ctx, "lobby", place, 440.0, |ui| {
        let height = (ctx.content_rect().height() - 5.0 * MARGIN).max(1.0);
        let scroll = egui::ScrollArea::vertical().max_height(height);
        scroll.min_scrolled_height(height).show(ui, &mut contents);
    });
}

fn lobby(gui: &mut Gui, ui: &mut Ui, event: &EventConnection, progress: &Progress) {
    let refusal = event
        .refusal()
        .map(|it| live_captions::of_refusal(&gui.words, it));
    let trouble = refusal.or(event.is_lost().then(|| gui.say("event-lost")));
    if let Some(trouble) = &trouble {
        ui.label(RichText::new(trouble).color(theme::CLAY));
    }
    let Some(state) = event.state() else {
        if trouble.is_none() {
            ui.label(gui.say("live-connecting"));
        }
        return;
    };
    let is_removed = event.refusal().is_some_and(|it| it.code == Code::Removed);
    match event.standing() {
        Some(own) => next_game(gui, ui, event, state, own, progress),
        None if is_removed => {}
        None if state.has_ended() => _ = ui.label(gui.say("event-over")),
        None => return join(gui, ui),
    }
    ui.horizontal_wrapped(|ui| pastimes(gui, ui, event, state));
}

fn join(gui: &mut Gui, ui: &mut Ui) {
    ui.label(gui.say("event-give-name"));
    gui.edit_settings(|gui, settings| name_field(gui, ui, "your-name", &mut settings.name));
    let has_a_name = !gui.settings.name.trim().is_empty();
    let button = gui.button("event-join").primary(true).enabled(has_a_name);
    if button.wide().show(ui) {
        gui.send(EventRequested::Enrol);
    }
    ui.horizontal_wrapped(|ui| language_buttons(gui, ui));
}

fn next_game(
    gui: &mut Gui,
    ui: &mut Ui,
    event: &EventConnection,
    state: &EventState,
    own: &Standing,
    progress: &Progress,
) {
    let (name, has_played) = (own.name.as_str(), own.tally.games() > 0);
    ui.label(match has_played {
        true => {
            let (count, results) = (
                state.standings.len(),
                event_captions::of_results(&gui.words, own),
            );
            let place = say!(
                gui.words,
                "event-place",
                name = name,
                place = own.place,
                count = count
            );
            format!("{place}\n{results}")
        }
        false => say!(gui.words, "event-welcome", name = name),
    });
    let waits = own.status == PlayerStatus::Waiting && !state.has_ended();
    if let Some(phase) = event_captions::of_phase(&gui.words, state) {
        ui.label(RichText::new(phase).color(theme::LIT_STRAW));
    }
    let lesson = match progress.suggestion(todays_puzzle().1) {
        Suggestion::Rule(index) if !has_played => Some(index),
        _ => None,
    };
    if let Some(opponent) = event.opponent() {
        let text = say!(gui.words, "event-go-to-game", name = opponent);
        if Button::new("event-go-to-game", text)
            .primary(true)
            .wide()
            .show(ui)
        {
            gui.send(EventRequested::GoToGame);
        }
        return;
    }
    let learn = gui.button("visit-learn").icon(Icon::Sowing).primary(!waits);
    if let Some(index) = lesson
        && learn.wide().show(ui)
    {
        gui.send(LessonRequested::Start(Course::Lessons, index));
    }
    let button = match waits {
        true => gui.button("event-rest").icon(Icon::Pause),
        false => gui
            .button("event-ready")
            .icon(Icon::Friends)
            .primary(lesson.is_none()),
    };
    if !state.has_ended() && button.enabled(!event.is_lost()).wide().show(ui) {
        gui.send(EventRequested::Ready(!waits));
    }
    // Below the button, which then stays under the finger.
    if waits {
        ui.label(RichText::new(gui.say("event-waiting")).color(theme::LIT_STRAW));
    }
}

fn pastimes(gui: &mut Gui, ui: &mut Ui, event: &EventConnection, state: &EventState) {
    if gui.button("event-standings").icon(Icon::List).show(ui) {
        gui.open(Page::Standings);
    }
    let watch = gui.button("watch").icon(Icon::Eye);
    if watch
        .enabled(state.featured.is_some() && event.own_game().is_none())
        .show(ui)
        && let Some(game) = state.featured.clone()
    {
        let server = event.invitation().link.server.clone();
        gui.send(LiveRequested::Open(Invitation::to_watch(LiveLink {
            server,
            game,
        })));
    }
    // A game that a call has broken off goes on.
    if gui.button("visit-play").icon(Icon::Computer).show(ui) {
        let unfinished = gui.saved.unfinished().cloned();
        gui.send(unfinished.map_or(PlayRequested::AGAINST_THE_COMPUTER, PlayRequested::resume));
    }
    if gui.button("visit-puzzles").icon(Icon::Puzzle).show(ui) {
        gui.send(LessonRequested::Puzzles(None));
    }
}

fn last_buttons(gui: &mut Gui, ui: &mut Ui) {
    gui.unsaved_warning(ui, false);
    for (key, page) in [("rules", Page::Rules), ("settings", Page::Settings)] {
        if gui.button(key).show(ui) {
            gui.open(page);
        }
    }
    if gui.button("event-leave").show(ui) {
        gui.send(EventRequested::Leave);
    }
}
