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
use crate::app::platform::worker::{AtWork, Worker};
use crate::app::rules::CurrentGame;
use crate::files::exhibit::{Counted, Counts, Exhibit, Log};
use crate::files::new_download;
use crate::game::Position;

pub fn plugin(app: &mut App) {
    let systems =
        (count_the_visit, read_the_log, download_the_counts).run_if(resource_exists::<StaffBook>);
    app.add_systems(Update, systems.in_set(Phase::Presentation));
}

/// Exists only in the exhibit.
#[derive(Resource)]
pub struct StaffBook {
    counts: Worker<Counts>,
    folder: Option<PathBuf>,
    troubles: Arc<Mutex<Troubles>>,
}

#[derive(Default)]
struct Troubles {
    in_the_setup: Vec<String>,
    in_counting: Option<String>,
    in_the_log: Vec<String>,
}

impl StaffBook {
    pub fn new(setup: &Exhibit, folder: Option<PathBuf>, at_work: &AtWork) -> Self {
        setup.warnings.iter().for_each(|warning| warn!("{warning}"));
        let file = folder.as_ref().map(|folder| folder.join(Counts::FILE));
        Self {
            counts: Worker::start(Counts::new(file, setup.venue.clone()), at_work),
            folder,
            troubles: Arc::new(Mutex::new(Troubles {
                in_the_setup: setup.warnings.clone(),
                ..default()
            })),
        }
    }

    /// What has gone wrong, each thing once. The log is as of the panel's last opening.
    pub fn warnings(&self) -> Vec<String> {
        let Ok(troubles) = self.troubles.lock() else {
            return Vec::new();
        };
        let known = troubles.in_the_setup.iter().chain(&troubles.in_counting);
        let is_news = |line: &&String| !known.clone().any(|known| line.ends_with(known));
        let news = troubles.in_the_log.iter().filter(is_news);
        known.clone().chain(news).cloned().collect()
    }

    fn with_counts(&self, task: impl FnOnce(&mut Counts) -> Result<(), String> + Send + 'static) {
        let troubles = Arc::clone(&self.troubles);
        self.counts.tell(move |counts| {
            if let (Err(warning), Ok(mut troubles)) = (task(counts), troubles.lock())
                && troubles.in_counting.as_ref() != Some(&warning)
            {
                warn!("{warning}");
                troubles.in_counting = Some(warning);
            }
        });
    }
}

/// Each counts once in a visit, however often it is done.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Deed {
    Came,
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

fn count_the_visit(now: Visit, book: Res<StaffBook>, mut done: Local<HashSet<Deed>>) {
    if now.screen.is_changed() && *now.screen.get() == Screen::Attract {
        done.clear();
    }
    // The staff's hold ends over their panel, and their chord is no plain key.
    if now.activity.has_pressed() && !now.interface.modal && done.insert(Deed::Came) {
        book.with_counts(|counts| counts.add(Counted::Visit));
    }
    let is_over = now.current.game().outcome().is_some() && now.shown.is_still();
    let (deed, counted) = match (now.screen.get(), now.lessons.verdict()) {
        (Screen::Lesson, Verdict::Right | Verdict::Wrong(_)) => (
            Deed::Tried(now.lessons.exercise().position),
            Counted::Lesson,
        ),
        (Screen::Play, _) if is_over => (Deed::Finished(now.current.serial()), Counted::Game),
        _ => return,
    };
    if done.insert(deed) {
        book.with_counts(move |counts| counts.add(counted));
    }
}

fn download_the_counts(mut requests: MessageReader<CountsRequested>, book: Res<StaffBook>) {
    if requests.read().count() > 0 {
        book.with_counts(|counts| counts.copy_to(&new_download("csv")));
    }
}

fn read_the_log(mut requests: MessageReader<PageRequested>, book: Res<StaffBook>) {
    let opens = |request: &&PageRequested| **request == PageRequested::Open(Page::Staff);
    if requests.read().filter(opens).count() > 0
        && let Some(folder) = book.folder.clone()
    {
        let troubles = Arc::clone(&book.troubles);
        book.counts.tell(move |_| {
            let recent = Log::recent(&folder);
            if let Ok(mut troubles) = troubles.lock() {
                troubles.in_the_log = recent;
            }
        });
    }
}
