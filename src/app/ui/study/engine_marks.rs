//! The engine on the board itself: each move's value, threats, and the reason for a hint.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Shape, Stroke, StrokeKind, vec2};

use crate::app::common::layout::AWA_PITCH;
use crate::app::common::lens::Lens;
use crate::app::common::pointing::Pointing;
use crate::app::modes::coach::Coach;
use crate::app::modes::opponent::Advice;
use crate::app::modes::study::{Attempt, Retry, Study, Valuation};
use crate::app::ui::hud::{Marker, edge_at};
use crate::app::ui::hud::{arrows, route};
use crate::app::ui::shown_game::ShownGame;
use crate::app::ui::widgets::{Gui, paint, theme};
use crate::app::ui::{captions, study_captions};
use crate::engine::{Hint, Reason, Value, out_of_turn, threats};
use crate::game::{Awa, AwaSet, Game, Move};

/// A move that is worse than the best by so many pairs is written in the colour of a loss.
const COSTLY_PAIRS: f32 = 1.0;

#[derive(SystemParam)]
pub(super) struct Pointed<'w> {
    seen: ShownGame<'w>,
    pointing: Res<'w, Pointing>,
    coach: Res<'w, Coach>,
    study: Res<'w, Study>,
}

impl Pointed<'_> {
    /// The sowing from the opposing awa that the player points at.
    pub fn out_of_turn(&self) -> Option<Move> {
        let is_looking = self.coach.is_players_turn
            && !self.pointing.is_stale
            && self.seen.current.may_have_help();
        let game = self.seen.current.game();
        out_of_turn(
            game.position(),
            self.pointing.awa.filter(|_| is_looking)?,
            game.rules(),
        )
    }
}

pub(super) fn draw_study_marks(
    gui: Gui,
    pointed: Pointed,
    lens: Res<Lens>,
    valuation: Res<Valuation>,
    retry: Res<Retry>,
) {
    if !pointed.seen.shown.is_still() {
        return;
    }
    let marker = Marker {
        painter: paint::backdrop(&gui.ctx()),
        lens: &lens,
    };
    let game = pointed.seen.current.game();
    let point = retry.point().filter(|_| pointed.study.attempt().is_none());
    if let Some(preview) = &pointed.coach.preview {
        route(&marker, preview, theme::SEED);
    } else if let Some(opposing) = pointed.out_of_turn() {
        opposing.skipped().iter().for_each(|awa| marker.hop(awa));
        marker.target(opposing.end());
        route(&marker, &opposing, theme::CLAY);
    } else if let Some(point) = point {
        match retry.attempt() {
            Attempt::Found(_) | Attempt::Revealed => show_move(&marker, game, point.better),
            _ => marker.note(
                point.played,
                &format!("{}?", captions::letter(point.played)),
            ),
        }
    } else if let Some(Reason::Rescues { endangered }) = valuation.hint().map(|it| &it.reason) {
        show_danger(&marker, *endangered, valuation.threats());
    } else {
        // The two largest, and pointing shows any other. The words name only the first.
        for (draw, threat) in [route, arrows].into_iter().zip(valuation.threats()) {
            draw(&marker, threat, theme::CLAY);
        }
    }
    let values = valuation.values().map_or(&[][..], |values| &values.moves);
    for value in values {
        show_value(&gui, &marker, value, &values[0]);
    }
}

/// In a game, a hint's reason is drawn as well as said.
pub(super) fn draw_hints_reason(gui: Gui, seen: ShownGame, advice: Res<Advice>, lens: Res<Lens>) {
    if let Some(hint) = advice.hint().filter(|_| seen.shown.is_still()) {
        let marker = Marker {
            painter: paint::backdrop(&gui.ctx()),
            lens: &lens,
        };
        show_reason(&marker, seen.current.game(), hint);
    }
}

fn show_reason(marker: &Marker, game: &Game, hint: &Hint) {
    if let Reason::Rescues { endangered } = hint.reason {
        show_danger(marker, endangered, &threats(game.position(), game.rules()));
    }
    show_move(marker, game, hint.awa);
}

fn show_move(marker: &Marker, game: &Game, awa: Awa) {
    if let Ok(played) = game.preview(awa) {
        route(marker, &played, theme::SEED);
    }
}

/// Marks the pairs that the hint names. A threat may also take pairs that only its own sowing makes.
fn show_danger(marker: &Marker, endangered: AwaSet, threats: &[Move]) {
    endangered.iter().for_each(|awa| marker.cross(awa));
    let takes_one = |it: &&Move| it.captured().iter().any(|awa| endangered.contains(awa));
    if let Some(threat) = threats.iter().find(takes_one) {
        arrows(marker, threat, theme::CLAY);
    }
}

/// Beyond the awa's count. The best is pale and bold, and a proven one has a tick.
fn show_value(gui: &Gui, marker: &Marker, value: &Value, best: &Value) {
    let (painter, edge) = (&marker.painter, edge_at(value.awa));
    let room = AWA_PITCH * marker.lens.scale_at(edge) / painter.ctx().zoom_factor();
    let (Some(at), true) = (marker.edge(value.awa), room > 24.0) else {
        return;
    };
    let size = marker.chip_size(room).min(14.0);
    let is_best = value == best || value.exact && best.exact && value.margin == best.margin;
    let (fill, ink, font) = match best.margin - value.margin {
        _ if is_best => (theme::STRAW, theme::BASALT, theme::bold(size)),
        COSTLY_PAIRS.. => (theme::PANEL, theme::CLAY, egui::FontId::proportional(size)),
        _ => (theme::PANEL, theme::SEED, egui::FontId::proportional(size)),
    };
    let text = study_captions::margin(&gui.words, value.margin, value.exact);
    let galley = painter.layout_no_wrap(text, font, ink);
    let tick = if value.exact { size } else { 0.0 };
    let chip = vec2(galley.size().x + tick + size * 0.6, size * 1.45);
    let out = marker.lens.direction_of(value.awa.owner());
    let offset = match out.x.abs() > out.y.abs() {
        true => vec2(out.x * (3.0 * size + chip.x / 2.0 + 2.0), 0.0),
        false => vec2(out.x, out.y) * size * 2.45,
    };
    let chip = egui::Rect::from_center_size(at + offset, chip);
    painter.rect(
        chip,
        5,
        fill,
        Stroke::new(1.5, theme::BASALT),
        StrokeKind::Outside,
    );
    let corner = chip.left_center() + vec2(size * 0.3, -galley.size().y / 2.0);
    painter.galley(corner, galley, ink);
    if value.exact {
        let points = [(-1.1, 0.0), (-0.8, 0.3), (-0.3, -0.3)];
        let points = points.map(|(x, y)| chip.right_center() + vec2(x, y) * size);
        painter.add(Shape::line(points.to_vec(), Stroke::new(2.0, ink)));
    }
}
