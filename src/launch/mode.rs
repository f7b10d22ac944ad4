//! One run of the graphical program: what it does first, and with which options.

use std::path::PathBuf;

use indicatif::ProgressBar;
use serde::{Deserialize, Serialize};

use super::study_place::StudyPlace;
use crate::engine::Level;
use crate::files::exhibit::Exhibit;
use crate::files::film::FilmFormat;
use crate::files::settings::{Place, Quality};
use crate::game::{Format, Rules, Side};
use crate::live::LiveLink;
use crate::live::event::EventLink;
use crate::record::Record;
use crate::session::{Opening, Player};

/// One run of the graphical program.
#[derive(Clone, Debug)]
pub struct Launch {
    pub mode: Mode,
    pub options: Options,
}

/// Choices that hold for this run only. Where there is none, the settings decide.
#[derive(Clone, Debug, Default)]
pub struct Options {
    pub rules: Option<Rules>,
    pub data_dir: Option<PathBuf>,
    /// Width and height in pixels.
    pub size: Option<(u32, u32)>,
    pub fullscreen: bool,
    pub quality: Option<Quality>,
    /// A well-formed language tag, which may yet name no language that we have.
    pub language: Option<String>,
    /// Makes the computer's games the same from one run to the next.
    pub seed: Option<u64>,
    /// What was wrong with a page's address, and has been passed over. In English.
    pub mistakes: Vec<String>,
}

/// Where a screenshot is taken from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum View {
    /// South's seat.
    #[default]
    Seat,
    /// North's seat.
    North,
    /// South's seat, from higher up.
    Steep,
    /// Straight above the board.
    Overhead,
    /// Near enough to see the grain.
    Close,
    /// The board in its setting.
    Wide,
}

/// What is to be filmed.
#[derive(Clone, Debug)]
pub struct Film {
    pub out: PathBuf,
    pub format: FilmFormat,
    /// It ends with the last move to show.
    pub record: Record,
    /// How many moves come before the first to show.
    pub moves_left_out: usize,
    pub place: Place,
    pub side: Option<Side>,
    pub progress: ProgressBar,
}

/// A live game's or an event's link, and how it is to be opened.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation<Link = LiveLink> {
    pub link: Link,
    /// Otherwise it leads to one's own seat, or else to a free one.
    pub only_to_watch: bool,
    /// With one, none is asked for.
    pub name: Option<String>,
}

impl<Link> Invitation<Link> {
    pub fn to_watch(link: Link) -> Self {
        Self {
            only_to_watch: true,
            ..link.into()
        }
    }
}

impl<Link> From<Link> for Invitation<Link> {
    fn from(link: Link) -> Self {
        Self {
            link,
            only_to_watch: false,
            name: None,
        }
    }
}

/// What the program does first.
#[derive(Clone, Debug)]
pub enum Mode {
    Title,
    Play {
        record: Option<Record>,
        south: Option<Player>,
        north: Option<Player>,
        format: Option<Format>,
    },
    /// A game whose players and kind are settled: from a link, or after a reload.
    Open(Opening),
    Live(Invitation),
    /// To watch an event is to show its big screen.
    Event(Invitation<EventLink>),
    /// A link to a game that is over, which is saved and then watched.
    Ended(Record),
    Watch {
        record: Option<Record>,
        south: Option<Level>,
        north: Option<Level>,
    },
    Study {
        record: Option<Record>,
        /// Where the record came from, and where it is saved.
        file: Option<PathBuf>,
        /// Without one, it opens at the game's end.
        place: Option<StudyPlace>,
    },
    Exhibit(Exhibit),
    Screenshot {
        out: PathBuf,
        record: Option<Record>,
        view: View,
        place: Option<Place>,
    },
    Film(Box<Film>),
    BenchFrames {
        json: bool,
        /// The names of the rounds to run, or none for all.
        only: Vec<String>,
    },
    BenchVisits {
        json: bool,
        games: u32,
    },
    BenchSoak {
        json: bool,
        /// Of exhibit time.
        minutes: u32,
        /// In a real window and real time, rather than headless and accelerated.
        window: bool,
    },
}

impl Mode {
    pub fn study(record: Option<Record>, file: Option<PathBuf>) -> Self {
        Self::Study {
            record,
            file,
            place: None,
        }
    }

    /// The record that it puts on the board.
    pub fn record(&self) -> Option<&Record> {
        match self {
            Self::Play { record, .. } | Self::Watch { record, .. } | Self::Study { record, .. } => {
                record.as_ref()
            }
            Self::Open(Opening { record, .. }) | Self::Ended(record) => Some(record),
            _ => None,
        }
    }
}
