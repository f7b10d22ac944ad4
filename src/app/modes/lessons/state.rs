//! Sets an exercise, judges the learner's moves, and answers them.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::exercise::Exercise;
use crate::app::animation::Shown;
use crate::app::common::programme::Course;
use crate::app::common::screen::Screen;
use crate::app::events::{
    Celebrated, DemonstrationRequested, LessonRequested, Phase, ProgressMade, ScreenRequested,
};
use crate::app::modes::opponent::{Computer, request_frames_until_answered};
use crate::app::modes::progress::PlayerProgress;
use crate::app::platform::worker::Job;
use crate::app::rules::CurrentGame;
use crate::engine::questions::{GiveHint, JudgeMove, ShowMove};
use crate::engine::{self, Explanation, Hint, Judgement, Theme};
use crate::game::{Awa, Game};
use crate::record::Record;
use crate::session::{Action, Asker, Kind, Opening, Player, Seats};

pub(super) fn plugin(app: &mut App) {
    let is_on = |current: Res<CurrentGame>| current.kind() == Kind::Lesson;
    app.init_resource::<Lessons>()
        .add_systems(Update, take_requests.in_set(Phase::Modes))
        .add_systems(Update, go_on.run_if(is_on).in_set(Phase::Presentation));
    let is_busy = |lessons: Res<Lessons>| {
        lessons.is_changed() || !matches!(lessons.stage, Stage::Waiting | Stage::Ended)
    };
    request_frames_until_answered(app, is_on.and_then(is_busy));
}

/// So that the learner's move and the answer to it read as two.
const BEFORE_THE_REPLY: Duration = Duration::from_millis(350);

#[derive(Clone, Debug, Default)]
pub enum Verdict {
    #[default]
    Pending,
    /// The exercise is done.
    Right,
    Wrong(Option<Explanation>),
}

#[derive(Default)]
enum Stage {
    /// For the learner's move.
    #[default]
    Waiting,
    Revealing(Job<Awa>),
    Judging(Job<Judgement>),
    /// The verdict waits until the move has been seen.
    Judged(Judgement),
    Replying(Awa, Duration),
    Explaining(Job<Hint>),
    Ended,
}

#[derive(Resource)]
pub struct Lessons {
    exercise: Exercise,
    place: (Course, usize),
    /// Of the puzzles that follow.
    theme: Option<Theme>,
    /// As far as it has been played rightly.
    game: Game,
    stage: Stage,
    verdict: Verdict,
    revealed: Option<Awa>,
    was_revealed: bool,
    why: Option<Hint>,
}

impl Default for Lessons {
    fn default() -> Self {
        Self::set(Exercise::Rule(&engine::lessons()[0]), default(), None)
    }
}

impl Lessons {
    fn set(exercise: Exercise, place: (Course, usize), theme: Option<Theme>) -> Self {
        Self {
            exercise,
            place,
            theme,
            game: exercise.game(),
            stage: Stage::Waiting,
            verdict: Verdict::Pending,
            revealed: None,
            was_revealed: false,
            why: None,
        }
    }

    pub fn exercise(&self) -> Exercise {
        self.exercise
    }

    /// Its course, and its index there.
    pub fn place(&self) -> (Course, usize) {
        self.place
    }

    pub fn verdict(&self) -> &Verdict {
        &self.verdict
    }

    /// How many of the learner's moves have been right.
    pub fn turns_done(&self) -> usize {
        self.game.moves().len().div_ceil(2)
    }

    pub fn was_revealed(&self) -> bool {
        self.was_revealed
    }

    /// What can be said for the first move, once the learner has asked.
    pub fn why(&self) -> Option<&Hint> {
        self.why.as_ref()
    }

    /// The awa to point the learner at: always for a rule, and else once they ask.
    pub fn marked(&self) -> Option<Awa> {
        match (self.exercise, &self.stage) {
            (Exercise::Rule(lesson), Stage::Waiting) => lesson.answers.first().copied(),
            (_, Stage::Waiting) => self.revealed,
            _ => None,
        }
    }

    /// The rules lead to the course on playing well, and everything else to the puzzles.
    pub fn next(&self, progress: &PlayerProgress) -> (Course, usize) {
        let (course, index) = self.place;
        let is_there =
            |&(course, index): &(Course, usize)| Exercise::at(course, index, progress).is_some();
        let puzzle = |last| (Course::Puzzles, progress.next_puzzle(self.theme, last));
        match self.exercise {
            Exercise::Puzzle(_) if !progress.is_kept() => (course, next_capture_puzzle(index)),
            Exercise::Puzzle(_) => puzzle(Some(index)),
            Exercise::Blunder(this) => {
                let others = (0..)
                    .zip(progress.blunders())
                    .filter(|&(_, it)| *it != this);
                let next = others.min_by_key(|&(other, _)| other < index);
                next.map_or_else(|| puzzle(None), |(index, _)| (course, index))
            }
            _ if is_there(&(course, index + 1)) => (course, index + 1),
            Exercise::Rule(_) if progress.is_kept() => (Course::Strategy, 0),
            Exercise::Rule(_) | Exercise::Strategy(_) => puzzle(None),
        }
    }

    fn opening(&self) -> Opening {
        let seats = Seats::against(self.exercise.position().mover(), Player::Absent);
        Opening::new(Record::new(self.game.clone()), seats, Kind::Lesson)
    }

    /// Goes back to before a wrong move, or to the start of an exercise that is done.
    fn try_again(&mut self) {
        if matches!(self.verdict, Verdict::Right) {
            self.game = self.exercise.game();
        } else if self.game.position().mover() != self.exercise.position().mover() {
            self.game = self.game.up_to(self.game.moves().len() - 1);
        }
        (self.stage, self.verdict) = (Stage::Waiting, Verdict::Pending);
        (self.revealed, self.why) = (None, None);
    }

    fn judge(&self, tried: Awa, computer: &Computer) -> Stage {
        let played = self.game.moves().len();
        let is_right = self.exercise.known_moves(played).contains(&tried);
        if is_right || matches!(self.exercise, Exercise::Rule(_)) {
            return Stage::Judged(Judgement {
                tried,
                is_right,
                gain: 0.0,
                reply: self.exercise.known_moves(played + 1).first().copied(),
                explanation: None,
            });
        }
        let mistake = match self.exercise {
            Exercise::Blunder(blunder) => Some(blunder.played),
            _ => None,
        };
        Stage::Judging(computer.ask(&self.game, JudgeMove { tried, mistake }))
    }

    fn is_done(&self) -> bool {
        self.game.outcome().is_some()
            || self
                .exercise
                .turns()
                .is_some_and(|turns| self.turns_done() >= turns)
    }
}

/// The exhibit has only these, in their order.
fn next_capture_puzzle(last: usize) -> usize {
    let mut later = engine::puzzles().iter().enumerate().skip(last + 1);
    later
        .find(|(_, it)| it.theme == Theme::Capture)
        .map_or(0, |(index, _)| index)
}

#[derive(SystemParam)]
struct Situation<'w> {
    time: Res<'w, Time>,
    current: Res<'w, CurrentGame>,
    shown: Res<'w, Shown>,
    computer: Res<'w, Computer>,
    progress: Res<'w, PlayerProgress>,
}

fn take_requests(
    mut requests: MessageReader<LessonRequested>,
    now: Situation,
    mut lessons: ResMut<Lessons>,
    mut commands: Commands,
) {
    for &request in requests.read() {
        let start = match request {
            LessonRequested::Start(course, index) => Some(((course, index), None)),
            LessonRequested::Puzzles(theme) => Some((
                (Course::Puzzles, now.progress.next_puzzle(theme, None)),
                theme,
            )),
            LessonRequested::Next => Some((lessons.next(&now.progress), lessons.theme)),
            LessonRequested::Retry | LessonRequested::Reveal => None,
            LessonRequested::Explain => {
                lessons.stage =
                    Stage::Explaining(now.computer.ask(&lessons.exercise.game(), GiveHint));
                continue;
            }
        };
        match start.map(|(at, theme)| (Exercise::at(at.0, at.1, &now.progress), at, theme)) {
            Some((Some(exercise), place, theme)) => *lessons = Lessons::set(exercise, place, theme),
            Some((None, ..)) => continue,
            None => lessons.try_again(),
        }
        if request == LessonRequested::Reveal {
            lessons.was_revealed = true;
            lessons.revealed = lessons
                .exercise
                .known_moves(lessons.game.moves().len())
                .first()
                .copied();
            if lessons.revealed.is_none() {
                lessons.stage = Stage::Revealing(now.computer.ask(&lessons.game, ShowMove));
            }
            if let Some(miss) = lessons.exercise.miss() {
                commands.write_message(ProgressMade(miss));
            }
        }
        commands.write_message(now.current.ask(Asker::Person, lessons.opening()));
        commands.write_message(ScreenRequested(Screen::Lesson));
    }
}

fn go_on(now: Situation, mut lessons: ResMut<Lessons>, mut commands: Commands) {
    let (on_the_board, is_still) = (now.current.game(), now.shown.is_still());
    let new_move = on_the_board
        .moves()
        .get(lessons.game.moves().len())
        .copied();
    let next = match (&lessons.stage, new_move) {
        (Stage::Waiting | Stage::Revealing(_), Some(tried)) => {
            Some(lessons.judge(tried, &now.computer))
        }
        (Stage::Revealing(job), None) => job.result().map(|awa| {
            lessons.revealed = Some(awa);
            Stage::Waiting
        }),
        (Stage::Judging(job), _) => job.result().map(|mut judgement| {
            // A puzzle has one answer, which a longer look has confirmed.
            if judgement.is_right && !lessons.exercise.has_open_answer() {
                (judgement.is_right, judgement.explanation) = (false, None);
            }
            Stage::Judged(judgement)
        }),
        (Stage::Judged(judgement), _) if is_still => {
            let judgement = judgement.clone();
            Some(give_verdict(
                &mut lessons,
                judgement,
                on_the_board,
                &mut commands,
            ))
        }
        (&Stage::Replying(awa, waited), None) => {
            if waited >= BEFORE_THE_REPLY {
                commands.write_message(now.current.ask(Asker::Playback, Action::Move(awa)));
            }
            Some(Stage::Replying(awa, waited + now.time.delta()))
        }
        (Stage::Replying(..), Some(_)) => {
            lessons.game = on_the_board.clone();
            Some(match lessons.game.outcome() {
                Some(_) => finish(&mut lessons, &mut commands),
                None => Stage::Waiting,
            })
        }
        (Stage::Explaining(job), _) => job.result().map(|hint| {
            if let Some(explanation) = &hint.explanation {
                commands.write_message(DemonstrationRequested::proof(explanation));
            }
            lessons.why = Some(hint);
            Stage::Ended
        }),
        (Stage::Waiting | Stage::Judged(_) | Stage::Ended, _) => None,
    };
    if let Some(stage) = next {
        lessons.stage = stage;
    }
}

fn give_verdict(
    lessons: &mut Lessons,
    judgement: Judgement,
    on_the_board: &Game,
    commands: &mut Commands,
) -> Stage {
    if !judgement.is_right {
        if let Some(explanation) = &judgement.explanation {
            commands.write_message(DemonstrationRequested::refutation(explanation));
        }
        if let Some(miss) = lessons.exercise.miss() {
            commands.write_message(ProgressMade(miss));
        }
        lessons.verdict = Verdict::Wrong(judgement.explanation);
        return Stage::Ended;
    }
    (lessons.game, lessons.revealed) = (on_the_board.clone(), None);
    match judgement.reply.filter(|_| !lessons.is_done()) {
        Some(reply) => Stage::Replying(reply, Duration::ZERO),
        None => finish(lessons, commands),
    }
}

fn finish(lessons: &mut Lessons, commands: &mut Commands) -> Stage {
    let (exercise, side) = (lessons.exercise, lessons.exercise.position().mover());
    let has_captured = lessons.game.position().captured() != exercise.position().captured();
    if has_captured || !matches!(exercise, Exercise::Rule(_)) {
        commands.write_message(Celebrated(side));
    }
    if let Some(credit) = exercise.credit(lessons.was_revealed) {
        commands.write_message(ProgressMade(credit));
    }
    lessons.verdict = Verdict::Right;
    Stage::Ended
}
