//! A lesson or a puzzle: the task above the board, and what comes next below it.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Ui};

use crate::app::common::page::Page;
use crate::app::common::programme::Course;
use crate::app::common::viewpoint::Framing;
use crate::app::events::{DemonstrationRequested, LessonRequested, PlayRequested};
use crate::app::modes::lessons::{Exercise, Lessons, Verdict};
use crate::app::modes::progress::PlayerProgress;
use crate::app::ui::shown_game::ShownGame;
use crate::app::ui::widgets::paint::{self, Label};
use crate::app::ui::widgets::phone::SheetSize;
use crate::app::ui::widgets::{self, Button, Gui, Icon, phone, theme};
use crate::app::ui::{hud, learning_captions};
use crate::engine::{self, Race};
use crate::files::language::Words;

/// In a narrower window, in points, only the main button keeps its words.
const NARROW: f32 = 700.0;

pub(super) fn draw_lesson(
    mut gui: Gui,
    lessons: Res<Lessons>,
    progress: Res<PlayerProgress>,
    seen: ShownGame,
    framing: Res<Framing>,
) {
    let ctx = gui.ctx();
    hud::corners(&mut gui, *framing, false);
    let words = &*gui.words;
    let (title, place) = (
        learning_captions::title(words, lessons.exercise()),
        place(words, &lessons),
    );
    let text = learning_captions::of_exercise(words, &lessons, progress.is_kept());
    let task = |ui: &mut Ui| {
        ui.label(&text);
        if let Some(count) = spare_moves(words, &lessons, &seen) {
            ui.label(egui::RichText::new(count).color(theme::LIT_STRAW));
        }
    };
    if phone::is_on(&ctx) {
        phone::sheet(&ctx, SheetSize::Card, &text, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.label(theme::subheading(title));
            task(ui);
            ui.label(theme::aside(place));
        });
        // There is no scoreboard to say which row is the learner's.
        if let Some(free) = phone::free_area(&ctx).filter(|_| phone::is_upright(&ctx)) {
            Label::new(&words.get("player-you")).paint(
                &paint::backdrop(&ctx),
                Align2::RIGHT_TOP,
                free.right_top(),
            );
        }
        widgets::row(&ctx, "help buttons", Align2::CENTER_BOTTOM, |ui| {
            help_buttons(&mut gui, ui, &lessons)
        });
        widgets::row(&ctx, "next buttons", Align2::CENTER_BOTTOM, |ui| {
            next_buttons(&mut gui, ui, &lessons, &progress)
        });
        return;
    }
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
            task(ui);
        },
    );
    widgets::row(&ctx, "all buttons", Align2::CENTER_BOTTOM, |ui| {
        help_buttons(&mut gui, ui, &lessons);
        next_buttons(&mut gui, ui, &lessons, &progress);
    });
}

/// Which move of the exercise it is, and which lesson of the course.
fn place(words: &Words, lessons: &Lessons) -> String {
    let turns = lessons.exercise().turns().filter(|&turns| turns > 1);
    let turn = turns.map(|count| {
        say!(
            words,
            "turn-in-exercise",
            number = count.min(lessons.turns_done() + 1),
            count = count
        )
    });
    let (course, index) = lessons.place();
    let count = match course {
        Course::Lessons => Some(engine::lessons().len()),
        Course::Strategy => Some(engine::strategy_lessons().len()),
        Course::Puzzles | Course::Blunders => None,
    };
    let lesson =
        count.map(|count| say!(words, "lesson-in-course", number = index + 1, count = count));
    Vec::from_iter(turn.into_iter().chain(lesson)).join("  ·  ")
}

/// There is no scoreboard here to count them.
fn spare_moves(words: &Words, lessons: &Lessons, seen: &ShownGame) -> Option<String> {
    let (exercise, game) = (lessons.exercise(), seen.current.game());
    let is_a_race = Race::at(&exercise.position(), game.format()).is_some()
        && !matches!(exercise, Exercise::Rule(_));
    let race = Race::counted(seen.position(), game.format())
        .filter(|_| is_a_race && seen.outcome().is_none())?;
    let side = exercise.position().mover();
    let [own, opposing] = [side, side.opponent()].map(|it| race.spare_moves(it));
    Some(say!(
        words,
        "spare-in-exercise",
        own = own,
        opposing = opposing
    ))
}

fn button(gui: &Gui, key: &str, icon: Icon, is_primary: bool) -> Button {
    let (ctx, has_large_text) = (gui.ctx(), gui.settings.text_scale > 1.0);
    let is_bare = match phone::is_on(&ctx) {
        true => !is_primary || has_large_text,
        false => !is_primary && ctx.content_rect().width() < NARROW,
    };
    gui.button(key).icon(icon).primary(is_primary).bare(is_bare)
}

fn help_buttons(gui: &mut Gui, ui: &mut Ui, lessons: &Lessons) {
    let is_right = matches!(lessons.verdict(), Verdict::Right);
    if !matches!(lessons.verdict(), Verdict::Pending)
        && button(gui, "try-again", Icon::Undo, !is_right).show(ui)
    {
        gui.send(LessonRequested::Retry);
    }
    if matches!(lessons.exercise(), Exercise::Rule(_)) {
        return;
    }
    let why = |gui: &Gui| button(gui, "show-why", Icon::Play, false);
    match lessons.verdict() {
        Verdict::Right if !gui.is_exhibit() && why(gui).show(ui) => {
            gui.send(LessonRequested::Explain)
        }
        Verdict::Wrong(Some(it)) if it.has_a_refutation() && why(gui).show(ui) => {
            gui.send(DemonstrationRequested::refutation(it));
        }
        _ => {}
    }
    let mut show_me = button(gui, "show-me", Icon::Hint, false);
    if matches!(lessons.verdict(), Verdict::Pending) {
        show_me = show_me.bare(false);
    }
    if !is_right && show_me.show(ui) {
        gui.send(LessonRequested::Reveal);
    }
}

fn next_buttons(gui: &mut Gui, ui: &mut Ui, lessons: &Lessons, progress: &PlayerProgress) {
    let ((course, index), (next_course, _)) = (lessons.place(), lessons.next(progress));
    let is_right = matches!(lessons.verdict(), Verdict::Right);
    let is_lesson = lessons.exercise().lesson_id().is_some();
    // A course is followed by a game.
    let is_last = is_lesson && next_course != course;
    let key = match next_course {
        Course::Puzzles if course != next_course => "puzzles",
        Course::Strategy if is_last => "strategy",
        _ => "next",
    };
    if (is_right || !is_lesson) && button(gui, key, Icon::Next, is_right && !is_last).show(ui) {
        gui.send(LessonRequested::Next);
    }
    // Once they have made a capture, a learner is ready to play.
    let is_ready = is_right && (course != Course::Lessons || index + 2 >= engine::lessons().len());
    if gui.attendance.may_be_paired() {
        if is_ready && button(gui, "event-ready", Icon::Friends, is_last).show(ui) {
            gui.ask_for_an_opponent();
        }
    } else if is_ready && button(gui, "play-a-game", Icon::Computer, is_last).show(ui) {
        // At home there are choices to make first.
        if gui.is_exhibit() {
            gui.send(PlayRequested::AGAINST_THE_COMPUTER);
        } else {
            gui.open(Page::NewGame);
        }
    }
}
