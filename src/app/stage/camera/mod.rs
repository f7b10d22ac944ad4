//! The camera: which viewpoint is in use, and the smooth way from one to the next.

pub mod director;
mod orbit;
mod rig;
pub mod views;

use bevy::prelude::*;

use crate::app::animation::Shown;
use crate::app::common::lens::Lens;
use crate::app::common::pose::Pose;
use crate::app::common::screen::Screen;
use crate::app::common::seats::Seats;
use crate::app::events::{CameraRequested, Phase};
use crate::app::modes::discover::Cards;
use crate::app::modes::exhibit::RunningExhibit;
use crate::app::modes::spectator::Spectator;
use crate::app::rules::CurrentGame;
use crate::files::settings::Settings;
use crate::game::Side;
use views::Landmark;

pub fn plugin(app: &mut App) {
    app.init_resource::<Framing>().add_systems(
        Update,
        (choose_viewpoint, rig::follow)
            .chain()
            .in_set(Phase::Presentation),
    );
    rig::plugin(app);
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Viewpoint {
    Director,
    Seat(Side),
    Overhead,
    /// Follows the hand.
    Hand,
    /// Wherever the player has dragged it.
    Free,
    /// The whole setting.
    #[default]
    Wide,
    Landmark(Landmark),
}

impl Viewpoint {
    /// The ones that a player can pick, in the order of the number keys.
    pub const CHOICES: [Self; 6] = [
        Self::Director,
        Self::Seat(Side::South),
        Self::Seat(Side::North),
        Self::Overhead,
        Self::Hand,
        Self::Free,
    ];

    /// Whether it is for following a game, rather than for the scenery.
    pub fn shows_the_board(self) -> bool {
        !matches!(self, Self::Wide | Self::Landmark(_))
    }
}

/// Who has the camera.
#[derive(Resource, Debug, Default)]
pub struct Framing {
    viewpoint: Viewpoint,
    /// The player's choice, which stands in for the screen's own viewpoint.
    chosen: Option<Viewpoint>,
    /// Where the free camera stands.
    free: Option<Pose>,
    /// The side from which the overhead view looks.
    side: Option<Side>,
    /// Reduced motion: no travelling, and cuts between viewpoints.
    still: bool,
    arrived: bool,
}

impl Framing {
    pub fn viewpoint(&self) -> Viewpoint {
        self.viewpoint
    }

    pub fn is_taken_over(&self) -> bool {
        self.chosen.is_some()
    }

    /// Whether the camera has finished its way to the viewpoint.
    pub fn has_arrived(&self) -> bool {
        self.arrived
    }

    /// How long a dramatic move should wait for the camera, at this rate of playback.
    pub fn lead_secs(&self, rate: f32) -> f32 {
        let directs = self.viewpoint == Viewpoint::Director && !self.still;
        if directs && rate <= director::FASTEST_RATE {
            director::LEAD_SECS
        } else {
            0.0
        }
    }
}

fn choose_viewpoint(
    mut requests: MessageReader<CameraRequested>,
    (screen, settings, lens): (Res<State<Screen>>, Res<Settings>, Res<Lens>),
    (current, shown, spectator): (Res<CurrentGame>, Res<Shown>, Res<Spectator>),
    (cards, exhibit): (Res<Cards>, Option<Res<RunningExhibit>>),
    mut framing: ResMut<Framing>,
    mut last_screen: Local<Screen>,
) {
    let screen = *screen.get();
    if std::mem::replace(&mut *last_screen, screen) != screen {
        framing.chosen = None;
    }
    let is_movable = screen.is_played() || screen == Screen::Watch;
    for &request in requests.read().filter(|_| is_movable) {
        let is_free = framing.chosen == Some(Viewpoint::Free);
        let from = framing.free.filter(|_| is_free).unwrap_or(lens.pose);
        framing.free = Some(orbit::steer(from, request));
        framing.chosen = match request {
            CameraRequested::Use(viewpoint) => Some(viewpoint),
            CameraRequested::HandBack => None,
            _ => Some(Viewpoint::Free),
        };
    }

    let turns = settings.turn_view && current.seats() == Seats::TWO_PEOPLE;
    let side = current
        .seats()
        .lone_human()
        .or(turns.then(|| shown.mover()));
    let is_flat = exhibit.is_some_and(|exhibit| exhibit.setup().flat_table);
    let own = match screen {
        Screen::Title => Viewpoint::Wide,
        Screen::Play | Screen::Lesson if is_flat => Viewpoint::Overhead,
        Screen::Play | Screen::Lesson => Viewpoint::Seat(side.unwrap_or(Side::South)),
        Screen::Watch | Screen::Attract => Viewpoint::Director,
        Screen::Discover => cards.viewpoint(),
    };
    framing.viewpoint = framing.chosen.unwrap_or(own);
    framing.chosen.take_if(|chosen| *chosen == own);
    framing.side = side;
    framing.still = settings.reduced_motion;
    let rests = screen.is_watched() && spectator.is_between_games() && !framing.still;
    if rests && framing.viewpoint == Viewpoint::Director {
        framing.viewpoint = Viewpoint::Wide;
    }
}
