//! The settings, and the choice of language.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::{access, add_page, dialog};
use crate::app::common::page::Page;
use crate::app::ui::widgets::{Button, Gui, Icon, theme};
use crate::files::settings::{Place, Quality, Settings, Speed};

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
    Access,
}

fn settings(mut gui: Gui, mut tab: Local<Tab>) {
    dialog(&mut gui, "settings", 620.0, |gui, ui| {
        ui.set_min_height(340.0);
        ui.horizontal_wrapped(|ui| {
            let tabs = [
                (Tab::Place, "tab-place"),
                (Tab::Play, "tab-play"),
                (Tab::Sound, "tab-sound"),
                (Tab::Text, "tab-text"),
                (Tab::Access, "access"),
            ];
            for (each, key) in tabs {
                if gui.button(key).primary(each == *tab).show(ui) {
                    *tab = each;
                }
            }
        });
        ui.separator();
        gui.edit_settings(|gui, settings| match *tab {
            Tab::Place => scene(gui, ui, settings),
            Tab::Play => play(gui, ui, settings),
            Tab::Sound => {
                switch(gui, ui, "muted", &mut settings.muted);
                stepper(gui, ui, "volume", &mut settings.volume, (0.0, 1.0, 0.1));
                stepper(gui, ui, "ambience", &mut settings.ambience, (0.0, 1.0, 0.1));
            }
            Tab::Access => access::switches(gui, ui, settings),
            Tab::Text => {
                stepper(
                    gui,
                    ui,
                    "text-size",
                    &mut settings.text_scale,
                    (1.0, 2.0, 0.25),
                );
                ui.label(theme::aside(gui.say("language")));
                ui.horizontal_wrapped(|ui| language_buttons(gui, ui));
                ui.label(theme::aside(gui.say("translation-note")));
                for warning in gui.words.warnings() {
                    ui.label(theme::aside(warning));
                }
            }
        });
    });
}

fn scene(gui: &Gui, ui: &mut Ui, settings: &mut Settings) {
    let places = [
        (Place::Mora, "setting-mora"),
        (Place::Veranda, "setting-veranda"),
    ];
    pick(gui, ui, "setting", &mut settings.place, places);
    let qualities = [
        (Quality::Auto, "quality-auto"),
        (Quality::Low, "quality-low"),
        (Quality::Medium, "quality-medium"),
        (Quality::High, "quality-high"),
    ];
    pick(gui, ui, "quality", &mut settings.quality, qualities);
    let seats = [(false, "seat-low"), (true, "seat-steep")];
    pick(gui, ui, "seat", &mut settings.steep_view, seats);
    switch(gui, ui, "fullscreen", &mut settings.fullscreen);
    switch(gui, ui, "reduced-motion", &mut settings.reduced_motion);
}

fn play(gui: &Gui, ui: &mut Ui, settings: &mut Settings) {
    let speeds = [
        (Speed::Slow, "speed-slow"),
        (Speed::Normal, "speed-normal"),
        (Speed::Fast, "speed-fast"),
        (Speed::Fastest, "speed-fastest"),
    ];
    pick(gui, ui, "speed", &mut settings.speed, speeds);
    switch(gui, ui, "hand", &mut settings.hand);
    switch(gui, ui, "preview", &mut settings.preview);
    switch(gui, ui, "turn-view", &mut settings.turn_view);
}

fn pick<T: PartialEq, const N: usize>(
    gui: &Gui,
    ui: &mut Ui,
    label: &str,
    value: &mut T,
    options: [(T, &str); N],
) {
    let options = options.map(|(option, key)| (option, gui.button(key)));
    if let Some(chosen) = gui.choice(ui, label, value, options) {
        *value = chosen;
    }
}

fn switch(gui: &Gui, ui: &mut Ui, label: &str, is_on: &mut bool) {
    let options = [(false, "off"), (true, "on")]
        .map(|(value, key)| (value, Button::new(format!("{label}-{key}"), gui.say(key))));
    *is_on = gui.choice(ui, label, is_on, options).unwrap_or(*is_on);
}

/// A share between two buttons, which serve a finger and a keyboard better than a slider.
fn stepper(
    gui: &Gui,
    ui: &mut Ui,
    label: &str,
    value: &mut f32,
    (least, most, step): (f32, f32, f32),
) {
    ui.add_space(4.0);
    ui.label(theme::aside(gui.say(label)));
    ui.horizontal(|ui| {
        let button = |key, icon| {
            Button::new(format!("{label}-{key}"), gui.say(key))
                .about(gui.say(label))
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
pub fn language_buttons(gui: &mut Gui, ui: &mut Ui) -> bool {
    let mut pressed = None;
    for language in gui.words.languages() {
        let button = Button::new(format!("language-{}", language.tag), &language.name);
        if button
            .selected(language.tag == gui.words.language())
            .show(ui)
        {
            pressed = Some(language.tag.clone());
        }
    }
    if pressed.is_some() {
        gui.edit_settings(|_, settings| settings.language.clone_from(&pressed));
    }
    pressed.is_some()
}

fn language(mut gui: Gui) {
    dialog(&mut gui, "language", 480.0, |gui, ui| {
        let chosen = ui.horizontal_wrapped(|ui| language_buttons(gui, ui));
        ui.label(theme::aside(gui.say("translation-note")));
        if chosen.inner {
            gui.close();
        }
    });
}
