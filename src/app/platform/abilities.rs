//! What the platform can do. The rest of the game asks this, and never which platform it is on.

use bevy::prelude::*;

#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Abilities {
    /// It has an address, so a game can be sent as a link.
    pub link: bool,
    pub quit: bool,
    /// It can listen on a network, and so hold an event.
    pub host: bool,
    /// Something else covers the window until the scene is ready.
    pub loading_screen: bool,
    /// Without this, files are opened by the system's picker and saved as downloads.
    pub list_folders: bool,
    /// Without this, the page around the game copies and pastes for it.
    pub use_clipboard: bool,
    /// Without this, the page around the game lays its own text fields over the window.
    pub edit_text: bool,
    /// Without this, the page around the game makes elements for a screen reader.
    pub use_accesskit: bool,
}

impl Abilities {
    pub const DESKTOP: Self = Self {
        link: false,
        quit: true,
        host: true,
        loading_screen: false,
        list_folders: true,
        use_clipboard: true,
        edit_text: true,
        use_accesskit: true,
    };

    pub const BROWSER: Self = Self {
        link: true,
        quit: false,
        host: false,
        loading_screen: true,
        list_folders: false,
        use_clipboard: false,
        edit_text: false,
        use_accesskit: false,
    };
}

impl Default for Abilities {
    fn default() -> Self {
        if cfg!(target_arch = "wasm32") {
            Self::BROWSER
        } else {
            Self::DESKTOP
        }
    }
}
