//! What the exhibit keeps for its staff: the day's counts, and what has gone wrong.

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::lessons::{Lessons, Verdict};
use crate::app::animation::Shown;
use crate::app::common::page::Page;
use crate::app::common::screen::{InterfaceArea, Screen};
use crate::app::events::{CountsRequested, PageRequested, Phase};
use crate::app::input::Activity;
use crate::app::platform::worker::{JobCounter, Worker};
use crate::app::rules::CurrentGame;
use crate::files::exhibit::{Counted, Counts, Exhibit, Log};
use crate::files::new_download;
use crate::game::Position;

pub fn plugin(app: &mut App) {
    let systems = (count_visit, read_log, download_counts).run_if(resource_exists::<StaffData>);
    app.add_systems(Update, systems.in_set(Phase::Presentation));
}

/// Exists only in the exhibit.
#[derive(Resource)]
pub struct StaffData {
    counts: Worker<Counts>,
    folder: Option<PathBuf>,
    warnings: Arc<Mutex<Warnings>>,
}

#[derive(Default)]
struct Warnings {
    from_setup: Vec<String>,
    from_counts: Option<String>,
    from_log: Vec<String>,
}

impl StaffData {
    pub fn new(setup: &Exhibit, folder: Option<PathBuf>, job_counter: &JobCounter) -> Self {
        setup.warnings.iter().for_each(|warning| warn!("{warning}"));
        let file = folder.as_ref().map(|folder| folder.join(Counts::FILE));
        Self {
            counts: Worker::start(Counts::new(file, setup.venue.clone()), job_counter),
            folder,
            warnings: Arc::new(Mutex::new(Warnings {
                from_setup: setup.warnings.clone(),
                ..default()
            })),
        }
    }

    /// What has gone wrong, each thing once. The log is as of the panel's last opening.
    pub fn warnings(&self) -> Vec<String> {
        let Ok(warnings) = self.warnings.lock() else {
            return Vec::new();
        };
        let known = warnings.from_setup.iter().chain(&warnings.from_counts);
        let is_new = |line: &&String| !known.clone().any(|known| line.ends_with(known));
        let new = warnings.from_log.iter().filter(is_new);
        known.clone().chain(new).cloned().collect()
    }

    fn with_counts(&self, task: impl FnOnce(&mut Counts) -> Result<(), String> + Send + 'static) {
        let warnings = Arc::clone(&self.warnings);
        self.counts.tell(move |counts| {
            if let (Err(warning), Ok(mut warnings)) = (task(counts), warnings.lock())
                && warnings.from_counts.as_ref() != Some(&warning)
            {
                warn!("{warning}");
                warnings.from_counts = Some(warning);
            }
        });
    }
}

/// Each counts once in a visit, however often it is done.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Milestone {
    Arrived,
    Tried(Position),
    /// The game with this serial.
    Finished(u64),
}

#[derive(SystemParam)]
struct Visit<'w> {
    screen: Res<'w, State<Screen>>,
    activity: Res<'w, Activity>,
    interface: Res<'w, InterfaceArea>,
    current: Res<'w, CurrentGame>,
    shown: Res<'w, Shown>,
    lessons: Res<'w, Lessons>,
}

fn count_visit(now: Visit, staff: Res<StaffData>, mut done: Local<HashSet<Milestone>>) {
    if now.screen.is_changed() && *now.screen.get() == Screen::Attract {
        done.clear();
    }
    // Staff are not counted: their long press ends over a dialog, and their shortcut has modifiers.
    if now.activity.has_pressed() && !now.interface.modal && done.insert(Milestone::Arrived) {
        staff.with_counts(|counts| counts.add(Counted::Visit));
    }
    let is_over = now.current.game().outcome().is_some() && now.shown.is_still();
    let (milestone, counted) = match (now.screen.get(), now.lessons.verdict()) {
        (Screen::Lesson, Verdict::Right | Verdict::Wrong(_)) => (
            Milestone::Tried(now.lessons.exercise().position()),
            Counted::Lesson,
        ),
        (Screen::Play, _) if is_over => (Milestone::Finished(now.current.serial()), Counted::Game),
        _ => return,
    };
    if done.insert(milestone) {
        staff.with_counts(move |counts| counts.add(counted));
    }
}

fn download_counts(mut requests: MessageReader<CountsRequested>, staff: Res<StaffData>) {
    if requests.read().count() > 0 {
        staff.with_counts(|counts| counts.copy_to(&new_download("csv")));
    }
}

fn read_log(mut requests: MessageReader<PageRequested>, staff: Res<StaffData>) {
    let opens = |request: &&PageRequested| **request == PageRequested::Open(Page::Staff);
    if requests.read().filter(opens).count() > 0
        && let Some(folder) = staff.folder.clone()
    {
        let warnings = Arc::clone(&staff.warnings);
        staff.counts.tell(move |_| {
            let recent = Log::recent(&folder);
            if let Ok(mut warnings) = warnings.lock() {
                warnings.from_log = recent;
            }
        });
    }
}
