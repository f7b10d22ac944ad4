//! A curator's picture, decoded once, when the set-up is read.

use std::io::Read;
use std::path::Path;

use crate::files::disk;
use crate::files::text_file::plain_cause;

/// Upright, and small enough for any graphics adapter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    /// Width and height, of at most 1,600 pixels.
    pub size: [usize; 2],
    /// Row by row from the top, with alpha not multiplied in.
    pub rgba: Vec<u8>,
}

/// Reads a PNG or JPEG file. A build without graphics has no decoders, and only checks its kind.
pub(super) fn read(file: &Path) -> Result<Option<Picture>, String> {
    let mut start = Vec::new();
    disk::open(file)
        .and_then(|file| file.take(4).read_to_end(&mut start))
        .map_err(|error| plain_cause(&error))?;
    if !matches!(start[..], [0x89, b'P', b'N', b'G'] | [0xff, 0xd8, 0xff, _]) {
        return Err("it is neither PNG nor JPEG; save it as one of those".to_owned());
    }
    #[cfg(feature = "gui")]
    return decode(file)
        .map(Some)
        .map_err(|error| format!("{error}; save it again, or smaller"));
    #[cfg(not(feature = "gui"))]
    Ok(None)
}

#[cfg(feature = "gui")]
fn decode(file: &Path) -> image::ImageResult<Picture> {
    use image::{DynamicImage, ImageDecoder, ImageReader, Limits};
    const LARGEST_SIDE: u32 = 1600;

    let mut decoder = ImageReader::new(std::io::BufReader::new(disk::open(file)?))
        .with_guessed_format()?
        .into_decoder()?;
    Limits::default().reserve(decoder.total_bytes())?;
    let orientation = decoder.orientation()?;
    let mut picture = DynamicImage::from_decoder(decoder)?;
    if picture.width().max(picture.height()) > LARGEST_SIDE {
        picture = picture.thumbnail(LARGEST_SIDE, LARGEST_SIDE);
    }
    picture.apply_orientation(orientation);
    Ok(Picture {
        size: [picture.width() as usize, picture.height() as usize],
        rgba: picture.into_rgba8().into_raw(),
    })
}
