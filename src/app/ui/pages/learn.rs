//! The two courses, the puzzles, and how far the player has come.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::{add_page, dialog};
use crate::app::common::page::Page;
use crate::app::common::programme::Course;
use crate::app::events::{FileRequested, LessonRequested, Question};
use crate::app::modes::lessons::Exercise;
use crate::app::modes::progress::{PlayerProgress, todays_puzzle};
use crate::app::ui::captions;
use crate::app::ui::learning_captions::{of_puzzle, title};
use crate::app::ui::widgets::{Button, Gui, Icon, theme};
use crate::engine::{self, Level, Theme};
use crate::files::print::Paper;
use crate::files::progress::Progress;

pub(super) fn plugin(app: &mut App) {
    add_page(app, Page::Learn, learn);
}

fn learn(mut gui: Gui, progress: Res<PlayerProgress>) {
    dialog(&mut gui, "learn", 1080.0, |gui, ui| {
        ui.spacing_mut().item_spacing.y = 6.0;
        courses(gui, ui, &progress);
        puzzles(gui, ui, &progress);
        levels(gui, ui, &progress);
        ui.add_space(6.0);
        ui.horizontal_wrapped(|ui| {
            if gui.button("rules").show(ui) {
                gui.open(Page::Rules);
            }
            // Where folders can be named, `lamlameta print` makes it.
            let papers = [("sheet-a4", Paper::A4), ("sheet-letter", Paper::Letter)];
            for (key, paper) in papers {
                let text = format!("{}: {}", gui.say("class-sheet"), gui.say(key));
                if !gui.abilities.list_folders && Button::new(key, text).icon(Icon::Save).show(ui) {
                    gui.send(FileRequested::Sheet(paper));
                }
            }
            if gui
                .button("reset-progress")
                .enabled(**progress != Progress::default())
                .show(ui)
            {
                gui.send(Question::ResetProgress);
            }
        });
    });
}

fn heading(gui: &Gui, ui: &mut Ui, key: &str, aside: String) {
    ui.add_space(4.0);
    ui.horizontal_wrapped(|ui| {
        ui.label(theme::subheading(gui.say(key)));
        ui.label(theme::aside(aside));
    });
}

fn courses(gui: &mut Gui, ui: &mut Ui, progress: &Progress) {
    let mut has_primary = false;
    for (course, name, note) in [
        (Course::Lessons, "lessons", "lessons-note"),
        (Course::Strategy, "strategy", "strategy-note"),
    ] {
        heading(gui, ui, name, gui.say(note));
        ui.horizontal_wrapped(|ui| {
            for (index, exercise) in (0..)
                .map_while(|index| Exercise::at(course, index, progress))
                .enumerate()
            {
                let is_done = exercise.lesson_id().is_some_and(|id| progress.has_done(id));
                let is_next = !is_done && !std::mem::replace(&mut has_primary, true);
                let button = Button::new(format!("{name}-{index}"), title(&gui.words, exercise));
                if button
                    .done(is_done, &gui.say("said-done"))
                    .primary(is_next)
                    .show(ui)
                {
                    gui.send(LessonRequested::Start(course, index));
                }
            }
        });
    }
}

fn puzzles(gui: &mut Gui, ui: &mut Ui, progress: &Progress) {
    let all = engine::puzzles();
    let solved = |theme: Option<Theme>| {
        let of_theme = all
            .iter()
            .filter(|it| theme.is_none_or(|theme| it.theme == theme));
        let number = of_theme
            .clone()
            .filter(|it| progress.has_solved(it))
            .count();
        [number, of_theme.count()]
    };
    let [number, count] = solved(None);
    heading(
        gui,
        ui,
        "puzzles-heading",
        say!(gui.words, "puzzles-solved", number = number, count = count),
    );
    ui.horizontal_wrapped(|ui| {
        let (index, today) = todays_puzzle();
        let text = format!(
            "{}  ·  {}",
            gui.say("puzzle-of-the-day"),
            of_puzzle(&gui.words, today)
        );
        let button = Button::new("puzzle-of-the-day", text)
            .done(progress.has_solved(today), &gui.say("said-done"));
        if button.show(ui) {
            gui.send(LessonRequested::Start(Course::Puzzles, index));
        }
        let grade = gui.say(&format!("grade-{}", progress.puzzle_grade()));
        let text = say!(
            gui.words,
            "puzzle-kind",
            theme = gui.say("theme-all"),
            grade = grade
        );
        if Button::new("puzzles-0", text).icon(Icon::Puzzle).show(ui) {
            gui.send(LessonRequested::Puzzles(None));
        }
        let text = say!(gui.words, "blunders", count = progress.blunders().len());
        if !progress.blunders().is_empty()
            && Button::new("blunders", text).icon(Icon::Again).show(ui)
        {
            gui.send(LessonRequested::Start(Course::Blunders, 0));
        }
    });
    ui.horizontal_wrapped(|ui| {
        for theme in Theme::ALL {
            let (next, [number, count]) = (
                &all[progress.next_puzzle(Some(theme), None)],
                solved(Some(theme)),
            );
            let text = format!("{}  ·  {number}/{count}", of_puzzle(&gui.words, next));
            if Button::new(format!("theme-{}", theme.key()), text).show(ui) {
                gui.send(LessonRequested::Puzzles(Some(theme)));
            }
        }
    });
}

fn levels(gui: &mut Gui, ui: &mut Ui, progress: &Progress) {
    heading(gui, ui, "levels-beaten", gui.say("levels-beaten-note"));
    ui.horizontal_wrapped(|ui| {
        for level in Level::ALL {
            let text = format!("{}  {}", level.number(), captions::level(&gui.words, level));
            let is_beaten = progress.levels_beaten().contains(&level);
            let button = Button::new(format!("beat-{}", level.number()), text);
            if button.done(is_beaten, &gui.say("said-done")).show(ui) {
                gui.offer_game_against(level);
            }
        }
    });
}
