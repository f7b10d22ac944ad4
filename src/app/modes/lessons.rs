//! Lessons and capture puzzles: one position, one move by the learner, and a verdict.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::exhibit::{HESITATION, RunningExhibit};
use crate::app::animation::Shown;
use crate::app::common::programme::Course;
use crate::app::common::screen::{InterfaceArea, Screen};
use crate::app::events::{
    Celebrated, GameRequested, LessonRequested, MoveShown, Phase, ScreenRequested,
};
use crate::app::input::Activity;
use crate::app::rules::CurrentGame;
use crate::engine;
use crate::files::settings::Settings;
use crate::game::{Awa, Format, Game, Move, Position, Rules, Score};
use crate::record::Record;
use crate::session::{Action, Asker, Kind, Opening, Player, Seats};

pub fn plugin(app: &mut App) {
    app.init_resource::<Lessons>()
        .add_systems(Update, set_exercises.in_set(Phase::Modes))
        .add_systems(
            Update,
            (
                judge_moves,
                demonstrate.run_if(resource_exists::<RunningExhibit>),
            )
                .chain()
                .run_if(in_state(Screen::Lesson))
                .in_set(Phase::Presentation),
        );
}

/// How long the outcome of a demonstration stays on the board.
const LOOK: Duration = Duration::from_millis(1500);

#[derive(Clone, Debug, PartialEq)]
pub enum Topic {
    /// The stem of the lesson's messages.
    Lesson(String),
    Puzzle {
        pairs: u8,
        grade: u8,
    },
}

#[derive(Clone, Debug)]
pub struct Exercise {
    pub topic: Topic,
    pub position: Position,
    pub answers: Vec<Awa>,
}

impl Exercise {
    /// A lesson has a title; a puzzle has only its number.
    pub fn title_key(&self) -> Option<&str> {
        match &self.topic {
            Topic::Lesson(stem) => Some(stem),
            Topic::Puzzle { .. } => None,
        }
    }

    /// The pairs captured before a lesson begins, which only the lesson on the ending explains.
    pub fn unexplained_pairs(&self) -> Option<Score> {
        let mut game = self.game();
        let goes_on = game.play(self.answers[0]).is_ok() && game.outcome().is_none();
        (goes_on && self.title_key().is_some()).then(|| self.position.captured())
    }

    fn game(&self) -> Game {
        Game::starting_at(self.position, Rules::Standard, Format::Full)
    }

    fn opening(&self) -> Opening {
        let seats = Seats::against(self.position.mover(), Player::Absent);
        Opening::new(Record::new(self.game()), seats, Kind::Lesson)
    }
}

#[derive(Clone, Debug, Default)]
pub enum Verdict {
    #[default]
    Pending,
    Right,
    Wrong(Move),
}

#[derive(Resource, Debug)]
pub struct Lessons {
    lessons: Vec<Exercise>,
    puzzles: Vec<Exercise>,
    course: Course,
    index: usize,
    verdict: Verdict,
    is_revealed: bool,
    /// The hand is making the move by itself, for the learner to copy.
    is_demonstrated: bool,
}

impl Default for Lessons {
    fn default() -> Self {
        let puzzles = engine::puzzles().into_iter().map(|puzzle| Exercise {
            topic: Topic::Puzzle {
                pairs: puzzle.pairs,
                grade: puzzle.grade,
            },
            position: puzzle.position,
            answers: vec![puzzle.solution],
        });
        let lessons = engine::lessons().into_iter().map(|lesson| Exercise {
            topic: Topic::Lesson(format!("lesson-{}", lesson.id)),
            position: lesson.position,
            answers: lesson.answers,
        });
        Self {
            lessons: lessons.collect(),
            puzzles: puzzles.collect(),
            course: Course::default(),
            index: 0,
            verdict: Verdict::default(),
            is_revealed: false,
            is_demonstrated: false,
        }
    }
}

impl Lessons {
    pub fn exercises(&self, course: Course) -> &[Exercise] {
        match course {
            Course::Lessons => &self.lessons,
            Course::Puzzles => &self.puzzles,
        }
    }

    pub fn exercise(&self) -> &Exercise {
        &self.exercises(self.course)[self.index]
    }

    /// The exercise's number, from 1, and how many its course has.
    pub fn progress(&self) -> (usize, usize) {
        (self.index + 1, self.exercises(self.course).len())
    }

    pub fn is_at_a_puzzle(&self) -> bool {
        self.course == Course::Puzzles
    }

    pub fn verdict(&self) -> &Verdict {
        &self.verdict
    }

    /// The awa to point the learner at: always in a lesson, and in a puzzle once they ask.
    pub fn marked(&self) -> Option<Awa> {
        let helps = self.course == Course::Lessons || self.is_revealed;
        let is_pending = matches!(self.verdict, Verdict::Pending);
        self.exercise()
            .answers
            .first()
            .copied()
            .filter(|_| helps && is_pending)
    }

    /// The puzzles follow the lessons.
    pub fn next(&self) -> Option<(Course, usize)> {
        match (self.course, self.progress()) {
            (course, (number, count)) if number < count => Some((course, number)),
            (Course::Lessons, _) => Some((Course::Puzzles, 0)),
            (Course::Puzzles, _) => None,
        }
    }
}

fn set_exercises(
    mut requests: MessageReader<LessonRequested>,
    current: Res<CurrentGame>,
    mut lessons: ResMut<Lessons>,
    mut game: MessageWriter<GameRequested>,
    mut screens: MessageWriter<ScreenRequested>,
) {
    for &request in requests.read() {
        let here = (lessons.course, lessons.index);
        (lessons.course, lessons.index) = match request {
            LessonRequested::Start(course, index) => (course, index),
            LessonRequested::Next => lessons.next().unwrap_or(here),
            LessonRequested::Retry | LessonRequested::Reveal => here,
        };
        lessons.is_revealed = request == LessonRequested::Reveal;
        lessons.verdict = Verdict::Pending;
        lessons.is_demonstrated = false;
        game.write(current.ask(Asker::Person, lessons.exercise().opening()));
        screens.write(ScreenRequested(Screen::Lesson));
    }
}

fn judge_moves(
    mut shown: MessageReader<MoveShown>,
    mut lessons: ResMut<Lessons>,
    mut celebrations: MessageWriter<Celebrated>,
) {
    for MoveShown(played) in shown.read() {
        let exercise = lessons.exercise();
        if *played.before() != exercise.position || lessons.is_demonstrated {
            continue;
        }
        lessons.verdict = if exercise.answers.contains(&played.awa()) {
            let captures = !played.captured().is_empty();
            celebrations.write_batch(captures.then(|| Celebrated(played.awa().owner())));
            Verdict::Right
        } else {
            Verdict::Wrong(played.clone())
        };
    }
}

#[derive(SystemParam)]
struct Learner<'w> {
    time: Res<'w, Time<Real>>,
    activity: Res<'w, Activity>,
    interface: Res<'w, InterfaceArea>,
    settings: Res<'w, Settings>,
    current: Res<'w, CurrentGame>,
    shown: Res<'w, Shown>,
}

/// Shows a lesson's move to a visitor who hesitates, and sets the seeds back for them to try.
fn demonstrate(
    now: Learner,
    mut lessons: ResMut<Lessons>,
    mut game: MessageWriter<GameRequested>,
    mut waited: Local<Duration>,
) {
    // A listener cannot watch, and would find the board changing under the narration.
    let is_occupied = now.interface.modal || now.settings.speech;
    *waited = match now.current.is_changed() || !now.shown.is_still() {
        true => Duration::ZERO,
        false => *waited + now.time.delta(),
    };
    if lessons.is_demonstrated {
        if *waited > LOOK || now.activity.has_pressed() {
            lessons.is_demonstrated = false;
            game.write(
                now.current
                    .ask(Asker::Playback, lessons.exercise().opening()),
            );
        }
    } else if let Some(awa) = lessons.marked().filter(|_| !lessons.is_at_a_puzzle())
        && now.activity.idle().min(*waited) > HESITATION
        && !is_occupied
    {
        lessons.is_demonstrated = true;
        game.write(now.current.ask(Asker::Playback, Action::Finish(vec![awa])));
    }
}
