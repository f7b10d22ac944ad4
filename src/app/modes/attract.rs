//! The attract loop of an unused exhibit or big screen: the setting, a long relay, a fact and a capture, in turn.

use std::cmp::Reverse;

use bevy::prelude::*;

use super::event::{BigScreen, Show, ShowChosen};
use crate::app::animation::Shown;
use crate::app::common::programme::Programme;
use crate::app::common::screen::Screen;
use crate::app::common::viewpoint::{Landmark, Viewpoint};
use crate::app::events::{Phase, WatchRequested};
use crate::app::rules::CurrentGame;
use crate::engine;
use crate::game::Move;
use crate::record::Record;

pub fn plugin(app: &mut App) {
    let systems = (
        start_and_stop,
        advance.run_if(|it: Res<AttractLoop>| it.slide().is_some()),
    );
    app.init_resource::<AttractLoop>().add_systems(
        Update,
        systems.chain().after(ShowChosen).in_set(Phase::Modes),
    );
}

/// Long enough to read one line from across a room, twice.
const SLIDE_SECS: f32 = 9.0;
const AFTER_A_MOVE_SECS: f32 = 1.0;
/// Each is a line from one of the cards, and the thing that it speaks of.
const FACTS: [(&str, Landmark); 4] = [
    ("attract-terraces", Landmark::Terraces),
    ("attract-mora", Landmark::Pafta),
    ("attract-heritage", Landmark::Houses),
    ("attract-walls", Landmark::Wall),
];

/// One picture, and its one line of text.
pub struct Slide {
    pub viewpoint: Viewpoint,
    /// The key of a message.
    pub line: &'static str,
    played: Option<Move>,
}

#[derive(Resource, Default)]
pub struct AttractLoop {
    slides: Vec<Slide>,
    index: usize,
    /// Since the board last had something to show.
    still_secs: f32,
}

impl AttractLoop {
    pub fn slide(&self) -> Option<&Slide> {
        self.slides.get(self.index)
    }
}

/// The longest relays and the largest captures of the example games take turns.
fn slides() -> Vec<Slide> {
    let games = engine::examples()
        .into_iter()
        .filter_map(|(_, text)| text.parse::<Record>().ok());
    let moves = games.flat_map(|record| {
        (1..record.game().moves().len()).filter_map(move |index| record.game().retrace(index))
    });
    let (mut relays, mut captures): (Vec<_>, Vec<_>) =
        moves.partition(|it| it.captured().is_empty());
    relays.sort_by_key(|it| Reverse(it.drops()));
    captures.sort_by_key(|it| (Reverse(it.captured().len()), it.drops()));

    let of_place = |line, viewpoint| Slide {
        viewpoint,
        line,
        played: None,
    };
    let of_move = |line, played: &Move| Slide {
        viewpoint: Viewpoint::Director,
        line,
        played: Some(played.clone()),
    };
    let rounds = FACTS.into_iter().zip(relays.iter().zip(&captures));
    rounds
        .flat_map(|((fact, landmark), (relay, capture))| {
            [
                of_place("attract-place", Viewpoint::Wide),
                of_move("attract-relay", relay),
                of_place(fact, Viewpoint::Landmark(landmark)),
                of_move("attract-capture", capture),
            ]
        })
        .collect()
}

fn start_and_stop(
    screen: Res<State<Screen>>,
    big_screen: Res<BigScreen>,
    mut attract: ResMut<AttractLoop>,
    mut requests: MessageWriter<WatchRequested>,
) {
    let is_wanted = match screen.get() {
        Screen::BigScreen => matches!(big_screen.show(), Show::AttractLoop),
        screen => *screen == Screen::Attract,
    };
    if is_wanted != attract.slide().is_some() {
        *attract = default();
        if is_wanted {
            attract.slides = slides();
            requests.write(WatchRequested::Start(Programme::Record(default())));
        }
    }
}

fn advance(
    time: Res<Time<Real>>,
    current: Res<CurrentGame>,
    shown: Res<Shown>,
    mut attract: ResMut<AttractLoop>,
    mut requests: MessageWriter<WatchRequested>,
) {
    let is_busy = current.has_moves_ahead() || !shown.is_still();
    attract.still_secs = if is_busy {
        0.0
    } else {
        attract.still_secs + time.delta_secs()
    };
    let has_a_move = attract.slide().is_some_and(|slide| slide.played.is_some());
    let stay = if has_a_move {
        AFTER_A_MOVE_SECS
    } else {
        SLIDE_SECS
    };
    if attract.still_secs < stay {
        return;
    }
    (attract.index, attract.still_secs) = ((attract.index + 1) % attract.slides.len().max(1), 0.0);
    if let Some(played) = attract.slide().and_then(|slide| slide.played.as_ref()) {
        requests.write(WatchRequested::Start(Programme::of_move(played)));
    }
}
