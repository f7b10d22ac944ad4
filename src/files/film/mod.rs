//! Film files: GIF, which is written here, and MP4 and WebM, which ffmpeg writes.

mod ffmpeg;
mod gif;
mod reel;
mod shape;

pub use reel::Reel;
pub use shape::{Container, Shape};
