//! Lessons and capture puzzles: one position, one move by the learner, and a verdict.

use bevy::prelude::*;

use crate::app::common::programme::Course;
use crate::app::common::screen::Screen;
use crate::app::common::seats::{Player, Purpose, Seats};
use crate::app::events::{GameRequested, LessonRequested, MoveShown, Phase, ScreenRequested};
use crate::engine;
use crate::game::{Awa, Format, Game, Move, Position, Rules};
use crate::record::Record;

pub fn plugin(app: &mut App) {
    app.init_resource::<Lessons>()
        .add_systems(Update, set_exercises.in_set(Phase::Modes))
        .add_systems(
            Update,
            judge_moves
                .run_if(in_state(Screen::Lesson))
                .in_set(Phase::Presentation),
        );
}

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
        let position = lessons.exercise().position;
        let record = Record::new(Game::starting_at(position, Rules::Standard, Format::Full));
        let seats = Seats::against(position.mover(), Player::Absent);
        game.write(GameRequested::open(record, seats, Purpose::Show));
        screens.write(ScreenRequested(Screen::Lesson));
    }
}

fn judge_moves(mut shown: MessageReader<MoveShown>, mut lessons: ResMut<Lessons>) {
    for MoveShown(played) in shown.read() {
        let exercise = lessons.exercise();
        if *played.before() == exercise.position {
            lessons.verdict = if exercise.answers.contains(&played.awa()) {
                Verdict::Right
            } else {
                Verdict::Wrong(played.clone())
            };
        }
    }
}
