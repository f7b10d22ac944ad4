//! The move list of a game in play, which stays open while the game goes on.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::dock::{Dock, card};
use super::list::{MoveList, status};
use crate::app::common::lens::Lens;
use crate::app::common::viewpoint::Framing;
use crate::app::events::{PageRequested, ReplayRequested, StudyRequested};
use crate::app::ui::shown_game::ShownGame;
use crate::app::ui::widgets::{Gui, Icon, theme};
use crate::record::Record;
use crate::session::{Action, Revision};

const LOWEST: f32 = 150.0;
const TALLEST: f32 = 200.0;

pub(super) fn draw_moves(
    mut gui: Gui,
    seen: ShownGame,
    lens: Res<Lens>,
    framing: Res<Framing>,
    mut listed: Local<(Revision, Record)>,
) {
    let (ctx, current) = (gui.ctx(), &*seen.current);
    if listed.0 != current.revision() {
        *listed = (
            current.revision(),
            Record::new(current.whole_game().game().clone()),
        );
    }
    let (tree, moves) = (&listed.1, current.game().moves().len());
    let mut place = Dock::find(&ctx, &lens, *framing, LOWEST).left;
    if place.width() > place.height() {
        place.set_height(place.height().min(TALLEST));
    }
    let controls = |gui: &mut Gui, ui: &mut Ui| {
        let mut pressed = |key, icon, is_enabled| {
            let button = gui.button(key).icon(icon).bare(true);
            button.enabled(is_enabled).show(ui)
        };
        let closes = pressed("close", Icon::Close, true);
        let request = [
            ("first-position", Icon::First, moves > 0, 0),
            (
                "back-a-move",
                Icon::Previous,
                moves > 0,
                moves.saturating_sub(1),
            ),
            ("step-move", Icon::Next, moves < current.length(), moves + 1),
        ]
        .map(|(key, icon, is_enabled, to)| pressed(key, icon, is_enabled).then_some(to));
        let repeats = pressed("show-again", Icon::Again, moves > 0);
        if let Some(moves) = request.into_iter().flatten().next() {
            gui.ask(Action::Seek(moves));
        } else if repeats {
            gui.send(ReplayRequested);
        } else if closes {
            gui.send(PageRequested::ToggleMoves);
        }
        if gui.button("study").show(ui) {
            gui.send(StudyRequested::ThisGame);
        }
        status(gui, ui, &seen);
    };
    card(&ctx, "moves", place, &mut gui, controls, |gui, ui| {
        if current.length() == 0 {
            ui.label(theme::aside(gui.say("moves-help")));
        }
        let list = MoveList {
            tree,
            here: tree.main_line()[moves],
            is_seen: seen.shown.is_still(),
            grades: &[],
        };
        match list.show(ui) {
            Some(node) if node == list.here => gui.send(ReplayRequested),
            Some(node) => gui.ask(Action::Seek(tree[node].depth)),
            None => {}
        }
    });
}
