//! Holds the study, and keeps its place in the tree and the game on the board in step.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::app::animation::Shown;
use crate::app::common::screen::Screen;
use crate::app::events::{FrameRequested, Phase, ScreenRequested, StepRequested, StudyRequested};
use crate::app::platform::sleep::request_frames_while;
use crate::app::rules::CurrentGame;
use crate::game::Awa;
use crate::launch::{StudyPlace, StudyTab};
use crate::record::Record;
use crate::record::tree::NodeId;
use crate::session::{Action, Asker, Help, Kind, Revision};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Study>()
        .add_systems(Update, apply_study_requests.in_set(Phase::Modes))
        .add_systems(Update, follow_the_board.in_set(Phase::Animation));
    let is_lively = |study: Res<Study>| study.is_changed() || study.is_playing_a_line();
    request_frames_while(app, FrameRequested::AtOnce, is_lively);
}

/// Between two moves of a line that is played out.
const PAUSE_BETWEEN_MOVES: Duration = Duration::from_millis(600);

#[derive(Resource, Debug, Default)]
pub struct Study {
    record: Record,
    here: NodeId,
    tab: StudyTab,
    /// Whether a move from here is only an attempt, which the tree does not get.
    is_retrying: bool,
    attempt: Option<Awa>,
    serial: u64,
    edits: u64,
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

    /// The move of a retry that has been made from [`Self::here`], and is on the board.
    pub fn attempt(&self) -> Option<Awa> {
        self.attempt
    }

    pub fn is_retrying(&self) -> bool {
        self.is_retrying
    }

    pub fn place(&self) -> StudyPlace {
        let line = self.record.game_at(self.here).moves().to_vec();
        StudyPlace {
            line,
            tab: self.tab,
        }
    }

    /// Counts the studies that have been opened.
    pub fn serial(&self) -> u64 {
        self.serial
    }

    /// Counts the changes to this one.
    pub fn edits(&self) -> u64 {
        self.edits
    }

    pub fn is_playing_a_line(&self) -> bool {
        !self.to_play.is_empty()
    }

    fn open(&mut self, record: &Record, moves: usize) {
        let main_line = record.main_line();
        *self = Self {
            here: main_line[moves.min(main_line.len() - 1)],
            record: record.clone(),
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
            StepRequested::To(node) | StepRequested::Retry(node) => Some(node),
            StepRequested::EndRetry => None,
            StepRequested::Back if self.attempt.is_some() => None,
            StepRequested::First => Some(NodeId::ROOT),
            StepRequested::Back => tree.parent(here),
            StepRequested::Forward => tree.next(here),
            StepRequested::Last => Some(tree.end_of_line(here)),
            StepRequested::OtherVariation => next_sibling(),
        };
        self.here = there.unwrap_or(here);
        self.is_retrying = match step {
            StepRequested::Retry(_) => true,
            StepRequested::EndRetry => false,
            _ => self.is_retrying && self.here == here,
        };
        self.attempt = None;
        self.to_play.clear();
    }

    /// The move that leads from this node to the position on the board, if one does.
    fn move_from(&self, node: NodeId) -> Option<Awa> {
        let (parent, awa) = self.record[self.here].origin?;
        (parent == node).then_some(awa)
    }

    fn move_to_play(&mut self, passed: Duration) -> Option<Awa> {
        self.waited += passed;
        let awa = self
            .to_play
            .pop_if(|_| self.waited >= PAUSE_BETWEEN_MOVES)?;
        self.waited = Duration::ZERO;
        Some(awa)
    }
}

#[derive(SystemParam)]
struct Situation<'w> {
    time: Res<'w, Time>,
    current: Res<'w, CurrentGame>,
    shown: Res<'w, Shown>,
}

fn apply_study_requests(
    mut requests: MessageReader<StudyRequested>,
    mut steps: MessageReader<StepRequested>,
    now: Situation,
    mut study: ResMut<Study>,
    mut commands: Commands,
) {
    let (current, is_open) = (&*now.current, now.current.kind() == Kind::Study);
    let (serial, was_at, attempt) = (study.serial, study.here, study.attempt);
    for request in requests.read() {
        let here = study.here;
        match request {
            StudyRequested::Open { record, file } => {
                let mut record = Record::clone(record);
                // Or setting up the same position would bring the engine into the game.
                if is_open && file.is_none() && !current.may_have_help() {
                    Help::Off.write_into(&mut record);
                }
                study.open(&record, usize::MAX);
            }
            StudyRequested::ThisGame if !is_open => {
                study.open(&current.whole_game(), current.game().moves().len());
            }
            StudyRequested::Resume(StudyPlace { line, tab }) => {
                let step = |node, &awa| study.record.add(node, awa).ok();
                study.here = line.iter().try_fold(NodeId::ROOT, step).unwrap_or(here);
                study.tab = *tab;
            }
            StudyRequested::Show(tab) => {
                if study.is_retrying && *tab != StudyTab::Review {
                    study.step(StepRequested::EndRetry);
                }
                study.tab = *tab;
            }
            // A node of the last study means nothing in a new one.
            StudyRequested::Comment(node, text) if study.serial == serial => {
                study.record.set_comment(*node, text);
                study.edits += 1;
            }
            StudyRequested::Delete if study.attempt.is_some() => study.step(StepRequested::Back),
            StudyRequested::Delete => {
                if let Some(parent) = study.record.remove(here) {
                    study.step(StepRequested::To(parent));
                    study.edits += 1;
                }
            }
            StudyRequested::PlayOut(line) => {
                study.to_play = line.iter().rev().copied().collect();
                study.waited = PAUSE_BETWEEN_MOVES;
            }
            StudyRequested::Close => {
                commands.write_message(current.ask(Asker::Person, Action::LeaveStudy));
                commands.write_message(ScreenRequested(match current.kind_set_aside() {
                    Some(kind) if kind.is_played() => Screen::Play,
                    Some(Kind::Watched) => Screen::Watch,
                    _ => Screen::Title,
                }));
                return;
            }
            StudyRequested::ThisGame | StudyRequested::Comment(..) | StudyRequested::Save(_) => {}
        }
    }
    let (is_new, mut is_a_step_on) = (study.serial != serial, false);
    for &step in steps.read().filter(|_| !is_new) {
        study.step(step);
        is_a_step_on = step == StepRequested::Forward;
    }
    if is_new {
        commands.write_message(ScreenRequested(Screen::Study));
    } else if !is_open {
        return;
    }

    // However many steps a frame brings, the board goes only to the last.
    let mut awa = study
        .move_from(was_at)
        .filter(|_| is_a_step_on && attempt.is_none());
    if awa.is_none() && (is_new || (study.here, study.attempt) != (was_at, attempt)) {
        let line = Box::new(study.record.record_at(study.here));
        let help = Help::in_force_for(&study.record);
        commands.write_message(current.ask(Asker::Person, Action::Study { line, help }));
    } else if study.is_playing_a_line() && now.shown.is_still() {
        awa = study.move_to_play(now.time.delta());
    }
    if let Some(awa) = awa {
        commands.write_message(current.ask(Asker::Person, Action::Move(awa)));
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
    if current.kind() != Kind::Study {
        return study.to_play.clear();
    }
    let beyond = current.game().moves().get(study.record[study.here].depth..);
    study.attempt = None;
    match beyond {
        Some([]) => {}
        Some(&[awa]) if study.is_retrying && !study.is_playing_a_line() => {
            study.attempt = Some(awa);
            return;
        }
        // Whoever plays on from an attempt is exploring, and keeps the line.
        _ => study.is_retrying = false,
    }
    let size = study.record.size();
    study.here = study.record.add_line(current.game());
    study.edits += u64::from(study.record.size() > size);
    // Only the line's own move has just restarted the wait.
    if study.waited > Duration::ZERO {
        study.to_play.clear();
    }
}
