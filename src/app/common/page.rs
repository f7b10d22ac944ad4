//! The dialogs.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Menu,
    Concede,
    Cameras,
    NewGame,
    PlayLive,
    Joining,
    Invitation,
    /// An event has an opponent for the player.
    Call,
    Standings,
    Organiser,
    Watch,
    Learn,
    Games,
    OpenFile,
    SaveAs,
    SetUp,
    Result,
    Rules,
    Keys,
    Contents,
    Sources,
    Settings,
    Language,
    Access,
    Question,
    Countdown,
    Staff,
}
