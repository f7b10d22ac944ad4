//! What the tests in `tests/` reach for, by part. This is not an API: anything here may change.

pub mod bench {
    pub use crate::cli::bench::levels::Visits;
    pub use crate::cli::bench::matches::{learners_games, play_match, play_until, random_openings};
    pub use crate::cli::bench::players::Player;
}

pub mod record {
    pub use crate::record::link::{fragment, is_link, read as read_link};
    pub use crate::record::tree::{Node, NodeId, Part};
}

pub mod cli {
    pub use crate::cli::address::read_address;
    pub use crate::cli::supervisor::{End, Timeouts, supervise};
}

pub mod engine {
    pub use crate::engine::{
        Analysis, Difference, Engine, Explanation, Grade, Hint, Judgement, Level, Limit, Line,
        LineEnd, Point, Puzzle, Race, Reason, Remark, Review, Sparring, Stop, Strength, Tables,
        Theme, Time, TurningPoint, Values, Verdict, examples, highlights, is_a_trap,
        largest_capture, lessons, moves_in, puzzle_of_the_day, puzzles, questions, spare_moves,
        strategy_lessons, threats,
    };
}

pub mod files {
    pub use crate::files::disk::{Disk, PlatformDisk};
    pub use crate::files::exhibit::{
        CARD_IDS, Counted, Counts, Exhibit, Heartbeat, Log, OwnCard, STAFF_QUIT,
    };
    #[cfg(feature = "gui")]
    pub use crate::files::language::{LanguageFile, Sources, Words, check_languages, folders};
    pub use crate::files::progress::{Blunder, Change, Progress, Suggestion};
    pub use crate::files::settings::{Place, Quality, Settings, Speed};
    pub use crate::files::storage::{
        GameState, Opened, Results, SaveTo, Saved, SavedGame, Storage,
    };
    pub use crate::files::tables::{FILE_NAME, load_or_build, load_or_build_with_progress};
    pub use crate::files::text_file::read_stream;
    pub use crate::files::{DataFolder, Problem, read_text, write_atomically};
}

pub mod launch {
    pub use crate::launch::{Bookmark, Invitation, Launch, Mode, Options, Showing, StudyTab};
}

pub mod live {
    pub use crate::live::event::{
        EventPhase, Order, PlayerId, PlayerStatus, Standing, Tally, Waiting, best_moments,
        interest, pair, rank,
    };
    pub use crate::live::{
        BySide, Client, Code, OfferKind, Reply, Request, State, Terms, Token, sowing_time,
    };
}

pub mod session {
    pub use crate::session::{Action, Asker, Help, Kind, Opening, Player, Seats, Session};
}

#[cfg(feature = "gui")]
pub mod animation {
    pub use crate::app::animation::hand::Limb;
    pub use crate::app::animation::{
        Body, Bowls, DrawnHand, MoveTiming, PhysicsOff, Playback, Shown,
    };
}

#[cfg(feature = "gui")]
pub mod common {
    pub use crate::app::common::layout;
    pub use crate::app::common::layout::{
        BOARD_SIZE, BOWL_DEPTH, BOWL_RADIUS, CLEARING_HEIGHT, CLEARING_RADIUS, SEED_HALF_LENGTH,
        SEED_RADIUS, Seed, awa_centre,
    };
    pub use crate::app::common::lens::Lens;
    pub use crate::app::common::page::Page;
    pub use crate::app::common::pointing::Pointing;
    pub use crate::app::common::pose::Pose;
    pub use crate::app::common::programme::Course;
    pub use crate::app::common::screen::{InterfaceArea, Screen};
    pub use crate::app::common::viewpoint::{Framing, Landmark, Viewpoint};
}

#[cfg(feature = "gui")]
pub mod dev {
    pub use crate::app::dev::bench::{soak, visits};
    pub use crate::app::dev::simulation::{Painted, Simulation, Visitor};
}

#[cfg(feature = "gui")]
pub mod events {
    pub use crate::app::events::{
        BrowserRequested, CameraRequested, Celebrated, DemonstrationRequested, FileRequested,
        FrameRequested, GameRequested, HostRequested, LessonRequested, LiveRequested, MoveRefused,
        MoveShown, Notice, PageRequested, Pasted, PlayRequested, PlaybackRequested, ProgressMade,
        SeedLanded, ServerFound, SettingsRequested, StepShown, Surface,
    };
}

#[cfg(feature = "gui")]
pub mod input {
    pub use crate::app::input::pick;
}

#[cfg(feature = "gui")]
pub mod modes {
    pub use crate::app::modes::coach::{Coach, Offer};
    pub use crate::app::modes::discover::{Card, Cards};
    pub use crate::app::modes::event::{Attendance, BigScreen, Show};
    pub use crate::app::modes::lessons::{Exercise, Lessons, Verdict};
    pub use crate::app::modes::live::Live;
    pub use crate::app::modes::opponent::Advice;
    pub use crate::app::modes::progress::{PlayerProgress, todays_puzzle};
    pub use crate::app::modes::saving::SavedGames;
    pub use crate::app::modes::study::{GameReview, Retry, Study, Valuation};
}

#[cfg(feature = "gui")]
pub mod platform {
    pub use crate::app::platform::abilities::Abilities;
    pub use crate::app::platform::for_tests::*;
}

#[cfg(feature = "gui")]
pub mod rules {
    pub use crate::app::rules::CurrentGame;
}

#[cfg(feature = "gui")]
pub mod stage {
    pub use crate::app::platform::adapter::AdapterKind;
    pub use crate::app::stage::audio::output::SoundOutput;
    pub use crate::app::stage::audio::{Cue, Levels, Mixer, SAMPLE_RATE, Sound};
    pub use crate::app::stage::camera::{director, views};
    pub use crate::app::stage::scene::{
        MainCamera, SceneActivity, SceneChoice, SceneStatus, Tier, shows_board,
    };
    pub use crate::app::stage::screenshot::OffscreenScene;
    pub use crate::app::stage::{audio, scene};
}

#[cfg(feature = "gui")]
pub mod ui {
    pub use crate::app::ui::{Canvas, Pages, Transcript, captions};
}
