//! Every message that the parts send one another, and the order in which the parts run.
//!
//! ```text
//! input, modes, ui ──…Requested──▶ rules ──MovePlayed──▶ animation ──StepShown, MoveShown──▶ ui, stage, modes
//! ```
//!
//! A resource has one writer. Any other part reads it, or sends a `…Requested` message.

use std::path::PathBuf;
use std::time::Duration;

use bevy::prelude::*;

use super::common::page::Page;
use super::common::pointing::Pointing;
use super::common::programme::{Course, Programme};
use super::common::screen::Screen;
use super::common::viewpoint::Viewpoint;
use crate::engine::{Explanation, Level, Theme};
use crate::files::live_seats::{LiveSeat, LiveSeats};
use crate::files::print::Paper;
use crate::files::progress::{Change, Progress};
use crate::files::settings::Settings;
use crate::files::storage::{Archive, GameState, SaveTo, SavedGame};
use crate::files::{Cause, Problem};
use crate::game::{Awa, Move, Position, Refusal, Side, Step};
use crate::launch::{Bookmark, Invitation, StudyPlace, StudyTab};
use crate::live::{self, ServerAddress, Terms};
use crate::record::Record;
use crate::record::tree::NodeId;
use crate::session::{Action, Help, Opening, Request, Revision};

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

/// Asks the rules for a move, or for any other change of the game.
#[derive(Message, Clone, Debug)]
pub struct GameRequested(pub Request);

/// Asks for the last move to be shown once more, which changes nothing.
#[derive(Message, Clone, Copy, Debug)]
pub struct ReplayRequested;

/// Asks for lines of moves to be sown and taken back, one after another. The game stays as it is.
#[derive(Message, Clone, Debug)]
pub struct DemonstrationRequested(pub Vec<Vec<Move>>);

impl DemonstrationRequested {
    /// The better line, and the worse one too if anything happens in it.
    pub fn proof(it: &Explanation) -> Self {
        let worse = Self::refutation(it).0;
        Self([vec![it.better.moves.clone()], worse].concat())
    }

    /// Only what is wrong with the worse move, which does not give the better one away.
    pub fn refutation(it: &Explanation) -> Self {
        Self(Vec::from_iter(
            it.has_a_refutation().then(|| it.worse.moves.clone()),
        ))
    }
}

#[derive(Message, Clone, Debug)]
pub struct MovePlayed(pub Move);

#[derive(Message, Clone, Copy, Debug)]
pub struct MoveRefused {
    pub awa: Awa,
    pub reason: Refusal,
}

/// The board changed by something other than a move: the one path for every interruption.
#[derive(Message, Clone, Debug)]
pub struct PositionReplaced {
    pub position: Position,
    pub last_move: Option<Move>,
}

/// The game that is being played, as it now stands.
#[derive(Message, Clone, Debug)]
pub struct SaveRequested(pub Box<GameState>);

/// Asks the animation to change its flow.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum PlaybackRequested {
    /// Ends the move being shown at once.
    Finish,
    Pause,
    TogglePause,
    /// Runs to the end of the lap, then pauses.
    StepLap,
    /// Runs to the end of the move, then pauses.
    StepMove,
    /// The same, but only from a pause.
    StepIfPaused,
    Faster,
    Slower,
    /// Running, at the usual rate.
    Reset,
    /// Whether a dramatic move leaves a pause before and after it, for a camera that directs.
    Directed(bool),
}

#[derive(Message, Clone, Copy, Debug)]
pub struct StepShown(pub Step);

/// A real contact in the physics.
#[derive(Message, Clone, Copy, Debug)]
pub struct SeedLanded {
    pub at: Vec3,
    /// In units a second.
    pub speed: f32,
    pub on: Surface,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    Wood,
    Seed,
}

/// The computer is about to play this move, so its hand can set out.
#[derive(Message, Clone, Copy, Debug)]
pub struct MoveChosen {
    pub awa: Awa,
    pub revision: Revision,
}

/// A move has been shown to its end, and with it the gathering that follows a game's last.
#[derive(Message, Clone, Debug)]
pub struct MoveShown(pub Move);

/// A person at this side has won a game, or solved a puzzle.
#[derive(Message, Clone, Copy, Debug)]
pub struct Celebrated(pub Side);

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum CameraRequested {
    Use(Viewpoint),
    /// Back to the screen's own viewpoint.
    HandBack,
    /// By this drag, in window heights.
    Orbit(Vec2),
    Pan(Vec2),
    /// Multiplies the distance.
    Zoom(f32),
}

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum AdviceRequested {
    /// Once there is a hint, this has the hand show why.
    Hint,
}

#[derive(Message, Clone, Debug)]
pub enum WatchRequested {
    Start(Programme),
    /// One move back, and pause.
    Back,
    NextCapture,
    /// Plays only the moves that matter, or all of them again.
    ToggleHighlights,
    /// Shows what is still to come and who will win, or hides it again.
    ToggleSpoilers,
}

#[derive(Message, Clone, Debug)]
pub enum StudyRequested {
    /// A record, at its end. Saving goes to its file, if it has one.
    Open {
        record: Box<Record>,
        file: Option<PathBuf>,
    },
    /// The game on the board, at the position shown.
    ThisGame,
    Show(StudyTab),
    /// Where the study that has just been opened stood before a reload.
    Resume(StudyPlace),
    Comment(NodeId, String),
    /// Removes the trial move on the board, and all that follows it.
    Delete,
    /// Plays these moves one by one, in place of any that were still to come.
    PlayOut(Vec<Awa>),
    Save(SaveTo),
    /// Back to wherever the study was opened from.
    Close,
}

impl StudyRequested {
    pub fn open(record: Record, file: Option<PathBuf>) -> Self {
        let record = Box::new(record);
        Self::Open { record, file }
    }
}

/// Asks for another position of the study.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepRequested {
    To(NodeId),
    /// There, to try a mistake again. The next move is shown, but is not added to the study.
    Retry(NodeId),
    /// Moves are added again.
    EndRetry,
    First,
    Back,
    /// The only step whose move is sown.
    Forward,
    /// The end of the line that the board is in.
    Last,
    /// The next of the moves that were tried in place of the last one.
    OtherVariation,
}

/// Asks the study board's engine.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnalysisRequested {
    ToggleValues,
    PlayBestLine,
    /// Lists this side's turning points.
    ReviewSide(Side),
    /// Tries one of them again, counted from the worst.
    Retry(usize),
    RetryNext,
    Reveal,
}

/// Asks for a game to play.
#[derive(Message, Clone, Debug)]
pub enum PlayRequested {
    /// As the settings or the exhibit would have it.
    New {
        /// The computer's side, or none for two people.
        computer: Option<Side>,
        /// Without a choice, what is usual for those players.
        help: Option<Help>,
    },
    /// A saved game, or one from a link.
    Open(Box<Opening>),
    /// Another one like the last.
    Again,
    /// The same, against this level.
    AgainAt(Level),
    /// From the position on the board. A watcher takes the side to move.
    FromHere,
}

impl PlayRequested {
    pub const AGAINST_THE_COMPUTER: Self = Self::New {
        computer: Some(Side::North),
        help: None,
    };
    pub const WITH_A_FRIEND: Self = Self::New {
        computer: None,
        help: None,
    };

    /// With the players that the record names.
    pub fn resume(record: Record) -> Self {
        Self::Open(Box::new(Opening::of_saved(record)))
    }
}

/// What the player has chosen on a page's loading screen.
#[derive(Message, Clone, Copy, Debug, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum FirstChoice {
    Play,
    Learn,
}

/// Asks for a game that a server holds, or for something in it.
#[derive(Message, Clone, Debug)]
pub enum LiveRequested {
    Create(ServerAddress, Terms),
    Open(Invitation),
    /// The answer to an invitation: the free seat, or only to watch.
    Join(bool),
    /// What the rules leave to the server: a move, an Undo or a concession.
    Ask(Action),
    /// An offer, an answer, a claim or a cancellation.
    Send(live::Request),
    /// Gives up waiting for a game that is not on the board yet.
    Leave,
}

/// The page's own host offers live play.
#[derive(Message, Clone, Debug, serde::Deserialize)]
pub struct ServerFound(pub ServerAddress);

#[derive(Message, Clone, Debug)]
pub struct SeatChanged(pub LiveSeat);

/// The file's seats in live games, with those that other windows have added.
#[derive(Message, Clone, Debug)]
pub struct SeatsRead(pub LiveSeats);

/// Yes or no, to what the coach offers.
#[derive(Message, Clone, Copy, Debug)]
pub struct OfferAnswered(pub bool);

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardRequested {
    Previous,
    Next,
    /// Counted from 0.
    At(usize),
}

/// Also closes every dialog.
#[derive(Message, Clone, Copy, Debug)]
pub struct ScreenRequested(pub Screen);

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum PageRequested {
    Open(Page),
    Close(Page),
    CloseAll,
    /// One step out of wherever the player is.
    Back,
    /// Docks the move list beside a game in play, or takes it away.
    ToggleMoves,
    /// Hides the whole interface for a clean picture, or shows it again.
    ToggleHidden,
    Unhide,
}

#[derive(Message, Clone, Debug)]
pub enum SettingsRequested {
    Replace(Box<Settings>),
    ToggleMute,
    ToggleFullscreen,
    ToggleSpeech,
    /// In a browser, a language's font has been fetched, or could not be.
    ReloadWords,
}

/// Keeps the window from sleeping. Whatever moves by itself sends one in every frame.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum FrameRequested {
    AtOnce,
    /// For scenery, which need not take all of the machine.
    AtLeisure,
    /// One frame, for a clock.
    After(Duration),
}

/// What one finger did. The trembling of a finger that rests on the screen is left out.
#[derive(Message, Clone, Copy, Debug)]
pub struct FingerEvent {
    pub id: u64,
    /// In logical pixels.
    pub at: Vec2,
    pub action: FingerAction,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FingerAction {
    Landed,
    Dragged,
    /// Lifted, as a tap where it landed.
    Tapped,
    /// Lifted after a drag or a rest, or cancelled.
    Lifted,
}

/// What a gesture or a key means for the board.
#[derive(Message, Clone, Copy, Debug)]
pub enum Intent {
    Point(Pointing),
    /// A click, a tap or a key, on an awa or on nothing.
    Choose(Pointing),
}

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonRequested {
    Start(Course, usize),
    /// At the player's grade, of one theme or of all.
    Puzzles(Option<Theme>),
    Next,
    Retry,
    Reveal,
    /// Why the first move of a solved exercise was right.
    Explain,
}

#[derive(Message, Clone, Debug)]
pub struct ProgressMade(pub Change);

/// The file's progress, with what other windows have added.
#[derive(Message, Clone, Debug)]
pub struct ProgressRead(pub Box<Progress>);

#[derive(Message, Clone, Debug)]
pub enum FileRequested {
    Open(PathBuf),
    SaveAs(PathBuf),
    ListGames,
    /// A saved game, which can be brought back.
    Delete(Box<SavedGame>),
    BringBack(PathBuf),
    DeleteForGood(Vec<SavedGame>),
    DownloadAll,
    Import {
        archive: Archive,
        is_own: bool,
    },
    /// Tries again to write what is not saved.
    Retry,
    /// The sheet for a class, as a browser's download.
    Sheet(Paper),
}

/// Ends the program, unless that would lose work. Then the player is asked.
#[derive(Message, Clone, Copy, Debug)]
pub struct QuitRequested;

/// Opens a dialog, whose answers are requests.
#[derive(Message, Clone, Debug)]
pub enum Question {
    /// What to do about work that is not saved.
    Unsaved,
    CloseStudy,
    Quit,
    /// Something else has changed the study's file.
    FileChanged(PathBuf),
    DeleteForGood(Vec<SavedGame>),
    DeleteWithoutRoom(Box<SavedGame>),
    /// Whether these games are the player's own.
    Import(Archive),
    ResetProgress,
}

/// The staff want the exhibit's counts, as a browser's download.
#[derive(Message, Clone, Copy, Debug)]
pub struct CountsRequested;

/// One of the four keys. The fourth is Enter, which means what it always does.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeypadPressed {
    Previous,
    Next,
    Back,
}

/// Asks for something to be read out.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum NarrationRequested {
    OwnRow,
    OtherRow,
    /// And whose turn it is.
    Score,
    /// The dialog or the screen, from its top.
    Page,
    /// What was last said.
    Again,
}

/// A piece of the narration, in the player's language.
#[derive(Message, Clone, Debug, PartialEq, Eq)]
pub enum Sentence {
    Told(String),
    /// The name of what has the focus, which a screen reader says by itself.
    Focus(String),
}

/// Breaks off whatever the voice is saying, for these sentences or for silence.
#[derive(Message, Clone, Debug)]
pub struct SpeechRequested(pub Vec<String>);

/// Why the narration cannot be spoken as asked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SpeechError {
    NotInstalled,
    NoBrowserVoice,
    NoVoiceForLanguage,
    /// The program would not run, or ended with this complaint.
    Failed(String),
}

impl SpeechError {
    /// In English, as that is the voice that says it.
    pub const FALLBACK_NOTICE: &str =
        "There is no voice for this language, so the English voice will do its best.";
}

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClipboardRequested {
    Copy,
    /// Only a browser knows an address to link to.
    CopyLink,
    Paste,
}

/// Asks the page that the game is in. On a desktop, nothing listens.
#[derive(Message, Clone, Debug, PartialEq, Eq)]
pub enum BrowserRequested {
    Copy(String),
    /// A whole link, or a fragment for the page's address.
    CopyLink(String),
    Paste,
    PickFile,
    /// As JSON, from which the page makes elements for a screen reader.
    AccessibilityTree(String),
    /// As JSON, from which the page makes its own text fields.
    TextFields(String),
    /// Whether a phone's Back has a dialog to close.
    DialogIsOpen(bool),
    /// Whether closing the tab would lose work.
    AskBeforeClosing(bool),
    /// What a reload is to come back to.
    Bookmark(Bookmark),
    HideLoadingScreen,
    /// How a hidden tab, which has no frames, is to tell its player of their turn: its title, and
    /// the volume in hundredths.
    TurnCall(String, u8),
}

/// What a request to copy has put on the clipboard.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Copied {
    Game,
    Link,
    Nothing,
}

/// The clipboard's text.
#[derive(Message, Clone, Debug)]
pub struct Pasted(pub String);

/// What one of the page's own text fields now holds.
#[derive(Message, Clone, Debug, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Typed {
    pub field: String,
    pub text: String,
    /// The player has left the field.
    pub is_done: bool,
}

/// Asks for a picture of the window to be saved.
#[derive(Message, Clone, Copy, Debug)]
pub struct PictureRequested;

/// A sound to be played now.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct Cue {
    pub sound: Sound,
    /// From 0 for a touch to 1 for a full drop.
    pub force: f32,
    /// Where the plank is struck, from 0 at one end to 1 at the other.
    pub place: f32,
    /// From -1 on the left to 1 on the right.
    pub pan: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    SeedOnWood,
    SeedOnSeed,
    Scoop,
    /// A pair is taken, after so many others in the same move.
    Capture {
        earlier: u8,
    },
    Refusal,
    /// In a live game, the wait is over.
    Turn,
}

/// Something to tell the player that is not about a move. Each `String` is a cause, in English.
#[derive(Message, Clone, Debug)]
pub enum Notice {
    Storage(Problem),
    Saved(PathBuf),
    SavedAmongGames,
    /// The browser may yet refuse it.
    DownloadOffered(PathBuf),
    /// After some work could not be.
    AllSaved,
    /// This many games.
    Imported(usize),
    NotOpened(String),
    /// A record that was opened although it contradicts itself.
    Doubtful(String),
    /// The cache of exact endings was damaged, or could not be written.
    Tables(String),
    NothingPasted,
    NotPasted(String),
    /// What was wrong with a page's address.
    Address(String),
    NoLink(String),
    NoSheet(String),
    NoFont,
    /// An earlier start did not finish at the chosen quality.
    QualityLowered,
    PictureSaved(PathBuf),
    PictureNotSaved(PathBuf, Cause),
    NoVoice(SpeechError),
    Refused(live::Refusal),
}

impl Notice {
    pub fn about(record: &Record) -> Option<Self> {
        record.warning().map(|cause| Self::Doubtful(cause.into()))
    }
}
