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
