//! Every job that runs outside the frames. A job is data, because a Web Worker shares no memory with
//! its page: a thread is given the value itself, and a Web Worker its bytes.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::app::common::tier::Tier;
use crate::engine::questions::{AnyQuestion, Context, Question};
use crate::engine::{Engine, Stop};
use crate::files::settings::Place;
use crate::game::Game;

#[derive(Debug, Serialize, Deserialize)]
pub enum AnyJob {
    Question(Game, AnyQuestion),
    BakeScene(BakeScene),
}

/// A long job that needs no engine, and gets threads or a Web Worker to itself.
pub trait LongJob: Serialize + Sized + Send + 'static {
    type Output: Serialize + DeserializeOwned + Send + 'static;
    const VARIANT: fn(Self) -> AnyJob;

    fn run(self) -> Self::Output;
}

/// Builds and lights a place. `stage/scene` implements [`LongJob`] for it.
#[derive(Debug, Serialize, Deserialize)]
pub struct BakeScene {
    pub place: Place,
    pub tier: Tier,
}

impl AnyJob {
    /// A Web Worker's side: runs the job, and encodes its result.
    pub fn run(self, engine: &mut Engine, stop: &Stop, progress: &dyn Fn(f32)) -> Option<Vec<u8>> {
        let (game, question) = match self {
            Self::BakeScene(job) => return encode(job.run()),
            Self::Question(game, question) => (game, question),
        };
        let context = Context {
            engine,
            game: &game,
            stop,
            progress,
        };
        match question {
            AnyQuestion::ChooseMove(it) => encode(it.answer(context)?),
            AnyQuestion::GiveHint(it) => encode(it.answer(context)?),
            AnyQuestion::ProveEnding(it) => encode(it.answer(context)?),
            AnyQuestion::SouthsMargin(it) => encode(it.answer(context)?),
            AnyQuestion::AddRemarks(it) => encode(it.answer(context)?),
            AnyQuestion::ValueMoves(it) => encode(it.answer(context)?),
            AnyQuestion::JudgeMove(it) => encode(it.answer(context)?),
            AnyQuestion::ShowMove(it) => encode(it.answer(context)?),
            AnyQuestion::ReviewGame(it) => encode(it.answer(context)?),
        }
    }
}

pub fn encode(value: impl Serialize) -> Option<Vec<u8>> {
    postcard::to_allocvec(&value).ok()
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}
