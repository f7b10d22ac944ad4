//! A hand as plain geometry: its bones, the shapes that it takes, and its way from one to the next.

mod gesture;
mod grip;
mod posture;
mod skeleton;
pub mod waiting;

pub use gesture::Gesture;
pub use grip::Grip;
pub use posture::{Posture, place_in_hand};
pub use skeleton::{BONES, FOREARM, FOREARM_LENGTH, Limb, PALM, Skeleton};
