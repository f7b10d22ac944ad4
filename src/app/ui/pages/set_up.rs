//! Setting up a position by hand, to study it.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};

use super::{add_page, dialog};
use crate::app::common::page::Page;
use crate::app::events::StudyRequested;
use crate::app::rules::CurrentGame;
use crate::app::ui::captions;
use crate::app::ui::widgets::{Button, Gui, Icon, TextField, phone, theme};
use crate::game::{Awa, Board, Game, Position, Score, Side};
use crate::record::Record;

pub(super) fn plugin(app: &mut App) {
    add_page(app, Page::SetUp, set_up);
}

/// A position in the making. The seeds that are off the board are the captured pairs.
struct Draft {
    board: Board,
    mover: Side,
    /// North has the rest.
    souths_pairs: u8,
    move_number: u32,
    takes_seeds: bool,
    /// The position's text, while it is typed or pasted.
    typed: Option<String>,
}

impl Draft {
    fn of(position: &Position) -> Self {
        Self {
            board: *position.board(),
            mover: position.mover(),
            souths_pairs: position.captured()[Side::South],
            move_number: position.move_number(),
            takes_seeds: false,
            typed: None,
        }
    }

    fn seeds_off_the_board(&self) -> u8 {
        Board::SEEDS - Awa::all().map(|awa| self.board[awa]).sum::<u8>()
    }

    fn captured(&self) -> Score {
        let pairs = self.seeds_off_the_board() / 2;
        let south = self.souths_pairs.min(pairs);
        Score::new(south, pairs - south)
    }

    /// None while a seed is left over.
    fn position(&self) -> Option<Position> {
        // Only the opening skips no pairs, and South's moves have odd numbers.
        let is_opening = self.board == Board::START && self.mover == Side::South;
        let number = self.move_number.max(if is_opening { 1 } else { 2 });
        let is_out_of_step = (number % 2 == 1) != (self.mover == Side::South);
        let number = number.saturating_add(is_out_of_step.into());
        Position::new(self.board, self.mover, self.captured(), number).ok()
    }
}

fn set_up(mut gui: Gui, current: Res<CurrentGame>, mut draft: Local<Option<Draft>>) {
    let game = current.game();
    draft.take_if(|_| gui.pages.is_changed());
    let draft = draft.get_or_insert_with(|| Draft::of(game.position()));
    dialog(&mut gui, "set-up", 680.0, |gui, ui| {
        tools(gui, ui, draft);
        rows(ui, draft);
        pairs(gui, ui, draft);
        let movers = Side::BOTH.map(|side| {
            let name = format!("mover-{}", side.key());
            (side, Button::new(name, captions::side(&gui.words, side)))
        });
        let mover = gui.choice(ui, "set-up-mover", &draft.mover, movers);
        draft.mover = mover.unwrap_or(draft.mover);
        let position = as_text(gui, ui, draft);
        let start = gui.button("set-up-done").primary(true);
        if let (true, Some(position)) = (start.enabled(position.is_some()).show(ui), position) {
            let game = Game::starting_at(position, game.rules(), game.format());
            gui.send(StudyRequested::open(Record::new(game), None));
        }
    });
}

fn tools(gui: &Gui, ui: &mut Ui, draft: &mut Draft) {
    ui.horizontal_wrapped(|ui| {
        let adds = !draft.takes_seeds && draft.seeds_off_the_board() > 0;
        for (key, icon, takes) in [
            ("seed-add", Icon::Plus, false),
            ("seed-take", Icon::Minus, true),
        ] {
            let button = gui.button(key).icon(icon).selected(takes != adds);
            if button
                .enabled(takes || draft.seeds_off_the_board() > 0)
                .show(ui)
            {
                draft.takes_seeds = takes;
            }
        }
        if gui.button("set-up-empty").show(ui) {
            (draft.board, draft.souths_pairs) = (Board::EMPTY, Board::SEEDS / 4);
            draft.takes_seeds = false;
        }
        if gui.button("set-up-start").show(ui) {
            *draft = Draft::of(&Position::START);
        }
    });
    draft.takes_seeds |= draft.seeds_off_the_board() == 0;
}

/// The board as South sees it, with each awa's letter beyond its count.
fn rows(ui: &mut Ui, draft: &mut Draft) {
    let width = ((ui.available_width() + 4.0) / Awa::PER_ROW as f32 - 4.0).max(1.0);
    let south: Vec<Awa> = Awa::row(Side::South).collect();
    let north: Vec<Awa> = south.iter().map(|awa| awa.facing()).collect();
    if phone::is_on(ui.ctx()) && width < 1.2 * ui.spacing().interact_size.y {
        return columns(ui, draft);
    }
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = egui::vec2(4.0, 4.0);
        ui.spacing_mut().button_padding.x = 0.0;
        ui.spacing_mut().interact_size.y = width;
        let letters = |ui: &mut Ui, row: &[Awa]| {
            ui.spacing_mut().interact_size.y = 18.0;
            ui.horizontal(|ui| {
                for awa in row {
                    ui.add_sized(
                        [width, 18.0],
                        egui::Label::new(theme::aside(awa.to_string())),
                    );
                }
            });
            ui.spacing_mut().interact_size.y = width;
        };
        letters(ui, &north);
        for row in [&north, &south] {
            ui.horizontal(|ui| row.iter().for_each(|&awa| hollow(ui, draft, awa)));
        }
        letters(ui, &south);
    });
}

/// Where a row would be too narrow for a finger, the board runs up the page.
fn columns(ui: &mut Ui, draft: &mut Draft) {
    let size = ui.spacing().interact_size;
    let letter =
        |ui: &mut Ui, awa: Awa| ui.add_sized(size, egui::Label::new(theme::aside(awa.to_string())));
    for awa in Awa::row(Side::South).rev() {
        ui.horizontal(|ui| {
            letter(ui, awa.facing());
            hollow(ui, draft, awa.facing());
            hollow(ui, draft, awa);
            letter(ui, awa);
        });
    }
}

fn hollow(ui: &mut Ui, draft: &mut Draft, awa: Awa) {
    let button = Button::new(format!("awa-{awa}"), draft.board[awa].to_string());
    if button.selected(draft.board.is_pair(awa)).show(ui) {
        draft.board[awa] = match draft.takes_seeds {
            true => draft.board[awa].saturating_sub(1),
            false => draft.board[awa] + 1,
        };
    }
}

fn pairs(gui: &Gui, ui: &mut Ui, draft: &mut Draft) {
    ui.label(theme::aside(gui.say("set-up-pairs")));
    let captured = draft.captured();
    ui.horizontal_wrapped(|ui| {
        for side in Side::BOTH {
            let text = format!("{}  {}", captions::side(&gui.words, side), captured[side]);
            let button = Button::new(format!("pair-to-{}", side.key()), text).icon(Icon::Pair);
            if button.show(ui) && captured[side.opponent()] > 0 {
                draft.souths_pairs = match side {
                    Side::South => captured[Side::South] + 1,
                    Side::North => captured[Side::South] - 1,
                };
            }
        }
    });
}

/// The position's text, to copy or to replace. Gives the position, or else says what is wrong.
fn as_text(gui: &Gui, ui: &mut Ui, draft: &mut Draft) -> Option<Position> {
    ui.label(theme::aside(gui.say("set-up-text")));
    let own = draft.position().map(|position| position.to_string());
    let mut text = draft.typed.take().or(own).unwrap_or_default();
    let field = TextField {
        name: "position-text",
        label: gui.say("set-up-text"),
        shows_label: false,
        most_letters: None,
        lines: if phone::is_on(ui.ctx()) { 3 } else { 1 },
        width: f32::INFINITY,
    };
    let response = field.show(gui, ui, &mut text);
    let read = text.parse::<Position>();
    if let (true, Ok(position)) = (response.changed(), &read) {
        *draft = Draft::of(position);
    }
    draft.typed = response.has_focus().then_some(text);
    let fault = match &read {
        Ok(_) => String::new(),
        Err(error) if draft.typed.is_some() => {
            say!(gui.words, "set-up-unread", cause = error.to_string())
        }
        Err(_) => gui.say("set-up-odd"),
    };
    ui.label(theme::aside(fault).color(theme::CLAY));
    read.ok()
}
