//! A curator's pictures, which only a build with graphics decodes.

use std::fs;
use std::path::Path;

use image::codecs::jpeg::JpegEncoder;
use image::{ExtendedColorType, ImageEncoder};
use lamlameta::internals::files::Exhibit;

fn exhibit_with(picture: &[u8]) -> anyhow::Result<Exhibit> {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("exhibit.toml");
    fs::write(folder.path().join("picture"), picture).unwrap();
    let card = "[[cards]]\ntitle = 'Ours'\ntext = 'Look'\npicture = 'picture'";
    fs::write(&file, card).unwrap();
    Exhibit::read(&file)
}

#[test]
fn a_phones_photo_is_upright_and_no_larger_than_any_adapter_holds() {
    // Exif with one entry: orientation 6, for which the left edge is the top.
    let exif = b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0\0";
    let white_at_the_left = [[255_u8; 1_600], [0; 1_600]].concat().repeat(64);
    let mut photo = Vec::new();
    let mut encoder = JpegEncoder::new(&mut photo);
    encoder.set_exif_metadata(exif.to_vec()).unwrap();
    encoder
        .write_image(&white_at_the_left, 3_200, 64, ExtendedColorType::L8)
        .unwrap();

    let picture = exhibit_with(&photo)
        .unwrap()
        .cards
        .remove(0)
        .picture
        .unwrap();
    assert_eq!(picture.size, [32, 1_600]);
    assert!(picture.rgba[0] > 200 && picture.rgba[picture.rgba.len() - 4] < 50);
}

#[test]
fn a_picture_that_is_cut_short_is_named_with_its_line() {
    let whole = include_bytes!("../samples/v1/board.png");
    let message = exhibit_with(&whole[..whole.len() / 2])
        .unwrap_err()
        .to_string();
    assert!(
        message.contains("exhibit.toml, line 4: ") && message.contains("save it again"),
        "{message}"
    );
}

#[test]
fn the_picture_of_the_first_formats_sample_opens() {
    let sample = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/v1/exhibit.toml");
    assert!(Exhibit::read(&sample).unwrap().cards[0].picture.is_some());
}
