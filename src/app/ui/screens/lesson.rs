//! A lesson or a puzzle: the task above the board, and what comes next below it.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Ui};

use super::title::play_a_game;
use crate::app::camera::Direction;
use crate::app::events::LessonRequested;
use crate::app::language::Words;
use crate::app::lessons::{School, Topic, Verdict};
use crate::app::ui::hud;
use crate::app::ui::kit::{self, Icon, Kit, theme};

pub(super) fn draw(mut kit: Kit, school: Res<School>, direction: Res<Direction>) {
    let ctx = kit.ctx();
    hud::corners(&mut kit, &direction, false);
    let corner = if hud::is_cramped(&ctx) {
        2.0 * theme::control_height(&ctx) + 30.0
    } else {
        240.0
    };
    let width = (ctx.content_rect().width() - 2.0 * corner).clamp(200.0, 860.0);
    kit::panel(
        &ctx,
        "task",
        (Align2::CENTER_TOP, egui::Vec2::ZERO),
        width,
        |ui| {
            let (title, text) = wording(&kit.words, &school);
            let (number, count) = school.progress();
            let place = say!(kit.words, "place-in-series", number = number, count = count);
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
    kit::row(&ctx, "onwards", Align2::CENTER_BOTTOM, |ui| {
        onwards(&mut kit, ui, &school)
    });
}

fn wording(words: &Words, school: &School) -> (String, String) {
    match &school.exercise().topic {
        Topic::Lesson(stem) => {
            let text = match school.verdict() {
                Verdict::Pending => words.get(&format!("{stem}-task")),
                Verdict::Right => words.get(&format!("{stem}-done")),
                Verdict::Wrong(_) => words.get("lesson-wrong"),
            };
            (words.get(stem), text)
        }
        &Topic::Puzzle { pairs, grade } => {
            let text = match school.verdict() {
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

fn onwards(kit: &mut Kit, ui: &mut Ui, school: &School) {
    let is_puzzle = school.exercise().title_key().is_none();
    let (number, count) = school.progress();
    let is_last = number == count;
    let is_right = matches!(school.verdict(), Verdict::Right);
    if !matches!(school.verdict(), Verdict::Pending)
        && kit
            .button("try-again")
            .icon(Icon::Undo)
            .primary(!is_right)
            .show(ui)
    {
        kit.send(LessonRequested::Retry);
    }
    if is_puzzle && !is_right && kit.button("show-me").icon(Icon::Hint).show(ui) {
        kit.send(LessonRequested::Reveal);
    }
    if school.next().is_some() && (is_right || is_puzzle) {
        let key = if is_last { "puzzles" } else { "next" };
        if kit
            .button(key)
            .icon(Icon::Next)
            .primary(is_right && !is_last)
            .show(ui)
        {
            kit.send(LessonRequested::Next);
        }
    }
    // Once they have made a capture, a learner is ready to play.
    let is_ready = is_right && (is_puzzle || number + 1 >= count);
    if is_ready
        && kit
            .button("play-a-game")
            .icon(Icon::Play)
            .primary(is_last)
            .show(ui)
    {
        play_a_game(kit, false);
    }
}
