//! Plays a record back move by move, and goes on from one watched game to the next.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::opponent::Commentary;
use crate::app::animation::{Playback, Shown};
use crate::app::common::programme::Programme;
use crate::app::common::screen::Screen;
use crate::app::common::viewpoint::{Framing, Viewpoint};
use crate::app::events::{
    FrameRequested, GameRequested, Phase, PlaybackRequested, ScreenRequested, WatchRequested,
};
use crate::app::platform::sleep::request_frames_while;
use crate::app::platform::speech::is_quiet;
use crate::app::rules::CurrentGame;
use crate::engine;
use crate::files::language::Words;
use crate::game::Game;
use crate::record::Record;
use crate::session::{Action, Asker, Kind, Opening, Player, Seats};

pub fn plugin(app: &mut App) {
    app.init_resource::<Spectator>()
        .add_systems(
            Update,
            (
                apply_watch_requests,
                follow_record.run_if(is_quiet),
                start_next_game,
            )
                .chain()
                .in_set(Phase::Modes),
        )
        .add_systems(OnExit(Screen::Watch), leave)
        .add_systems(OnExit(Screen::Attract), leave)
        .add_systems(OnExit(Screen::BigScreen), leave);
    let goes_on = |current: Res<CurrentGame>,
                   spectator: Res<Spectator>,
                   playback: Res<Playback>| {
        (current.move_to_follow().is_some() || spectator.next.is_some()) && !playback.is_paused()
    };
    request_frames_while(app, FrameRequested::AtOnce, goes_on);
}

/// The pause after a move, which shrinks through a run of small ones.
const READING_SECS: f32 = 1.3;
const SHORTEST_PAUSE_SECS: f32 = 0.08;
const COMMENT_SECS_PER_LETTER: f32 = 0.055;
const REMARK_SECS: f32 = 2.5;
const SKIP_SECS: f32 = 1.5;
const RESULT_SECS: f32 = 7.0;
const REST_SECS: f32 = 5.0;

impl Programme {
    fn opening(&self, words: &Words) -> Opening {
        let (record, seats) = match self {
            Self::Record(record) => (Record::clone(record), Seats::default()),
            Self::Examples(index) => (example(*index, words), Seats::default()),
            &Self::Levels(levels, rules, format) => {
                let [south, north] = levels.map(Player::level);
                (
                    Record::new(Game::new(rules, format)),
                    Seats { south, north },
                )
            }
        };
        Opening::new(record, seats, Kind::Watched)
    }

    fn next_programme(&self) -> Option<Self> {
        match self {
            Self::Record(_) => None,
            Self::Examples(index) => Some(Self::Examples(index + 1)),
            Self::Levels(..) => Some(self.clone()),
        }
    }
}

/// Its comment after move 5 is the message `example-<key>-5`, so that each language has its own.
fn example(index: usize, words: &Words) -> Record {
    let examples = engine::examples();
    let (key, text) = examples[index % examples.len()];
    let mut record: Record = text.parse().unwrap_or_default();
    let title = words.get(&format!("example-{key}"));
    let opening = words.with("example-opening", &[("title", title.into())]);
    record.set_comment(record.main_line()[0], &opening);
    for moves in 1..=record.game().moves().len() {
        if let Some(comment) = words.find(&format!("example-{key}-{moves}")) {
            record.set_comment(record.main_line()[moves], &comment);
        }
    }
    record
}

#[derive(Resource, Debug, Default)]
pub struct Spectator {
    next: Option<Programme>,
    /// Seconds since the board last moved.
    waited: f32,
    is_between_games: bool,
    /// The capture that was last jumped to, which may not have begun yet.
    sought_capture: Option<usize>,
}

impl Spectator {
    /// Whether the result has had its time, and the camera may rest on the setting.
    pub fn is_between_games(&self) -> bool {
        self.is_between_games
    }

    fn begin(&mut self, programme: &Programme, words: &Words) -> Opening {
        *self = Self {
            next: programme.next_programme(),
            ..default()
        };
        programme.opening(words)
    }
}

fn apply_watch_requests(
    mut requests: MessageReader<WatchRequested>,
    current: Res<CurrentGame>,
    mut spectator: ResMut<Spectator>,
    mut game: MessageWriter<GameRequested>,
    screen: Res<State<Screen>>,
    words: Res<Words>,
    mut commands: Commands,
) {
    // One frame can hold several presses, and each starts from where the last one led.
    let mut played = current.game().moves().len();
    for request in requests.read() {
        match request {
            WatchRequested::Start(programme) => {
                game.write(current.ask(Asker::Person, spectator.begin(programme, &words)));
                if !screen.is_watched() {
                    commands.write_message(ScreenRequested(Screen::Watch));
                }
            }
            WatchRequested::Back => {
                played = played.saturating_sub(1);
                spectator.sought_capture = None;
                game.write(current.ask(Asker::Person, Action::Seek(played)));
                commands.write_message(PlaybackRequested::Pause);
            }
            WatchRequested::ToggleHighlights | WatchRequested::ToggleSpoilers => {}
            WatchRequested::NextCapture => {
                let from = played + usize::from(spectator.sought_capture == Some(played));
                // With none left, it goes to the last move.
                let whole = current.record().game();
                let last = whole.moves().len().checked_sub(1);
                if let Some(index) = captures(whole).chain(last).find(|&index| index >= from) {
                    (played, spectator.sought_capture) = (index, Some(index));
                    game.write(current.ask(Asker::Person, Action::Seek(index)));
                    commands.write_message(PlaybackRequested::StepIfPaused);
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

#[derive(SystemParam)]
struct Showing<'w> {
    playback: Res<'w, Playback>,
    framing: Res<'w, Framing>,
    current: Res<'w, CurrentGame>,
    shown: Res<'w, Shown>,
    commentary: Res<'w, Commentary>,
}

fn follow_record(
    time: Res<Time>,
    now: Showing,
    mut spectator: ResMut<Spectator>,
    mut commands: Commands,
) {
    let Showing {
        playback,
        framing,
        current,
        shown,
        commentary,
    } = now;
    if shown.is_changed() {
        spectator.waited = 0.0;
    }
    if playback.is_paused() || !shown.is_still() || commentary.is_picking() {
        return;
    }
    spectator.waited += time.delta_secs() * playback.rate();
    let comment = current.record().comment(current.game().moves().len());
    let pause = match current.kind() {
        // The players set the pace.
        _ if current.is_live() && !current.may_have_help() => 0.0,
        Kind::Watched => READING_SECS * 0.6_f32.powf(shown.small_move_run() as f32),
        _ => 0.0,
    };
    let pause = pause.max(SHORTEST_PAUSE_SECS)
        + COMMENT_SECS_PER_LETTER * comment.map_or(0, |text| text.chars().count().min(400)) as f32;
    let (remark, skipped) = (commentary.on(&current), commentary.moves_skipped(&current));
    let pause = pause + remark.map_or(0.0, |_| REMARK_SECS) + skipped.map_or(0.0, |_| SKIP_SECS);
    let is_framed = framing.viewpoint != Viewpoint::Director || framing.has_arrived;
    if let Some(awa) = current.move_to_follow()
        && (playback.is_stepping() || spectator.waited >= pause && is_framed)
    {
        let played = current.game().moves().len();
        let action = match commentary.next_to_show(played) {
            next if next > played && !playback.is_stepping() => Action::Seek(next),
            _ => Action::Move(awa),
        };
        commands.write_message(current.ask(Asker::Playback, action));
    }
}

fn start_next_game(
    current: Res<CurrentGame>,
    playback: Res<Playback>,
    words: Res<Words>,
    mut spectator: ResMut<Spectator>,
    mut games: MessageWriter<GameRequested>,
) {
    // A result takes as long to read at any rate of playback.
    let waited = spectator.waited / playback.rate();
    let is_over = current.game().outcome().is_some() && spectator.next.is_some();
    spectator.is_between_games = is_over && waited > RESULT_SECS;
    if let Some(next) = spectator
        .next
        .take_if(|_| is_over && waited > RESULT_SECS + REST_SECS)
    {
        games.write(current.ask(Asker::Playback, spectator.begin(&next, &words)));
    }
}

fn leave(mut spectator: ResMut<Spectator>, mut transport: MessageWriter<PlaybackRequested>) {
    *spectator = Spectator::default();
    transport.write(PlaybackRequested::Reset);
}
