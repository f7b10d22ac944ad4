//! Joins the game to the system's clipboard, and says for a moment that it has been copied.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Align2};
use bevy_egui::{EguiClipboard, EguiPrimaryContextPass};

use super::Layer;
use super::widgets::paint::Label;
use super::widgets::{Gui, theme};
use crate::app::common::screen::Screen;
use crate::app::events::{
    BrowserRequested, ClipboardRequested, FrameRequested, Notice, Pasted, Phase, Sentence,
};
use crate::app::modes::exhibit::RunningExhibit;
use crate::app::modes::study::Study;
use crate::app::platform::sleep::request_frames_while;
use crate::app::rules::CurrentGame;
use crate::files::disk::IN_BROWSER;
use crate::files::language::Words;
use crate::record::{Record, link};
use crate::session::Kind;

pub(super) fn plugin(app: &mut App) {
    let is_at_home = not(resource_exists::<RunningExhibit>);
    let has_copied =
        |copied: Res<Copied>, time: Res<Time<Real>>| time.elapsed() < copied.shown_until;
    app.init_resource::<Copied>()
        .add_systems(
            Update,
            copy_and_paste
                .run_if(is_at_home)
                .in_set(Phase::Presentation),
        )
        .add_systems(
            EguiPrimaryContextPass,
            confirm.run_if(has_copied).in_set(Layer::Pages),
        );
    request_frames_while(app, FrameRequested::AtLeisure, has_copied);
}

const CONFIRMATION: Duration = Duration::from_millis(2500);

#[derive(Resource, Default)]
struct Copied {
    key: &'static str,
    shown_until: Duration,
}

#[derive(SystemParam)]
struct Copyable<'w> {
    screen: Res<'w, State<Screen>>,
    current: Res<'w, CurrentGame>,
    study: Res<'w, Study>,
}

impl Copyable<'_> {
    fn has_a_game(&self) -> bool {
        self.screen.is_played() || self.screen.is_watched()
    }

    /// What saving would write.
    fn record(&self) -> Record {
        match self.current.kind() == Kind::Study {
            true => self.study.record().clone(),
            false => self.current.whole_game(),
        }
    }
}

fn copy_and_paste(
    mut requests: MessageReader<ClipboardRequested>,
    copyable: Copyable,
    words: Res<Words>,
    time: Res<Time<Real>>,
    mut clipboard: ResMut<EguiClipboard>,
    mut copied: ResMut<Copied>,
    mut commands: Commands,
) {
    for request in requests.read() {
        let key = match request {
            ClipboardRequested::Paste => {
                match IN_BROWSER {
                    true => commands.write_message(BrowserRequested::Paste),
                    false => {
                        commands.write_message(Pasted(clipboard.get_text().unwrap_or_default()))
                    }
                };
                continue;
            }
            _ if !copyable.has_a_game() => continue,
            ClipboardRequested::Copy => {
                let text = copyable.record().to_string();
                match IN_BROWSER {
                    true => _ = commands.write_message(BrowserRequested::Copy(text)),
                    false => clipboard.set_text(&text),
                }
                "copied"
            }
            ClipboardRequested::CopyLink => match link::fragment(&copyable.record()) {
                Ok(fragment) => {
                    commands.write_message(BrowserRequested::CopyLink(fragment));
                    "link-copied"
                }
                Err(cause) => {
                    commands.write_message(Notice::NoLink(cause.to_string()));
                    continue;
                }
            },
        };
        let shown_until = time.elapsed() + CONFIRMATION;
        *copied = Copied { key, shown_until };
        commands.write_message(Sentence::Told(words.get(key)));
    }
}

fn confirm(gui: Gui, copied: Res<Copied>) {
    let (ctx, text) = (gui.ctx(), gui.say(copied.key));
    let over_all = egui::LayerId::new(egui::Order::Tooltip, egui::Id::new("copied"));
    let at = ctx.content_rect().lerp_inside(egui::vec2(0.5, 0.25));
    let label = Label {
        ink: theme::LIT_STRAW,
        ..Label::new(&text)
    };
    label.paint(&ctx.layer_painter(over_all), Align2::CENTER_CENTER, at);
}
