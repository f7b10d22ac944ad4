//! What kind of film is to be written.

use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Container {
    Gif,
    Mp4,
    WebM,
}

impl Container {
    /// By the ending of a file's name.
    pub fn of(file: &Path) -> Option<Self> {
        match file.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "gif" => Some(Self::Gif),
            "mp4" => Some(Self::Mp4),
            "webm" => Some(Self::WebM),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct FilmFormat {
    pub container: Container,
    /// Width and height in pixels.
    pub size: (u32, u32),
    pub frame_rate: u32,
}
