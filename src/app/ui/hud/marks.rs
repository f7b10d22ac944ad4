//! Marks on the board itself: counts, pairs, the last move, the preview, hints and refusals.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Stroke};

use super::marker::{Chip, Marker};
use super::routes::route;
use crate::app::animation::{Playback, Shown};
use crate::app::common::lens::Lens;
use crate::app::common::pointing::{Device, Pointing};
use crate::app::common::screen::Screen;
use crate::app::events::{MoveRefused, Phase};
use crate::app::modes::coach::Coach;
use crate::app::modes::lessons::Lessons;
use crate::app::modes::opponent::{Advice, Commentary};
use crate::app::ui::captions;
use crate::app::ui::shown_game::ShownGame;
use crate::app::ui::widgets::{Gui, paint, phone, theme};
use crate::engine::{Explanation, Point};
use crate::game::{Awa, Move, Step};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LastRefusal>()
        .add_systems(Update, note_refusals.in_set(Phase::Presentation));
}

const REFUSAL_STAYS: Duration = Duration::from_secs(4);

#[derive(Resource, Default)]
pub(super) struct LastRefusal(Option<(MoveRefused, Duration)>);

fn note_refusals(
    mut refusals: MessageReader<MoveRefused>,
    time: Res<Time<Real>>,
    shown: Res<Shown>,
    mut last: ResMut<LastRefusal>,
) {
    last.0
        .take_if(|(_, since)| shown.is_changed() || time.elapsed() - *since > REFUSAL_STAYS);
    if let Some(&refusal) = refusals.read().last() {
        last.0 = Some((refusal, time.elapsed()));
    }
}

/// What is marked on the board.
#[derive(SystemParam)]
pub(super) struct Marked<'w> {
    screen: Res<'w, State<Screen>>,
    game: ShownGame<'w>,
    coach: Res<'w, Coach>,
    lessons: Res<'w, Lessons>,
    advice: Res<'w, Advice>,
    commentary: Res<'w, Commentary>,
    pointing: Res<'w, Pointing>,
    refusal: Res<'w, LastRefusal>,
}

pub(super) fn draw_marks(
    gui: Gui,
    marked: Marked,
    lens: Res<Lens>,
    fixed: Res<Time<Fixed>>,
    playback: Res<Playback>,
) {
    let Marked {
        screen,
        game,
        coach,
        lessons,
        advice,
        commentary,
        pointing,
        refusal,
    } = marked;
    let ctx = gui.ctx();
    let marker = Marker {
        painter: paint::backdrop(&ctx),
        lens: &lens,
    };
    let shown = &game.shown;
    let preview = coach.preview.as_ref();
    match (shown.sowing(), preview, shown.last_move()) {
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
        // Beside a suggestion, these rings would be taken for part of it.
        (None, None, Some(last)) if coach.suggestion.is_none() => {
            marker.dotted_ring(last.awa(), theme::SEED);
            marker.ring(last.end(), 1.0, Stroke::new(1.5, theme::SEED));
        }
        (None, None, _) => {}
    }
    if let Some(awa) = pointing.awa.filter(|_| coach.is_players_turn) {
        let is_own = awa.owner() == shown.mover();
        if is_own || pointing.device == Device::Keyboard {
            marker.ring(awa, 1.03, Stroke::new(3.5, theme::LIT_STRAW));
        }
        if is_own && pointing.device == Device::Mouse {
            ctx.set_cursor_icon(egui::CursorIcon::PointingHand);
        }
    }
    let remark = commentary.on(&game.current).filter(|_| shown.is_still());
    if let Some(point) = remark.and_then(|it| it.point) {
        mark_point(&gui, &marker, &point, shown);
    }

    // A hint may suggest another move.
    let is_suggested =
        |capture: &&Move| coach.suggestion == Some(capture.awa()) && preview.is_none();
    if let Some(capture) = coach.capture.as_ref().filter(is_suggested) {
        route(&marker, capture, theme::LIT_STRAW);
    }

    // The letters are for the keyboard, and for whatever names an awa: a list, the study, a hint.
    let has_letter = match screen.get() {
        Screen::Study => true,
        Screen::Lesson => lessons.why().is_some(),
        Screen::Play => {
            pointing.device == Device::Keyboard && !gui.settings.four_keys
                || gui.pages.lists_moves()
                || gui.settings.speech
                || advice.hint().is_some()
        }
        _ => false,
    };
    let chip = Chip {
        has_letter,
        is_flat: gui.is_flat_table(),
    };
    let sowing = shown
        .sowing()
        .filter(|_| shown.in_hand() > 0 && !gui.settings.hand);
    let hand = sowing.map(|sowing| sowing.hand_at(sowing.drawn_time(&fixed, &playback)));
    for awa in Awa::all().filter(|&awa| chip.has_letter || shown.board()[awa] > 0) {
        marker.count(awa, shown.board()[awa], hand, chip);
    }
    if let Some(hand) = hand {
        marker.handful(hand, shown.in_hand());
    }
    if let Some(awa) = coach.suggestion {
        marker.arrow(awa);
    }
    let is_playable =
        |&awa: &Awa| coach.is_players_turn && game.current.game().legal_moves().contains(awa);
    let prompt = match pointing.device {
        Device::Touch => Some("tap-again"),
        Device::SlidingFinger => Some("let-go"),
        Device::Mouse | Device::Keyboard => None,
    };
    let refused = (refusal.0).map(|(it, _)| (it.awa, captions::of_refusal(&gui.words, it.reason)));
    match refused.or(pointing
        .awa
        .filter(is_playable)
        .zip(prompt.map(|key| gui.say(key))))
    {
        Some((_, text)) if phone::is_on(&ctx) => phone::add_note(&ctx, &text),
        Some((awa, text)) => marker.note(awa, &text),
        None => {}
    }
}

fn mark_point(gui: &Gui, marker: &Marker, point: &Point, shown: &Shown) {
    match point {
        Point::Mistake(Explanation { better, worse, .. }) => {
            let exposed = worse.moves.get(1).map(Move::captured).unwrap_or_default();
            let exposed = exposed.iter().filter(|&awa| shown.board().is_pair(awa));
            exposed.for_each(|awa| marker.cross(awa));
            let awa = better.awa();
            marker.arrow(awa);
            // A relay of the move that was made may have taken them away.
            if shown.board()[awa] == 0 && !phone::is_on(&gui.ctx()) {
                let seeds = better.moves[0].before().board()[awa];
                marker.beside_arrow(awa, &say!(gui.words, "remark-lay-here", seeds = seeds));
            }
        }
        Point::Threatens(pairs) => pairs.iter().for_each(|awa| marker.cross(awa)),
        Point::Rescues(pairs) => pairs.iter().for_each(|awa| marker.target(awa)),
        Point::LeadsTheRace(_) => {}
    }
}
