//! The puzzles, found by `lamlameta make puzzles`.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::game::{Awa, Format, Game, Position, Rules};

/// Each of the player's moves is the only good one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    /// Under the standard rules, with South to move.
    pub position: Position,
    pub solution: Awa,
    /// The best reply and the player's next move, as often as the puzzle goes on.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub continuation: Vec<Awa>,
    pub theme: Theme,
    /// How many pairs it captures, saves or races for.
    pub pairs: u8,
    /// From 1 to [`Self::TOP_GRADE`], by how much must be followed in the head.
    pub grade: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    /// One move captures more than any other.
    Capture,
    /// One move leaves the opponent nothing to capture.
    Defend,
    /// A quiet move, after which no reply prevents a capture.
    Trap,
    /// One move wins the race for spare moves.
    Race,
}

impl Theme {
    pub const ALL: [Self; 4] = [Self::Capture, Self::Defend, Self::Trap, Self::Race];

    pub fn key(self) -> &'static str {
        match self {
            Self::Capture => "capture",
            Self::Defend => "defend",
            Self::Trap => "trap",
            Self::Race => "race",
        }
    }
}

impl Puzzle {
    pub const TOP_GRADE: u8 = 4;
    /// The positions in each search that chose a move.
    pub const NODES: u64 = 120_000;

    /// It comes from the position, so that it outlasts a change of the collection.
    pub fn id(&self) -> String {
        format!(
            "{:08x}",
            crc32fast::hash(self.position.to_string().as_bytes())
        )
    }

    pub fn game(&self) -> Game {
        Game::starting_at(self.position, Rules::Standard, Format::Full)
    }

    /// Both sides' moves, from the solution on.
    pub fn line(&self) -> Vec<Awa> {
        [&[self.solution], &self.continuation[..]].concat()
    }

    /// How many moves the player makes.
    pub fn turns(&self) -> usize {
        1 + self.continuation.len() / 2
    }
}

/// What `puzzles.toml` holds.
#[derive(Serialize, Deserialize)]
pub struct PuzzleFile {
    pub puzzle: Vec<Puzzle>,
}

/// Every puzzle, easiest first.
pub fn puzzles() -> &'static [Puzzle] {
    static ALL: LazyLock<PuzzleFile> = LazyLock::new(|| {
        let text = include_str!("../../assets/puzzles.toml");
        toml::from_str(text).expect("the embedded puzzles are checked by a test")
    });
    &ALL.puzzle
}

/// For a day that is counted from any fixed one: a puzzle of middling grade, with the themes in turn.
pub fn puzzle_of_the_day(day: usize) -> &'static Puzzle {
    let (round, theme) = (day / Theme::ALL.len(), Theme::ALL[day % Theme::ALL.len()]);
    let is_fit = |it: &&Puzzle| it.theme == theme && (2..Puzzle::TOP_GRADE).contains(&it.grade);
    let mut fit = Vec::from_iter(puzzles().iter().filter(is_fit));
    fit.sort_by_cached_key(|it| it.id());
    fit[round % fit.len()]
}
