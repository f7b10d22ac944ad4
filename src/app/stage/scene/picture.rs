//! Tells from a picture whether the board was really drawn.

use image::RgbImage;

use crate::game::Awa;

/// Whether a picture from a seat shows the plank: some line across it must pass over a row of dark
/// bowls, evenly spaced, with light wood between them.
pub fn shows_board(picture: &RgbImage) -> bool {
    (0..picture.height())
        .step_by(2)
        .any(|y| crosses_row_of_bowls(picture, y))
}

fn crosses_row_of_bowls(picture: &RgbImage, y: u32) -> bool {
    /// Seeds, counts and marks may hide a few of the gaps between bowls.
    const ENOUGH_GAPS: usize = Awa::PER_ROW - 3;
    let width = picture.width() as f32;
    let pixel = |x: f32| {
        picture
            .get_pixel_checked(x as u32, y)
            .map_or([0.0; 3], |pixel| pixel.0.map(f32::from))
    };
    let is_gap = |x: f32, pitch: f32| {
        let [red, _, blue] = pixel(x);
        let dark_beside = |side: f32| {
            (2..9)
                .filter(|&step| pixel(x + side * pitch * step as f32 / 20.0)[0] < 0.72 * red)
                .count()
                >= 3
        };
        red > 90.0 && red > 1.15 * blue && dark_beside(-1.0) && dark_beside(1.0)
    };
    // The board is centred, and a row spans from 60% to 95% of the width.
    (120..=190)
        .map(|span| width * span as f32 / 200.0 / Awa::PER_ROW as f32)
        .any(|pitch| {
            (-5..=5)
                .filter(|&gap| is_gap(width / 2.0 + gap as f32 * pitch, pitch))
                .count()
                >= ENOUGH_GAPS
        })
}
