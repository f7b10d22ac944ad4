//! Questions about work that could be lost.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::notices::{file_name, problem_in_words};
use super::{add_page, dialog};
use crate::app::common::page::Page;
use crate::app::events::{
    FileRequested, PageRequested, Phase, ProgressMade, Question, QuitRequested, StudyRequested,
};
use crate::app::modes::saving::SavedGames;
use crate::app::ui::open_pages::Pages;
use crate::app::ui::widgets::{Gui, theme};
use crate::files::progress::Change;
use crate::files::storage::SaveTo;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Asked>()
        .add_systems(Update, open_question.in_set(Phase::Presentation));
    add_page(app, Page::Question, draw_question);
}

/// The latest question. Closing its dialog changes nothing.
#[derive(Resource, Default)]
struct Asked(Option<Question>);

fn open_question(
    mut questions: MessageReader<Question>,
    pages: Res<Pages>,
    saved: Res<SavedGames>,
    mut asked: ResMut<Asked>,
    mut requests: MessageWriter<PageRequested>,
) {
    let is_about_unsaved_work = |it: &mut Question| {
        matches!(
            it,
            Question::Unsaved | Question::CloseStudy | Question::Quit
        )
    };
    if let Some(question) = questions.read().last() {
        asked.0 = Some(question.clone());
        requests.write(PageRequested::Open(Page::Question));
    } else if pages.is_open(Page::Question)
        && saved.status().unsaved.is_none()
        && asked.0.take_if(is_about_unsaved_work).is_some()
    {
        requests.write(PageRequested::Close(Page::Question));
    }
}

fn draw_question(mut gui: Gui, asked: Res<Asked>) {
    let Some(question) = &asked.0 else {
        return;
    };
    let words = &gui.words;
    let (heading, text) = match question {
        Question::Unsaved => ("not-saved", words.get("question-unsaved")),
        Question::CloseStudy => ("not-saved", words.get("question-close-study")),
        Question::Quit => ("not-saved", words.get("question-quit")),
        Question::FileChanged(file) => (
            "file-changed",
            say!(words, "question-file-changed", file = file_name(file)),
        ),
        Question::DeleteForGood(games) => (
            "delete-for-good",
            say!(words, "question-delete-for-good", count = games.len()),
        ),
        Question::DeleteWithoutRoom(_) => ("delete-for-good", words.get("question-no-room")),
        Question::ResetProgress => ("reset-progress", words.get("question-reset-progress")),
        Question::Import(archive) => (
            "saved-games",
            say!(words, "question-import", count = archive.game_count()),
        ),
    };
    let problem = gui.saved.status().unsaved.as_ref();
    let cause = (problem.filter(|_| heading == "not-saved")).map(|it| problem_in_words(words, it));
    dialog(&mut gui, heading, 600.0, |gui, ui| {
        ui.label(text);
        if let Some(cause) = cause {
            ui.label(theme::aside(cause));
        }
        ui.add_space(6.0);
        ui.horizontal_wrapped(|ui| answers(gui, ui, question));
    });
}

/// The first answer is the one that Enter gives, so it loses nothing.
fn answers(gui: &mut Gui, ui: &mut Ui, question: &Question) {
    let mut is_first = true;
    let mut is_chosen = |gui: &mut Gui, key| {
        let button = gui.button(key).primary(std::mem::take(&mut is_first));
        let is_pressed = button.show(ui);
        if is_pressed {
            gui.close();
        }
        is_pressed
    };
    let has_a_board = gui.current.kind().is_whole_game();
    match question {
        Question::Unsaved | Question::CloseStudy | Question::Quit => {
            if is_chosen(gui, "try-again") {
                match question {
                    Question::Quit => gui.send(QuitRequested),
                    _ => gui.send(FileRequested::Retry),
                }
            }
            if has_a_board && is_chosen(gui, "save-as") {
                gui.open(Page::SaveAs);
            }
            match question {
                Question::CloseStudy if is_chosen(gui, "close-anyway") => {
                    gui.send(StudyRequested::Close);
                }
                Question::Quit if is_chosen(gui, "quit-anyway") => gui.send(AppExit::Success),
                Question::Unsaved if is_chosen(gui, "saved-games") => {
                    gui.send(FileRequested::ListGames);
                    gui.open(Page::Games);
                }
                _ => {}
            }
        }
        Question::FileChanged(file) => {
            if is_chosen(gui, "keep-both") {
                gui.send(StudyRequested::Save(SaveTo::SavedGames));
            }
            if is_chosen(gui, "files-overwrite") {
                gui.send(StudyRequested::Save(SaveTo::Chosen(file.clone())));
            }
            is_chosen(gui, "cancel");
        }
        Question::DeleteForGood(games) => {
            is_chosen(gui, "cancel");
            if is_chosen(gui, "delete-for-good") {
                gui.send(FileRequested::DeleteForGood(games.clone()));
            }
        }
        Question::DeleteWithoutRoom(game) => {
            is_chosen(gui, "cancel");
            if is_chosen(gui, "delete-for-good") {
                gui.send(FileRequested::DeleteForGood(vec![*game.clone()]));
            }
        }
        Question::ResetProgress => {
            is_chosen(gui, "cancel");
            if is_chosen(gui, "reset-progress") {
                gui.send(ProgressMade(Change::Reset));
            }
        }
        Question::Import(archive) => {
            for (key, is_own) in [("import-own", true), ("import-others", false)] {
                if is_chosen(gui, key) {
                    let archive = archive.clone();
                    gui.send(FileRequested::Import { archive, is_own });
                    gui.open(Page::Games);
                }
            }
        }
    }
}
