//! The game's questions to the engine, as data, so that they can be sent to a thread or a Web Worker.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Engine, Hint, Judgement, Limit, Remark, Review, Stop, Strength, Values};
use crate::game::{Awa, Game, Side};

/// A question about a game, with the type of its answer.
pub trait Question: Sized + Send + 'static {
    type Answer: Answer;
    const VARIANT: fn(Self) -> AnyQuestion;

    /// `None` if the search is stopped, or if there is no answer.
    fn answer(self, context: Context) -> Option<Self::Answer>;
}

pub trait Answer: Serialize + DeserializeOwned + Send + 'static {}

impl<T: Serialize + DeserializeOwned + Send + 'static> Answer for T {}

/// Every kind of [`Question`].
#[derive(Debug, Serialize, Deserialize)]
pub enum AnyQuestion {
    ChooseMove(ChooseMove),
    GiveHint(GiveHint),
    ProveEnding(ProveEnding),
    SouthsMargin(SouthsMargin),
    AddRemarks(AddRemarks),
    ValueMoves(ValueMoves),
    JudgeMove(JudgeMove),
    ShowMove(ShowMove),
    ReviewGame(ReviewGame),
}

/// What a question is answered with.
pub struct Context<'a> {
    pub engine: &'a mut Engine,
    pub game: &'a Game,
    pub stop: &'a Stop,
    /// Called with the share that is done, from 0 to 1.
    pub progress: &'a dyn Fn(f32),
}

/// The move that an opponent of this strength plays.
#[derive(Debug, Serialize, Deserialize)]
pub struct ChooseMove {
    pub strength: Strength,
    pub seed: u64,
}

impl Question for ChooseMove {
    type Answer = Awa;
    const VARIANT: fn(Self) -> AnyQuestion = AnyQuestion::ChooseMove;

    fn answer(self, it: Context) -> Option<Awa> {
        let Self { strength, seed } = self;
        Some(it.engine.choose(it.game, strength, seed, it.stop)?.best)
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub struct GiveHint;

impl Question for GiveHint {
    type Answer = Hint;
    const VARIANT: fn(Self) -> AnyQuestion = AnyQuestion::GiveHint;

    fn answer(self, it: Context) -> Option<Hint> {
        it.engine.hint(it.game, it.stop)
    }
}

/// Best play to the end of the game, if that can be proven.
#[derive(Debug, Serialize, Deserialize)]
pub struct ProveEnding;

impl Question for ProveEnding {
    type Answer = Vec<Awa>;
    const VARIANT: fn(Self) -> AnyQuestion = AnyQuestion::ProveEnding;

    fn answer(self, it: Context) -> Option<Vec<Awa>> {
        it.engine.finish(it.game, it.stop)
    }
}

/// South's expected margin in pairs, after a short search.
#[derive(Debug, Serialize, Deserialize)]
pub struct SouthsMargin;

impl Question for SouthsMargin {
    type Answer = f32;
    const VARIANT: fn(Self) -> AnyQuestion = AnyQuestion::SouthsMargin;

    fn answer(self, it: Context) -> Option<f32> {
        const LIMIT: Limit = Limit::Nodes(40_000);
        if let Some(outcome) = it.game.outcome() {
            return Some(outcome.score().margin(Side::South) as f32);
        }
        Some(
            it.engine
                .analyse(it.game, LIMIT, it.stop)?
                .margin_for(Side::South),
        )
    }
}

/// Extends a list of remarks, one for each move, by at most `count` moves.
#[derive(Debug, Serialize, Deserialize)]
pub struct AddRemarks {
    pub remarks: Vec<Remark>,
    pub count: usize,
}

impl Question for AddRemarks {
    type Answer = Vec<Remark>;
    const VARIANT: fn(Self) -> AnyQuestion = AnyQuestion::AddRemarks;

    fn answer(self, it: Context) -> Option<Self::Answer> {
        let Self { mut remarks, count } = self;
        for _ in it.game.moves().iter().skip(remarks.len()).take(count) {
            remarks.push(it.engine.remark(it.game, &remarks, it.stop)?);
        }
        Some(remarks)
    }
}

/// The value of every legal move and, unless it is only a first glance, why the best is best.
#[derive(Debug, Serialize, Deserialize)]
pub struct ValueMoves {
    pub nodes: u64,
}

impl Question for ValueMoves {
    type Answer = (Values, Option<Hint>);
    const VARIANT: fn(Self) -> AnyQuestion = AnyQuestion::ValueMoves;

    fn answer(self, it: Context) -> Option<Self::Answer> {
        let values = it
            .engine
            .values(it.game, Limit::Nodes(self.nodes), it.stop)?;
        let is_firm = self.nodes > Values::LOOKS[0] || values.are_all_proven();
        let hint = is_firm.then(|| it.engine.hint_from(it.game, &values, it.stop));
        Some((values, hint.flatten()))
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub struct JudgeMove {
    pub tried: Awa,
    /// The move that it is to improve on.
    pub mistake: Option<Awa>,
}

impl Question for JudgeMove {
    type Answer = Judgement;
    const VARIANT: fn(Self) -> AnyQuestion = AnyQuestion::JudgeMove;

    fn answer(self, it: Context) -> Option<Judgement> {
        it.engine.judge(it.game, self.tried, self.mistake, it.stop)
    }
}

/// A move that [`JudgeMove`] is sure to accept.
#[derive(Debug, Serialize, Deserialize)]
pub struct ShowMove;

impl Question for ShowMove {
    type Answer = Awa;
    const VARIANT: fn(Self) -> AnyQuestion = AnyQuestion::ShowMove;

    fn answer(self, it: Context) -> Option<Awa> {
        Some(it.engine.best_at_second_look(it.game, it.stop)?.best)
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub struct ReviewGame;

impl Question for ReviewGame {
    type Answer = Review;
    const VARIANT: fn(Self) -> AnyQuestion = AnyQuestion::ReviewGame;

    fn answer(self, it: Context) -> Option<Review> {
        it.engine.review(it.game, it.stop, it.progress)
    }
}
