//! The exhibit with nobody at it: the place, a fine relay, a fact and a capture, round and round.

use std::cmp::Reverse;

use bevy::prelude::*;

use crate::app::animation::Shown;
use crate::app::common::programme::Programme;
use crate::app::common::screen::Screen;
use crate::app::common::viewpoint::{Landmark, Viewpoint};
use crate::app::events::{Phase, WatchRequested};
use crate::app::rules::CurrentGame;
use crate::engine;
use crate::game::{Format, Game, Move, Rules};
use crate::record::Record;

pub fn plugin(app: &mut App) {
    app.init_resource::<Reel>()
        .add_systems(OnEnter(Screen::Attract), rewind)
        .add_systems(
            Update,
            run_the_reel
                .run_if(in_state(Screen::Attract))
                .in_set(Phase::Modes),
        );
}

/// Long enough to read one line from across a room, twice.
const LOOK_SECS: f32 = 9.0;
const AFTER_A_MOVE_SECS: f32 = 1.0;
/// Each is a line from one of the cards, and the thing that it speaks of.
const FACTS: [(&str, Landmark); 4] = [
    ("attract-terraces", Landmark::Terraces),
    ("attract-mora", Landmark::Pafta),
    ("attract-heritage", Landmark::Houses),
    ("attract-walls", Landmark::Wall),
];

/// One picture, and its one line of text.
pub struct Scene {
    pub viewpoint: Viewpoint,
    /// The key of a message.
    pub line: &'static str,
    /// A game of one move.
    game: Option<Game>,
}

#[derive(Resource, Default)]
pub struct Reel {
    scenes: Vec<Scene>,
    index: usize,
    /// Since the board last had something to show.
    still_secs: f32,
}

impl Reel {
    pub fn scene(&self) -> Option<&Scene> {
        self.scenes.get(self.index)
    }
}

/// The longest relays and the largest captures of the example games take turns.
fn scenes() -> Vec<Scene> {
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

    let of_place = |line, viewpoint| Scene {
        viewpoint,
        line,
        game: None,
    };
    let of_move = |line, played: &Move| {
        let mut game = Game::starting_at(*played.before(), Rules::Standard, Format::Full);
        let game = game.play(played.awa()).is_ok().then_some(game);
        Scene {
            viewpoint: Viewpoint::Director,
            line,
            game,
        }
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

fn rewind(mut reel: ResMut<Reel>, mut requests: MessageWriter<WatchRequested>) {
    *reel = Reel {
        scenes: scenes(),
        ..default()
    };
    requests.write(WatchRequested::Start(Programme::Record(default())));
}

fn run_the_reel(
    time: Res<Time<Real>>,
    current: Res<CurrentGame>,
    shown: Res<Shown>,
    mut reel: ResMut<Reel>,
    mut requests: MessageWriter<WatchRequested>,
) {
    let is_busy = current.can_redo() || !shown.is_still();
    reel.still_secs = if is_busy {
        0.0
    } else {
        reel.still_secs + time.delta_secs()
    };
    let has_a_move = reel.scene().is_some_and(|scene| scene.game.is_some());
    let stay = if has_a_move {
        AFTER_A_MOVE_SECS
    } else {
        LOOK_SECS
    };
    if reel.still_secs < stay {
        return;
    }
    (reel.index, reel.still_secs) = ((reel.index + 1) % reel.scenes.len().max(1), 0.0);
    if let Some(game) = reel.scene().and_then(|scene| scene.game.clone()) {
        requests.write(WatchRequested::Start(Programme::Record(
            Record::new(game).into(),
        )));
    }
}
