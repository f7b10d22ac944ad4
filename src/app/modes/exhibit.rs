//! The unattended exhibit: it attracts, hosts a visit, and resets when the visitor has gone.

use std::time::Duration;

use bevy::prelude::*;

use super::spectator::Programme;
use crate::app::common::screen::Screen;
use crate::app::common::seats::{Player, Seats};
use crate::app::events::{GameRequested, MoveShown, Phase, VisitEnded, WatchRequested};
use crate::app::input::Activity;
use crate::app::rules::{CurrentGame, Purpose};
use crate::engine::{Level, Strength};
use crate::files::exhibit::{Counted, Counts, Exhibit};
use crate::files::settings::Settings;
use crate::game::{Format, Game, Rules, Side};
use crate::record::Record;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Attract), attract)
        .add_systems(
            Update,
            (watch_the_door, count)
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
    counts: Counts,
    countdown: Option<Duration>,
    warnings: Vec<String>,
}

impl RunningExhibit {
    pub fn new(setup: Exhibit, settings: Settings, counts: Counts) -> Self {
        Self {
            setup,
            settings,
            counts,
            countdown: None,
            warnings: Vec::new(),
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
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// A visitor's short game, against the exhibit's opponent or a friend.
    pub fn game(&self, with_friend: bool) -> GameRequested {
        let level = self.setup.level.and_then(Level::new);
        let opponent = Player::Computer(level.map_or(Strength::Gentle, Strength::Level));
        let other = if with_friend { Player::Human } else { opponent };
        let record = Record::new(Game::new(self.settings.rules, Format::Short));
        GameRequested::open(record, Seats::against(Side::South, other), Purpose::Play)
    }

    fn count(&mut self, what: Counted) {
        if let Err(warning) = self.counts.add(what)
            && self.warnings.last() != Some(&warning)
        {
            warn!("{warning}");
            self.warnings = vec![warning];
        }
    }
}

fn attract(mut requests: MessageWriter<WatchRequested>) {
    let player = Player::level(Level::default());
    let seats = Seats {
        south: player,
        north: player,
    };
    requests.write(WatchRequested::Start(Programme::Levels(
        seats,
        Rules::Standard,
        Format::Short,
    )));
}

fn watch_the_door(
    (activity, screen): (Res<Activity>, Res<State<Screen>>),
    mut next: ResMut<NextState<Screen>>,
    mut exhibit: ResMut<RunningExhibit>,
    mut settings: ResMut<Settings>,
    mut ended: MessageWriter<VisitEnded>,
) {
    if *screen.get() == Screen::Attract {
        if activity.just_now() {
            exhibit.count(Counted::Visit);
            next.set(Screen::Title);
        }
        return;
    }
    let overdue = activity.idle().checked_sub(exhibit.setup.idle);
    exhibit.countdown = overdue.map(|overdue| exhibit.setup.countdown.saturating_sub(overdue));
    if exhibit.countdown.take_if(|left| left.is_zero()).is_some() {
        *settings = exhibit.settings.clone();
        ended.write(VisitEnded);
        next.set(Screen::Attract);
    }
}

/// A lesson or a puzzle counts when its move is made, and a game when it reaches its result.
fn count(
    mut shown: MessageReader<MoveShown>,
    (screen, current): (Res<State<Screen>>, Res<CurrentGame>),
    mut exhibit: ResMut<RunningExhibit>,
) {
    for _ in shown.read() {
        match screen.get() {
            Screen::Lesson => exhibit.count(Counted::Lesson),
            Screen::Play if current.game().outcome().is_some() => exhibit.count(Counted::Game),
            _ => {}
        }
    }
}
