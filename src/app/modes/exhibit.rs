//! The unattended exhibit: it attracts, hosts a visit, and resets when the visitor has gone.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use bevy::prelude::*;

use crate::app::common::programme::Programme;
use crate::app::common::screen::Screen;
use crate::app::common::seats::Player;
use crate::app::events::{MoveShown, Phase, ScreenRequested, SettingsRequested, WatchRequested};
use crate::app::input::Activity;
use crate::app::platform::worker::{AtWork, Worker};
use crate::app::rules::CurrentGame;
use crate::engine::{Level, Strength};
use crate::files::exhibit::{Counted, Counts, Exhibit};
use crate::files::settings::Settings;
use crate::game::{Format, Rules};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Attract), attract)
        .add_systems(
            Update,
            (welcome_and_reset, count_lessons_and_games)
                .chain()
                .run_if(resource_exists::<RunningExhibit>)
                .in_set(Phase::Presentation),
        );
}

/// Exists only in the exhibit.
#[derive(Resource)]
pub struct RunningExhibit {
    setup: Exhibit,
    /// What every visitor finds.
    settings: Settings,
    counts: Worker<Counts>,
    countdown: Option<Duration>,
    last_warning: Arc<Mutex<Option<String>>>,
}

impl RunningExhibit {
    pub fn new(setup: Exhibit, settings: Settings, counts: Counts, at_work: &AtWork) -> Self {
        Self {
            setup,
            settings,
            counts: Worker::start(counts, at_work),
            countdown: None,
            last_warning: Arc::default(),
        }
    }

    pub fn setup(&self) -> &Exhibit {
        &self.setup
    }

    /// The time left before the reset, once the visitor seems to have gone.
    pub fn countdown(&self) -> Option<Duration> {
        self.countdown
    }

    /// What has gone wrong, for the staff.
    pub fn warnings(&self) -> Vec<String> {
        self.last_warning
            .lock()
            .iter()
            .flat_map(|last| last.iter().cloned())
            .collect()
    }

    pub fn opponent(&self) -> Player {
        let level = self.setup.level.and_then(Level::new);
        Player::Computer(level.map_or(Strength::Gentle, Strength::Level))
    }

    fn count(&self, what: Counted) {
        let last = Arc::clone(&self.last_warning);
        self.counts.tell(move |counts| {
            if let (Err(warning), Ok(mut last)) = (counts.add(what), last.lock())
                && last.as_ref() != Some(&warning)
            {
                warn!("{warning}");
                *last = Some(warning);
            }
        });
    }
}

fn attract(mut requests: MessageWriter<WatchRequested>) {
    let programme = Programme::Levels([Level::default(); 2], Rules::Standard, Format::Short);
    requests.write(WatchRequested::Start(programme));
}

fn welcome_and_reset(
    activity: Res<Activity>,
    screen: Res<State<Screen>>,
    mut exhibit: ResMut<RunningExhibit>,
    mut screens: MessageWriter<ScreenRequested>,
    mut settings: MessageWriter<SettingsRequested>,
) {
    if *screen.get() == Screen::Attract {
        if activity.just_now() {
            exhibit.count(Counted::Visit);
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

/// A lesson or a puzzle counts when its move is made, and a game when it reaches its result.
fn count_lessons_and_games(
    mut shown: MessageReader<MoveShown>,
    screen: Res<State<Screen>>,
    current: Res<CurrentGame>,
    exhibit: Res<RunningExhibit>,
) {
    for _ in shown.read() {
        match screen.get() {
            Screen::Lesson => exhibit.count(Counted::Lesson),
            Screen::Play if current.game().outcome().is_some() => exhibit.count(Counted::Game),
            _ => {}
        }
    }
}
