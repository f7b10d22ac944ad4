//! The two courses: the rules, and how to play well.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::game::{Awa, Position};

/// One rule, in one move.
#[derive(Clone, Debug, Deserialize)]
pub struct Lesson {
    /// Names its messages.
    pub id: String,
    pub position: Position,
    /// Any of them is right. The first is the one that is pointed at.
    pub answers: Vec<Awa>,
}

/// One principle, in several moves. The engine judges each, and answers it as well as it can.
#[derive(Clone, Debug, Deserialize)]
pub struct StrategyLesson {
    pub id: String,
    pub position: Position,
    /// How many moves the learner makes. Without a number, the game is played to its end.
    pub turns: Option<usize>,
    /// Whether the learner must do without the preview.
    #[serde(default)]
    pub unaided: bool,
}

#[derive(Deserialize)]
struct LessonFile {
    lesson: Vec<Lesson>,
    strategy: Vec<StrategyLesson>,
}

static ALL: LazyLock<LessonFile> = LazyLock::new(|| {
    let text = include_str!("../../assets/lessons.toml");
    toml::from_str(text).expect("the embedded lessons are checked by a test")
});

pub fn lessons() -> &'static [Lesson] {
    &ALL.lesson
}

pub fn strategy_lessons() -> &'static [StrategyLesson] {
    &ALL.strategy
}
