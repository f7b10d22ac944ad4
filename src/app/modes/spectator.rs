//! Plays a record back move by move, and goes on from one watched game to the next.

use bevy::prelude::*;

use crate::app::animation::{Playback, Shown};
use crate::app::common::screen::Screen;
use crate::app::common::seats::Seats;
use crate::app::events::{GameRequested, MoveRequested, Phase, PlaybackRequested, WatchRequested};
use crate::app::rules::{CurrentGame, Purpose};
use crate::app::stage::camera::{Framing, Viewpoint};
use crate::engine;
use crate::game::{Format, Game, Rules};
use crate::record::Record;

pub fn plugin(app: &mut App) {
    app.init_resource::<Spectator>()
        .add_systems(
            Update,
            (obey, follow_record, move_on).chain().in_set(Phase::Input),
        )
        .add_systems(OnExit(Screen::Watch), leave)
        .add_systems(OnExit(Screen::Attract), leave);
}

/// The pause after a move, which shrinks through a run of small ones.
const READING_SECS: f32 = 1.3;
const SHORTEST_PAUSE_SECS: f32 = 0.08;
const COMMENT_SECS_PER_LETTER: f32 = 0.055;
const RESULT_SECS: f32 = 7.0;
const REST_SECS: f32 = 5.0;

/// What there is to watch.
#[derive(Clone, Debug)]
pub enum Programme {
    /// One record, which stays on its result.
    Record(Box<Record>),
    /// The example games in turn, from this one on.
    Examples(usize),
    /// Game after game between two levels.
    Levels(Seats, Rules, Format),
}

impl Programme {
    fn opening(&self) -> GameRequested {
        let (record, seats) = match self {
            Self::Record(record) => (Record::clone(record), Seats::default()),
            Self::Examples(index) => {
                let examples = engine::examples();
                let (_, text) = examples[index % examples.len()];
                (text.parse().unwrap_or_default(), Seats::default())
            }
            Self::Levels(seats, rules, format) => (Record::new(Game::new(*rules, *format)), *seats),
        };
        GameRequested::open(record, seats, Purpose::Watch)
    }

    fn sequel(&self) -> Option<Self> {
        match self {
            Self::Record(_) => None,
            Self::Examples(index) => Some(Self::Examples(index + 1)),
            Self::Levels(..) => Some(self.clone()),
        }
    }
}

#[derive(Resource, Debug, Default)]
pub struct Spectator {
    next: Option<Programme>,
    /// Seconds since the board last moved.
    waited: f32,
    is_between_games: bool,
}

impl Spectator {
    /// Whether the result has had its time, and the camera may rest on the setting.
    pub fn is_between_games(&self) -> bool {
        self.is_between_games
    }

    pub fn has_sequel(&self) -> bool {
        self.next.is_some()
    }
}

fn obey(
    mut requests: MessageReader<WatchRequested>,
    (current, playback): (Res<CurrentGame>, Res<Playback>),
    mut spectator: ResMut<Spectator>,
    mut game: MessageWriter<GameRequested>,
    mut transport: MessageWriter<PlaybackRequested>,
) {
    let played = current.game().moves().len();
    for request in requests.read() {
        match request {
            WatchRequested::Start(programme) => {
                game.write(programme.opening());
                *spectator = Spectator {
                    next: programme.sequel(),
                    ..default()
                };
            }
            WatchRequested::Back => {
                game.write(GameRequested::Seek(played.saturating_sub(1)));
                transport.write(PlaybackRequested::Pause);
            }
            WatchRequested::NextCapture => {
                if let Some(index) =
                    captures(current.record().game()).find(|&index| index >= played)
                {
                    game.write(GameRequested::Seek(index));
                    transport
                        .write_batch(playback.is_paused().then_some(PlaybackRequested::StepMove));
                }
            }
        }
    }
}

/// The indices of the moves that capture.
pub fn captures(game: &Game) -> impl Iterator<Item = usize> {
    let moves = game.positions().windows(2).enumerate();
    moves.filter_map(|(index, pair)| (pair[0].captured() != pair[1].captured()).then_some(index))
}

fn follow_record(
    (time, playback, framing): (Res<Time>, Res<Playback>, Res<Framing>),
    (current, shown): (Res<CurrentGame>, Res<Shown>),
    mut spectator: ResMut<Spectator>,
    mut moves: MessageWriter<MoveRequested>,
) {
    if shown.is_changed() {
        spectator.waited = 0.0;
    }
    if playback.is_paused() || !shown.is_still() {
        return;
    }
    spectator.waited += time.delta_secs() * playback.rate();
    let comment = current.record().comment(current.game().moves().len());
    let pause = match current.purpose() {
        Purpose::Watch => READING_SECS * 0.6_f32.powf(shown.quiet_run() as f32),
        Purpose::Play | Purpose::Show => 0.0,
    };
    let pause = pause.max(SHORTEST_PAUSE_SECS)
        + COMMENT_SECS_PER_LETTER * comment.map_or(0, |text| text.chars().count().min(400)) as f32;
    let is_framed = framing.viewpoint() != Viewpoint::Director || framing.has_arrived();
    if let Some(awa) = current.move_to_follow()
        && (playback.is_stepping() || spectator.waited >= pause && is_framed)
    {
        let revision = current.revision();
        moves.write(MoveRequested { awa, revision });
    }
}

fn move_on(
    (current, playback): (Res<CurrentGame>, Res<Playback>),
    mut spectator: ResMut<Spectator>,
    mut requests: MessageWriter<WatchRequested>,
) {
    // A result takes as long to read at any rate of playback.
    let waited = spectator.waited / playback.rate();
    let is_over = current.game().outcome().is_some() && spectator.has_sequel();
    spectator.is_between_games = is_over && waited > RESULT_SECS;
    if is_over && waited > RESULT_SECS + REST_SECS {
        requests.write_batch(spectator.next.clone().map(WatchRequested::Start));
    }
}

fn leave(mut spectator: ResMut<Spectator>, mut transport: MessageWriter<PlaybackRequested>) {
    *spectator = Spectator::default();
    transport.write(PlaybackRequested::Reset);
}
