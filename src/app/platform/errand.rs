//! Work that is done away from the frames. A browser's workers share no memory with their page, so
//! it is a plain function, and what it takes and gives can be written as bytes.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::engine::{Engine, Stop};
use crate::game::Game;

pub trait Parcel: Serialize + DeserializeOwned + Send + 'static {}

impl<T: Serialize + DeserializeOwned + Send + 'static> Parcel for T {}

/// What a question to the engine is answered with.
pub struct Errand<'a> {
    pub engine: &'a mut Engine,
    pub game: &'a Game,
    pub stop: &'a Stop,
    /// Hears the share that is done.
    pub progress: &'a dyn Fn(f32),
}

pub type Question<Details, Answer> = fn(Errand, Details) -> Option<Answer>;
