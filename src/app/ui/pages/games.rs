//! The list of past games.

use bevy::prelude::*;
use bevy_egui::egui;

use super::{add_page, dialog};
use crate::app::common::page::Page;
use crate::app::common::programme::Programme;
use crate::app::events::{ClipboardRequested, PlayRequested, WatchRequested};
use crate::app::modes::saving::SavedGames;
use crate::app::ui::captions;
use crate::app::ui::widgets::{Button, Gui, Icon, theme};
use crate::files::language::Words;
use crate::game::Side;
use crate::record::Record;

pub(super) fn plugin(app: &mut App) {
    add_page(app, Page::Games, games);
}

const GAMES_PER_PAGE: usize = 7;

fn games(mut gui: Gui, saved: Res<SavedGames>, mut page: Local<usize>) {
    let pages = saved.games().len().div_ceil(GAMES_PER_PAGE).max(1);
    *page = (*page).min(pages - 1);
    dialog(&mut gui, "saved-games", 720.0, |gui, ui| {
        if saved.games().is_empty() {
            ui.label(gui.say("no-saved-games"));
        }
        let listed = saved
            .games()
            .iter()
            .enumerate()
            .skip(*page * GAMES_PER_PAGE);
        for (index, past) in listed.take(GAMES_PER_PAGE) {
            let (players, state) = describe(&gui.words, &past.record);
            let open = Button::new(format!("open-{index}"), gui.say("open")).about(&players);
            let play_back = Button::new(format!("watch-{index}"), gui.say("watch")).about(&players);
            let text = |ui: &mut egui::Ui| {
                ui.vertical(|ui| {
                    ui.spacing_mut().item_spacing.y = 0.0;
                    ui.label(players);
                    ui.label(theme::aside(state));
                })
            };
            let line = egui::Sides::new().shrink_left().truncate();
            let (_, (watches, opens)) =
                line.show(ui, text, |ui| (play_back.show(ui), open.show(ui)));
            if watches {
                gui.send(WatchRequested::Start(Programme::Record(Box::new(
                    past.record.clone(),
                ))));
            } else if opens {
                gui.send(PlayRequested::Resume(Box::new(past.record.clone())));
            }
        }
        ui.add_space(8.0);
        ui.horizontal_wrapped(|ui| {
            if pages > 1 {
                let turn = |key, icon| gui.button(key).icon(icon).bare(true);
                *page -= usize::from(turn("previous", Icon::Previous).enabled(*page > 0).show(ui));
                ui.label(say!(
                    gui.words,
                    "place-in-series",
                    number = *page + 1,
                    count = pages
                ));
                *page += usize::from(turn("next", Icon::Next).enabled(*page + 1 < pages).show(ui));
            }
            if gui.button("open-file").show(ui) {
                gui.open(Page::OpenFile);
            }
            if gui.button("paste").show(ui) {
                gui.send(ClipboardRequested::Paste);
            }
        });
        ui.label(theme::aside(gui.say("drop-a-file")));
    });
}

/// Who played, then when, and how it stands.
fn describe(words: &Words, record: &Record) -> (String, String) {
    let [south, north] = Side::BOTH.map(|side| {
        captions::recorded_name(words, record, side).unwrap_or_else(|| captions::side(words, side))
    });
    let game = record.game();
    let (state, score) = match game.outcome() {
        Some(outcome) => (captions::of_outcome(words, outcome, None), outcome.score()),
        None => (words.get("unfinished"), game.position().captured()),
    };
    let state = format!("{state}, {}–{}", score[Side::South], score[Side::North]);
    let moves = say!(words, "move-count", moves = game.moves().len());
    let facts: Vec<&str> = record
        .tag("Date")
        .into_iter()
        .chain([&*state, &*moves])
        .collect();
    (
        say!(words, "versus", south = south, north = north),
        facts.join("  ·  "),
    )
}
