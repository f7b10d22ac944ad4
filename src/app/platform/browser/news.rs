//! What the page tells the game between frames. Each piece of news wakes the window.

use std::cell::RefCell;
use std::path::PathBuf;

use accesskit::{Action, NodeId, TreeId};
use bevy::a11y::ActionRequest;
use bevy::prelude::*;
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent};
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use crate::app::common::screen::InterfaceArea;
use crate::app::events::{
    ClipboardRequested, FileRequested, FrameRequested, Pasted, SettingsRequested,
};
use crate::files::settings::Settings;

pub fn plugin(app: &mut App) {
    let window: &EventLoopProxyWrapper = app.world().resource();
    WINDOW.set(Some((**window).clone()));
    app.add_systems(First, pass_on_news);
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum News {
    /// A job or a sentence has ended, which whoever waits for it will see.
    Stir,
    Copy,
    Paste(String),
    /// The address has been given another game.
    Link(String),
    /// A file that was picked or dropped, and can now be read.
    Open(PathBuf),
    /// Or else it could not be fetched.
    FontArrived,
    LeftFullscreen,
    /// By a screen reader. JavaScript's numbers are too short for a node's, so it comes as text.
    Press(String),
    Focus(String),
}

thread_local! {
    static UNHEARD: RefCell<Vec<News>> = const { RefCell::new(Vec::new()) };
    static WINDOW: RefCell<Option<EventLoopProxy<WinitUserEvent>>> = const { RefCell::new(None) };
}

#[wasm_bindgen]
pub fn hear(json: &str) -> Result<(), JsError> {
    keep(serde_json::from_str(json)?);
    Ok(())
}

/// Asks for frames, from anywhere.
pub fn stir() {
    keep(News::Stir);
}

fn keep(news: News) {
    UNHEARD.with_borrow_mut(|unheard| unheard.push(news));
    if let Some(window) = WINDOW.with_borrow(Clone::clone) {
        _ = window.send_event(WinitUserEvent::WakeUp);
    }
}

fn pass_on_news(settings: Res<Settings>, interface: Res<InterfaceArea>, mut commands: Commands) {
    let request = |action, node: String| {
        ActionRequest(accesskit::ActionRequest {
            action,
            target_tree: TreeId::ROOT,
            target_node: NodeId(node.parse().unwrap_or_default()),
            data: None,
        })
    };
    for news in UNHEARD.take() {
        let commands = commands.write_message(FrameRequested::AtOnce);
        match news {
            News::Copy | News::Paste(_) if interface.typing => commands,
            News::Copy => commands.write_message(ClipboardRequested::Copy),
            News::Paste(text) | News::Link(text) => commands.write_message(Pasted(text)),
            News::Open(file) => commands.write_message(FileRequested::Open(file)),
            News::FontArrived => commands.write_message(SettingsRequested::ReloadWords),
            News::LeftFullscreen if settings.fullscreen => {
                commands.write_message(SettingsRequested::ToggleFullscreen)
            }
            News::Press(node) => commands.write_message(request(Action::Click, node)),
            News::Focus(node) => commands.write_message(request(Action::Focus, node)),
            News::Stir | News::LeftFullscreen => commands,
        };
    }
}
