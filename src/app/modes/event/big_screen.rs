//! Chooses what the big screen shows, and changes it only while no seed moves.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::attendance::Attendance;
use crate::app::animation::{Playback, Shown};
use crate::app::common::programme::Programme;
use crate::app::common::screen::Screen;
use crate::app::events::{FrameRequested, Phase, WatchRequested};
use crate::app::modes::live::{Device, FeaturedGame};
use crate::app::platform::sleep::request_frames_while;
use crate::app::rules::CurrentGame;
use crate::live::LiveLink;
use crate::live::event::{EventState, Moment, PlayerId};

pub(super) fn plugin(app: &mut App) {
    let systems = (connect, change_show, follow, greet_newcomers)
        .chain()
        .in_set(ShowChosen);
    app.init_resource::<BigScreen>()
        .add_systems(OnExit(Screen::BigScreen), |mut it: ResMut<BigScreen>| {
            *it = default()
        })
        .add_systems(
            Update,
            systems
                .run_if(in_state(Screen::BigScreen))
                .in_set(Phase::Modes),
        );
    request_frames_while(app, FrameRequested::AtLeisure, in_state(Screen::BigScreen));
}

const TIME_FOR_A_RESULT: Duration = Duration::from_secs(6);
const AFTER_A_MOMENT: Duration = Duration::from_secs(3);
const TIME_FOR_A_GREETING: Duration = Duration::from_secs(15);

/// After these systems, the show stands for this frame.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct ShowChosen;

#[derive(Default)]
pub enum Show {
    #[default]
    AttractLoop,
    Game(Box<FeaturedGame>),
    /// With its place among the event's.
    Moment(usize, Box<Moment>),
}

#[derive(Resource, Default)]
pub struct BigScreen {
    show: Show,
    /// It is connected before it is shown, so that the board is never between two games.
    next: Option<Box<FeaturedGame>>,
    /// How long the show has had nothing more to come.
    finished_for: Duration,
    /// None until the event has been heard of, as those who were there before have not just joined.
    newest: Option<Option<PlayerId>>,
    /// Each with the time of their joining.
    newcomers: Vec<(PlayerId, Duration)>,
}

impl BigScreen {
    pub fn show(&self) -> &Show {
        &self.show
    }

    /// The newest first.
    pub fn newcomers(&self) -> impl Iterator<Item = PlayerId> {
        self.newcomers.iter().rev().map(|&(player, _)| player)
    }

    fn game(&self) -> Option<&FeaturedGame> {
        match &self.show {
            Show::Game(game) => Some(game),
            _ => None,
        }
    }
}

#[derive(SystemParam)]
struct Board<'w> {
    current: Res<'w, CurrentGame>,
    shown: Res<'w, Shown>,
    playback: Res<'w, Playback>,
}

fn connect(
    attendance: Res<Attendance>,
    device: Device,
    time: Res<Time<Real>>,
    mut screen: ResMut<BigScreen>,
    mut commands: Commands,
) {
    let featured = attendance.state().and_then(|it| it.featured.as_ref());
    let wanted = featured.filter(|&id| screen.game().is_none_or(|it| it.id != *id));
    if screen.next.as_ref().map(|it| &it.id) != wanted {
        screen.next = wanted.zip(attendance.invitation()).map(|(game, event)| {
            let (server, game) = (event.link.server.clone(), game.clone());
            FeaturedGame::open(LiveLink { server, game }, device.window.as_deref()).into()
        });
    }
    let BigScreen { show, next, .. } = &mut *screen;
    if let Show::Game(game) = show {
        game.listen(time.elapsed(), &mut commands);
    }
    next.iter_mut()
        .for_each(|it| it.listen(time.elapsed(), &mut commands));
}

fn change_show(
    attendance: Res<Attendance>,
    board: Board,
    time: Res<Time<Real>>,
    mut screen: ResMut<BigScreen>,
    mut requests: MessageWriter<WatchRequested>,
) {
    let state = attendance.state();
    let is_under_way = |game: &FeaturedGame| state.is_some_and(|it| it.is_under_way(&game.id));
    let goes_on = screen.game().is_some_and(is_under_way);
    screen.finished_for =
        match goes_on || board.current.has_moves_ahead() || !board.shown.is_still() {
            true => Duration::ZERO,
            false => screen.finished_for + time.delta(),
        };
    let may_change = match screen.show {
        Show::Game(_) if !goes_on => screen.finished_for >= TIME_FOR_A_RESULT,
        Show::Moment(..) => screen.finished_for >= AFTER_A_MOMENT,
        _ => board.shown.is_still(),
    };
    let is_connected = |it: &mut Box<FeaturedGame>| it.connection.state().is_some();
    let show = match screen.next.take_if(|it| may_change && is_connected(it)) {
        Some(game) => Show::Game(game),
        None if !may_change || goes_on || screen.next.is_some() => return,
        None => next_moment(state, &screen.show).unwrap_or_default(),
    };
    if let Show::Moment(_, moment) = &show {
        let played = moment.played().map(|it| Programme::of_move(&it));
        requests.write_batch(played.map(WatchRequested::Start));
    }
    (screen.show, screen.finished_for) = (show, Duration::ZERO);
}

fn next_moment(state: Option<&EventState>, last: &Show) -> Option<Show> {
    let moments = &state?.moments;
    let index = match last {
        Show::Moment(index, _) => (index + 1).checked_rem(moments.len())?,
        _ => 0,
    };
    Some(Show::Moment(index, moments.get(index)?.clone().into()))
}

fn follow(board: Board, mut screen: ResMut<BigScreen>, mut commands: Commands) {
    if let Show::Game(game) = &mut screen.show {
        game.follow(&board.current, &board.shown, &board.playback, &mut commands);
    }
}

fn greet_newcomers(
    attendance: Res<Attendance>,
    time: Res<Time<Real>>,
    mut screen: ResMut<BigScreen>,
) {
    let now = time.elapsed();
    (screen.newcomers).retain(|&(_, joined)| now < joined + TIME_FOR_A_GREETING);
    let Some(state) = attendance.state() else {
        (screen.newest, screen.newcomers) = (None, Vec::new());
        return;
    };
    let players = state.standings.iter().map(|it| it.player);
    if let Some(before) = screen.newest.replace(players.clone().max()) {
        let new = players.filter(|&it| Some(it) > before);
        screen.newcomers.extend(new.map(|player| (player, now)));
    }
}
