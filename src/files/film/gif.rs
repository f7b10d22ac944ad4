//! A GIF in which each picture holds only what has changed, in 256 colours of its own.

use std::fs::File;
use std::io::BufWriter;
use std::path::Path;

use gif::{Encoder, Frame, Repeat};

use super::format::FilmFormat;

const DRAFT: &str = "film.gif";
/// A smaller change in a colour channel is below the error of a 256-colour palette.
const IGNORED_CHANGE: u8 = 6;
/// The colours are chosen from one pixel in so many.
const SAMPLING: i32 = 4;

pub struct Gif {
    encoder: Encoder<BufWriter<File>>,
    size: (u16, u16),
    frame_rate: u32,
    frames: u32,
    /// Each pixel as it was when it was last written.
    written: Vec<[u8; 4]>,
}

impl Gif {
    pub fn start(folder: &Path, format: FilmFormat) -> anyhow::Result<Self> {
        let (width, height) = (format.size.0.try_into()?, format.size.1.try_into()?);
        let file = BufWriter::new(File::create(folder.join(DRAFT))?);
        let mut encoder = Encoder::new(file, width, height, &[])?;
        encoder.set_repeat(Repeat::Infinite)?;
        Ok(Self {
            encoder,
            size: (width, height),
            frame_rate: format.frame_rate,
            frames: 0,
            written: vec![[0; 4]; usize::from(width) * usize::from(height)],
        })
    }

    pub fn add_picture(&mut self, pixels: &[u8]) -> anyhow::Result<()> {
        let is_first = self.frames == 0;
        let pairs = pixels.as_chunks::<4>().0.iter().zip(&mut self.written);
        let changes = pairs.flat_map(|(&[red, green, blue, _], old)| {
            let new = [red, green, blue, u8::MAX];
            if is_first || (0..3).any(|part| new[part].abs_diff(old[part]) > IGNORED_CHANGE) {
                *old = new;
                new
            } else {
                [0; 4]
            }
        });
        let mut changes: Vec<u8> = changes.collect();
        let mut frame = Frame::from_rgba_speed(self.size.0, self.size.1, &mut changes, SAMPLING);
        // A GIF counts in hundredths of a second, so the rounding is spread over the frames.
        let hundredths = |frames: u32| frames * 100 / self.frame_rate;
        frame.delay = (hundredths(self.frames + 1) - hundredths(self.frames)) as u16;
        self.frames += 1;
        Ok(self.encoder.write_frame(&frame)?)
    }

    /// Gives the name of the finished draft.
    pub fn finish(self) -> anyhow::Result<&'static str> {
        self.encoder.into_inner()?.into_inner()?.sync_all()?;
        Ok(DRAFT)
    }
}
