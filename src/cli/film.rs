//! `lamlameta film`: renders a game, or some of its moves, to a film.

use std::path::PathBuf;

use anyhow::{Context, ensure};

use super::console;
use crate::engine;
use crate::files::film::{Container, FilmFormat};
use crate::files::settings::Place;
use crate::game::Side;
use crate::launch::{Film, Mode, Options};

#[derive(clap::Args)]
pub struct Args {
    /// The film to write: a .gif, or with sound and through ffmpeg an .mp4 or a .webm
    out: PathBuf,
    /// The record [default: an example game]
    file: Option<PathBuf>,
    /// The first move to show. South's and North's count separately, from 1
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = move_number)]
    from: usize,
    /// The last move to show [default: the record's last]
    #[arg(long, value_name = "N", value_parser = move_number)]
    to: Option<usize>,
    /// Frames a second, from 5 to 60 [default: 30, or 20 for a GIF]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(5..=60))]
    fps: Option<u32>,
    /// Where the board stands
    #[arg(long = "setting", value_name = "SETTING", ignore_case = true)]
    place: Option<Place>,
    /// The side that the camera looks from [default: a lone person's, or else south]
    #[arg(long, ignore_case = true)]
    side: Option<Side>,
}

/// Browsers play a faster GIF at 10 frames a second.
const MAX_GIF_RATE: u32 = 50;

pub fn run(args: Args, options: Options) -> anyhow::Result<()> {
    let format = format(&args, &options)?;
    let mut record = match &args.file {
        Some(file) => console::read_record(file, (&options).into())?,
        None => engine::examples()[0].1.parse()?,
    };
    let length = record.game().moves().len();
    let (first, last) = (args.from, args.to.unwrap_or(length));
    ensure!(length > 0, "the record has no moves to film");
    ensure!(
        first.max(last) <= length,
        "there is no move {}: the record's last is {length}",
        first.max(last)
    );
    ensure!(first <= last, "--from {first} comes after --to {last}");
    if last < length {
        record.set_game(record.game().up_to(last));
    }
    let film = Film {
        out: args.out,
        format,
        record,
        moves_left_out: first - 1,
        place: args.place.unwrap_or_default(),
        side: args.side,
        progress: console::progress_bar("Filming", 1),
    };
    super::launch(Mode::Film(Box::new(film)), options)
}

fn format(args: &Args, options: &Options) -> anyhow::Result<FilmFormat> {
    // The ending also keeps a record from being overwritten.
    let container = Container::of(&args.out).with_context(|| {
        let name = args.out.display();
        format!("the film comes first and must end in .gif, .mp4 or .webm, and {name} does not")
    })?;
    let (size, rate) = match container {
        Container::Gif => ((640, 360), 20),
        Container::Mp4 | Container::WebM => ((1280, 720), 30),
    };
    let frame_rate = args.fps.unwrap_or(rate);
    ensure!(
        container != Container::Gif || frame_rate <= MAX_GIF_RATE,
        "a GIF has at most {MAX_GIF_RATE} frames a second: lower --fps, or ask for an .mp4"
    );
    Ok(FilmFormat {
        container,
        size: options.size.unwrap_or(size),
        frame_rate,
    })
}

fn move_number(text: &str) -> Result<usize, &'static str> {
    let number = text.parse().ok().filter(|&number| number > 0);
    number.ok_or("moves are numbered from 1")
}
