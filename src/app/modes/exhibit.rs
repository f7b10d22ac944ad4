//! The unattended exhibit: it hosts a visit, and resets when the visitor has gone.

use std::time::Duration;

use bevy::prelude::*;

use crate::app::common::screen::Screen;
use crate::app::events::{Phase, ScreenRequested, SettingsRequested};
use crate::app::input::Activity;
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

/// Exists only in the exhibit.
#[derive(Resource)]
pub struct RunningExhibit {
    setup: Exhibit,
    /// What every visitor finds.
    settings: Settings,
    countdown: Option<Duration>,
}

impl RunningExhibit {
    pub fn new(setup: Exhibit, settings: Settings) -> Self {
        Self {
            setup,
            settings,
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
    let overdue = activity.idle().checked_sub(exhibit.setup.idle);
    exhibit.countdown = overdue.map(|overdue| exhibit.setup.countdown.saturating_sub(overdue));
    if exhibit.countdown.take_if(|left| left.is_zero()).is_some() {
        settings.write(SettingsRequested::Replace(Box::new(
            exhibit.settings.clone(),
        )));
        screens.write(ScreenRequested(Screen::Attract));
    }
}
