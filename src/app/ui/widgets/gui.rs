//! What a system that draws has at hand: the canvas, the words, and a way to ask for things.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui;

use super::{Button, Canvas, Icon, theme};
use crate::app::common::page::Page;
use crate::app::common::screen::Screen;
use crate::app::events::{
    EventRequested, PageRequested, Question, ScreenRequested, SettingsRequested,
};
use crate::app::modes::event::Attendance;
use crate::app::modes::exhibit::RunningExhibit;
use crate::app::modes::live::Live;
use crate::app::modes::saving::SavedGames;
use crate::app::platform::abilities::Abilities;
use crate::app::rules::CurrentGame;
use crate::app::ui::open_pages::Pages;
use crate::engine::Level;
use crate::files::language::Words;
use crate::files::settings::Settings;
use crate::session::{Action, Asker};

#[derive(SystemParam)]
pub struct Gui<'w, 's> {
    canvas: Res<'w, Canvas>,
    pub words: Res<'w, Words>,
    pub settings: Res<'w, Settings>,
    pub pages: Res<'w, Pages>,
    pub exhibit: Option<Res<'w, RunningExhibit>>,
    pub abilities: Res<'w, Abilities>,
    pub saved: Res<'w, SavedGames>,
    pub current: Res<'w, CurrentGame>,
    pub live: Res<'w, Live>,
    pub attendance: Res<'w, Attendance>,
    commands: Commands<'w, 's>,
}

impl Gui<'_, '_> {
    pub fn ctx(&self) -> egui::Context {
        self.canvas.ctx.clone()
    }

    pub fn say(&self, key: &str) -> String {
        self.words.get(key)
    }

    /// A button that bears this message, and is known by its key.
    pub fn button(&self, key: &str) -> Button {
        Button::new(key, self.say(key))
    }

    /// In an event, its lobby has the title screen's place.
    pub fn button_to_the_title(&self) -> Button {
        let key = self
            .attendance
            .event()
            .map_or("to-title", |_| "event-return");
        Button::new("to-title", self.say(key))
    }

    pub fn send(&mut self, message: impl Message) {
        self.commands.write_message(message);
    }

    /// Asks the rules, for the person at this device.
    pub fn ask(&mut self, action: Action) {
        self.send(self.current.ask(Asker::Person, action));
    }

    pub fn go(&mut self, screen: Screen) {
        self.send(ScreenRequested(screen));
    }

    pub fn open(&mut self, page: Page) {
        self.send(PageRequested::Open(page));
    }

    /// Closes the dialog that is being drawn.
    pub fn close(&mut self) {
        if let Some(page) = self.pages.top() {
            self.send(PageRequested::Close(page));
        }
    }

    /// Lets `edit` change a copy of the settings, and asks for whatever it changed.
    pub fn edit_settings(&mut self, edit: impl FnOnce(&mut Self, &mut Settings)) {
        let mut settings = self.settings.clone();
        edit(self, &mut settings);
        if settings != *self.settings {
            self.send(SettingsRequested::Replace(Box::new(settings)));
        }
    }

    /// Opens New game, with this level chosen.
    pub fn offer_game_against(&mut self, level: Level) {
        self.edit_settings(|_, settings| (settings.level, settings.sparring) = (level, false));
        self.open(Page::NewGame);
    }

    /// Goes to the event's lobby, to wait there for the next game.
    pub fn ask_for_an_opponent(&mut self) {
        self.send(EventRequested::Ready(true));
        self.go(Screen::Title);
    }

    /// A button that is there for as long as any work is not saved.
    pub fn unsaved_warning(&mut self, ui: &mut egui::Ui, is_bare: bool) {
        let button = self.button("not-saved").icon(Icon::Warning).bare(is_bare);
        if self.saved.status().unsaved.is_some() && button.selected(true).show(ui) {
            self.send(Question::Unsaved);
        }
    }

    pub fn is_exhibit(&self) -> bool {
        self.exhibit.is_some()
    }

    /// Whether the screen lies flat between two players, so that North reads it upside down.
    pub fn is_flat_table(&self) -> bool {
        self.exhibit
            .as_ref()
            .is_some_and(|exhibit| exhibit.setup().flat_table)
    }

    /// A labelled row of buttons, of which one is chosen. Gives the one that was just pressed.
    pub fn choice<T: PartialEq>(
        &self,
        ui: &mut egui::Ui,
        label: &str,
        chosen: &T,
        options: impl IntoIterator<Item = (T, Button)>,
    ) -> Option<T> {
        ui.add_space(4.0);
        ui.label(theme::aside(self.say(label)));
        let mut pressed = None;
        ui.horizontal_wrapped(|ui| {
            for (value, button) in options {
                if button
                    .about(self.say(label))
                    .selected(value == *chosen)
                    .show(ui)
                {
                    pressed = Some(value);
                }
            }
        });
        pressed
    }
}
