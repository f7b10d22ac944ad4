//! The computer opponent and teacher. It knows the rules, and nothing of windows or threads.
//!
//! Everything is asked of an [`Engine`]. Each answer starts from an empty memory, so the same
//! question always gets the same answer.

mod commentary;
mod evaluation;
mod examples;
mod explanation;
mod finish;
mod gentle;
mod hint;
mod judgement;
mod lessons;
mod level;
mod limit;
mod margin;
mod puzzles;
pub mod questions;
mod race;
mod review;
mod search;
mod search_context;
mod sparring;
mod tables;
mod threats;
mod transpositions;
mod values;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use commentary::{Point, Remark, Verdict, highlights};
pub use evaluation::{spare_moves, train};
pub use examples::examples;
pub use explanation::{Difference, Effort, Explanation, Line, LineEnd};
pub use hint::{Hint, Reason};
pub use judgement::Judgement;
pub use lessons::{Lesson, StrategyLesson, lessons, strategy_lessons};
pub use level::Level;
pub use limit::{Limit, Stop, Time};
pub use puzzles::{Puzzle, PuzzleFile, Theme, puzzle_of_the_day, puzzles};
pub use race::Race;
pub use review::{Grade, Review, TurningPoint};
pub use search::Value;
pub use sparring::{Skill, Sparring};
pub use tables::Tables;
pub use threats::{is_a_trap, largest_capture, moves_in, out_of_turn, threats};
pub use values::Values;

use crate::game::{Awa, AwaSet, Format, Game, Position, Rules, Side};
use evaluation::{Evaluator, Network};
use search::SearchOptions;
use search_context::SearchContext;
use transpositions::Transpositions;

/// Who the computer plays as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Strength {
    /// The exhibit's opponent, which leaves chances open.
    Gentle,
    /// An opponent that tries to win.
    Level(Level),
    /// The one that follows the player's results.
    Sparring(Skill),
}

/// What a search found.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Analysis {
    /// The move to play.
    pub best: Awa,
    /// The expected final margin in pairs, for the player to move.
    pub margin: f32,
    /// Whether the margin is proven, given the game's history.
    pub exact: bool,
    /// The expected play, beginning with `best`.
    pub line: Vec<Awa>,
    /// How many moves ahead it looked.
    pub depth: u32,
    /// How many positions it looked at.
    pub nodes: u64,
}

impl Analysis {
    pub fn value(&self) -> Value {
        Value {
            awa: self.best,
            margin: self.margin,
            exact: self.exact,
        }
    }

    pub fn margin_for(&self, side: Side) -> f32 {
        if self.best.owner() == side {
            self.margin
        } else {
            -self.margin
        }
    }
}

/// A player and analyst. Every question gives `None` if it is stopped, or if no move is left.
pub struct Engine {
    network: Arc<Network>,
    tables: Option<Arc<Tables>>,
    transpositions: Transpositions,
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl Engine {
    /// An engine with no endgame tables. It takes memory only as searches need it.
    pub fn new() -> Self {
        Self {
            network: Network::embedded(),
            tables: None,
            transpositions: Transpositions::default(),
        }
    }

    /// Lets analysis and the top level play small endings perfectly.
    pub fn set_tables(&mut self, tables: Arc<Tables>) {
        self.tables = Some(tables);
    }

    /// Whether the tables hold for a game with these options.
    pub fn tables_apply(game: &Game) -> bool {
        SearchContext::of(game).allows_tables()
    }

    /// The move that an opponent of this strength plays. The seed varies its games.
    pub fn choose(
        &mut self,
        game: &Game,
        strength: Strength,
        seed: u64,
        stop: &Stop,
    ) -> Option<Analysis> {
        let seed = position_seed(game, seed);
        let search_options = match strength {
            Strength::Level(level) => level.search_options(game.position(), seed),
            Strength::Sparring(skill) if !skill.is_careless(seed) => {
                skill.search_options(game.position(), seed)
            }
            _ if stop.is_stopped() => return None,
            Strength::Gentle | Strength::Sparring(_) => {
                let evaluator = self.evaluator(game.format(), 1.0);
                return gentle::choose(game, evaluator, customary_moves(game), seed);
            }
        };
        self.play(game, search_options, stop)
    }

    /// Like [`Self::choose`], but cut short if the level needs more than this time.
    pub fn choose_within(
        &mut self,
        game: &Game,
        level: Level,
        time: Time,
        seed: u64,
        stop: &Stop,
    ) -> Option<Analysis> {
        let limit = Limit::NodesWithin(level.nodes(), time);
        self.play(
            game,
            SearchOptions {
                limit,
                ..level.search_options(game.position(), position_seed(game, seed))
            },
            stop,
        )
    }

    /// The best move that can be found within the limit.
    pub fn analyse(&mut self, game: &Game, limit: Limit, stop: &Stop) -> Option<Analysis> {
        let search_options = SearchOptions::flawless(limit);
        self.search(
            &SearchContext::of(game),
            game.legal_moves(),
            search_options,
            stop,
        )
    }

    fn play(
        &mut self,
        game: &Game,
        search_options: SearchOptions,
        stop: &Stop,
    ) -> Option<Analysis> {
        self.search(
            &SearchContext::of(game),
            customary_moves(game),
            search_options,
            stop,
        )
    }

    fn evaluator(&self, format: Format, network_share: f32) -> Evaluator<'_> {
        Evaluator {
            network: &self.network,
            format,
            network_share,
        }
    }
}

/// Mixes the position into a seed, so that one seed can serve a whole game.
fn position_seed(game: &Game, seed: u64) -> u64 {
    seed ^ transpositions::key(game.position(), true)
}

/// The legal moves, except that the computer keeps the custom of opening from `K` or `L`.
fn customary_moves(game: &Game) -> AwaSet {
    if game.outcome().is_none() && *game.position() == Position::START {
        game.position().legal_moves(Rules::Strict)
    } else {
        game.legal_moves()
    }
}
