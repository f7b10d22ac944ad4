//! Holds the study, and keeps its place in the tree and the game on the board in step.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::app::animation::Shown;
use crate::app::common::revision::Revision;
use crate::app::common::screen::Screen;
use crate::app::common::seats::{Asker, Purpose, Seats};
use crate::app::common::study_tab::StudyTab;
use crate::app::events::{
    FrameRequested, GameRequested, MoveRequested, Phase, ScreenRequested, StepRequested,
    StudyRequested,
};
use crate::app::platform::sleep::request_frames_while;
use crate::app::rules::CurrentGame;
use crate::game::{Awa, Side};
use crate::record::Record;
use crate::record::tree::NodeId;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Study>()
        .add_systems(Update, steer_the_study.in_set(Phase::Modes))
        .add_systems(Update, follow_the_board.in_set(Phase::Animation));
    let is_lively = |study: Res<Study>| study.is_changed() || study.is_playing_a_line();
    request_frames_while(app, FrameRequested::AtOnce, is_lively);
}

/// Between two moves of a line that is played out.
const BREATH: Duration = Duration::from_millis(600);

#[derive(Resource, Debug, Default)]
pub struct Study {
    record: Record,
    here: NodeId,
    tab: StudyTab,
    /// The only person who played, if there was just one.
    player: Option<Side>,
    /// Two people are in the middle of this game, so the engine says nothing.
    is_contested: bool,
    came_from: Screen,
    serial: u64,
    edits: u64,
    deletions: u64,
    /// The moves that are still to be played out, the next one last.
    to_play: Vec<Awa>,
    waited: Duration,
}

impl Study {
    /// The game with its variations and comments.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The position on the board.
    pub fn here(&self) -> NodeId {
        self.here
    }

    pub fn tab(&self) -> StudyTab {
        self.tab
    }

    pub fn player(&self) -> Option<Side> {
        self.player
    }

    pub fn is_contested(&self) -> bool {
        self.is_contested
    }

    /// Counts the studies that have been opened.
    pub fn serial(&self) -> u64 {
        self.serial
    }

    /// Counts the changes to this one.
    pub fn edits(&self) -> u64 {
        self.edits
    }

    /// Counts those changes that took moves away.
    pub fn deletions(&self) -> u64 {
        self.deletions
    }

    pub fn is_playing_a_line(&self) -> bool {
        !self.to_play.is_empty()
    }

    fn open(&mut self, record: &Record, moves: usize, screen: Screen) {
        let main_line = record.main_line();
        *self = Self {
            here: main_line[moves.min(main_line.len() - 1)],
            record: record.clone(),
            player: Seats::of(record, Seats::TWO_PEOPLE).lone_human(),
            came_from: match screen {
                Screen::Study => self.came_from,
                Screen::Play | Screen::Watch => screen,
                _ => Screen::Title,
            },
            serial: self.serial + 1,
            ..default()
        };
    }

    fn step(&mut self, step: StepRequested) {
        let (tree, here) = (&self.record, self.here);
        let next_sibling = || {
            let siblings = &tree[tree.parent(here)?].children;
            let place = siblings.iter().position(|&sibling| sibling == here)?;
            Some(siblings[(place + 1) % siblings.len()])
        };
        let there = match step {
            StepRequested::To(node) => Some(node),
            StepRequested::First => Some(NodeId::ROOT),
            StepRequested::Back => tree.parent(here),
            StepRequested::Forward => tree.next(here),
            StepRequested::Last => Some(tree.end_of_line(here)),
            StepRequested::OtherVariation => next_sibling(),
        };
        self.here = there.unwrap_or(here);
        self.to_play.clear();
    }

    /// The move that leads from this node to the position on the board, if one does.
    fn move_from(&self, node: NodeId) -> Option<Awa> {
        let (parent, awa) = self.record[self.here].origin?;
        (parent == node).then_some(awa)
    }

    fn move_to_play(&mut self, passed: Duration) -> Option<Awa> {
        self.waited += passed;
        let awa = self.to_play.pop_if(|_| self.waited >= BREATH)?;
        self.waited = Duration::ZERO;
        Some(awa)
    }
}

#[derive(SystemParam)]
struct Situation<'w> {
    time: Res<'w, Time>,
    screen: Res<'w, State<Screen>>,
    current: Res<'w, CurrentGame>,
    shown: Res<'w, Shown>,
}

fn steer_the_study(
    mut requests: MessageReader<StudyRequested>,
    mut steps: MessageReader<StepRequested>,
    now: Situation,
    mut study: ResMut<Study>,
    mut commands: Commands,
) {
    let (current, screen) = (&*now.current, *now.screen.get());
    let (serial, was_at) = (study.serial, study.here);
    for request in requests.read() {
        let here = study.here;
        match request {
            StudyRequested::Open { record, file } => {
                // Or setting up the same position would bring the engine into the game.
                let is_contested = study.is_contested && current.is_studied() && file.is_none();
                study.open(record, usize::MAX, screen);
                study.is_contested = is_contested;
            }
            StudyRequested::ThisGame if !current.is_studied() => {
                let whole = current.whole_game();
                study.open(&whole, current.game().moves().len(), screen);
                study.is_contested = current.purpose() == Purpose::Play
                    && current.seats() == Seats::TWO_PEOPLE
                    && whole.game().outcome().is_none();
            }
            StudyRequested::Show(tab) => study.tab = *tab,
            // A node of the last study means nothing in a new one.
            StudyRequested::Comment(node, text) if study.serial == serial => {
                study.record.set_comment(*node, text);
                study.edits += 1;
            }
            StudyRequested::Delete => {
                if let Some(parent) = study.record.remove(here) {
                    study.step(StepRequested::To(parent));
                    study.edits += 1;
                    study.deletions += 1;
                }
            }
            StudyRequested::PlayOut(line) => {
                study.to_play = line.iter().rev().copied().collect();
                study.waited = BREATH;
            }
            StudyRequested::Close => {
                commands.write_message(GameRequested::LeaveStudy);
                commands.write_message(ScreenRequested(study.came_from));
                return;
            }
            StudyRequested::ThisGame | StudyRequested::Comment(..) | StudyRequested::Save => {}
        }
    }
    let (is_new, mut is_a_step_on) = (study.serial != serial, false);
    for &step in steps.read().filter(|_| !is_new) {
        study.step(step);
        is_a_step_on = step == StepRequested::Forward;
    }
    if is_new {
        commands.write_message(ScreenRequested(Screen::Study));
    } else if !current.is_studied() {
        return;
    }

    // However many steps a frame brings, the board goes only to the last.
    let mut awa = study.move_from(was_at).filter(|_| is_a_step_on);
    if awa.is_none() && (is_new || study.here != was_at) {
        let line = study.record.record_at(study.here);
        commands.write_message(GameRequested::Study(Box::new(line)));
    } else if study.is_playing_a_line() && now.shown.is_still() {
        awa = study.move_to_play(now.time.delta());
    }
    if let Some(awa) = awa {
        let (revision, by) = (current.revision(), Asker::Person);
        commands.write_message(MoveRequested { awa, revision, by });
    }
}

/// The rules play every move, and one that the tree lacks begins a variation.
fn follow_the_board(
    current: Res<CurrentGame>,
    mut study: ResMut<Study>,
    mut followed: Local<Revision>,
) {
    if std::mem::replace(&mut *followed, current.revision()) == current.revision() {
        return;
    }
    if !current.is_studied() {
        return study.to_play.clear();
    }
    let size = study.record.size();
    study.here = study.record.add_line(current.game());
    study.edits += u64::from(study.record.size() > size);
    // Only the line's own move has just restarted the wait.
    if study.waited > Duration::ZERO {
        study.to_play.clear();
    }
}
