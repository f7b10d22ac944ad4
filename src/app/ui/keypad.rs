//! Four keys: Previous and Next go round a ring of all that can be chosen, and Back leaves.
//!
//! Choose is Enter, which needs nothing here: it presses what has the focus, or sows.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};

use super::Layer;
use super::shown_game::ShownGame;
use super::widgets::{Canvas, Gui, prepare_pass};
use crate::app::common::pointing::{Device, Pointing};
use crate::app::common::screen::{InterfaceArea, Screen};
use crate::app::events::{Intent, KeypadPressed, NarrationRequested, PageRequested};
use crate::files::settings::Settings;
use crate::game::Awa;

pub(super) fn plugin(app: &mut App) {
    let is_on = |settings: Res<Settings>, interface: Res<InterfaceArea>| {
        settings.four_keys && !interface.typing
    };
    let systems = (consume_arrow_keys, cycle_focus)
        .chain()
        .after(prepare_pass);
    app.add_systems(
        EguiPrimaryContextPass,
        systems.run_if(is_on).in_set(Layer::Prepare),
    );
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Stop {
    Awa(Awa),
    /// Only while the game speaks, as there is nothing to see.
    Reading(NarrationRequested),
    Control(egui::Id),
}

/// Keeps egui from moving the focus too. Where there is nowhere to go, they scroll the text.
fn consume_arrow_keys(canvas: Res<Canvas>) {
    use egui::Key::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, PageDown, PageUp};
    let scrolls = canvas.controls.len() == 1;
    canvas.ctx.input_mut(|input| {
        input.events.retain_mut(|event| {
            let egui::Event::Key { key, .. } = event else {
                return true;
            };
            match key {
                ArrowLeft | ArrowUp => *key = PageUp,
                ArrowRight | ArrowDown => *key = PageDown,
                _ => return true,
            }
            scrolls
        });
    });
}

fn cycle_focus(
    mut presses: MessageReader<KeypadPressed>,
    mut gui: Gui,
    canvas: Res<Canvas>,
    game: ShownGame,
    screen: Res<State<Screen>>,
    pointing: Res<Pointing>,
    mut last_stop: Local<Option<Stop>>,
) {
    let ctx = gui.ctx();
    let is_at_the_board = gui.pages.top().is_none() && screen.is_played();
    for &press in presses.read() {
        ctx.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
        let cursor = pointing.awa.filter(|_| pointing.device == Device::Keyboard);
        let mut ring = Vec::new();
        if is_at_the_board {
            ring.extend(awa_to_choose(&game, *screen.get(), cursor).map(Stop::Awa));
        }
        if gui.settings.speech {
            ring.extend(readings(is_at_the_board, *screen.get()).map(Stop::Reading));
        }
        // Four keys can neither type in a field nor leave it.
        let controls = canvas.controls.iter().map(|it| it.id);
        let buttons = controls.filter(|&id| egui::TextEdit::load_state(&ctx, id).is_none());
        ring.extend(buttons.map(Stop::Control));

        let reading = last_stop.filter(|stop| matches!(stop, Stop::Reading(_)));
        let here = [
            canvas.focus.map(Stop::Control),
            cursor.map(Stop::Awa),
            reading,
        ];
        let here =
            (here.into_iter().flatten()).find_map(|stop| ring.iter().position(|&it| it == stop));
        let first_control = canvas.controls.first().map(|it| Stop::Control(it.id));
        // One press of Back must not end a visitor's game, so it first leads to the way out.
        let would_lose_a_game =
            gui.is_exhibit() && is_at_the_board && *screen.get() == Screen::Play;
        let next = match (press, here) {
            (KeypadPressed::Back, _) if would_lose_a_game && canvas.focus.is_none() => {
                first_control
            }
            (KeypadPressed::Back, _) => {
                gui.send(PageRequested::Back);
                None
            }
            (KeypadPressed::Next, Some(here)) => Some(ring[(here + 1) % ring.len()]),
            (KeypadPressed::Previous, Some(here @ 1..)) => Some(ring[here - 1]),
            (KeypadPressed::Previous, _) => ring.last().copied(),
            (KeypadPressed::Next, None) => {
                (canvas.default_button.map(Stop::Control)).or(ring.first().copied())
            }
        };
        *last_stop = next;
        if let Some(next) = next {
            go_to(next, &mut gui);
        }
    }
}

/// The awa with seeds, and the one that was just emptied, so that the player keeps their place.
fn awa_to_choose(
    game: &ShownGame,
    screen: Screen,
    cursor: Option<Awa>,
) -> impl Iterator<Item = Awa> {
    let goes_on = game.current.awaits_human() || screen == Screen::Play && game.outcome().is_none();
    let board = *game.shown.board();
    Awa::row(game.own_row()).filter(move |&awa| goes_on && (board[awa] > 0 || cursor == Some(awa)))
}

fn readings(is_at_the_board: bool, screen: Screen) -> impl Iterator<Item = NarrationRequested> {
    use NarrationRequested::{OtherRow, OwnRow, Page, Score};
    let readings: &[_] = match (is_at_the_board, screen) {
        (false, _) => &[Page],
        (true, Screen::Lesson) => &[OwnRow, OtherRow, Page],
        (true, _) => &[OwnRow, OtherRow, Score],
    };
    readings.iter().copied()
}

fn go_to(stop: Stop, gui: &mut Gui) {
    let mut awa = None;
    gui.ctx().memory_mut(|memory| match stop {
        Stop::Control(id) => memory.request_focus(id),
        _ => memory.stop_text_input(),
    });
    match stop {
        Stop::Awa(here) => awa = Some(here),
        Stop::Reading(reading) => gui.send(reading),
        Stop::Control(_) => {}
    }
    gui.send(Intent::Point(Pointing {
        awa,
        device: Device::Keyboard,
        is_stale: false,
    }));
}
