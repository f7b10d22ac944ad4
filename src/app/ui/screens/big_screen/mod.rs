//! An event's big screen, for the back of a room. It has nothing of the engine's, and no spare
//! moves, as the players can see it too.
//!
//! The director keeps the board between two bands. The upper has the standings, the news and the
//! QR code, and the lower the two players.

mod news;
mod players;
mod table;
mod wall;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Align2};
use qrcodegen::{QrCode, QrCodeEcc};

use crate::app::common::page::Page;
use crate::app::events::HostRequested;
use crate::app::modes::attract::AttractLoop;
use crate::app::modes::event::{Attendance, BigScreen};
use crate::app::platform::hosting::Hosting;
use crate::app::ui::shown_game::ShownGame;
use crate::app::ui::widgets::{self, Gui, Icon, qr_code, theme};
use crate::live::event::{EventPhase, Order};
use wall::Wall;

/// With eight pixels to a module at 720p, it can be read from a quarter of that.
const CODE_WIDTH: f32 = 298.0;

#[derive(SystemParam)]
pub(super) struct Showing<'w> {
    attendance: Res<'w, Attendance>,
    screen: Res<'w, BigScreen>,
    attract: Res<'w, AttractLoop>,
    game: ShownGame<'w>,
}

pub(super) fn draw_big_screen(
    mut gui: Gui,
    now: Showing,
    hosting: Res<Hosting>,
    time: Res<Time<Real>>,
    mut code: Local<(String, Option<QrCode>)>,
) {
    let (ctx, state) = (gui.ctx(), now.attendance.state());
    let wall = Wall::new(&ctx);
    let link = state.and_then(|it| it.link()).map(|it| it.short());
    if let Some(link) = link.as_ref().filter(|&link| *link != code.0) {
        *code = (link.clone(), QrCode::encode_text(link, QrCodeEcc::Low).ok());
    }
    if let Some(code) = link.and(code.1.as_ref()) {
        widgets::float(
            &ctx,
            "event code",
            Align2::RIGHT_TOP,
            egui::Vec2::ZERO,
            |ui| {
                qr_code(ui, code, wall.scaled(CODE_WIDTH), &gui.say("qr-code"));
            },
        );
    }
    if let Some(state) = state {
        let slide = now.attract.slide();
        let has_the_room = slide.is_some_and(|it| !it.viewpoint.shows_the_board());
        table::paint(&wall, &gui.words, state, has_the_room, time.elapsed());
    }
    let between = wall.top_band(table::WIDTH, CODE_WIDTH);
    news::paint(
        &wall,
        between,
        &gui.words,
        &now.attendance,
        &now.screen,
        &now.game,
    );
    players::paint(&wall, &gui.words, now.screen.show(), &now.game);
    if let Some(slide) = now.attract.slide() {
        news::paint_foot(
            &wall,
            gui.say(slide.line),
            theme::control_height(&ctx) + 6.0,
        );
    }
    widgets::float(
        &ctx,
        "organiser",
        Align2::CENTER_BOTTOM,
        egui::Vec2::ZERO,
        |ui| {
            let is_gathering =
                hosting.is_on && state.is_some_and(|it| it.phase == EventPhase::Gathering);
            ui.horizontal(|ui| {
                if is_gathering
                    && gui
                        .button("event-start")
                        .icon(Icon::Play)
                        .primary(true)
                        .show(ui)
                {
                    gui.send(HostRequested::Order(Order::SetPhase(EventPhase::Running)));
                }
                let key = if hosting.is_on {
                    "event-organiser"
                } else {
                    "menu"
                };
                if gui
                    .button(key)
                    .icon(Icon::Menu)
                    .bare(!is_gathering)
                    .show(ui)
                {
                    gui.open(Page::Organiser);
                }
            });
        },
    );
}
