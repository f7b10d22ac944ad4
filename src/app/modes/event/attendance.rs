//! Opens an event, and stays in it whatever else is on the board, so that the player can be called.

use bevy::prelude::*;

use super::connection::EventConnection;
use crate::app::common::screen::Screen;
use crate::app::events::{
    EventRequested, FrameRequested, LiveRequested, Phase, ScreenRequested, SeatsRead,
};
use crate::app::modes::live::Device;
use crate::app::platform::sleep::request_frames_while;
use crate::launch::Invitation;
use crate::live::event::{EventLink, EventState};
use crate::live::{GameId, Request};

pub(super) fn plugin(app: &mut App) {
    let systems = (
        take_requests,
        listen,
        leave_the_lobby.run_if(in_state(Screen::Title)),
    );
    app.init_resource::<Attendance>()
        .add_systems(Update, systems.chain().in_set(Phase::Modes));
    let has_news = resource_changed::<Attendance>.or_eager(on_message::<EventRequested>);
    request_frames_while(app, FrameRequested::AtOnce, has_news);
}

#[derive(Resource, Default)]
pub struct Attendance {
    /// It waits until the seats have been read.
    unopened: Option<Invitation<EventLink>>,
    connection: Option<EventConnection>,
    /// The last game that the player has gone to.
    answered: Option<GameId>,
}

impl Attendance {
    pub fn event(&self) -> Option<&EventConnection> {
        self.connection.as_ref()
    }

    pub fn state(&self) -> Option<&EventState> {
        self.event()?.state()
    }

    /// What opens the same event again.
    pub fn invitation(&self) -> Option<&Invitation<EventLink>> {
        (self.unopened.as_ref()).or(self.event().map(EventConnection::invitation))
    }

    /// Whether the player has joined an event in which more games may begin.
    pub fn may_be_paired(&self) -> bool {
        let has_joined = self.event().is_some_and(|it| it.standing().is_some());
        has_joined && self.state().is_some_and(|it| !it.has_ended())
    }

    /// The player's game, if they have yet to go to it.
    pub fn call(&self) -> Option<&GameId> {
        let game = &self.event()?.own_game()?.game;
        Some(game).filter(|_| self.answered.as_ref() != Some(game))
    }

    fn go_to_game(&mut self, commands: &mut Commands) {
        if let Some(seat) = self.event().and_then(EventConnection::seat_in_own_game) {
            self.answered = Some(seat.game.clone());
            commands.write_message(LiveRequested::Resume(seat));
        }
    }
}

pub fn first_screen(invitation: &Invitation<EventLink>) -> Screen {
    match invitation.only_to_watch {
        true => Screen::BigScreen,
        false => Screen::Title,
    }
}

fn take_requests(
    mut requests: MessageReader<EventRequested>,
    mut seats: MessageReader<SeatsRead>,
    device: Device,
    mut attendance: ResMut<Attendance>,
    mut commands: Commands,
) {
    if let Some(SeatsRead(seats)) = seats.read().last()
        && let Some(invitation) = attendance.unopened.take()
    {
        let seat = (seats.in_event(&invitation.link)).filter(|_| !invitation.only_to_watch);
        let (token, window) = (seat.map(|it| it.token.clone()), device.window.as_deref());
        attendance.connection = Some(EventConnection::open(
            invitation,
            token,
            window,
            &mut commands,
        ));
    }
    for request in requests.read().cloned() {
        match (request, &mut attendance.connection) {
            (EventRequested::Open(invitation), _) => {
                commands.write_message(ScreenRequested(first_screen(&invitation)));
                *attendance = Attendance {
                    unopened: Some(invitation),
                    ..default()
                };
            }
            (EventRequested::Leave, connection) => {
                connection
                    .iter()
                    .for_each(|it| it.keep_seat(true, &mut commands));
                commands.write_message(ScreenRequested(Screen::Title));
                *attendance = default();
            }
            (EventRequested::GoToGame, _) => attendance.go_to_game(&mut commands),
            (EventRequested::Enrol, Some(it)) => {
                it.enrol(device.settings.name.trim(), &mut commands)
            }
            (EventRequested::Ready(ready), Some(it)) => it.send(&Request::Ready { ready }),
            (_, None) => {}
        }
    }
}

fn listen(mut attendance: ResMut<Attendance>, mut commands: Commands) {
    let connection = attendance.bypass_change_detection().connection.as_mut();
    if connection.is_some_and(|it| it.listen(&mut commands)) {
        attendance.set_changed();
    }
}

/// Whoever is in the lobby has nothing to finish, and is not asked.
fn leave_the_lobby(mut attendance: ResMut<Attendance>, mut commands: Commands) {
    if attendance.call().is_some() {
        attendance.go_to_game(&mut commands);
    } else if attendance
        .event()
        .is_some_and(|it| it.invitation().only_to_watch)
    {
        commands.write_message(ScreenRequested(Screen::BigScreen));
    }
}
