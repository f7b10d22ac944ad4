//! The spectator's controls: the transport, the timeline and who stands better.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Stroke, Ui, vec2};

use super::scoreboard::reserve_foot;
use super::timeline::timeline;
use super::watched::{captions_now, draw_watched_captions};
use super::{corners, is_cramped};
use crate::app::animation::Playback;
use crate::app::common::lens::Lens;
use crate::app::common::viewpoint::Framing;
use crate::app::events::{PlayRequested, PlaybackRequested, WatchRequested};
use crate::app::modes::opponent::{Advice, Commentary};
use crate::app::modes::spectator::Spectator;
use crate::app::rules::CurrentGame;
use crate::app::ui::captions;
use crate::app::ui::shown_game::ShownGame;
use crate::app::ui::widgets::paint::{self, Label};
use crate::app::ui::widgets::phone::SheetSize;
use crate::app::ui::widgets::{self, Gui, Icon, MARGIN, phone, theme};
use crate::game::Side;

/// Under this width, in points, the timeline gets a line of its own.
const ONE_LINE_WIDTH: f32 = 850.0;
const PADDING: i8 = 6;
/// The margin, in pairs, at which the bar is three quarters full.
const THREE_QUARTER_MARGIN: f32 = 5.0;

/// What a watched game's controls show.
#[derive(SystemParam)]
pub(super) struct Watched<'w> {
    game: ShownGame<'w>,
    playback: Res<'w, Playback>,
    spectator: Res<'w, Spectator>,
    advice: Res<'w, Advice>,
    commentary: Res<'w, Commentary>,
}

pub(super) fn draw_transport(
    mut gui: Gui,
    watched: Watched,
    framing: Res<Framing>,
    lens: Res<Lens>,
    mut shows_standing: Local<bool>,
) {
    let (
        ctx,
        Watched {
            game,
            playback,
            advice,
            commentary,
            ..
        },
    ) = (gui.ctx(), &watched);
    corners(&mut gui, *framing, true);
    if phone::is_on(&ctx) {
        return draw_on_a_phone(&mut gui, &watched, &mut shows_standing);
    }
    draw_watched_captions(&gui, game, &watched.spectator, commentary, true);
    if *shows_standing && watched.has_a_standing() {
        standing(
            &gui,
            advice.standing(),
            lens.direction_of(Side::South).y > 0.0,
        );
    }
    let frame = theme::frame(PADDING);
    let width = ctx.content_rect().width() - 2.0 * MARGIN - frame.total_margin().sum().x;
    let has_two_lines = ctx.content_rect().width() < ONE_LINE_WIDTH;
    let bar = widgets::float(
        &ctx,
        "transport",
        Align2::CENTER_BOTTOM,
        egui::Vec2::ZERO,
        |ui| {
            frame.show(ui, |ui| {
                ui.set_width(width.max(1.0));
                ui.spacing_mut().item_spacing.x = 5.0;
                if has_two_lines {
                    timeline(&mut gui, ui, game, commentary);
                }
                ui.horizontal(|ui| {
                    steps(&mut gui, ui, &game.current, playback);
                    ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                        options(&mut gui, ui, &watched, &mut shows_standing);
                        rate(&mut gui, ui, playback.rate());
                        if !has_two_lines {
                            timeline(&mut gui, ui, game, commentary);
                        }
                    });
                });
            });
        },
    );
    reserve_foot(&ctx, bar.height());
}

impl Watched<'_> {
    fn has_a_standing(&self) -> bool {
        self.game.current.may_have_help() && self.game.outcome().is_none()
    }
}

fn draw_on_a_phone(gui: &mut Gui, watched: &Watched, shows_standing: &mut bool) {
    let (
        ctx,
        Watched {
            game,
            playback,
            commentary,
            ..
        },
    ) = (gui.ctx(), watched);
    widgets::row(&ctx, "steps of play", Align2::LEFT_BOTTOM, |ui| {
        steps(gui, ui, &game.current, playback)
    });
    widgets::row(&ctx, "timeline", Align2::LEFT_BOTTOM, |ui| {
        ui.set_width(phone::inner_width(&ctx));
        timeline(gui, ui, game, commentary);
    });
    phone::sheet(&ctx, SheetSize::Card, "watching", |ui| {
        ui.scope(|ui| {
            // Or the buttons below would move with each caption.
            ui.set_min_height(3.0 * ui.text_style_height(&egui::TextStyle::Body));
            if let Some(outcome) = game.outcome() {
                ui.label(theme::subheading(captions::of_result(
                    &gui.words,
                    &game.current,
                    outcome,
                )));
            }
            for (text, ink) in captions_now(gui, game, &watched.spectator, commentary) {
                ui.label(egui::RichText::new(text).color(ink));
            }
            if *shows_standing && watched.has_a_standing() {
                ui.label(theme::aside(standing_in_words(
                    gui,
                    watched.advice.standing(),
                )));
            }
        });
        ui.spacing_mut().item_spacing.x = phone::GAP;
        ui.horizontal_wrapped(|ui| options(gui, ui, watched, shows_standing));
        let row = vec2(ui.available_width(), ui.spacing().interact_size.y);
        ui.allocate_ui_with_layout(
            row,
            egui::Layout::right_to_left(egui::Align::Center),
            |ui| rate(gui, ui, playback.rate()),
        );
    });
}

fn options(gui: &mut Gui, ui: &mut Ui, watched: &Watched, shows_standing: &mut bool) {
    let (current, commentary) = (&*watched.game.current, &watched.commentary);
    let take_seat = gui
        .button("play-from-here")
        .icon(Icon::Redo)
        .bare(is_cramped(ui.ctx()));
    if take_seat
        .enabled(current.game().outcome().is_none() && current.may_play_on())
        .show(ui)
    {
        gui.send(PlayRequested::FromHere);
    }
    let switch =
        |gui: &Gui, key, icon, is_on| gui.button(key).icon(icon).bare(true).selected(is_on);
    let standing = switch(gui, "standing", Icon::Balance, *shows_standing);
    *shows_standing ^= standing.enabled(current.may_have_help()).show(ui);
    let highlights = switch(gui, "highlights", Icon::Hint, commentary.wants_highlights());
    if Commentary::has_highlights(current) && highlights.show(ui) {
        gui.send(WatchRequested::ToggleHighlights);
    }
    if switch(gui, "spoilers", Icon::Eye, commentary.wants_spoilers()).show(ui) {
        gui.send(WatchRequested::ToggleSpoilers);
    }
}

fn steps(gui: &mut Gui, ui: &mut Ui, current: &CurrentGame, playback: &Playback) {
    let here = current.game().moves().len();
    let button = |gui: &Gui, key, icon| gui.button(key).icon(icon).bare(true);
    if button(gui, "back-a-move", Icon::StepBack)
        .enabled(here > 0)
        .show(ui)
    {
        gui.send(WatchRequested::Back);
    }
    let is_halted = playback.is_paused() || playback.is_stepping();
    let (key, icon) = if is_halted {
        ("resume", Icon::Play)
    } else {
        ("pause", Icon::Pause)
    };
    if button(gui, key, icon).selected(true).show(ui) {
        gui.send(PlaybackRequested::TogglePause);
    }
    if button(gui, "step-lap", Icon::StepLap).show(ui) {
        gui.send(PlaybackRequested::StepLap);
    }
    if button(gui, "step-move", Icon::StepMove).show(ui) {
        gui.send(PlaybackRequested::StepMove);
    }
    if button(gui, "next-capture", Icon::Pair)
        .enabled(current.has_moves_ahead())
        .show(ui)
    {
        gui.send(WatchRequested::NextCapture);
    }
}

/// Laid out from the right.
fn rate(gui: &mut Gui, ui: &mut Ui, rate: f32) {
    if gui.button("faster").icon(Icon::Plus).bare(true).show(ui) {
        gui.send(PlaybackRequested::Faster);
    }
    let text = match rate {
        ..0.3 => "¼×".to_owned(),
        ..0.6 => "½×".to_owned(),
        _ => format!("{rate}×"),
    };
    ui.add_sized([30.0, ui.spacing().interact_size.y], egui::Label::new(text));
    if gui.button("slower").icon(Icon::Minus).bare(true).show(ui) {
        gui.send(PlaybackRequested::Slower);
    }
}

/// A tug of war at the window's edge: each side's share grows from its own end.
fn standing(gui: &Gui, souths_margin: f32, south_is_near: bool) {
    let ctx = gui.ctx();
    let painter = paint::backdrop(&ctx);
    let window = ctx.content_rect();
    let bar = Align2::LEFT_CENTER.anchor_size(
        window.left_center() + vec2(6.0, 0.0),
        vec2(14.0, window.height() * 0.5),
    );
    let near_margin = if south_is_near {
        souths_margin
    } else {
        -souths_margin
    };
    let near_share = 0.5 + 0.5 * near_margin / (near_margin.abs() + THREE_QUARTER_MARGIN);
    painter.rect_filled(bar.expand(2.0), 5, theme::BASALT);
    let (far, near) = bar.split_top_bottom_at_fraction(1.0 - near_share);
    painter.rect_filled(far, 3, theme::LIT_WOOD);
    painter.rect_filled(near, 3, theme::STRAW);
    painter.hline(
        bar.x_range().expand(2.0),
        bar.center().y,
        Stroke::new(2.0, theme::SEED),
    );
    let text = standing_in_words(gui, souths_margin);
    Label::new(&text).paint(
        &painter,
        Align2::LEFT_BOTTOM,
        bar.left_top() - vec2(0.0, 8.0),
    );
}

fn standing_in_words(gui: &Gui, souths_margin: f32) -> String {
    let leader = if souths_margin > 0.0 {
        Side::South
    } else {
        Side::North
    };
    if souths_margin.abs() < 0.5 {
        gui.say("stands-level")
    } else {
        say!(
            gui.words,
            "stands-better",
            side = captions::side(&gui.words, leader)
        )
    }
}
