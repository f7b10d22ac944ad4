//! The lessons: one position for each rule.

use serde::Deserialize;

use crate::game::{Awa, Position};

#[derive(Clone, Debug)]
pub struct Lesson {
    /// Names its messages.
    pub id: String,
    pub position: Position,
    /// Any of them is right. The first is the one that is pointed at.
    pub answers: Vec<Awa>,
}

#[derive(Deserialize)]
struct Collection {
    lesson: Vec<Written>,
}

#[derive(Deserialize)]
struct Written {
    id: String,
    position: String,
    answers: String,
}

/// Every lesson, in order.
pub fn lessons() -> Vec<Lesson> {
    const TESTED: &str = "the embedded lessons are checked by a test";
    let collection: Collection =
        toml::from_str(include_str!("../../assets/lessons.toml")).expect(TESTED);
    let read = |Written {
                    id,
                    position,
                    answers,
                }| Lesson {
        id,
        position: position.parse().expect(TESTED),
        answers: answers
            .chars()
            .map(|it| Awa::from_letter(it).expect(TESTED))
            .collect(),
    };
    collection.lesson.into_iter().map(read).collect()
}
