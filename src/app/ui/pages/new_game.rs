//! Choosing the players, the rules and the format of a new game.

use bevy::prelude::*;
use bevy_egui::egui::{Margin, TextEdit, Ui};

use super::{add_page, dialog};
use crate::app::common::page::Page;
use crate::app::common::seats::Company;
use crate::app::events::PlayRequested;
use crate::app::ui::captions;
use crate::app::ui::widgets::{self, Button, Gui, theme};
use crate::engine::Level;
use crate::game::{Format, Rules};

pub(super) fn plugin(app: &mut App) {
    add_page(app, Page::NewGame, new_game);
}

const LONGEST_NAME: usize = 40;

fn new_game(mut gui: Gui, mut company: Local<Company>) {
    dialog(&mut gui, "new-game", 640.0, |gui, ui| {
        let companies = [
            (Company::ComputerAsNorth, gui.button("play-south")),
            (Company::ComputerAsSouth, gui.button("play-north")),
            (Company::Friend, gui.button("play-friend")),
        ];
        *company = gui
            .choice(ui, "players", &*company, companies)
            .unwrap_or(*company);
        gui.edit_settings(|gui, settings| {
            ui.horizontal_wrapped(|ui| {
                name_field(gui, ui, "your-name", &mut settings.name);
                if *company == Company::Friend {
                    name_field(gui, ui, "friends-name", &mut settings.friend);
                }
            });
            if *company != Company::Friend {
                let level = Level::new(settings.level).unwrap_or_default();
                settings.level = level_choice(gui, ui, "level", level).number();
            }
            let formats =
                Format::ALL.map(|format| (format, gui.button(&format!("format-{}", format.key()))));
            settings.format = gui
                .choice(ui, "format", &settings.format, formats)
                .unwrap_or(settings.format);
            ui.label(theme::aside(
                gui.say(&format!("format-{}-help", settings.format.key())),
            ));
            let rules =
                Rules::ALL.map(|rules| (rules, gui.button(&format!("rules-{}", rules.key()))));
            settings.rules = gui
                .choice(ui, "rules", &settings.rules, rules)
                .unwrap_or(settings.rules);
            ui.label(theme::aside(
                gui.say(&format!("rules-{}-help", settings.rules.key())),
            ));
        });

        ui.add_space(8.0);
        if gui.button("start").primary(true).show(ui) {
            gui.send(PlayRequested::New(*company));
        }
    });
}

fn name_field(gui: &Gui, ui: &mut Ui, key: &str, name: &mut String) {
    let field = TextEdit::singleline(name)
        .hint_text(theme::aside(gui.say(key)))
        .char_limit(LONGEST_NAME)
        .margin(Margin::symmetric(12, 9))
        .text_color(theme::SEED);
    let response = ui.add(field.desired_width(230.0));
    widgets::register(ui, key, &response);
}

pub(super) fn level_choice(gui: &Gui, ui: &mut Ui, label: &str, chosen: Level) -> Level {
    let levels = Level::ALL.map(|level| {
        let text = format!("{}  {}", level.number(), captions::level(&gui.words, level));
        (
            level,
            Button::new(format!("{label}-{}", level.number()), text),
        )
    });
    gui.choice(ui, label, &chosen, levels).unwrap_or(chosen)
}
