//! The title screen: the main menu, or in the exhibit a visitor's choices.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, RichText, Ui};

use crate::app::events::{FileRequested, LessonRequested};
use crate::app::lessons::Course;
use crate::app::screen::Screen;
use crate::app::start;
use crate::app::storage::Library;
use crate::app::ui::kit::{self, Kit, MARGIN, paint, theme};
use crate::app::ui::pages::{Page, language_buttons};
use crate::settings::Settings;

const INDENT: f32 = 40.0;

pub(super) fn draw(mut kit: Kit, library: Res<Library>, mut settings: ResMut<Settings>) {
    let ctx = kit.ctx();
    let window = ctx.content_rect().shrink(MARGIN);
    let width = (if kit.is_exhibit() { 370.0_f32 } else { 310.0 })
        .min(window.width() - INDENT)
        .max(1.0);
    paint::shade_left(&ctx, width * 0.9, width * 1.9);
    kit::float(
        &ctx,
        "title",
        Align2::LEFT_CENTER,
        egui::vec2(INDENT, 0.0),
        |ui| {
            ui.set_width(width);
            let height = window.height().max(1.0);
            egui::ScrollArea::vertical()
                .max_height(height)
                .min_scrolled_height(height)
                .show(ui, |ui| {
                    if let Some(venue) = kit
                        .gallery
                        .as_ref()
                        .and_then(|gallery| gallery.exhibit().venue.as_ref())
                    {
                        ui.label(theme::aside(venue));
                    }
                    let name = RichText::new(kit.say("game-name"))
                        .font(theme::serif(62.0))
                        .color(theme::STRAW);
                    ui.add(egui::Label::new(name).extend());
                    ui.label(kit.say("tagline"));
                    ui.add_space(14.0);
                    if kit.is_exhibit() {
                        visitors_choices(&mut kit, ui);
                    } else {
                        main_menu(&mut kit, ui, &library);
                    }
                });
        },
    );
    if kit.words.languages().count() > 1 && window.width() > 2.0 * width {
        kit::row(&ctx, "languages", Align2::RIGHT_TOP, |ui| {
            _ = language_buttons(&kit, ui, &mut settings)
        });
    }
    let note = if kit.words.language() == "en" {
        "impression"
    } else {
        "impression-and-translation"
    };
    if window.width() > 2.0 * width {
        let text = kit.say(note);
        let label = paint::Label {
            ink: theme::DUST,
            width: window.width() - width - 2.0 * INDENT,
            ..paint::Label::new(&text)
        };
        label.paint(
            &paint::backdrop(&ctx),
            Align2::RIGHT_BOTTOM,
            window.right_bottom(),
        );
    }
}

fn main_menu(kit: &mut Kit, ui: &mut Ui, library: &Library) {
    let unfinished = library.unfinished();
    if let Some(record) = unfinished
        && kit.button("continue").primary(true).wide().show(ui)
    {
        kit.send(start::resume(record.clone()));
        kit.go(Screen::Play);
    }
    if kit
        .button("new-game")
        .primary(unfinished.is_none())
        .wide()
        .show(ui)
    {
        kit.open(Page::NewGame);
    }
    for (key, page) in [("learn", Page::Learn), ("watch", Page::Watch)] {
        if kit.button(key).wide().show(ui) {
            kit.open(page);
        }
    }
    if kit.button("discover").wide().show(ui) {
        kit.go(Screen::Discover);
    }
    if kit.button("saved-games").wide().show(ui) {
        kit.send(FileRequested::ListGames);
        kit.open(Page::Games);
    }
    ui.add_space(10.0);
    ui.horizontal_wrapped(|ui| {
        for (key, page) in [("rules", Page::Rules), ("settings", Page::Settings)] {
            if kit.button(key).show(ui) {
                kit.open(page);
            }
        }
        if kit.button("quit").show(ui) {
            kit.send(AppExit::Success);
        }
    });
}

fn visitors_choices(kit: &mut Kit, ui: &mut Ui) {
    if kit.button("visit-learn").primary(true).wide().show(ui) {
        kit.send(LessonRequested::Start(Course::Lessons, 0));
        kit.go(Screen::Lesson);
    }
    for (key, with_friend) in [("visit-play", false), ("visit-friend", true)] {
        if kit.button(key).wide().show(ui) {
            play_a_game(kit, with_friend);
        }
    }
    if kit.button("visit-puzzles").wide().show(ui) {
        kit.send(LessonRequested::Start(Course::Puzzles, 0));
        kit.go(Screen::Lesson);
    }
    if kit.button("visit-discover").wide().show(ui) {
        kit.go(Screen::Discover);
    }
}

/// In the exhibit a game starts at once. At home there are choices to make first.
pub(super) fn play_a_game(kit: &mut Kit, with_friend: bool) {
    match kit
        .gallery
        .as_ref()
        .map(|gallery| gallery.game(with_friend))
    {
        Some(game) => {
            kit.send(game);
            kit.go(Screen::Play);
        }
        None => kit.open(Page::NewGame),
    }
}
