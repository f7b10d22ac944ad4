//! A lesson or a puzzle: the task above the board, and what comes next below it.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Ui};

use crate::app::common::page::Page;
use crate::app::common::viewpoint::Framing;
use crate::app::events::{LessonRequested, PlayRequested};
use crate::app::modes::lessons::{Lessons, Topic, Verdict};
use crate::app::ui::hud;
use crate::app::ui::widgets::{self, Gui, Icon, theme};
use crate::files::language::Words;

pub(super) fn draw_lesson(mut gui: Gui, lessons: Res<Lessons>, framing: Res<Framing>) {
    let ctx = gui.ctx();
    hud::corners(&mut gui, *framing, false);
    let corner = if hud::is_cramped(&ctx) {
        2.0 * theme::control_height(&ctx) + 30.0
    } else {
        240.0
    };
    let width = (ctx.content_rect().width() - 2.0 * corner).clamp(200.0, 860.0);
    widgets::panel(
        &ctx,
        "task",
        (Align2::CENTER_TOP, egui::Vec2::ZERO),
        width,
        |ui| {
            let (title, text) = wording(&gui.words, &lessons);
            let (number, count) = lessons.progress();
            let place = say!(gui.words, "place-in-series", number = number, count = count);
            ui.spacing_mut().item_spacing.y = 2.0;
            egui::Sides::new()
                .height(26.0)
                .shrink_left()
                .truncate()
                .show(
                    ui,
                    |ui| ui.label(theme::subheading(title)),
                    |ui| ui.label(theme::aside(place)),
                );
            ui.label(text);
        },
    );
    widgets::row(&ctx, "next_buttons", Align2::CENTER_BOTTOM, |ui| {
        next_buttons(&mut gui, ui, &lessons)
    });
}

fn wording(words: &Words, lessons: &Lessons) -> (String, String) {
    match &lessons.exercise().topic {
        Topic::Lesson(stem) => {
            let text = match lessons.verdict() {
                Verdict::Pending => words.get(&format!("{stem}-task")),
                Verdict::Right => words.get(&format!("{stem}-done")),
                Verdict::Wrong(_) => words.get("lesson-wrong"),
            };
            (words.get(stem), text)
        }
        &Topic::Puzzle { pairs, grade } => {
            let text = match lessons.verdict() {
                Verdict::Pending => say!(words, "puzzle-task", pairs = pairs),
                Verdict::Right => say!(words, "puzzle-solved", pairs = pairs),
                Verdict::Wrong(played) => say!(
                    words,
                    "puzzle-missed",
                    taken = played.captured().len(),
                    pairs = pairs
                ),
            };
            (words.get(&format!("puzzle-grade-{grade}")), text)
        }
    }
}

fn next_buttons(gui: &mut Gui, ui: &mut Ui, lessons: &Lessons) {
    let is_puzzle = lessons.is_at_a_puzzle();
    let (number, count) = lessons.progress();
    let is_last = number == count;
    let is_right = matches!(lessons.verdict(), Verdict::Right);
    if !matches!(lessons.verdict(), Verdict::Pending)
        && gui
            .button("try-again")
            .icon(Icon::Undo)
            .primary(!is_right)
            .show(ui)
    {
        gui.send(LessonRequested::Retry);
    }
    if is_puzzle && !is_right && gui.button("show-me").icon(Icon::Hint).show(ui) {
        gui.send(LessonRequested::Reveal);
    }
    if lessons.next().is_some() && (is_right || is_puzzle) {
        let key = if is_last { "puzzles" } else { "next" };
        if gui
            .button(key)
            .icon(Icon::Next)
            .primary(is_right && !is_last)
            .show(ui)
        {
            gui.send(LessonRequested::Next);
        }
    }
    // Once they have made a capture, a learner is ready to play.
    let is_ready = is_right && (is_puzzle || number + 1 >= count);
    if is_ready
        && gui
            .button("play-a-game")
            .icon(Icon::Computer)
            .primary(is_last)
            .show(ui)
    {
        // At home there are choices to make first.
        if gui.is_exhibit() {
            gui.send(PlayRequested::AGAINST_THE_COMPUTER);
        } else {
            gui.open(Page::NewGame);
        }
    }
}
