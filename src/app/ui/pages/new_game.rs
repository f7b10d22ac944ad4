//! Choosing the players, the rules and the format of a new game.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::{Page, add_page, dialog};
use crate::app::rules::{Player, Seats};
use crate::app::screen::Screen;
use crate::app::start;
use crate::app::ui::captions;
use crate::app::ui::kit::{Button, Kit, theme};
use crate::engine::Level;
use crate::game::{Format, Rules, Side};
use crate::settings::Settings;

pub(super) fn plugin(app: &mut App) {
    add_page(app, Page::NewGame, new_game);
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Company {
    #[default]
    ComputerAsNorth,
    ComputerAsSouth,
    Friend,
}

fn new_game(mut kit: Kit, mut settings: ResMut<Settings>, mut company: Local<Company>) {
    dialog(&mut kit, "new-game", 640.0, |kit, ui| {
        let companies = [
            (Company::ComputerAsNorth, kit.button("play-south")),
            (Company::ComputerAsSouth, kit.button("play-north")),
            (Company::Friend, kit.button("play-friend")),
        ];
        *company = kit
            .choice(ui, "players", &*company, companies)
            .unwrap_or(*company);
        let mut level = start::usual_level(&settings);
        if *company != Company::Friend {
            level = level_choice(kit, ui, "level", level);
            settings.level = level.number();
        }
        let formats =
            Format::ALL.map(|format| (format, kit.button(&format!("format-{}", format.key()))));
        settings.format = kit
            .choice(ui, "format", &settings.format, formats)
            .unwrap_or(settings.format);
        ui.label(theme::aside(
            kit.say(&format!("format-{}-help", settings.format.key())),
        ));
        let rules = Rules::ALL.map(|rules| (rules, kit.button(&format!("rules-{}", rules.key()))));
        settings.rules = kit
            .choice(ui, "rules", &settings.rules, rules)
            .unwrap_or(settings.rules);
        ui.label(theme::aside(
            kit.say(&format!("rules-{}-help", settings.rules.key())),
        ));

        ui.add_space(8.0);
        if kit.button("start").primary(true).show(ui) {
            let seats = match *company {
                Company::ComputerAsNorth => Seats::against(Side::South, Player::level(level)),
                Company::ComputerAsSouth => Seats::against(Side::North, Player::level(level)),
                Company::Friend => Seats::TWO_PEOPLE,
            };
            kit.send(start::new_game(seats, settings.rules, settings.format));
            kit.go(Screen::Play);
        }
    });
}

pub(super) fn level_choice(kit: &Kit, ui: &mut Ui, label: &str, chosen: Level) -> Level {
    let levels = Level::ALL.map(|level| {
        let text = format!("{}  {}", level.number(), captions::level(&kit.words, level));
        (
            level,
            Button::new(format!("{label}-{}", level.number()), text),
        )
    });
    kit.choice(ui, label, &chosen, levels).unwrap_or(chosen)
}
