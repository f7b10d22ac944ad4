//! The progress itself, and the ways in which it changes.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::engine::{Level, Puzzle, Sparring, Strength};
use crate::files::shared_file::Shared;
use crate::files::toml_file::{self, Mistake};
use crate::game::{Awa, Format, Game, Position, Rules};

/// How far a first try moves the grade of the next puzzles. About three in five are then solved at once.
const GRADE_UP: f64 = 0.125;
const GRADE_DOWN: f64 = 0.1875;
/// Past these, the oldest go.
const MOST_GAMES: usize = 100;
const MOST_BLUNDERS: usize = 500;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// Each by its id.
    lessons: BTreeSet<String>,
    puzzles_solved: BTreeSet<String>,
    puzzles_tried: BTreeSet<String>,
    /// How far above the first grade the next puzzles are.
    puzzle_skill: f64,
    levels_beaten: BTreeSet<Level>,
    /// Games that were begun here, and have had no hint, take-back or look at the study board.
    unaided_games: Vec<String>,
    /// So that a game which is taken back and ended again counts once.
    ended_games: Vec<String>,
    sparring: Sparring,
    #[serde(rename = "blunder")]
    blunders: Vec<Blunder>,
}

/// One of the player's own, which comes back as a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Blunder {
    pub position: Position,
    pub rules: Rules,
    pub format: Format,
    pub played: Awa,
    pub better: Awa,
}

impl Blunder {
    pub fn game(&self) -> Game {
        Game::starting_at(self.position, self.rules, self.format)
    }
}

/// Each `String` is the id of a lesson, a puzzle or a game.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    LessonDone(String),
    /// Only the first try at a puzzle counts towards the grade.
    PuzzleMissed(String),
    PuzzleSolved(String),
    Blundered(Blunder),
    BlunderSolved(Blunder),
    GameBegun(String),
    GameAided(String),
    GameEnded {
        id: String,
        opponent: Strength,
        players_result: Ordering,
    },
    Reset,
}

impl Shared for Progress {
    const FILE_NAME: &str = "progress.toml";
    type Change = Change;

    fn from_toml(text: &str) -> Result<Self, Mistake> {
        Self::from_toml(text)
    }

    fn apply(&mut self, change: &Change) {
        self.apply(change);
    }
}

impl Progress {
    pub fn from_toml(text: &str) -> Result<Self, Mistake> {
        let progress: Self = toml_file::parse(text)?;
        let is_playable = |it: &Blunder| {
            [it.played, it.better]
                .iter()
                .all(|&awa| it.game().preview(awa).is_ok())
        };
        match progress.blunders.iter().find(|it| !is_playable(it)) {
            Some(wrong) => {
                let at = text.find(&wrong.position.to_string()).unwrap_or_default();
                Err(Mistake::at(
                    text,
                    at..at,
                    "this blunder's moves are not legal",
                ))
            }
            None => Ok(progress),
        }
    }

    pub fn to_toml(&self) -> String {
        toml_file::write(self)
    }

    pub fn has_done(&self, lesson: &str) -> bool {
        self.lessons.contains(lesson)
    }

    pub fn has_solved(&self, puzzle: &Puzzle) -> bool {
        self.puzzles_solved.contains(&puzzle.id())
    }

    pub fn has_tried(&self, puzzle: &Puzzle) -> bool {
        self.puzzles_tried.contains(&puzzle.id())
    }

    pub fn puzzle_grade(&self) -> u8 {
        1 + (self.puzzle_skill.round() as u8).min(Puzzle::TOP_GRADE - 1)
    }

    pub fn levels_beaten(&self) -> &BTreeSet<Level> {
        &self.levels_beaten
    }

    pub fn is_unaided(&self, game: &str) -> bool {
        self.unaided_games.iter().any(|id| id == game)
    }

    pub fn sparring(&self) -> Sparring {
        self.sparring
    }

    /// The oldest first.
    pub fn blunders(&self) -> &[Blunder] {
        &self.blunders
    }

    pub fn apply(&mut self, change: &Change) {
        match change.clone() {
            Change::LessonDone(id) => _ = self.lessons.insert(id),
            Change::PuzzleMissed(id) => self.try_puzzle(id, -GRADE_DOWN),
            Change::PuzzleSolved(id) => {
                self.puzzles_solved.insert(id.clone());
                self.try_puzzle(id, GRADE_UP);
            }
            Change::Blundered(it) => _ = add_new(&mut self.blunders, it, MOST_BLUNDERS),
            Change::BlunderSolved(solved) => self.blunders.retain(|it| *it != solved),
            Change::GameBegun(id) => _ = add_new(&mut self.unaided_games, id, MOST_GAMES),
            Change::GameAided(id) => self.unaided_games.retain(|it| *it != id),
            Change::GameEnded {
                id,
                opponent,
                players_result,
            } => self.end_game(id, opponent, players_result),
            Change::Reset => *self = Self::default(),
        }
    }

    fn try_puzzle(&mut self, id: String, step: f64) {
        if self.puzzles_tried.insert(id) {
            let top = f64::from(Puzzle::TOP_GRADE - 1);
            self.puzzle_skill = (self.puzzle_skill + step).clamp(0.0, top);
        }
    }

    fn end_game(&mut self, id: String, opponent: Strength, players_result: Ordering) {
        let was_unaided = self.is_unaided(&id);
        self.unaided_games.retain(|it| *it != id);
        match opponent {
            Strength::Level(level) if was_unaided && players_result.is_gt() => {
                _ = self.levels_beaten.insert(level)
            }
            Strength::Sparring(_) if add_new(&mut self.ended_games, id, MOST_GAMES) => {
                self.sparring.follow(players_result)
            }
            _ => {}
        }
    }
}

/// Says whether the item was new.
fn add_new<T: PartialEq>(list: &mut Vec<T>, item: T, most: usize) -> bool {
    let is_new = !list.contains(&item);
    list.extend(is_new.then_some(item));
    list.drain(..list.len().saturating_sub(most));
    is_new
}
