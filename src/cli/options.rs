//! The options that every command accepts, and the readers of values that several share.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use clap::ValueEnum;
use clap::builder::PossibleValue;

use crate::engine::Time;
use crate::files::settings::{self, Quality};
use crate::game::{Format, Position, Rules, Side};
use crate::launch::Options;
use crate::record::Expected;

/// Every graphics adapter that can run the game draws this large.
const SIDE_PIXELS: RangeInclusive<u32> = 16..=8192;

#[derive(clap::Args)]
#[command(next_help_heading = "Options for every command")]
pub struct Shared {
    /// Which moves are allowed [default: the record's rules, or standard]
    #[arg(long, global = true, ignore_case = true)]
    rules: Option<Rules>,
    /// The folder for settings, games and caches
    #[arg(long, global = true, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// The size of the window or picture, such as 1280x720
    #[arg(long, global = true, value_name = "WxH", value_parser = size)]
    size: Option<(u32, u32)>,
    /// Fill the screen
    #[arg(long, global = true)]
    fullscreen: bool,
    /// How richly the scene is drawn
    #[arg(long, global = true, ignore_case = true)]
    quality: Option<Quality>,
    /// The language: en, de, am, or one that you added
    #[arg(long, global = true, value_name = "TAG", value_parser = settings::language_tag)]
    lang: Option<String>,
}

impl From<Shared> for Options {
    fn from(shared: Shared) -> Self {
        Self {
            rules: shared.rules,
            data_dir: shared.data_dir,
            size: shared.size,
            fullscreen: shared.fullscreen,
            quality: shared.quality,
            language: shared.lang,
            ..Self::default()
        }
    }
}

impl From<&Options> for Expected {
    fn from(options: &Options) -> Self {
        Self {
            rules: options.rules,
            format: None,
        }
    }
}

impl ValueEnum for Rules {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(self.key().into())
    }
}

impl ValueEnum for Format {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(self.key().into())
    }
}

impl ValueEnum for Side {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::BOTH
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(self.key().into())
    }
}

/// A `--movetime`, by the system's clock.
pub fn time(milliseconds: u64) -> Time {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    Time {
        allowed: Duration::from_millis(milliseconds),
        clock: || START.elapsed(),
    }
}

/// Read after clap, because a wrong position is bad input (exit code 1) and not wrong usage.
pub fn position(text: Option<&str>) -> anyhow::Result<Position> {
    let position = text.map_or(Ok(Position::START), str::parse);
    position.map_err(|error| anyhow::anyhow!("--position is wrong: {error}"))
}

fn size(text: &str) -> Result<(u32, u32), String> {
    let side = |text: &str| {
        text.trim()
            .parse()
            .ok()
            .filter(|side| SIDE_PIXELS.contains(side))
    };
    let sides = text.split_once(['x', 'X', '×']);
    sides
        .and_then(|(width, height)| side(width).zip(side(height)))
        .ok_or_else(|| {
            let (least, most) = SIDE_PIXELS.into_inner();
            format!("a size is written like 1280x720, with each side from {least} to {most}")
        })
}
