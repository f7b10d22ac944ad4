//! What lies over a game: marks on the board, the scoreboard, and the controls of play and playback.

mod live;
mod marker;
mod marks;
mod numeral;
mod phone_plates;
mod play;
mod question;
mod race_card;
mod routes;
mod scoreboard;
mod timeline;
mod transport;
mod watched;
mod what_if;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align2};

use super::Layer;
use super::open_pages::Pages;
use super::shown_game::ShownGame;
use super::widgets::paint::{self, Label};
use super::widgets::{self, Gui, Icon, MARGIN, phone};
use super::{captions, race_captions};
use crate::app::animation::MoveTiming;
use crate::app::common::page::Page;
use crate::app::common::screen::{Filming, Screen};
use crate::app::common::viewpoint::Framing;
use crate::app::events::{CameraRequested, Phase};
use crate::files::language::Words;
use crate::game::Move;
pub use marker::{Marker, edge_at};
pub use routes::{arrows, route};

pub(super) fn plugin(app: &mut App) {
    let is_in_view = |pages: Res<Pages>| !pages.is_hidden();
    let on = |screen| in_state(screen).and_then(is_in_view);
    let is_filmed = resource_exists::<Filming>;
    let has_board = |screen: Res<State<Screen>>, framing: Res<Framing>| {
        (screen.is_played() || screen.is_watched())
            && *screen.get() != Screen::Attract
            && framing.viewpoint.shows_the_board()
    };
    let has_score = |screen: Res<State<Screen>>| {
        matches!(screen.get(), Screen::Play | Screen::Study | Screen::Watch)
    };
    app.add_systems(Update, live::tell_news.in_set(Phase::Presentation));
    app.add_plugins(marks::plugin).add_systems(
        EguiPrimaryContextPass,
        (
            (marks::draw_marks, what_if::draw_what_if)
                .chain()
                .run_if(has_board.and_then(is_in_view))
                .in_set(Layer::Board),
            scoreboard::draw_scoreboard
                .run_if(has_score.and_then(is_in_view))
                .in_set(Layer::Score),
            (
                play::draw_play.run_if(on(Screen::Play)),
                transport::draw_transport.run_if(on(Screen::Watch).and_then(not(is_filmed))),
                watched::draw_film.run_if(is_filmed),
            )
                .chain()
                .in_set(Layer::Screen),
        ),
    );
}

/// In a window narrower than this, in points, buttons give up their words.
const ROOMY: f32 = 1150.0;

pub fn is_cramped(ctx: &egui::Context) -> bool {
    ctx.content_rect().width() < ROOMY || widgets::reach::is_low(ctx) || phone::is_on(ctx)
}

/// The way out at the top left, and at the top right the camera, or in the exhibit the language.
pub fn corners(gui: &mut Gui, framing: Framing, has_menu: bool) {
    let ctx = gui.ctx();
    let is_cramped = is_cramped(&ctx);
    widgets::row(&ctx, "way out", Align2::LEFT_TOP, |ui| {
        if has_menu && !gui.is_exhibit() {
            if gui
                .button("menu")
                .icon(Icon::Menu)
                .bare(is_cramped)
                .show(ui)
            {
                gui.open(Page::Menu);
            }
        } else if gui
            .button("home")
            .icon(Icon::Home)
            .bare(is_cramped)
            .show(ui)
        {
            gui.go(Screen::Title);
        }
        gui.unsaved_warning(ui, is_cramped);
        if gui.is_exhibit() && gui.button("access").icon(Icon::Access).bare(true).show(ui) {
            gui.open(Page::Access);
        }
    });
    // On a phone the cameras are in the menu, and the languages on the title screen.
    let has_room = !phone::is_on(&ctx);
    if !has_room && !framing.is_taken_over {
        return;
    }
    widgets::row(&ctx, "view", Align2::RIGHT_TOP, |ui| {
        let hand_back = gui
            .button("camera-back")
            .icon(Icon::Undo)
            .bare(is_cramped || !has_menu);
        if framing.is_taken_over && hand_back.selected(true).show(ui) {
            gui.send(CameraRequested::HandBack);
        }
        if !has_room {
            return;
        }
        if has_menu && !gui.is_exhibit() {
            if gui
                .button("camera")
                .icon(Icon::Camera)
                .bare(is_cramped)
                .show(ui)
            {
                gui.open(Page::Cameras);
            }
        } else if gui.words.languages().count() > 1
            && gui
                .button("language")
                .icon(Icon::Globe)
                .bare(is_cramped)
                .show(ui)
        {
            gui.open(Page::Language);
        }
    });
}

/// The race is explained for this many of its first moves.
const MOVES_EXPLAINED: usize = 6;

/// What a move would do, and in the race what it would do to the spare moves.
pub fn preview_text(words: &Words, seen: &ShownGame, preview: &Move) -> String {
    let sowing = captions::of_preview(words, preview);
    match seen
        .race()
        .map(|_| race_captions::of_effect(words, preview))
    {
        Some(effect) if MoveTiming::is_small(preview) => effect,
        Some(effect) => format!("{sowing} {effect}"),
        None => sowing,
    }
}

/// How the race stands, unless the board is showing something bigger.
fn race_text(words: &Words, seen: &ShownGame) -> Option<String> {
    let is_quiet = (seen.shown.sowing()).is_none_or(|it| MoveTiming::is_small(&it.played));
    let race = seen.race().filter(|_| is_quiet)?;
    let standing = race_captions::of_race(words, race, seen.current.own_side());
    let is_notable = |last: &&Move| seen.shown.is_still() && !MoveTiming::is_small(last);
    let last = seen.shown.last_move().filter(is_notable);
    let lines = [
        last.map(|last| captions::of_move(words, last)),
        (seen.is_race_younger_than(MOVES_EXPLAINED)).then(|| words.get("race-begins")),
        Some(standing),
    ];
    Some(Vec::from_iter(lines.into_iter().flatten()).join("\n"))
}

/// How far below the top of the window the caption begins.
fn caption_top(ctx: &egui::Context) -> f32 {
    MARGIN + scoreboard::height(ctx) + 6.0
}

/// One line about the game, under the far player's plate.
pub fn caption(ctx: &egui::Context, label: Label) -> egui::Rect {
    caption_within(ctx, label, f32::INFINITY)
}

pub fn caption_within(ctx: &egui::Context, label: Label, width: f32) -> egui::Rect {
    let at = egui::pos2(ctx.content_rect().center().x, caption_top(ctx));
    let label = Label {
        width: width.min(1000.0),
        ..label
    };
    let plate = label.paint(&paint::backdrop(ctx), Align2::CENTER_TOP, at);
    widgets::cover(ctx, plate);
    plate
}
