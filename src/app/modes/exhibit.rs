//! The unattended exhibit: it hosts a visit, and resets when the visitor has gone.

use std::time::Duration;

use bevy::prelude::*;

use crate::app::animation::Shown;
use crate::app::common::screen::Screen;
use crate::app::events::{Phase, ScreenRequested, SettingsRequested};
use crate::app::input::Activity;
use crate::app::rules::CurrentGame;
use crate::engine::Strength;
use crate::files::exhibit::Exhibit;
use crate::files::settings::Settings;
use crate::session::Player;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        start_and_reset_visits
            .run_if(resource_exists::<RunningExhibit>)
            .in_set(Phase::Presentation),
    );
}

/// A visitor who does nothing for this long is shown a move.
pub const HESITATION: Duration = Duration::from_secs(6);

/// The idle time starts after this long in any case, so that a stuck game is reset too.
const LONGEST_WAIT: Duration = Duration::from_secs(180);

/// Exists only in the exhibit.
#[derive(Resource)]
pub struct RunningExhibit {
    setup: Exhibit,
    /// What every visitor finds.
    settings: Settings,
    /// How long after their last input the visitor had to wait for the game.
    waited: Duration,
    countdown: Option<Duration>,
}

impl RunningExhibit {
    pub fn new(setup: Exhibit, settings: Settings) -> Self {
        Self {
            setup,
            settings,
            waited: Duration::ZERO,
            countdown: None,
        }
    }

    pub fn setup(&self) -> &Exhibit {
        &self.setup
    }

    /// The time left before the reset, once the visitor seems to have gone.
    pub fn countdown(&self) -> Option<Duration> {
        self.countdown
    }

    pub fn opponent(&self) -> Player {
        Player::Computer(self.setup.level.map_or(Strength::Gentle, Strength::Level))
    }
}

fn start_and_reset_visits(
    activity: Res<Activity>,
    screen: Res<State<Screen>>,
    current: Res<CurrentGame>,
    shown: Res<Shown>,
    mut exhibit: ResMut<RunningExhibit>,
    mut screens: MessageWriter<ScreenRequested>,
    mut settings: MessageWriter<SettingsRequested>,
) {
    if *screen.get() == Screen::Attract {
        if activity.just_now() {
            screens.write(ScreenRequested(Screen::Title));
        }
        return;
    }
    let idle = activity.idle();
    let is_others_move = *screen.get() == Screen::Play
        && current.game().outcome().is_none()
        && !current.awaits_human();
    let is_waiting = screen.is_played() && (is_others_move || !shown.is_still());
    // A lesson's demonstrations begin only after a hesitation, and go on for ever.
    let follows_input = idle < exhibit.waited + HESITATION;
    exhibit.waited = match is_waiting && follows_input {
        true => idle.min(LONGEST_WAIT),
        false => idle.min(exhibit.waited),
    };
    let overdue = (idle - exhibit.waited).checked_sub(exhibit.setup.idle);
    exhibit.countdown = overdue.map(|overdue| exhibit.setup.countdown.saturating_sub(overdue));
    if exhibit.countdown.take_if(|left| left.is_zero()).is_some() {
        settings.write(SettingsRequested::Replace(Box::new(
            exhibit.settings.clone(),
        )));
        screens.write(ScreenRequested(Screen::Attract));
    }
}
