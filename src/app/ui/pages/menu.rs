//! The menu of a game in progress, and the small dialogs that it leads to.

use bevy::prelude::*;

use super::{Page, add_page, dialog, files::Files};
use crate::app::camera::{Direction, Viewpoint};
use crate::app::events::{CameraRequested, GameRequested, LessonRequested};
use crate::app::lessons::{Course, School};
use crate::app::rules::{CurrentGame, Player};
use crate::app::screen::Screen;
use crate::app::ui::captions;
use crate::app::ui::kit::{Button, Kit, theme};
use crate::game::Side;

pub(super) fn plugin(app: &mut App) {
    add_page(app, Page::Menu, menu);
    add_page(app, Page::Concede, concede);
    add_page(app, Page::Cameras, cameras);
    add_page(app, Page::Learn, learn);
}

/// The person who would be giving up.
fn conceder(current: &CurrentGame) -> Option<Side> {
    let side = current
        .seats()
        .lone_human()
        .unwrap_or(current.game().position().mover());
    (current.game().outcome().is_none() && current.seats()[side] == Player::Human).then_some(side)
}

fn menu(mut kit: Kit, current: Res<CurrentGame>, mut files: ResMut<Files>) {
    dialog(&mut kit, "menu", 320.0, |kit, ui| {
        if kit.button("resume").primary(true).wide().show(ui) {
            kit.pages.close();
        }
        let pages = [
            ("new-game", Page::NewGame),
            ("moves", Page::Moves),
            ("rules", Page::Rules),
            ("keys", Page::Keys),
            ("settings", Page::Settings),
        ];
        for (key, page) in pages {
            if kit.button(key).wide().show(ui) {
                kit.open(page);
            }
        }
        if kit.button("save-as").wide().show(ui) {
            files.ask_where_to_save(kit);
        }
        if conceder(&current).is_some() && kit.button("concede").wide().show(ui) {
            kit.open(Page::Concede);
        }
        if kit.button("to-title").wide().show(ui) {
            kit.go(Screen::Title);
        }
    });
}

fn concede(mut kit: Kit, current: Res<CurrentGame>) {
    let Some(loser) = conceder(&current) else {
        return kit.pages.close();
    };
    dialog(&mut kit, "concede", 420.0, |kit, ui| {
        ui.label(say!(
            kit.words,
            "concede-question",
            side = captions::side(&kit.words, loser)
        ));
        ui.horizontal_wrapped(|ui| {
            if kit.button("keep-playing").primary(true).show(ui) {
                kit.pages.close_all();
            }
            if kit.button("concede-confirm").show(ui) {
                kit.send(GameRequested::Concede(loser));
                kit.pages.close_all();
            }
        });
    });
}

fn cameras(mut kit: Kit, direction: Res<Direction>) {
    dialog(&mut kit, "camera", 340.0, |kit, ui| {
        for (number, viewpoint) in (1..).zip(Viewpoint::CHOICES) {
            let key = match viewpoint {
                Viewpoint::Director => "camera-director",
                Viewpoint::Seat(Side::South) => "camera-south",
                Viewpoint::Seat(Side::North) => "camera-north",
                Viewpoint::Overhead => "camera-overhead",
                Viewpoint::Hand => "camera-hand",
                Viewpoint::Free | Viewpoint::Wide | Viewpoint::Landmark(_) => "camera-free",
            };
            let button = Button::new(key, format!("{number}   {}", kit.say(key)));
            if button
                .selected(viewpoint == direction.viewpoint())
                .wide()
                .show(ui)
            {
                kit.send(CameraRequested::Use(viewpoint));
                kit.pages.close();
            }
        }
        ui.label(theme::aside(kit.say("camera-help")));
    });
}

fn learn(mut kit: Kit, school: Res<School>) {
    dialog(&mut kit, "learn", 600.0, |kit, ui| {
        for (course, heading) in [(Course::Lessons, "lessons"), (Course::Puzzles, "puzzles")] {
            ui.label(theme::subheading(kit.say(heading)));
            ui.horizontal_wrapped(|ui| {
                for (index, exercise) in school.exercises(course).iter().enumerate() {
                    let number = (index + 1).to_string();
                    let text = exercise.title_key().map_or(number, |key| kit.say(key));
                    let is_first = (course, index) == (Course::Lessons, 0);
                    if Button::new(format!("{heading}-{index}"), text)
                        .primary(is_first)
                        .show(ui)
                    {
                        kit.send(LessonRequested::Start(course, index));
                        kit.go(Screen::Lesson);
                    }
                }
            });
        }
        ui.add_space(8.0);
        if kit.button("rules").show(ui) {
            kit.open(Page::Rules);
        }
    });
}
