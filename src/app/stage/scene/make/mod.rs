//! The things of the place, all made from fixed seeds. [`build`] makes and lights a whole setting.

mod block;
mod board;
mod doorway;
mod foliage;
mod ground;
mod houses;
mod land;
mod mora;
mod panorama;
mod particles;
mod plants;
mod scenery;
mod setting;
pub mod site;
mod sky;
mod slab;
mod stones;
mod thatch;
mod trees;
mod veranda;

pub use panorama::Face;
pub use setting::{BuiltScene, build};
