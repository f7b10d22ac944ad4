//! The choices for playing without sight or reach: a dialog in the exhibit, and a tab at home.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::{add_page, dialog};
use crate::app::common::page::Page;
use crate::app::platform::speech::Speech;
use crate::app::ui::captions;
use crate::app::ui::widgets::{Gui, phone, theme};
use crate::files::settings::Settings;

pub(super) fn plugin(app: &mut App) {
    add_page(app, Page::Access, access);
}

fn access(mut gui: Gui, speech: Res<Speech>) {
    dialog(&mut gui, "access", 720.0, |gui, ui| {
        gui.edit_settings(|gui, settings| switches(gui, ui, settings));
        if let Some(error) = speech.error() {
            ui.label(captions::of_speech_error(&gui.words, error));
        }
    });
}

pub(super) fn switches(gui: &Gui, ui: &mut Ui, settings: &mut Settings) {
    let mut switches = vec![
        ("speech", &mut settings.speech),
        ("high-contrast", &mut settings.high_contrast),
        ("four-keys", &mut settings.four_keys),
    ];
    if gui.is_exhibit() {
        switches.push(("low-controls", &mut settings.low_controls));
    }
    let count = phone::columns(ui.ctx());
    for line in switches.chunks_mut(count) {
        ui.columns(count, |columns| {
            for ((key, is_on), ui) in line.iter_mut().zip(columns) {
                **is_on ^= gui.button(key).switch(**is_on).wide().show(ui);
            }
        });
    }
    let help = if gui.is_exhibit() {
        "access-help-exhibit"
    } else {
        "access-help"
    };
    ui.label(theme::aside(gui.say(help)));
}
