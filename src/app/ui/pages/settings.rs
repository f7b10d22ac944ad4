//! The settings, and the choice of language.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::{Page, add_page, dialog};
use crate::app::ui::kit::{Button, Icon, Kit, theme};
use crate::settings::{Quality, Setting, Settings, Speed};

pub(super) fn plugin(app: &mut App) {
    add_page(app, Page::Settings, settings);
    add_page(app, Page::Language, language);
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Tab {
    #[default]
    Place,
    Play,
    Sound,
    Text,
}

fn settings(mut kit: Kit, mut settings: ResMut<Settings>, mut tab: Local<Tab>) {
    dialog(&mut kit, "settings", 620.0, |kit, ui| {
        ui.set_min_height(340.0);
        ui.horizontal_wrapped(|ui| {
            let tabs = [
                (Tab::Place, "tab-place"),
                (Tab::Play, "tab-play"),
                (Tab::Sound, "tab-sound"),
                (Tab::Text, "tab-text"),
            ];
            for (each, key) in tabs {
                if kit.button(key).primary(each == *tab).show(ui) {
                    *tab = each;
                }
            }
        });
        ui.separator();
        match *tab {
            Tab::Place => place(kit, ui, &mut settings),
            Tab::Play => play(kit, ui, &mut settings),
            Tab::Sound => {
                switch(kit, ui, "muted", &mut settings.muted);
                stepper(kit, ui, "volume", &mut settings.volume, (0.0, 1.0, 0.1));
                stepper(kit, ui, "ambience", &mut settings.ambience, (0.0, 1.0, 0.1));
            }
            Tab::Text => {
                stepper(
                    kit,
                    ui,
                    "text-size",
                    &mut settings.text_scale,
                    (1.0, 2.0, 0.25),
                );
                ui.label(theme::aside(kit.say("language")));
                ui.horizontal_wrapped(|ui| language_buttons(kit, ui, &mut settings));
                ui.label(theme::aside(kit.say("translation-note")));
                for warning in kit.words.warnings() {
                    ui.label(theme::aside(warning));
                }
            }
        }
    });
}

fn place(kit: &Kit, ui: &mut Ui, settings: &mut Settings) {
    let places = [
        (Setting::Mora, "setting-mora"),
        (Setting::Veranda, "setting-veranda"),
    ];
    pick(kit, ui, "setting", &mut settings.setting, places);
    let qualities = [
        (Quality::Auto, "quality-auto"),
        (Quality::Low, "quality-low"),
        (Quality::Medium, "quality-medium"),
        (Quality::High, "quality-high"),
    ];
    pick(kit, ui, "quality", &mut settings.quality, qualities);
    switch(kit, ui, "fullscreen", &mut settings.fullscreen);
    switch(kit, ui, "reduced-motion", &mut settings.reduced_motion);
}

fn play(kit: &Kit, ui: &mut Ui, settings: &mut Settings) {
    let speeds = [
        (Speed::Slow, "speed-slow"),
        (Speed::Normal, "speed-normal"),
        (Speed::Fast, "speed-fast"),
        (Speed::Fastest, "speed-fastest"),
    ];
    pick(kit, ui, "speed", &mut settings.speed, speeds);
    switch(kit, ui, "preview", &mut settings.preview);
    switch(kit, ui, "turn-view", &mut settings.turn_view);
}

fn pick<T: PartialEq, const N: usize>(
    kit: &Kit,
    ui: &mut Ui,
    label: &str,
    value: &mut T,
    options: [(T, &str); N],
) {
    let options = options.map(|(option, key)| (option, kit.button(key)));
    if let Some(chosen) = kit.choice(ui, label, value, options) {
        *value = chosen;
    }
}

fn switch(kit: &Kit, ui: &mut Ui, label: &str, is_on: &mut bool) {
    let options = [(false, "off"), (true, "on")]
        .map(|(value, key)| (value, Button::new(format!("{label}-{key}"), kit.say(key))));
    *is_on = kit.choice(ui, label, is_on, options).unwrap_or(*is_on);
}

/// A share between two buttons, which serve a finger and a keyboard better than a slider.
fn stepper(
    kit: &Kit,
    ui: &mut Ui,
    label: &str,
    value: &mut f32,
    (least, most, step): (f32, f32, f32),
) {
    ui.add_space(4.0);
    ui.label(theme::aside(kit.say(label)));
    ui.horizontal(|ui| {
        let button = |key, icon| {
            Button::new(format!("{label}-{key}"), kit.say(key))
                .icon(icon)
                .bare(true)
        };
        let less = button("less", Icon::Minus).show(ui);
        ui.add_sized(
            [64.0, ui.spacing().interact_size.y],
            bevy_egui::egui::Label::new(format!("{:.0} %", 100.0 * *value)),
        );
        let more = button("more", Icon::Plus).show(ui);
        if less || more {
            let steps = (*value / step).round() + if more { 1.0 } else { -1.0 };
            *value = (steps * step).clamp(least, most);
        }
    });
}

/// One button a language, each in its own words. Tells whether one was pressed.
pub fn language_buttons(kit: &Kit, ui: &mut Ui, settings: &mut Settings) -> bool {
    let mut pressed = false;
    for language in kit.words.languages() {
        let button = Button::new(format!("language-{}", language.tag), &language.name);
        if button
            .selected(language.tag == kit.words.language())
            .show(ui)
        {
            settings.language = Some(language.tag.clone());
            pressed = true;
        }
    }
    pressed
}

fn language(mut kit: Kit, mut settings: ResMut<Settings>) {
    dialog(&mut kit, "language", 480.0, |kit, ui| {
        let chosen = ui.horizontal_wrapped(|ui| language_buttons(kit, ui, &mut settings));
        ui.label(theme::aside(kit.say("translation-note")));
        if chosen.inner {
            kit.pages.close();
        }
    });
}
