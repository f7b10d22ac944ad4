//! Every message that the parts send one another, and the order in which the parts run.
//!
//! ```text
//! input, modes, ui ──…Requested──▶ rules ──MovePlayed──▶ animation ──StepShown, MoveShown──▶ ui, stage, modes
//! ```
//!
//! A resource has one writer. Any other part reads it, or sends a `…Requested` message.

mod board;
mod browser;
mod interface;
mod live;
mod modes;
mod sound;
mod storage;

use bevy::prelude::*;

pub use board::{
    CameraRequested, Celebrated, DemonstrationRequested, GameRequested, MoveChosen, MovePlayed,
    MoveRefused, MoveShown, PlaybackRequested, PositionReplaced, ReplayRequested, SeedLanded,
    StepShown, Surface,
};
pub use browser::{BrowserRequested, ClipboardRequested, Copied, Pasted, Typed};
pub use interface::{
    FingerAction, FingerEvent, FrameRequested, Intent, KeypadPressed, Notice, PageRequested,
    Question, ScreenRequested,
};
pub use live::{EventRequested, HostRequested, LiveRequested, SeatChanged, SeatsRead, ServerFound};
pub use modes::{
    AdviceRequested, AnalysisRequested, CardRequested, FirstChoice, LessonRequested, OfferAnswered,
    PlayRequested, StepRequested, StudyRequested, WatchRequested,
};
pub use sound::{Cue, NarrationRequested, Sentence, Sound, SpeechError, SpeechRequested};
pub use storage::{
    CountsRequested, FileRequested, PictureRequested, ProgressMade, ProgressRead, QuitRequested,
    SaveRequested, SettingsRequested,
};

pub(super) fn plugin(app: &mut App) {
    use Phase::*;
    app.configure_sets(
        Update,
        (Input, Modes, Rules, Animation, Presentation, Interface).chain(),
    )
    .add_message::<GameRequested>()
    .add_message::<ReplayRequested>()
    .add_message::<DemonstrationRequested>()
    .add_message::<ProgressMade>()
    .add_message::<ProgressRead>()
    .add_message::<MoveChosen>()
    .add_message::<MovePlayed>()
    .add_message::<MoveRefused>()
    .add_message::<PositionReplaced>()
    .add_message::<SaveRequested>()
    .add_message::<PlaybackRequested>()
    .add_message::<StepShown>()
    .add_message::<SeedLanded>()
    .add_message::<MoveShown>()
    .add_message::<Celebrated>()
    .add_message::<CameraRequested>()
    .add_message::<AdviceRequested>()
    .add_message::<WatchRequested>()
    .add_message::<StudyRequested>()
    .add_message::<StepRequested>()
    .add_message::<AnalysisRequested>()
    .add_message::<LessonRequested>()
    .add_message::<FileRequested>()
    .add_message::<QuitRequested>()
    .add_message::<Question>()
    .add_message::<PlayRequested>()
    .add_message::<FirstChoice>()
    .add_message::<LiveRequested>()
    .add_message::<EventRequested>()
    .add_message::<HostRequested>()
    .add_message::<ServerFound>()
    .add_message::<SeatChanged>()
    .add_message::<SeatsRead>()
    .add_message::<OfferAnswered>()
    .add_message::<CardRequested>()
    .add_message::<ScreenRequested>()
    .add_message::<PageRequested>()
    .add_message::<SettingsRequested>()
    .add_message::<FrameRequested>()
    .add_message::<KeypadPressed>()
    .add_message::<NarrationRequested>()
    .add_message::<Sentence>()
    .add_message::<SpeechRequested>()
    .add_message::<ClipboardRequested>()
    .add_message::<Copied>()
    .add_message::<Pasted>()
    .add_message::<Typed>()
    .add_message::<BrowserRequested>()
    .add_message::<CountsRequested>()
    .add_message::<PictureRequested>()
    .add_message::<FingerEvent>()
    .add_message::<Intent>()
    .add_message::<Cue>()
    .add_message::<Notice>();
}

/// The parts of a frame, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// People ask for things.
    Input,
    /// The computer, playback, lessons and the exhibit do.
    Modes,
    /// The game changes.
    Rules,
    /// The seeds follow.
    Animation,
    /// Camera, sound and storage follow the seeds.
    Presentation,
    /// Dialogs open and close, before egui draws them.
    Interface,
}
