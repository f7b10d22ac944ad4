//! Choosing the players, the rules and the format of a new game.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::{add_page, dialog};
use crate::app::common::page::Page;
use crate::app::events::PlayRequested;
use crate::app::modes::progress::PlayerProgress;
use crate::app::ui::captions;
use crate::app::ui::widgets::{Button, Gui, TextField, phone, theme};
use crate::engine::{Level, Skill};
use crate::files::settings::Settings;
use crate::game::{Format, Rules, Side};
use crate::live::LONGEST_NAME;
use crate::session::{Help, Seats};

pub(super) fn plugin(app: &mut App) {
    add_page(app, Page::NewGame, new_game);
}

/// What the settings do not keep.
struct Choices {
    computer: Option<Side>,
    help: Help,
}

impl Default for Choices {
    fn default() -> Self {
        Self {
            computer: Some(Side::North),
            help: Help::On,
        }
    }
}

fn new_game(mut gui: Gui, progress: Res<PlayerProgress>, mut choices: Local<Choices>) {
    let Choices { computer, help } = &mut *choices;
    dialog(&mut gui, "new-game", 700.0, |gui, ui| {
        let players = [
            (Some(Side::North), gui.button("play-south")),
            (Some(Side::South), gui.button("play-north")),
            (None, gui.button("play-friend")),
        ];
        if let Some(chosen) = gui.choice(ui, "players", computer, players) {
            if chosen.is_some() != computer.is_some() {
                *help = chosen
                    .map_or(Seats::TWO_PEOPLE, |_| Seats::usual())
                    .usual_help();
            }
            *computer = chosen;
        }
        // In a scope, the choices that come and go leave the buttons below with the ids by which
        // a screen reader knows them.
        ui.scope(|ui| {
            gui.edit_settings(|gui, settings| {
                ui.horizontal_wrapped(|ui| {
                    name_field(gui, ui, "your-name", &mut settings.name);
                    if computer.is_none() {
                        name_field(gui, ui, "friends-name", &mut settings.friend);
                    }
                });
                if computer.is_some() {
                    opponent_choice(gui, ui, settings, progress.sparring().skill);
                }
                format_and_rules(gui, ui, settings);
            });
        });

        ui.add_space(8.0);
        ui.horizontal_wrapped(|ui| {
            if gui.button("start").primary(true).show(ui) {
                gui.send(PlayRequested::New {
                    computer: *computer,
                    help: Some(*help),
                });
            }
            ui.add_space(16.0);
            for choice in Help::ALL {
                let button = gui.button(&format!("help-{}", choice.key()));
                if button.selected(choice == *help).show(ui) {
                    *help = choice;
                }
            }
        });
    });
}

pub(super) fn format_and_rules(gui: &Gui, ui: &mut Ui, settings: &mut Settings) {
    let formats = Format::ALL.map(|format| {
        let key = format!("format-{}", format.key());
        let text = format!("{} · {}", gui.say(&key), gui.say(&format!("{key}-time")));
        (format, Button::new(key, text))
    });
    settings.format = gui
        .choice(ui, "format", &settings.format, formats)
        .unwrap_or(settings.format);
    ui.label(theme::aside(
        gui.say(&format!("format-{}-help", settings.format.key())),
    ));
    let rules = Rules::ALL.map(|rules| (rules, gui.button(&format!("rules-{}", rules.key()))));
    settings.rules = gui
        .choice(ui, "rules", &settings.rules, rules)
        .unwrap_or(settings.rules);
    ui.label(theme::aside(
        gui.say(&format!("rules-{}-help", settings.rules.key())),
    ));
}

pub fn name_field(gui: &Gui, ui: &mut Ui, key: &str, name: &mut String) {
    let field = TextField {
        name: key,
        label: gui.say(key),
        shows_label: true,
        most_letters: Some(LONGEST_NAME),
        lines: 1,
        width: if phone::is_on(ui.ctx()) {
            f32::INFINITY
        } else {
            254.0
        },
    };
    field.show(gui, ui, name);
}

fn opponent_choice(gui: &Gui, ui: &mut Ui, settings: &mut Settings, skill: Skill) {
    let chosen = Some(settings.level).filter(|_| !settings.sparring);
    let levels = Level::ALL.map(|level| (Some(level), level_button(gui, "level", level)));
    let text = format!(
        "{}  ·  {}",
        captions::partner(&gui.words, skill),
        gui.say("sparring-help")
    );
    let options = levels
        .into_iter()
        .chain([(None, Button::new("sparring", text))]);
    if let Some(choice) = gui.choice(ui, "level", &chosen, options) {
        (settings.level, settings.sparring) = (choice.unwrap_or(settings.level), choice.is_none());
    }
}

pub(super) fn level_choice(gui: &Gui, ui: &mut Ui, label: &str, chosen: Level) -> Level {
    let levels = Level::ALL.map(|level| (level, level_button(gui, label, level)));
    gui.choice(ui, label, &chosen, levels).unwrap_or(chosen)
}

fn level_button(gui: &Gui, label: &str, level: Level) -> Button {
    let text = format!("{}  {}", level.number(), captions::level(&gui.words, level));
    Button::new(format!("{label}-{}", level.number()), text)
}
