//! Saved games, the results against each level, and deleted games.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};

use super::{add_page, dialog};
use crate::app::common::page::Page;
use crate::app::common::programme::Programme;
use crate::app::events::{
    ClipboardRequested, FileRequested, PlayRequested, Question, StudyRequested, WatchRequested,
};
use crate::app::modes::saving::SavedGames;
use crate::app::ui::captions;
use crate::app::ui::widgets::{Button, Gui, Icon, phone, theme};
use crate::engine::Level;
use crate::files::language::Words;
use crate::files::storage::{Results, SavedGame};
use crate::game::Side;

pub(super) fn plugin(app: &mut App) {
    add_page(app, Page::Games, games);
}

const GAMES_PER_PAGE: usize = 7;
/// In a narrower dialog, a game's buttons show only their icons.
const WIDTH_FOR_LABELS: f32 = 760.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Tab {
    #[default]
    Games,
    Results,
    Deleted,
}

fn games(mut gui: Gui, saved: Res<SavedGames>, mut tab: Local<Tab>, mut page: Local<usize>) {
    dialog(&mut gui, "saved-games", 860.0, |gui, ui| {
        ui.horizontal_wrapped(|ui| {
            for (choice, key) in [
                (Tab::Games, "tab-games"),
                (Tab::Results, "tab-results"),
                (Tab::Deleted, "tab-deleted"),
            ] {
                if gui.button(key).selected(*tab == choice).show(ui) {
                    (*tab, *page) = (choice, 0);
                }
            }
        });
        let (games, if_none) = match *tab {
            Tab::Games => (saved.games(), "no-saved-games"),
            Tab::Deleted => (saved.deleted(), "no-deleted-games"),
            Tab::Results => return results(gui, ui, saved.games()),
        };
        if games.is_empty() {
            ui.label(gui.say(if_none));
        }
        let pages = games.len().div_ceil(GAMES_PER_PAGE).max(1);
        *page = (*page).min(pages - 1);
        let listed = games.iter().enumerate().skip(*page * GAMES_PER_PAGE);
        for (index, saved_game) in listed.take(GAMES_PER_PAGE) {
            game_row(gui, ui, index, saved_game, *tab == Tab::Deleted);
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
            if *tab == Tab::Deleted {
                if gui
                    .button("empty-deleted")
                    .enabled(!games.is_empty())
                    .show(ui)
                {
                    gui.send(Question::DeleteForGood(games.to_vec()));
                }
                return;
            }
            if gui.button("open-file").show(ui) {
                gui.open(Page::OpenFile);
            }
            if gui.button("paste").show(ui) {
                gui.send(ClipboardRequested::Paste);
            }
            // On a desktop they are files already.
            let download = gui.button("download-all").enabled(!games.is_empty());
            if !gui.abilities.list_folders && download.show(ui) {
                gui.send(FileRequested::DownloadAll);
            }
        });
        if *tab == Tab::Games {
            ui.label(theme::aside(gui.say("drop-a-file")));
        }
    });
}

fn game_row(gui: &mut Gui, ui: &mut Ui, index: usize, saved_game: &SavedGame, is_deleted: bool) {
    let (players, state) = describe(&gui.words, saved_game);
    let text = |ui: &mut Ui| {
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.label(&players);
            ui.label(theme::aside(state));
        })
    };
    let is_cramped = ui.available_width() < WIDTH_FOR_LABELS || phone::is_on(ui.ctx());
    let buttons = |ui: &mut Ui| {
        let button = |gui: &Gui, key, icon| {
            let button = Button::new(format!("{key}-{index}"), gui.say(key)).about(&players);
            if is_cramped {
                button.icon(icon).bare(true)
            } else {
                button
            }
        };
        let bin = |gui: &Gui, key| button(gui, key, Icon::Bin).icon(Icon::Bin).bare(true);
        let record = || saved_game.record.clone();
        if let Some(path) = saved_game.path.as_ref().filter(|_| is_deleted) {
            if bin(gui, "delete-for-good").show(ui) {
                gui.send(Question::DeleteForGood(vec![saved_game.clone()]));
            }
            if button(gui, "bring-back", Icon::Undo).show(ui) {
                gui.send(FileRequested::BringBack(path.clone()));
            }
            return;
        }
        if bin(gui, "delete")
            .enabled(saved_game.path.is_some())
            .show(ui)
        {
            gui.send(FileRequested::Delete(saved_game.clone().into()));
        }
        if button(gui, "watch", Icon::Camera).show(ui) {
            gui.send(WatchRequested::Start(Programme::Record(record().into())));
        }
        if button(gui, "study", Icon::List).show(ui) {
            gui.send(StudyRequested::open(record(), saved_game.path.clone()));
        }
        if button(gui, "open", Icon::Play).show(ui) {
            gui.send(PlayRequested::resume(record()));
        }
    };
    if phone::is_on(ui.ctx()) {
        text(ui);
        let row = egui::vec2(ui.available_width(), ui.spacing().interact_size.y);
        ui.allocate_ui_with_layout(
            row,
            egui::Layout::right_to_left(egui::Align::Center),
            buttons,
        );
        return;
    }
    egui::Sides::new()
        .shrink_left()
        .truncate()
        .show(ui, text, buttons);
}

/// Who played, then when, and how it stands.
fn describe(words: &Words, saved_game: &SavedGame) -> (String, String) {
    let (record, game) = (&saved_game.record, saved_game.record.game());
    let [south, north] = Side::BOTH.map(|side| {
        captions::recorded_name(words, record, side).unwrap_or_else(|| captions::side(words, side))
    });
    let (state, score) = match game.outcome() {
        Some(outcome) => (captions::of_outcome(words, outcome, None), outcome.score()),
        None => (words.get("unfinished"), game.position().captured()),
    };
    let state = format!("{state}, {}–{}", score[Side::South], score[Side::North]);
    let moves = say!(words, "move-count", moves = game.moves().len());
    let when = match saved_game.path {
        Some(_) => saved_game.saved_at.clone(),
        None => Some(words.get("not-saved")),
    };
    let facts = Vec::from_iter(when.into_iter().chain([state, moves]));
    let mut players = say!(words, "versus", south = south, north = north);
    if record.has_notes() {
        players = format!("{players}  ·  {}", words.get("with-notes"));
    }
    (players, facts.join("  ·  "))
}

fn results(gui: &Gui, ui: &mut Ui, games: &[SavedGame]) {
    if phone::is_on(ui.ctx()) {
        return results_in_lines(gui, ui, games);
    }
    let grid = egui::Grid::new("results").min_row_height(28.0);
    grid.min_col_width(70.0)
        .spacing([24.0, 4.0])
        .show(ui, |ui| {
            ui.label("");
            for key in ["results-won", "results-drawn", "results-lost"] {
                ui.label(theme::aside(gui.say(key)));
            }
            ui.end_row();
            for level in Level::ALL {
                ui.label(format!(
                    "{}  {}",
                    level.number(),
                    captions::level(&gui.words, level)
                ));
                let Results { won, drawn, lost } = Results::against(level, games);
                for count in [won, drawn, lost] {
                    let ink = if count == 0 {
                        theme::DUST
                    } else {
                        theme::STRAW
                    };
                    ui.label(egui::RichText::new(count.to_string()).color(ink));
                }
                ui.end_row();
            }
        });
    ui.label(theme::aside(gui.say("results-help")));
}

fn results_in_lines(gui: &Gui, ui: &mut Ui, games: &[SavedGame]) {
    for level in Level::ALL {
        let Results { won, drawn, lost } = Results::against(level, games);
        let counts = [
            ("results-won", won),
            ("results-drawn", drawn),
            ("results-lost", lost),
        ];
        ui.label(captions::level_player(&gui.words, level));
        ui.label(theme::aside(
            counts
                .map(|(key, count)| format!("{}\u{a0}{count}", gui.say(key)))
                .join("  ·  "),
        ));
    }
    ui.label(theme::aside(gui.say("results-help")));
}
