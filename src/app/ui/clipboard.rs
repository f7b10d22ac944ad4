//! Copies and pastes, and confirms a copy once the clipboard has taken it.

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
    BrowserRequested, ClipboardRequested, Copied, FrameRequested, Notice, Pasted, Phase, Sentence,
};
use crate::app::modes::exhibit::RunningExhibit;
use crate::app::modes::live::{Connection, Live};
use crate::app::modes::study::Study;
use crate::app::platform::abilities::Abilities;
use crate::app::platform::sleep::request_frames_while;
use crate::app::rules::CurrentGame;
use crate::files::language::Words;
use crate::launch::address::Address;
use crate::record::{Record, RecordError, link};
use crate::session::Kind;

pub(super) fn plugin(app: &mut App) {
    let is_at_home = not(resource_exists::<RunningExhibit>);
    let is_confirming = |it: Res<Confirmation>, time: Res<Time<Real>>| time.elapsed() < it.until;
    let is_checking = |unchecked: Res<UncheckedCopy>| unchecked.0.is_some();
    let systems = (
        note_address,
        copy_and_paste,
        check_copy.run_if(is_checking),
        confirm,
    )
        .chain();
    app.init_resource::<Confirmation>()
        .init_resource::<UncheckedCopy>()
        .init_resource::<PastedAddress>()
        .add_systems(
            Update,
            systems.run_if(is_at_home).in_set(Phase::Presentation),
        )
        .add_systems(
            EguiPrimaryContextPass,
            draw_confirmation.run_if(is_confirming).in_set(Layer::Pages),
        );
    request_frames_while(app, FrameRequested::AtLeisure, is_confirming);
    request_frames_while(app, FrameRequested::AtLeisure, is_checking);
}

const CONFIRMATION: Duration = Duration::from_millis(2500);
/// On Wayland, the clipboard changes a moment after it is set.
const CHECK_TIMEOUT: Duration = Duration::from_secs(1);

#[derive(Resource, Default)]
struct Confirmation {
    key: &'static str,
    until: Duration,
}

/// What was copied, and when. The system's clipboard reports no failure, so it is read back.
#[derive(Resource, Default)]
struct UncheckedCopy(Option<(String, Duration)>);

/// Where the last pasted link led. A desktop has no address of its own to answer with.
#[derive(Resource, Default)]
struct PastedAddress(String);

fn note_address(mut pasted: MessageReader<Pasted>, mut address: ResMut<PastedAddress>) {
    for Pasted(text) in pasted.read().filter(|it| link::is_link(&it.0)) {
        Address::find_in(text).page.clone_into(&mut address.0);
    }
}

#[derive(SystemParam)]
struct Copyable<'w> {
    screen: Res<'w, State<Screen>>,
    current: Res<'w, CurrentGame>,
    study: Res<'w, Study>,
    address: Res<'w, PastedAddress>,
    live: Res<'w, Live>,
}

impl Copyable<'_> {
    fn has_a_game(&self) -> bool {
        self.screen.is_played() || self.screen.is_watched()
    }

    /// In a browser, a fragment alone is put after the page's own address.
    fn link(&self, is_on_a_page: bool) -> Result<String, RecordError> {
        let live = self.live.game().filter(|_| self.current.is_live());
        if let Some(link) = live.and_then(Connection::link) {
            return Ok(link.to_string());
        }
        let page = if is_on_a_page { "" } else { &self.address.0 };
        Ok(format!("{page}{}", link::fragment(&self.record())?))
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
    abilities: Res<Abilities>,
    time: Res<Time<Real>>,
    mut clipboard: ResMut<EguiClipboard>,
    mut unchecked: ResMut<UncheckedCopy>,
    mut commands: Commands,
) {
    for request in requests.read() {
        match request {
            ClipboardRequested::Paste if abilities.use_clipboard => {
                commands.write_message(Pasted(clipboard.get_text().unwrap_or_default()));
            }
            ClipboardRequested::Paste => _ = commands.write_message(BrowserRequested::Paste),
            _ if !copyable.has_a_game() => {}
            ClipboardRequested::Copy if abilities.use_clipboard => {
                let text = copyable.record().to_string();
                clipboard.set_text(&text);
                unchecked.0 = Some((text, time.elapsed()));
            }
            ClipboardRequested::Copy => {
                commands.write_message(BrowserRequested::Copy(copyable.record().to_string()));
            }
            ClipboardRequested::CopyLink => match copyable.link(abilities.link) {
                Ok(text) if abilities.use_clipboard => {
                    clipboard.set_text(&text);
                    unchecked.0 = Some((text, time.elapsed()));
                }
                Ok(text) => _ = commands.write_message(BrowserRequested::CopyLink(text)),
                Err(cause) => _ = commands.write_message(Notice::NoLink(cause.to_string())),
            },
        }
    }
}

fn check_copy(
    time: Res<Time<Real>>,
    mut clipboard: ResMut<EguiClipboard>,
    mut unchecked: ResMut<UncheckedCopy>,
    mut copied: MessageWriter<Copied>,
) {
    let held = clipboard.get_text();
    let copy = &mut unchecked.0;
    if let Some((text, _)) = copy.take_if(|(text, _)| held.as_ref() == Some(text)) {
        copied.write(if Address::is_in(&text) {
            Copied::Link
        } else {
            Copied::Game
        });
    } else if (copy.take_if(|(_, since)| time.elapsed() > *since + CHECK_TIMEOUT)).is_some() {
        copied.write(Copied::Nothing);
    }
}

fn confirm(
    mut copied: MessageReader<Copied>,
    words: Res<Words>,
    current: Res<CurrentGame>,
    time: Res<Time<Real>>,
    mut confirmation: ResMut<Confirmation>,
    mut sentences: MessageWriter<Sentence>,
) {
    for what in copied.read() {
        let key = match what {
            Copied::Game => "copied",
            Copied::Link if current.is_live() => "live-link-copied",
            Copied::Link => "link-copied",
            Copied::Nothing => "not-copied",
        };
        let until = time.elapsed() + CONFIRMATION;
        *confirmation = Confirmation { key, until };
        sentences.write(Sentence::Told(words.get(key)));
    }
}

fn draw_confirmation(gui: Gui, confirmation: Res<Confirmation>) {
    let (ctx, text) = (gui.ctx(), gui.say(confirmation.key));
    let over_all = egui::LayerId::new(egui::Order::Tooltip, egui::Id::new("copied"));
    let at = ctx.content_rect().lerp_inside(egui::vec2(0.5, 0.25));
    let label = Label {
        ink: theme::LIT_STRAW,
        ..Label::new(&text)
    };
    label.paint(&ctx.layer_painter(over_all), Align2::CENTER_CENTER, at);
}
