//! A live game's link: as its sender shows it, and as its receiver opens it.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Label, Layout, RichText, Ui};
use qrcodegen::{QrCode, QrCodeEcc};

use super::new_game::name_field;
use super::{add_page, dialog};
use crate::app::common::page::Page;
use crate::app::events::{ClipboardRequested, LiveRequested, PageRequested, Phase};
use crate::app::modes::live::{Connection, Joining, Live};
use crate::app::ui::live_captions;
use crate::app::ui::open_pages::Pages;
use crate::app::ui::widgets::{Gui, Icon, qr_code, theme};
use crate::game::Side;
use crate::live::{Request, State};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, open_and_close.in_set(Phase::Presentation));
    add_page(app, Page::Invitation, invitation);
    add_page(app, Page::Joining, joining);
}

const CODE_WIDTH: f32 = 280.0;

fn is_inviting(game: &Connection) -> bool {
    game.side().is_some() && game.state().is_some_and(State::has_a_free_seat)
}

#[derive(Default)]
struct Before {
    was_joining: bool,
    was_inviting: bool,
}

fn open_and_close(
    live: Res<Live>,
    pages: Res<Pages>,
    mut requests: MessageReader<LiveRequested>,
    mut before: Local<Before>,
    mut commands: Commands,
) {
    let (is_joining, is_inviting) = (
        live.joining().is_some(),
        live.game().is_some_and(is_inviting),
    );
    let begins = requests.read().filter(|it| it.opens_a_game());
    let is_new = begins.count() > 0 || !std::mem::replace(&mut before.was_joining, is_joining);
    before.was_joining = is_joining;
    if is_joining && is_new {
        commands.write_message(PageRequested::Open(Page::Joining));
    } else if is_joining && !pages.is_open(Page::Joining) {
        commands.write_message(LiveRequested::Leave);
    }
    if std::mem::replace(&mut before.was_inviting, is_inviting) != is_inviting {
        commands.write_message(match is_inviting {
            true => PageRequested::Open(Page::Invitation),
            false => PageRequested::Close(Page::Invitation),
        });
    }
}

fn invitation(mut gui: Gui, mut code: Local<(String, Option<QrCode>)>) {
    let Some((link, is_inviting)) = gui
        .live
        .game()
        .and_then(|it| Some((it.link()?, is_inviting(it))))
    else {
        return gui.close();
    };
    let text = link.to_string();
    if code.0 != text {
        *code = (
            text.clone(),
            QrCode::encode_text(&text, QrCodeEcc::Low).ok(),
        );
    }
    dialog(&mut gui, "live-link", 520.0, |gui, ui| {
        ui.label(gui.say(if is_inviting {
            "live-send-link"
        } else {
            "live-watch-link"
        }));
        ui.horizontal_wrapped(|ui| {
            if gui
                .button("copy-link")
                .icon(Icon::Link)
                .primary(true)
                .show(ui)
            {
                gui.send(ClipboardRequested::CopyLink);
            }
            if is_inviting && gui.button("live-withdraw").show(ui) {
                gui.send(LiveRequested::Send(Request::Cancel));
            }
        });
        ui.with_layout(Layout::top_down(Align::Center), |ui| {
            if let Some(code) = &code.1 {
                let room = ui.available_size().min_elem();
                let side = room.clamp(CODE_WIDTH / 2.0, CODE_WIDTH);
                qr_code(ui, code, side, &gui.say("qr-code"));
            }
            ui.add(Label::new(theme::aside(&text)).wrap());
        });
        if link.server.is_loopback() {
            ui.label(
                RichText::new(gui.say("live-only-here"))
                    .small()
                    .color(theme::CLAY),
            );
        }
    });
}

fn joining(mut gui: Gui, live: Res<Live>) {
    let Some(joining) = live.joining() else {
        return gui.close();
    };
    dialog(&mut gui, "play-live", 480.0, |gui, ui| {
        match joining {
            Joining::Invited(state) => return answer(gui, ui, state),
            Joining::Refused(refusal) => ui.label(live_captions::of_refusal(&gui.words, refusal)),
            Joining::Connecting(None) => ui.label(gui.say("live-connecting")),
            Joining::Connecting(Some(cause)) => {
                ui.label(format!("{}\n{cause}", gui.say("live-unreachable")).trim_end())
            }
        };
        if gui.button("cancel").show(ui) {
            gui.close();
        }
    });
}

fn answer(gui: &mut Gui, ui: &mut Ui, state: &State) {
    let inviter = state.free_side().map_or(Side::South, Side::opponent);
    let name = live_captions::name(&gui.words, state, inviter);
    ui.label(theme::subheading(say!(
        gui.words,
        "live-invites",
        name = name
    )));
    let clock = state
        .seconds
        .map(|it| say!(gui.words, "live-seconds-a-move", seconds = it));
    let terms = [
        gui.say(&format!("format-{}", state.format.key())),
        gui.say(&format!("rules-{}", state.rules.key())),
        clock.unwrap_or(gui.say("live-no-clock")),
    ];
    ui.label(terms.join(" · "));
    gui.edit_settings(|gui, settings| name_field(gui, ui, "your-name", &mut settings.name));
    ui.horizontal_wrapped(|ui| {
        let has_a_name = !gui.settings.name.trim().is_empty();
        if gui
            .button("live-join")
            .primary(true)
            .enabled(has_a_name)
            .show(ui)
        {
            gui.send(LiveRequested::Join(true));
        }
        if gui.button("watch").show(ui) {
            gui.send(LiveRequested::Join(false));
        }
    });
}
