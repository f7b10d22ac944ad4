//! Marks on the board itself: counts, pairs, the last move, the preview, hints and refusals.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Stroke};

use super::marker::Marker;
use crate::app::animation::{Playback, Shown};
use crate::app::common::lens::Lens;
use crate::app::common::screen::Screen;
use crate::app::events::{MoveRefused, Phase};
use crate::app::input::{Device, Pointing};
use crate::app::modes::lessons::Lessons;
use crate::app::modes::opponent::Advice;
use crate::app::rules::CurrentGame;
use crate::app::ui::captions;
use crate::app::ui::widgets::{Gui, paint, theme};
use crate::files::settings::Settings;
use crate::game::{Awa, Move, Side, Step};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LastRefusal>()
        .add_systems(Update, note_refusals.in_set(Phase::Presentation));
}

const REFUSAL_STAYS: Duration = Duration::from_secs(4);

#[derive(Resource, Default)]
pub(super) struct LastRefusal(Option<(MoveRefused, Duration)>);

fn note_refusals(
    mut refusals: MessageReader<MoveRefused>,
    (time, shown): (Res<Time<Real>>, Res<Shown>),
    mut last: ResMut<LastRefusal>,
) {
    last.0
        .take_if(|(_, since)| shown.is_changed() || time.elapsed() - *since > REFUSAL_STAYS);
    if let Some(&refusal) = refusals.read().last() {
        last.0 = Some((refusal, time.elapsed()));
    }
}

/// What the player is looking at, or should be.
#[derive(SystemParam)]
pub(super) struct Attention<'w> {
    pub current: Res<'w, CurrentGame>,
    pub shown: Res<'w, Shown>,
    pub pointing: Res<'w, Pointing>,
    pub advice: Res<'w, Advice>,
    settings: Res<'w, Settings>,
    screen: Res<'w, State<Screen>>,
    lessons: Res<'w, Lessons>,
}

impl Attention<'_> {
    pub fn is_players_turn(&self) -> bool {
        self.screen.is_played() && self.shown.is_still() && self.current.awaits_human()
    }

    /// The move under the pointer. A puzzle would be no puzzle with it.
    pub fn preview(&self) -> Option<Move> {
        let is_puzzle =
            *self.screen.get() == Screen::Lesson && self.lessons.exercise().title_key().is_none();
        let is_wanted = self.settings.preview && self.is_players_turn() && !is_puzzle;
        self.current
            .game()
            .preview(self.pointing.awa.filter(|_| is_wanted)?)
            .ok()
    }

    /// The move that captures most, if any does: what the exhibit's coach points at.
    pub fn best_capture(&self) -> Option<Move> {
        let game = self.current.game();
        let moves = game
            .legal_moves()
            .iter()
            .filter_map(|awa| game.preview(awa).ok());
        let captures = moves.filter(|played| !played.captured().is_empty());
        captures.max_by_key(|played| (played.captured().len(), usize::MAX - played.drops()))
    }

    fn suggestion(&self, gui: &Gui) -> Option<Awa> {
        if gui.pages.is_reviewing {
            return super::review::turning_point(&self.advice, &self.current)
                .map(|point| point.better);
        }
        if !self.is_players_turn() {
            return None;
        }
        match (self.screen.get(), self.advice.hint()) {
            (Screen::Lesson, _) => self.lessons.marked(),
            (_, Some(hint)) => Some(hint.awa),
            _ if gui.is_exhibit() => self.best_capture().map(|played| played.awa()),
            _ => None,
        }
    }
}

pub(super) fn draw(
    gui: Gui,
    attention: Attention,
    (lens, refusal): (Res<Lens>, Res<LastRefusal>),
    (fixed, playback): (Res<Time<Fixed>>, Res<Playback>),
) {
    let ctx = gui.ctx();
    let marker = Marker {
        painter: paint::backdrop(&ctx),
        lens: &lens,
    };
    let shown = &attention.shown;
    let preview = attention.preview();
    match (shown.sowing(), &preview, shown.last_move()) {
        (Some(sowing), ..) => {
            marker.dotted_ring(sowing.played.awa(), theme::SEED);
            let seen = &sowing.played.steps()[..sowing.steps_shown];
            for step in seen
                .iter()
                .rev()
                .take_while(|step| !matches!(step, Step::Lift(_)))
            {
                match *step {
                    Step::Skip(awa) => marker.hop(awa),
                    Step::Capture(awa) => marker.cross(awa),
                    Step::Lift(_) | Step::Drop(_) => {}
                }
            }
        }
        (None, Some(preview), _) => {
            preview.skipped().iter().for_each(|awa| marker.hop(awa));
            preview.captured().iter().for_each(|awa| marker.cross(awa));
            marker.target(preview.end());
        }
        (None, None, Some(last)) => {
            marker.dotted_ring(last.awa(), theme::SEED);
            marker.ring(last.end(), 1.0, Stroke::new(1.5, theme::SEED));
        }
        (None, None, None) => {}
    }
    if let Some(awa) = attention
        .pointing
        .awa
        .filter(|_| attention.is_players_turn())
    {
        let is_own = awa.owner() == shown.mover();
        if is_own || attention.pointing.device == Device::Keyboard {
            marker.ring(awa, 1.03, Stroke::new(3.5, theme::LIT_STRAW));
        }
        if is_own && attention.pointing.device == Device::Mouse {
            ctx.set_cursor_icon(egui::CursorIcon::PointingHand);
        }
    }
    let is_flat = gui.is_flat_table();
    let sowing = shown.sowing().filter(|_| shown.in_hand() > 0);
    let hand = sowing.map(|sowing| {
        sowing
            .choreography
            .hand_at(sowing.drawn_time(&fixed, &playback))
    });
    for awa in Awa::all() {
        marker.count(
            awa,
            shown.board()[awa],
            hand,
            is_flat && awa.owner() == Side::North,
        );
    }
    if let Some(hand) = hand {
        marker.handful(hand, shown.in_hand());
    }
    if let Some(awa) = attention.suggestion(&gui) {
        marker.arrow(awa);
    }
    let tapped = preview.filter(|_| attention.pointing.device == Device::Touch);
    if let Some((refused, _)) = refusal.0 {
        marker.note(
            refused.awa,
            &captions::of_refusal(&gui.words, refused.reason),
        );
    } else if let Some(tapped) = tapped {
        marker.note(tapped.awa(), &gui.say("tap-again"));
    }
}
