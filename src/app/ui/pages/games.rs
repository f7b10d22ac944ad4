//! The list of past games.

use bevy::prelude::*;
use bevy_egui::egui;

use super::files::Files;
use super::{Page, add_page, dialog, watch};
use crate::app::language::Words;
use crate::app::screen::Screen;
use crate::app::spectator::Programme;
use crate::app::start;
use crate::app::storage::Library;
use crate::app::ui::captions;
use crate::app::ui::kit::{Button, Icon, Kit, theme};
use crate::game::Side;
use crate::record::Record;

pub(super) fn plugin(app: &mut App) {
    add_page(app, Page::Games, games);
}

const GAMES_PER_PAGE: usize = 7;

fn games(mut kit: Kit, library: Res<Library>, mut files: ResMut<Files>, mut page: Local<usize>) {
    let pages = library.games().len().div_ceil(GAMES_PER_PAGE).max(1);
    *page = (*page).min(pages - 1);
    dialog(&mut kit, "saved-games", 720.0, |kit, ui| {
        if library.games().is_empty() {
            ui.label(kit.say("no-saved-games"));
        }
        let listed = library
            .games()
            .iter()
            .enumerate()
            .skip(*page * GAMES_PER_PAGE);
        for (index, saved) in listed.take(GAMES_PER_PAGE) {
            let (players, state) = describe(&kit.words, &saved.record);
            let open = Button::new(format!("open-{index}"), kit.say("open"));
            let play_back = Button::new(format!("watch-{index}"), kit.say("watch"));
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
                watch::begin(kit, Programme::Record(Box::new(saved.record.clone())));
            } else if opens {
                kit.send(start::resume(saved.record.clone()));
                kit.go(Screen::Play);
            }
        }
        ui.add_space(8.0);
        ui.horizontal_wrapped(|ui| {
            if pages > 1 {
                let turn = |key, icon| kit.button(key).icon(icon).bare(true);
                *page -= usize::from(turn("previous", Icon::Previous).enabled(*page > 0).show(ui));
                ui.label(say!(
                    kit.words,
                    "place-in-series",
                    number = *page + 1,
                    count = pages
                ));
                *page += usize::from(turn("next", Icon::Next).enabled(*page + 1 < pages).show(ui));
            }
            if kit.button("open-file").show(ui) {
                files.ask_what_to_open(kit);
            }
        });
        ui.label(theme::aside(kit.say("drop-a-file")));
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
