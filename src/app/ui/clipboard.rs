//! Joins the game to the system's clipboard, and says for a moment that it has been copied.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Align2};
use bevy_egui::{EguiClipboard, EguiPrimaryContextPass};

use super::Layer;
use super::widgets::paint::Label;
use super::widgets::{Gui, theme};
use crate::app::events::{ClipboardRequested, FrameRequested, Pasted, Phase, Sentence};
use crate::app::modes::exhibit::RunningExhibit;
use crate::app::modes::study::Study;
use crate::app::platform::sleep::request_frames_while;
use crate::app::rules::CurrentGame;
use crate::files::language::Words;
use crate::record::Record;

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
    shown_until: Duration,
}

#[derive(SystemParam)]
struct Copyable<'w> {
    current: Res<'w, CurrentGame>,
    study: Res<'w, Study>,
}

impl Copyable<'_> {
    /// What saving would write.
    fn record(&self) -> Record {
        match self.current.is_studied() {
            true => self.study.tree().record(),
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
        match request {
            ClipboardRequested::Copy => {
                clipboard.set_text(&copyable.record().to_string());
                copied.shown_until = time.elapsed() + CONFIRMATION;
                commands.write_message(Sentence::Told(words.get("copied")));
            }
            ClipboardRequested::Paste => {
                commands.write_message(Pasted(clipboard.get_text().unwrap_or_default()));
            }
        }
    }
}

fn confirm(gui: Gui) {
    let (ctx, text) = (gui.ctx(), gui.say("copied"));
    let over_all = egui::LayerId::new(egui::Order::Tooltip, egui::Id::new("copied"));
    let at = ctx.content_rect().lerp_inside(egui::vec2(0.5, 0.25));
    let label = Label {
        ink: theme::LIT_STRAW,
        ..Label::new(&text)
    };
    label.paint(&ctx.layer_painter(over_all), Align2::CENTER_CENTER, at);
}
