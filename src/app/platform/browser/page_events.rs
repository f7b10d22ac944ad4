//! Events that the page queues for the game between frames. Each one wakes the window.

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
    ClipboardRequested, Copied, FileRequested, FirstChoice, FrameRequested, PageRequested, Pasted,
    ServerFound, SettingsRequested, Typed,
};
use crate::files::settings::Settings;

pub fn plugin(app: &mut App) {
    let window: &EventLoopProxyWrapper = app.world().resource();
    WINDOW.set(Some((**window).clone()));
    app.add_systems(First, forward_events);
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum PageEvent {
    /// A job or a spoken sentence has ended, or a socket has news, which needs a frame to be noticed.
    #[serde(rename = "stir")]
    Wake,
    Copy,
    Paste(String),
    Copied(Copied),
    Typed(Typed),
    Choice(FirstChoice),
    Server(ServerFound),
    /// A phone's Back.
    Back,
    /// The address has been given another game.
    Link(String),
    /// A file that was picked or dropped, and can now be read.
    Open(PathBuf),
    /// The font's download has ended, well or not.
    FontArrived,
    LeftFullscreen,
    /// From a screen reader. A node's id does not fit a JavaScript number, so it comes as text.
    Press(String),
    Focus(String),
}

thread_local! {
    static QUEUE: RefCell<Vec<PageEvent>> = const { RefCell::new(Vec::new()) };
    static WINDOW: RefCell<Option<EventLoopProxy<WinitUserEvent>>> = const { RefCell::new(None) };
}

#[wasm_bindgen(js_name = hear)]
pub fn receive_event(json: &str) -> Result<(), JsError> {
    enqueue(serde_json::from_str(json)?);
    Ok(())
}

/// Asks for frames, from anywhere.
pub fn wake() {
    enqueue(PageEvent::Wake);
}

fn enqueue(event: PageEvent) {
    QUEUE.with_borrow_mut(|queue| queue.push(event));
    if let Some(window) = WINDOW.with_borrow(Clone::clone) {
        _ = window.send_event(WinitUserEvent::WakeUp);
    }
}

fn forward_events(settings: Res<Settings>, interface: Res<InterfaceArea>, mut commands: Commands) {
    let request = |action, node: String| {
        ActionRequest(accesskit::ActionRequest {
            action,
            target_tree: TreeId::ROOT,
            target_node: NodeId(node.parse().unwrap_or_default()),
            data: None,
        })
    };
    for event in QUEUE.take() {
        let commands = commands.write_message(FrameRequested::AtOnce);
        match event {
            PageEvent::Copy | PageEvent::Paste(_) if interface.typing => commands,
            PageEvent::Copy => commands.write_message(ClipboardRequested::Copy),
            PageEvent::Paste(text) | PageEvent::Link(text) => commands.write_message(Pasted(text)),
            PageEvent::Copied(what) => commands.write_message(what),
            PageEvent::Typed(typed) => commands.write_message(typed),
            PageEvent::Choice(choice) => commands.write_message(choice),
            PageEvent::Server(server) => commands.write_message(server),
            PageEvent::Back if interface.modal => commands.write_message(PageRequested::Back),
            PageEvent::Open(file) => commands.write_message(FileRequested::Open(file)),
            PageEvent::FontArrived => commands.write_message(SettingsRequested::ReloadWords),
            PageEvent::LeftFullscreen if settings.fullscreen => {
                commands.write_message(SettingsRequested::ToggleFullscreen)
            }
            PageEvent::Press(node) => commands.write_message(request(Action::Click, node)),
            PageEvent::Focus(node) => commands.write_message(request(Action::Focus, node)),
            PageEvent::Wake | PageEvent::Back | PageEvent::LeftFullscreen => commands,
        };
    }
}
