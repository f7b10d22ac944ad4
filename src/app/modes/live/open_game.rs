//! Opens a live game, and keeps its connection for as long as it is on the board.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::winit::EventLoopProxyWrapper;

use super::board::Follower;
use super::connection::{Connection, Joining};
use crate::app::animation::{Playback, Shown};
use crate::app::common::screen::Screen;
use crate::app::events::{FrameRequested, LiveRequested, Phase, ScreenRequested, SeatsRead};
use crate::app::platform::sleep::request_frames_while;
use crate::app::platform::store::Store;
use crate::app::rules::CurrentGame;
use crate::files::settings::Settings;
use crate::launch::Invitation;

pub(super) fn plugin(app: &mut App) {
    let systems = (take_requests, listen, follow).chain();
    app.init_resource::<Live>().add_systems(
        Update,
        systems
            .run_if(resource_exists::<Store>)
            .in_set(Phase::Modes),
    );
    let has_news = resource_changed::<Live>.or_eager(on_message::<LiveRequested>);
    request_frames_while(app, FrameRequested::AtOnce, has_news);
}

#[derive(Resource, Default)]
pub struct Live {
    /// It waits until the seats have been read, as another window may have taken one in its game.
    unopened: Option<Invitation>,
    connection: Option<Connection>,
    follower: Follower,
}

impl Live {
    /// That of the game on the board.
    pub fn game(&self) -> Option<&Connection> {
        (self.connection.as_ref()).filter(|_| self.follower.has_opened())
    }

    /// The server's last word, whether or not the game is on the board yet.
    pub fn state(&self) -> Option<&crate::live::State> {
        self.connection.as_ref()?.state()
    }

    /// How far a game that is not on the board yet has come.
    pub fn joining(&self) -> Option<Joining<'_>> {
        match &self.connection {
            _ if self.unopened.is_some() => Some(Joining::Connecting(None)),
            Some(connection) if !self.follower.has_opened() => Some(connection.joining()),
            _ => None,
        }
    }

    /// What opens the same game again.
    pub fn invitation(&self) -> Option<Invitation> {
        (self.unopened.clone()).or_else(|| self.connection.as_ref()?.invitation())
    }
}

#[derive(SystemParam)]
pub struct Device<'w> {
    pub settings: Res<'w, Settings>,
    pub window: Option<Res<'w, EventLoopProxyWrapper>>,
}

fn take_requests(
    mut requests: MessageReader<LiveRequested>,
    mut seats: MessageReader<SeatsRead>,
    device: Device,
    mut live: ResMut<Live>,
    mut commands: Commands,
) {
    let (name, window) = (device.settings.name.trim(), device.window.as_deref());
    if let Some(SeatsRead(seats)) = seats.read().last().filter(|_| live.unopened.is_some()) {
        let opened = live.unopened.take();
        live.connection =
            opened.map(|it| Connection::open(it, seats, &device.settings.server, window));
    }
    for request in requests.read().cloned() {
        if request.opens_a_game() {
            *live = Live::default();
            commands.write_message(ScreenRequested(Screen::Title));
        }
        match (request, &mut live.connection) {
            (LiveRequested::Create(server, terms), connection) => {
                *connection = Some(Connection::create(server, name, terms, window));
            }
            (LiveRequested::Resume(seat), it) => *it = Some(Connection::resume(seat, window)),
            (LiveRequested::Open(invitation), _) => live.unopened = Some(invitation),
            (LiveRequested::Leave, _) => *live = Live::default(),
            (LiveRequested::Join(plays), Some(it)) => it.answer_invitation(plays.then_some(name)),
            (LiveRequested::Ask(action), Some(it)) => it.ask(&action),
            (LiveRequested::Send(request), Some(it)) => it.send(&request),
            (_, None) => {}
        }
    }
}

fn listen(time: Res<Time<Real>>, mut live: ResMut<Live>, mut commands: Commands) {
    let Some(connection) = &mut live.bypass_change_detection().connection else {
        return;
    };
    let has_news = connection.listen(time.elapsed(), &mut commands);
    if let Some(left) = connection.time_left().filter(|it| !it.is_zero()) {
        // The clock shows whole seconds.
        let wait = Duration::from_millis(u64::from(left.subsec_millis()) + 20);
        commands.write_message(FrameRequested::After(wait));
    }
    if has_news {
        live.set_changed();
    }
}

fn follow(
    current: Res<CurrentGame>,
    shown: Res<Shown>,
    playback: Res<Playback>,
    mut live: ResMut<Live>,
    mut commands: Commands,
) {
    if live.follower.has_opened() && !current.holds_a_live_game() {
        *live = Live::default();
    }
    let has_news = live.is_changed();
    let Live {
        connection,
        follower,
        ..
    } = live.bypass_change_detection();
    if let Some(connection) = connection {
        follower.catch_up(&current, &playback, &mut commands);
        follower.follow(connection, has_news, &current, &shown, &mut commands);
    }
}
