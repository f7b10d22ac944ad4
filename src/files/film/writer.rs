//! A film that is being written. It gets its name only when it is whole.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::anyhow;
use tempfile::TempDir;

use super::ffmpeg::Ffmpeg;
use super::format::{Container, FilmFormat};
use super::gif::Gif;
use crate::files::text_file::plain_cause;

/// Dropping it leaves nothing behind, and leaves an older file of the same name as it was.
pub struct FilmWriter {
    encoder: Encoder,
    out: PathBuf,
    /// Beside the film, so that a rename can put it in place.
    drafts: TempDir,
}

enum Encoder {
    Gif(Gif),
    Ffmpeg(Ffmpeg),
}

impl FilmWriter {
    /// Whatever keeps the film from being written is found here, before anything is rendered.
    pub fn start(out: &Path, format: FilmFormat, sample_rate: u32) -> anyhow::Result<Self> {
        let start = || {
            anyhow::ensure!(!out.is_dir(), "it is a folder");
            let whole = std::path::absolute(out)?;
            let drafts = tempfile::Builder::new()
                .prefix(".filming-")
                .tempdir_in(whole.parent().unwrap_or(&whole))?;
            let encoder = match format.container {
                Container::Gif => Encoder::Gif(Gif::start(drafts.path(), format)?),
                _ => Encoder::Ffmpeg(Ffmpeg::start(drafts.path(), format, sample_rate)?),
            };
            let out = out.to_owned();
            Ok(Self {
                encoder,
                out,
                drafts,
            })
        };
        start().map_err(|cause| cannot_write(out, &cause))
    }

    /// Takes the next picture, as rows of red, green, blue and alpha.
    pub fn add_picture(&mut self, pixels: &[u8]) -> anyhow::Result<()> {
        let added = match &mut self.encoder {
            Encoder::Gif(gif) => gif.add_picture(pixels),
            Encoder::Ffmpeg(ffmpeg) => ffmpeg.add_picture(pixels),
        };
        added.map_err(|cause| cannot_write(&self.out, &cause))
    }

    /// Takes more of the sound, left and right in turn. A GIF has none.
    pub fn add_sound(&mut self, samples: impl Iterator<Item = f32>) -> anyhow::Result<()> {
        let Encoder::Ffmpeg(ffmpeg) = &mut self.encoder else {
            return Ok(());
        };
        let added = ffmpeg.add_sound(samples);
        added.map_err(|cause| cannot_write(&self.out, &cause))
    }

    pub fn finish(self) -> anyhow::Result<()> {
        let draft = match self.encoder {
            Encoder::Gif(gif) => gif.finish(),
            Encoder::Ffmpeg(ffmpeg) => ffmpeg.finish(),
        };
        draft
            .and_then(|draft| Ok(fs::rename(self.drafts.path().join(draft), &self.out)?))
            .map_err(|cause| cannot_write(&self.out, &cause))
    }
}

fn cannot_write(out: &Path, cause: &anyhow::Error) -> anyhow::Error {
    let plainly = cause.root_cause().downcast_ref().map(plain_cause);
    let cause = plainly.unwrap_or_else(|| cause.to_string());
    anyhow!("cannot write {}: {cause}", out.display())
}
