//! Where a study stands.

use serde::{Deserialize, Serialize};

use crate::game::Awa;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StudyPlace {
    /// The moves that lead to the position on the board.
    pub line: Vec<Awa>,
    pub tab: StudyTab,
}

/// What the study board's second card is about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum StudyTab {
    #[default]
    Engine,
    Review,
    Comment,
}
