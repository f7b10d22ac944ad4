//! Chooses the viewpoint: the screen's own, unless the player has taken the camera over.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::orbit;
use crate::app::animation::Shown;
use crate::app::common::lens::Lens;
use crate::app::common::pose::Pose;
use crate::app::common::screen::{Filming, InterfaceArea, Screen};
use crate::app::common::viewpoint::Viewpoint;
use crate::app::events::{CameraRequested, PlaybackRequested};
use crate::app::modes::attract::AttractLoop;
use crate::app::modes::discover::Cards;
use crate::app::modes::exhibit::RunningExhibit;
use crate::app::modes::spectator::Spectator;
use crate::app::rules::CurrentGame;
use crate::files::settings::Settings;
use crate::game::Side;
use crate::session::Seats;

#[derive(Resource, Debug, Default)]
pub(super) struct CameraChoice {
    pub viewpoint: Viewpoint,
    /// The player's choice, which stands in for the screen's own viewpoint.
    pub chosen: Option<Viewpoint>,
    /// Where the free camera stands.
    pub free: Option<Pose>,
    /// The side from which the overhead view looks.
    pub side: Option<Side>,
    /// The side from which the director looks.
    pub director_side: Option<Side>,
    /// Reduced motion: no travelling, and cuts between viewpoints.
    pub still: bool,
    pub is_steep: bool,
    /// Whether the director has the camera, and may move it.
    directs: bool,
}

pub(super) fn take_requests(
    mut requests: MessageReader<CameraRequested>,
    screen: Res<State<Screen>>,
    lens: Res<Lens>,
    exhibit: Option<Res<RunningExhibit>>,
    mut camera: ResMut<CameraChoice>,
    mut last_screen: Local<Screen>,
) {
    let screen = *screen.get();
    if std::mem::replace(&mut *last_screen, screen) != screen {
        camera.chosen = None;
    }
    let is_locked = exhibit.is_some_and(|exhibit| exhibit.setup().lock_camera);
    let is_movable = !is_locked && (screen.is_played() || screen == Screen::Watch);
    for &request in requests.read().filter(|_| is_movable) {
        let is_free = camera.chosen == Some(Viewpoint::Free);
        let from = camera.free.filter(|_| is_free).unwrap_or(lens.pose);
        camera.free = Some(orbit::steer(from, request));
        camera.chosen = match request {
            CameraRequested::Use(viewpoint) => Some(viewpoint),
            CameraRequested::HandBack => None,
            _ => Some(Viewpoint::Free),
        };
    }
}

/// What a screen's own viewpoint depends on.
#[derive(SystemParam)]
pub(super) struct ScreenState<'w> {
    screen: Res<'w, State<Screen>>,
    settings: Res<'w, Settings>,
    current: Res<'w, CurrentGame>,
    shown: Res<'w, Shown>,
    spectator: Res<'w, Spectator>,
    attract: Res<'w, AttractLoop>,
    cards: Res<'w, Cards>,
    exhibit: Option<Res<'w, RunningExhibit>>,
    filming: Option<Res<'w, Filming>>,
    interface: Res<'w, InterfaceArea>,
}

pub(super) fn choose_viewpoint(
    now: ScreenState,
    mut camera: ResMut<CameraChoice>,
    mut playback: MessageWriter<PlaybackRequested>,
) {
    let seats = now.current.seats();
    let turns =
        now.settings.turn_view && seats == Seats::TWO_PEOPLE && now.current.kind().is_played();
    let side = seats.lone_human().or(turns.then(|| now.shown.mover()));
    let is_flat = now
        .exhibit
        .is_some_and(|exhibit| exhibit.setup().flat_table);
    let recorded = Seats::of(now.current.record(), seats);
    let lone_person = seats.lone_human().or(recorded.lone_human());
    let own = match now.screen.get() {
        Screen::Title => Viewpoint::Wide,
        Screen::Play | Screen::Lesson if is_flat => Viewpoint::Overhead,
        Screen::Play | Screen::Study | Screen::Lesson => {
            Viewpoint::Seat(side.unwrap_or(Side::South))
        }
        // The director's shots would run under a phone's sheet.
        Screen::Watch if now.interface.free.is_some() => {
            Viewpoint::Seat(lone_person.unwrap_or(Side::South))
        }
        Screen::Watch => Viewpoint::Director,
        Screen::BigScreen if now.attract.slide().is_none() => Viewpoint::Director,
        Screen::Attract | Screen::BigScreen => now
            .attract
            .slide()
            .map_or(Viewpoint::Wide, |slide| slide.viewpoint),
        Screen::Discover => now.cards.viewpoint(),
    };
    camera.viewpoint = camera.chosen.unwrap_or(own);
    camera.chosen.take_if(|chosen| *chosen == own);
    camera.side = side;
    camera.director_side = now.filming.and_then(|film| film.side).or(lone_person);
    camera.is_steep = now.settings.steep_view;
    camera.still = now.settings.reduced_motion;
    let directs = camera.viewpoint == Viewpoint::Director && !camera.still;
    if std::mem::replace(&mut camera.directs, directs) != directs {
        playback.write(PlaybackRequested::Directed(directs));
    }
    if directs && now.screen.is_watched() && now.spectator.is_between_games() {
        camera.viewpoint = Viewpoint::Wide;
    }
}
