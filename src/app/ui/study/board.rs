//! The study board's screen: its corners, its caption, the move list and the card beside it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{Align2, Ui};

use super::dock::{Dock, card};
use super::engine_card::show_engine;
use super::engine_marks::Pointed;
use super::list::{MoveList, status};
use super::review_card::show_review;
use crate::app::common::lens::Lens;
use crate::app::common::page::Page;
use crate::app::common::viewpoint::Framing;
use crate::app::events::{PlayRequested, Question, ReplayRequested, StepRequested, StudyRequested};
use crate::app::modes::coach::Coach;
use crate::app::modes::study::{GameReview, Retry, Study, Valuation};
use crate::app::ui::shown_game::ShownGame;
use crate::app::ui::widgets::paint::Label;
use crate::app::ui::widgets::phone::SheetSize;
use crate::app::ui::widgets::{self, Gui, Icon, TextField, phone, theme};
use crate::app::ui::{captions, hud};
use crate::files::storage::SaveTo;
use crate::launch::StudyTab;
use crate::record::tree::NodeId;

/// What the review needs to show its mistakes without scrolling.
const REVIEW_HEIGHT: f32 = 240.0;

#[derive(SystemParam)]
pub(super) struct Studied<'w> {
    seen: ShownGame<'w>,
    study: Res<'w, Study>,
    valuation: Res<'w, Valuation>,
    review: Res<'w, GameReview>,
    retry: Res<'w, Retry>,
    coach: Res<'w, Coach>,
    pointed: Pointed<'w>,
}

/// A comment as it is being typed, with the spaces at its end that the tree would trim.
#[derive(Default)]
pub(super) struct Draft {
    about: (u64, NodeId),
    text: String,
    /// Whether the field was there in the last frame.
    is_open: bool,
}

pub(super) fn draw_study(
    mut gui: Gui,
    now: Studied,
    lens: Res<Lens>,
    framing: Res<Framing>,
    mut draft: Local<Draft>,
) {
    let ctx = gui.ctx();
    hud::corners(&mut gui, *framing, true);
    if phone::is_on(&ctx) {
        widgets::row(&ctx, "steps", Align2::LEFT_BOTTOM, |ui| {
            steps(&mut gui, ui, &now)
        });
        leave_buttons(&mut gui);
        phone::sheet(&ctx, SheetSize::Card, now.study.tab() as u8, |ui| {
            ui.horizontal_wrapped(|ui| tabs(&mut gui, ui, now.study.tab()));
            tab(&mut gui, ui, &now, &mut draft);
            ui.horizontal_wrapped(|ui| {
                move_buttons(&mut gui, ui, &now);
                play_on_button(&mut gui, ui, &now);
            });
            ui.scope(|ui| moves(&mut gui, ui, &now));
        });
    } else {
        let dock = Dock::find(&ctx, &lens, *framing, REVIEW_HEIGHT);
        widgets::row(&ctx, "play on", Align2::LEFT_BOTTOM, |ui| {
            play_on_button(&mut gui, ui, &now)
        });
        leave_buttons(&mut gui);
        if let Some(width) = dock.caption_width {
            tell(&gui, &now, width);
        }
        let controls = |gui: &mut Gui, ui: &mut Ui| {
            steps(gui, ui, &now);
            move_buttons(gui, ui, &now);
            status(gui, ui, &now.seen);
        };
        card(
            &ctx,
            "studied moves",
            dock.left,
            &mut gui,
            controls,
            |gui, ui| moves(gui, ui, &now),
        );
        let controls = |gui: &mut Gui, ui: &mut Ui| tabs(gui, ui, now.study.tab());
        card(
            &ctx,
            "study tabs",
            dock.right,
            &mut gui,
            controls,
            |gui, ui| tab(gui, ui, &now, &mut draft),
        );
    }
    draft.is_open = now.study.tab() == StudyTab::Comment;
}

fn tab(gui: &mut Gui, ui: &mut Ui, now: &Studied, draft: &mut Draft) {
    match now.study.tab() {
        StudyTab::Comment => comment(gui, ui, &now.study, draft),
        _ if !now.seen.current.may_have_help() => _ = ui.label(gui.say("study-without-help")),
        StudyTab::Engine => show_engine(gui, ui, &now.valuation, &now.study, &now.seen),
        StudyTab::Review => {
            let is_still = now.seen.shown.has_shown_the_game();
            show_review(gui, ui, &now.review, &now.retry, &now.study, is_still);
        }
    }
}

fn play_on_button(gui: &mut Gui, ui: &mut Ui, now: &Studied) {
    let button = gui.button("play-on-from-here").icon(Icon::Play);
    let is_bare = hud::is_cramped(ui.ctx()) && !phone::is_on(ui.ctx());
    if button
        .bare(is_bare)
        .enabled(now.seen.current.game().outcome().is_none())
        .show(ui)
    {
        gui.send(PlayRequested::FromHere);
    }
}

fn leave_buttons(gui: &mut Gui) {
    let ctx = gui.ctx();
    let is_cramped = hud::is_cramped(&ctx);
    widgets::row(&ctx, "leave the study", Align2::RIGHT_BOTTOM, |ui| {
        let save = gui.button("save").icon(Icon::Save).bare(is_cramped);
        if save.selected(gui.saved.status().has_study_changes).show(ui) {
            gui.send(StudyRequested::Save(SaveTo::Source));
        }
        let close = gui.button("close").icon(Icon::Close).bare(is_cramped);
        if close.show(ui) {
            match gui.saved.status().is_study_unsaved {
                true => gui.send(Question::CloseStudy),
                false => gui.send(StudyRequested::Close),
            }
        }
    });
}

fn tell(gui: &Gui, now: &Studied, width: f32) {
    let words = &gui.words;
    let (text, ink) = if let Some(preview) = &now.coach.preview {
        (
            hud::preview_text(words, &now.seen, preview),
            theme::LIT_STRAW,
        )
    } else if let Some(opposing) = now.pointed.out_of_turn() {
        let side = captions::side(words, opposing.awa().owner());
        let preview = captions::of_preview(words, &opposing);
        let text = say!(words, "study-out-of-turn", side = side, preview = preview);
        (text, theme::LIT_STRAW)
    } else {
        let happening = captions::of_board(words, &now.seen.shown);
        (
            happening.unwrap_or_else(|| gui.say("study-help")),
            theme::SEED,
        )
    };
    let label = Label::new(&text);
    hud::caption_within(&gui.ctx(), Label { ink, ..label }, width);
}

fn steps(gui: &mut Gui, ui: &mut Ui, now: &Studied) {
    let (tree, here) = (now.study.record(), now.study.here());
    let (has_past, has_next) = (here != NodeId::ROOT, tree.next(here).is_some());
    let has_rest = tree.end_of_line(here) != here;
    let button = |gui: &Gui, key, icon| gui.button(key).icon(icon).bare(true);
    for (key, icon, is_enabled, step) in [
        (
            "first-position",
            Icon::First,
            has_past,
            StepRequested::First,
        ),
        ("back-a-move", Icon::Previous, has_past, StepRequested::Back),
        ("step-move", Icon::Next, has_next, StepRequested::Forward),
        ("latest-position", Icon::Last, has_rest, StepRequested::Last),
    ] {
        if button(gui, key, icon).enabled(is_enabled).show(ui) {
            gui.send(step);
        }
    }
}

fn move_buttons(gui: &mut Gui, ui: &mut Ui, now: &Studied) {
    let (tree, here) = (now.study.record(), now.study.here());
    let button = |gui: &Gui, key, icon| gui.button(key).icon(icon).bare(true);
    if button(gui, "show-again", Icon::Again)
        .enabled(here != NodeId::ROOT)
        .show(ui)
    {
        gui.send(ReplayRequested);
    }
    let delete = button(gui, "delete-variation", Icon::Bin);
    if delete.enabled(tree.is_trial(here)).show(ui) {
        gui.send(StudyRequested::Delete);
    }
}

fn moves(gui: &mut Gui, ui: &mut Ui, now: &Studied) {
    let list = MoveList {
        tree: now.study.record(),
        here: now.study.here(),
        is_seen: now.seen.shown.is_still(),
        grades: now.review.finished().map_or(&[], |review| &review.grades),
    };
    if list.tree.next(NodeId::ROOT).is_none() {
        ui.label(theme::aside(gui.say("study-empty")));
        if gui.button("set-up").wide().show(ui) {
            gui.open(Page::SetUp);
        }
    }
    match list.show(ui) {
        Some(node) if node == list.here => gui.send(ReplayRequested),
        Some(node) => gui.send(StepRequested::To(node)),
        None => {}
    }
}

fn tabs(gui: &mut Gui, ui: &mut Ui, chosen: StudyTab) {
    for (tab, name, key) in [
        (StudyTab::Engine, "engine", "study-tab-engine"),
        (StudyTab::Review, "review", "study-tab-review"),
        (StudyTab::Comment, "comment", "study-tab-comment"),
    ] {
        let button = widgets::Button::new(name, gui.say(key));
        if button.selected(tab == chosen).show(ui) {
            gui.send(StudyRequested::Show(tab));
        }
    }
}

fn comment(gui: &mut Gui, ui: &mut Ui, study: &Study, draft: &mut Draft) {
    let (tree, here) = (study.record(), study.here());
    if std::mem::replace(&mut draft.about, (study.serial(), here)) != draft.about {
        draft.text.clone_from(&tree[here].comment);
    }
    let prompt = match here {
        NodeId::ROOT => gui.say("comment-on-start"),
        _ => say!(gui.words, "comment-on", played = tree.notation(here, true)),
    };
    ui.label(theme::aside(&prompt));
    let field = TextField {
        name: "comment-text",
        label: prompt,
        shows_label: false,
        most_letters: None,
        lines: 3,
        width: f32::INFINITY,
    };
    let response = field.show(gui, ui, &mut draft.text);
    // Or the first word would be played as moves. A phone's keyboard comes only when it is asked for.
    if !draft.is_open && !gui.settings.four_keys && !phone::is_on(ui.ctx()) {
        response.request_focus();
    }
    if response.changed() {
        gui.send(StudyRequested::Comment(here, draft.text.clone()));
    }
}
