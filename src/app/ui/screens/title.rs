//! The title screen: the main menu, or in the exhibit a visitor's choices.

use std::convert::identity;

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, RichText, Ui};

use crate::app::common::page::Page;
use crate::app::common::programme::Course;
use crate::app::common::screen::Screen;
use crate::app::events::{
    EventRequested, FileRequested, HostRequested, LessonRequested, PlayRequested, QuitRequested,
    StudyRequested,
};
use crate::app::modes::live::HeldSeats;
use crate::app::modes::progress::{PlayerProgress, todays_puzzle};
use crate::app::ui::learning_captions;
use crate::app::ui::pages::{held_games, language_buttons};
use crate::app::ui::widgets::phone::SheetSize;
use crate::app::ui::widgets::{self, Button, Gui, Icon, MARGIN, paint, phone, reach, theme};
use crate::files::progress::{Progress, Suggestion};
use crate::game::{Format, Game};
use crate::record::Record;

const INDENT: f32 = 40.0;
const PLACES: [&str; 6] = [
    "learn",
    "watch",
    "study",
    "discover",
    "saved-games",
    "event-host",
];

pub(super) fn draw_title(mut gui: Gui, held: Res<HeldSeats>, progress: Res<PlayerProgress>) {
    let ctx = gui.ctx();
    let window = ctx.content_rect().shrink(MARGIN);
    let width = (if gui.is_exhibit() { 370.0_f32 } else { 310.0 })
        .min(window.width() - INDENT)
        .max(1.0);
    // A narrow window has the languages and the note under the menu, and a wide one beside it.
    let is_wide = window.width() > 2.0 * width;
    let has_languages = gui.words.languages().count() > 1;
    let note = gui.say(match gui.words.is_model_made() {
        true => "impression-and-translation",
        false => "impression",
    });
    if phone::is_on(&ctx) {
        return phone::sheet(&ctx, SheetSize::Half, "title", |ui| {
            ui.label(
                RichText::new(gui.say("game-name"))
                    .font(theme::serif(44.0))
                    .color(theme::STRAW),
            );
            suggestion(&mut gui, ui, &progress);
            main_menu(&mut gui, ui, &held);
            ui.horizontal_wrapped(|ui| has_languages && language_buttons(&mut gui, ui));
            ui.label(theme::aside(format!("{}\n{note}", gui.say("tagline"))));
        });
    }
    let is_low = reach::is_low(&ctx);
    paint::shade_left(&ctx, width * 0.9, width * 1.9);
    widgets::float(
        &ctx,
        "title",
        if is_low {
            Align2::LEFT_BOTTOM
        } else {
            Align2::LEFT_CENTER
        },
        egui::vec2(INDENT, 0.0),
        |ui| {
            ui.set_width(width);
            let height = window.height().max(1.0);
            egui::ScrollArea::vertical()
                .max_height(height)
                .min_scrolled_height(height)
                .show(ui, |ui| {
                    if let Some(venue) = gui
                        .exhibit
                        .as_ref()
                        .and_then(|exhibit| exhibit.setup().venue.as_ref())
                    {
                        ui.label(theme::aside(venue));
                    }
                    let name = RichText::new(gui.say("game-name"))
                        .font(theme::serif(62.0))
                        .color(theme::STRAW);
                    ui.add(egui::Label::new(name).extend());
                    ui.label(gui.say("tagline"));
                    ui.add_space(14.0);
                    if gui.is_exhibit() {
                        visitors_choices(&mut gui, ui);
                    } else {
                        suggestion(&mut gui, ui, &progress);
                        main_menu(&mut gui, ui, &held);
                    }
                    if !is_wide {
                        ui.add_space(14.0);
                        ui.horizontal_wrapped(|ui| {
                            if has_languages {
                                language_buttons(&mut gui, ui);
                            }
                            access_button(&mut gui, ui, true);
                        });
                        ui.label(theme::aside(&note));
                    }
                });
        },
    );
    if is_wide {
        let mut foot = window.right_bottom();
        if gui.is_exhibit() {
            let row = widgets::row(&ctx, "access", Align2::RIGHT_BOTTOM, |ui| {
                access_button(&mut gui, ui, is_low)
            });
            foot.y = row.top() - 8.0;
        }
        if has_languages {
            widgets::row(&ctx, "languages", Align2::RIGHT_TOP, |ui| {
                _ = language_buttons(&mut gui, ui)
            });
        }
        let label = paint::Label {
            ink: theme::DUST,
            width: window.width() - width - 2.0 * INDENT,
            ..paint::Label::new(&note)
        };
        label.paint(&paint::backdrop(&ctx), Align2::RIGHT_BOTTOM, foot);
    }
}

/// Low on the screen whatever the layout, since it leads to the layout that is low.
fn access_button(gui: &mut Gui, ui: &mut Ui, is_bare: bool) {
    if gui.is_exhibit()
        && gui
            .button("access")
            .icon(Icon::Access)
            .bare(is_bare)
            .show(ui)
    {
        gui.open(Page::Access);
    }
}

fn suggestion(gui: &mut Gui, ui: &mut Ui, progress: &Progress) {
    let (todays_index, today) = todays_puzzle();
    let suggestion = progress.suggestion(today);
    let next = learning_captions::of_suggestion(&gui.words, suggestion);
    let button = Button::new("suggestion", say!(gui.words, "suggestion", next = next));
    if button.icon(Icon::Next).wide().show(ui) {
        let request = match suggestion {
            Suggestion::Level(level) => return gui.offer_game_against(level),
            Suggestion::Rule(index) => LessonRequested::Start(Course::Lessons, index),
            Suggestion::Strategy(index) => LessonRequested::Start(Course::Strategy, index),
            Suggestion::Blunder => LessonRequested::Start(Course::Blunders, 0),
            Suggestion::PuzzleOfTheDay => LessonRequested::Start(Course::Puzzles, todays_index),
            Suggestion::Puzzle => LessonRequested::Puzzles(None),
        };
        gui.send(request);
    }
    ui.add_space(6.0);
}

fn main_menu(gui: &mut Gui, ui: &mut Ui, held: &HeldSeats) {
    gui.unsaved_warning(ui, false);
    if let Some(link) = held.event()
        && gui
            .button("event-return")
            .icon(Icon::Friends)
            .wide()
            .show(ui)
    {
        gui.send(EventRequested::Open(link.clone().into()));
    }
    held_games(gui, ui, held, true);
    let unfinished = gui.saved.unfinished().cloned();
    if let Some(record) = &unfinished
        && gui.button("continue").primary(true).wide().show(ui)
    {
        gui.send(PlayRequested::resume(record.clone()));
    }
    if gui
        .button("new-game")
        .primary(unfinished.is_none())
        .wide()
        .show(ui)
    {
        gui.open(Page::NewGame);
    }
    // A page plays only through its own host, and a desktop through any.
    let has_a_server = !gui.abilities.link || held.own_server().is_some();
    if has_a_server && gui.button("play-live").wide().show(ui) {
        gui.open(Page::PlayLive);
    }
    let places = &PLACES[..PLACES.len() - usize::from(!gui.abilities.host)];
    if phone::is_on(ui.ctx()) {
        ui.horizontal_wrapped(|ui| {
            places.iter().for_each(|key| place(gui, ui, key, identity));
            last_buttons(gui, ui);
        });
        return;
    }
    // In pairs, to leave room for the games that wait.
    for keys in places.chunks(2) {
        ui.columns(keys.len(), |columns| {
            for (ui, key) in columns.iter_mut().zip(keys) {
                place(gui, ui, key, Button::wide);
            }
        });
    }
    ui.add_space(10.0);
    ui.horizontal_wrapped(|ui| last_buttons(gui, ui));
}

fn place(gui: &mut Gui, ui: &mut Ui, key: &str, fit: fn(Button) -> Button) {
    if !fit(gui.button(key)).show(ui) {
        return;
    }
    match key {
        "learn" => gui.open(Page::Learn),
        "watch" => gui.open(Page::Watch),
        "study" => {
            let game = Game::new(gui.settings.rules, Format::Full);
            gui.send(StudyRequested::open(Record::new(game), None));
        }
        "discover" => gui.go(Screen::Discover),
        "event-host" => gui.send(HostRequested::Start),
        _ => {
            gui.send(FileRequested::ListGames);
            gui.open(Page::Games);
        }
    }
}

fn last_buttons(gui: &mut Gui, ui: &mut Ui) {
    for (key, page) in [("rules", Page::Rules), ("settings", Page::Settings)] {
        if gui.button(key).show(ui) {
            gui.open(page);
        }
    }
    if gui.abilities.quit && gui.button("quit").show(ui) {
        gui.send(QuitRequested);
    }
}

fn visitors_choices(gui: &mut Gui, ui: &mut Ui) {
    let learn = gui.button("visit-learn").picture(Icon::Sowing);
    if learn.primary(true).wide().show(ui) {
        gui.send(LessonRequested::Start(Course::Lessons, 0));
    }
    for (key, picture, request) in [
        (
            "visit-play",
            Icon::Computer,
            PlayRequested::AGAINST_THE_COMPUTER,
        ),
        ("visit-friend", Icon::Friends, PlayRequested::WITH_A_FRIEND),
    ] {
        if gui.button(key).picture(picture).wide().show(ui) {
            gui.send(request);
        }
    }
    if gui
        .button("visit-puzzles")
        .picture(Icon::Puzzle)
        .wide()
        .show(ui)
    {
        gui.send(LessonRequested::Start(Course::Puzzles, 0));
    }
    if gui
        .button("visit-discover")
        .picture(Icon::House)
        .wide()
        .show(ui)
    {
        gui.go(Screen::Discover);
    }
}
