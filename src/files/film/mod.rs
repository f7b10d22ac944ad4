//! Film files: GIF, which is written here, and MP4 and WebM, which ffmpeg writes.

mod ffmpeg;
mod format;
mod gif;
mod writer;

pub use format::{Container, FilmFormat};
pub use writer::FilmWriter;
