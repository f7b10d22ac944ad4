//! Discover: one card at a time, with labels pinned to the things that it speaks of.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Stroke, TextureHandle, Ui, vec2};

use super::figures;
use crate::app::common::lens::Lens;
use crate::app::common::page::Page;
use crate::app::common::viewpoint::{Framing, Landmark};
use crate::app::events::CardRequested;
use crate::app::modes::discover::{Card, Cards, SceneCard};
use crate::app::stage::camera::views;
use crate::app::stage::scene::SceneStatus;
use crate::app::ui::hud;
use crate::app::ui::widgets::paint::{self, Label};
use crate::app::ui::widgets::phone::SheetSize;
use crate::app::ui::widgets::{self, Gui, Icon, MARGIN, phone, theme};

pub(super) fn draw_discover(
    mut gui: Gui,
    framing: Res<Framing>,
    lens: Res<Lens>,
    scene: Option<Res<SceneStatus>>,
    cards: Res<Cards>,
    mut hung: Local<Option<(usize, TextureHandle)>>,
) {
    let ctx = gui.ctx();
    hud::corners(&mut gui, *framing, false);
    let window = ctx.content_rect().shrink(MARGIN);
    let bars = if phone::is_on(&ctx) {
        0.0
    } else {
        2.0 * (theme::control_height(&ctx) + 8.0)
    };
    let is_tall = window.aspect_ratio() < 1.0;
    let (place, width, height) = if is_tall {
        (
            (Align2::CENTER_BOTTOM, vec2(0.0, bars / 2.0)),
            window.width(),
            0.34 * window.height(),
        )
    } else {
        (
            (Align2::LEFT_CENTER, egui::Vec2::ZERO),
            (0.39 * window.width()).max(420.0),
            window.height() - bars - 28.0,
        )
    };
    let card = &cards.cards()[cards.open()];
    let read = |ui: &mut Ui| {
        let size = theme::font(&ctx, egui::TextStyle::Body)
            .size
            .max(if phone::is_on(&ctx) { 0.0 } else { 19.0 });
        ui.label(theme::heading(card.title(&gui.words)));
        for paragraph in card.text(&gui.words).lines() {
            ui.label(egui::RichText::new(paragraph).size(size));
        }
    };
    phone::sheet(&ctx, SheetSize::Half, cards.open(), read);
    let room = phone::free_area(&ctx).map_or_else(
        || {
            let panel = widgets::panel(&ctx, "card", place, width, |ui| {
                let (scroll, height) = (
                    egui::ScrollArea::vertical().id_salt(cards.open()),
                    height.max(1.0),
                );
                scroll
                    .max_height(height)
                    .min_scrolled_height(height)
                    .show(ui, read);
            });
            match is_tall {
                true => window.with_max_y(panel.top() - MARGIN),
                false => window.with_min_x(panel.right() + MARGIN),
            }
        },
        |free| free.shrink(MARGIN),
    );
    let wall = room.intersect(window.shrink2(vec2(0.0, bars / 2.0)));
    match card {
        Card::Scene(SceneCard {
            figure: Some(figure),
            ..
        }) => figures::draw(&gui, *figure, wall),
        Card::Scene(card) if framing.has_arrived && scene.is_none_or(|scene| scene.ready) => {
            card.labels
                .iter()
                .for_each(|&landmark| pin(&gui, &lens, landmark, room));
        }
        Card::Scene(_) => {}
        Card::Own(card) => {
            if let Some(picture) = &card.picture {
                hung.take_if(|(index, _)| *index != cards.open());
                let (_, texture) = hung.get_or_insert_with(|| {
                    let pixels =
                        egui::ColorImage::from_rgba_unmultiplied(picture.size, &picture.rgba);
                    (cards.open(), ctx.load_texture("card", pixels, default()))
                });
                draw_picture(&ctx, texture, wall);
            }
        }
    }
    widgets::row(&ctx, "turn the card", Align2::LEFT_BOTTOM, |ui| {
        turn(&mut gui, ui, &cards)
    });
}

fn turn(gui: &mut Gui, ui: &mut Ui, cards: &Cards) {
    let (open, count) = (cards.open(), cards.cards().len());
    if gui
        .button("previous")
        .icon(Icon::Previous)
        .bare(true)
        .enabled(open > 0)
        .show(ui)
    {
        gui.send(CardRequested::Previous);
    }
    let place = say!(
        gui.words,
        "place-in-series",
        number = open + 1,
        count = count
    );
    let next = widgets::Button::new("next", format!("{}   {place}", gui.say("next")));
    let (is_last, is_bare) = (open + 1 == count, phone::is_on(ui.ctx()));
    if !is_last && next.icon(Icon::Next).bare(is_bare).primary(true).show(ui) {
        gui.send(CardRequested::Next);
    }
    if is_last
        && gui
            .button("sources")
            .icon(Icon::Next)
            .bare(is_bare)
            .primary(true)
            .show(ui)
    {
        gui.open(Page::Sources);
    }
    let contents = gui.button("contents").icon(Icon::List);
    if contents.bare(hud::is_cramped(ui.ctx())).show(ui) {
        gui.open(Page::Contents);
    }
}

fn pin(gui: &Gui, lens: &Lens, landmark: Landmark, room: egui::Rect) {
    let ctx = gui.ctx();
    let Some(at) =
        paint::locate(&ctx, lens, views::landmark(landmark)).filter(|at| room.contains(*at))
    else {
        return;
    };
    let painter = paint::backdrop(&ctx);
    // Seeds lie in an awa, so those two labels go opposite ways.
    let hangs = landmark == Landmark::Seeds || at.y < room.top() + 180.0;
    let hangs = hangs && at.y < room.bottom() - 110.0;
    let (anchor, reach) = if hangs {
        (Align2::CENTER_TOP, 70.0)
    } else {
        (Align2::CENTER_BOTTOM, -70.0)
    };
    let end = at + vec2(0.0, reach);
    for (width, ink) in [(4.0, theme::BASALT), (2.0, theme::STRAW)] {
        painter.line_segment([at, end], Stroke::new(width, ink));
    }
    painter.circle(at, 5.0, theme::STRAW, Stroke::new(1.5, theme::BASALT));
    let text = gui.say(&format!("label-{landmark:?}").to_lowercase());
    Label {
        ink: theme::LIT_STRAW,
        width: room.width().min(340.0),
        ..Label::new(&text)
    }
    .paint(&painter, anchor, end);
}

fn draw_picture(ctx: &egui::Context, picture: &TextureHandle, room: egui::Rect) {
    let fit = (room.shrink(8.0).size() / picture.size_vec2())
        .min_elem()
        .max(0.0);
    let rect = egui::Rect::from_center_size(room.center(), picture.size_vec2() * fit);
    let painter = paint::backdrop(ctx);
    painter.rect_filled(rect.expand(8.0), theme::CORNER, theme::BASALT);
    let whole = egui::Rect::from_min_max(egui::Pos2::ZERO, egui::pos2(1.0, 1.0));
    painter.image(picture.id(), rect, whole, egui::Color32::WHITE);
}
