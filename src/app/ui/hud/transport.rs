//! The spectator's controls: the transport, the timeline, the caption and who stands better.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Sense, Shape, Stroke, Ui, pos2, vec2};

use super::{caption, corners, is_cramped, reserve_foot};
use crate::app::animation::{Playback, Shown};
use crate::app::camera::Direction;
use crate::app::events::{GameRequested, PlaybackRequested, WatchRequested};
use crate::app::lens::Lens;
use crate::app::opponent::Advice;
use crate::app::rules::{CurrentGame, Player, Seats};
use crate::app::screen::Screen;
use crate::app::spectator::{self, Audience};
use crate::app::start;
use crate::app::ui::captions;
use crate::app::ui::kit::paint::{self, Label};
use crate::app::ui::kit::{self, Icon, Kit, MARGIN, theme};
use crate::app::ui::pages::result;
use crate::game::Side;
use crate::settings::Settings;

/// Under this width, in points, the timeline gets a line of its own.
const ONE_LINE_WIDTH: f32 = 800.0;
const PADDING: i8 = 6;
/// The margin, in pairs, at which the bar is three quarters full.
const TELLING_MARGIN: f32 = 5.0;

pub(super) fn draw(
    mut kit: Kit,
    (current, shown, playback): (Res<CurrentGame>, Res<Shown>, Res<Playback>),
    (direction, audience, lens): (Res<Direction>, Res<Audience>, Res<Lens>),
    (advice, settings): (Res<Advice>, Res<Settings>),
    mut shows_standing: Local<bool>,
) {
    let ctx = kit.ctx();
    corners(&mut kit, &direction, true);
    narrate(&kit, &current, &shown, &audience);
    if *shows_standing {
        standing(
            &kit,
            advice.standing(),
            lens.direction_of(Side::South).y > 0.0,
        );
    }
    let frame = theme::frame(PADDING);
    let width = ctx.content_rect().width() - 2.0 * MARGIN - frame.total_margin().sum().x;
    let has_two_lines = ctx.content_rect().width() < ONE_LINE_WIDTH;
    let bar = kit::float(
        &ctx,
        "transport",
        Align2::CENTER_BOTTOM,
        egui::Vec2::ZERO,
        |ui| {
            frame.show(ui, |ui| {
                ui.set_width(width.max(1.0));
                ui.spacing_mut().item_spacing.x = 5.0;
                if has_two_lines {
                    timeline(&mut kit, ui, &current);
                }
                ui.horizontal(|ui| {
                    steps(&mut kit, ui, &current, &playback);
                    ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                        let take_seat = kit
                            .button("play-from-here")
                            .icon(Icon::Redo)
                            .bare(is_cramped(&ctx));
                        if take_seat
                            .enabled(current.game().outcome().is_none())
                            .show(ui)
                        {
                            kit.send(GameRequested::PlayOn(seats_for_a_watcher(
                                &current, &settings,
                            )));
                            kit.go(Screen::Play);
                        }
                        *shows_standing ^= kit
                            .button("standing")
                            .icon(Icon::Balance)
                            .bare(true)
                            .selected(*shows_standing)
                            .show(ui);
                        rate(&mut kit, ui, playback.rate());
                        if !has_two_lines {
                            timeline(&mut kit, ui, &current);
                        }
                    });
                });
            });
        },
    );
    reserve_foot(&ctx, bar.height());
}

/// The watcher takes the side to move, against the level that had the other.
fn seats_for_a_watcher(current: &CurrentGame, settings: &Settings) -> Seats {
    let side = current.game().position().mover();
    let other = Seats::name_in(current.record(), side.opponent()).map(Player::named);
    let computer = other.filter(|other| matches!(other, Player::Computer(_)));
    Seats::against(
        side,
        computer.unwrap_or(Player::level(start::usual_level(settings))),
    )
}

/// The caption with the record's own comment, and at the end the result.
pub fn narrate(kit: &Kit, current: &CurrentGame, shown: &Shown, audience: &Audience) {
    let ctx = kit.ctx();
    if audience.is_between_games() {
        caption(&ctx, Label::new(&kit.say("next-game-soon")));
        return;
    }
    let opening = || {
        say!(
            kit.words,
            "caption-start",
            side = captions::side(&kit.words, shown.mover())
        )
    };
    let happening = captions::of_board(&kit.words, shown).unwrap_or_else(opening);
    let plate = caption(&ctx, Label::new(&happening));
    let comment = current.record().comment(current.game().moves().len());
    if let Some(comment) = comment.filter(|_| shown.is_still()) {
        let comment: String = comment.chars().take(600).collect();
        let label = Label {
            ink: theme::LIT_STRAW,
            width: 900.0,
            ..Label::new(&comment)
        };
        label.paint(
            &paint::backdrop(&ctx),
            Align2::CENTER_TOP,
            plate.center_bottom() + vec2(0.0, 4.0),
        );
    }
    if let Some(outcome) = result::shown_outcome(current, shown) {
        kit::panel(
            &ctx,
            "watched result",
            (Align2::CENTER_CENTER, egui::Vec2::ZERO),
            500.0,
            |ui| {
                ui.label(theme::heading(captions::of_outcome(
                    &kit.words, outcome, None,
                )));
                result::tally(kit, ui, current, outcome);
            },
        );
    }
}

fn steps(kit: &mut Kit, ui: &mut Ui, current: &CurrentGame, playback: &Playback) {
    let here = current.game().moves().len();
    let button = |kit: &Kit, key, icon| kit.button(key).icon(icon).bare(true);
    if button(kit, "back-a-move", Icon::StepBack)
        .enabled(here > 0)
        .show(ui)
    {
        kit.send(WatchRequested::Back);
    }
    let is_halted = playback.is_paused() || playback.is_stepping();
    let (key, icon) = if is_halted {
        ("resume", Icon::Play)
    } else {
        ("pause", Icon::Pause)
    };
    if button(kit, key, icon).selected(true).show(ui) {
        kit.send(PlaybackRequested::TogglePause);
    }
    if button(kit, "step-lap", Icon::StepLap).show(ui) {
        kit.send(PlaybackRequested::StepLap);
    }
    if button(kit, "step-move", Icon::StepMove).show(ui) {
        kit.send(PlaybackRequested::StepMove);
    }
    let has_capture_ahead = spectator::captures(current.record().game()).any(|index| index >= here);
    if button(kit, "next-capture", Icon::Pair)
        .enabled(has_capture_ahead)
        .show(ui)
    {
        kit.send(WatchRequested::NextCapture);
    }
}

/// Laid out from the right.
fn rate(kit: &mut Kit, ui: &mut Ui, rate: f32) {
    if kit.button("faster").icon(Icon::Plus).bare(true).show(ui) {
        kit.send(PlaybackRequested::Faster);
    }
    let text = match rate {
        ..0.3 => "¼×".to_owned(),
        ..0.6 => "½×".to_owned(),
        _ => format!("{rate}×"),
    };
    ui.add_sized([30.0, ui.spacing().interact_size.y], egui::Label::new(text));
    if kit.button("slower").icon(Icon::Minus).bare(true).show(ui) {
        kit.send(PlaybackRequested::Slower);
    }
}

/// North's captures are marked above the line, and South's below.
fn timeline(kit: &mut Kit, ui: &mut Ui, current: &CurrentGame) {
    let game = current.record().game();
    let (here, length) = (current.game().moves().len(), game.moves().len());
    let size = vec2(ui.available_width().max(1.0), ui.spacing().interact_size.y);
    let (rect, response) = ui.allocate_exact_size(size, Sense::CLICK | Sense::DRAG);
    kit::register(ui, "timeline", &response);
    let painter = ui.painter();
    let font = theme::font(ui.ctx(), egui::TextStyle::Small);
    painter.text(
        rect.right_center() - vec2(8.0, 0.0),
        Align2::RIGHT_CENTER,
        format!("{here} / {length}"),
        font,
        theme::DUST,
    );

    let track = egui::Rangef::new(
        rect.left() + 16.0,
        (rect.right() - 86.0).max(rect.left() + 17.0),
    );
    let at = |moves: usize| {
        pos2(
            egui::lerp(track, moves as f32 / length.max(1) as f32),
            rect.center().y,
        )
    };
    painter.line_segment(
        [at(0), at(length.max(1))],
        Stroke::new(4.0, theme::LIT_WOOD),
    );
    painter.line_segment([at(0), at(here)], Stroke::new(4.0, theme::STRAW));
    for index in spectator::captures(game) {
        let away = if game.moves()[index].owner() == Side::South {
            1.0
        } else {
            -1.0
        };
        let corners = [vec2(0.0, 5.0), vec2(5.0, 15.0), vec2(-5.0, 15.0)]
            .map(|corner| at(index + 1) + corner * away);
        painter.add(Shape::convex_polygon(
            corners.to_vec(),
            theme::CLAY,
            Stroke::NONE,
        ));
    }
    painter.circle(at(here), 8.0, theme::SEED, Stroke::new(2.0, theme::BASALT));

    if let Some(pointer) = response.interact_pointer_pos() {
        let moves = egui::remap_clamp(pointer.x, track, 0.0..=length as f32).round() as usize;
        if moves != here {
            kit.send(GameRequested::Seek(moves));
        }
    }
}

/// A tug of war at the window's edge: each side's share grows from its own end.
fn standing(kit: &Kit, souths_margin: f32, south_is_near: bool) {
    let ctx = kit.ctx();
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
    let near_share = 0.5 + 0.5 * near_margin / (near_margin.abs() + TELLING_MARGIN);
    painter.rect_filled(bar.expand(2.0), 5, theme::BASALT);
    let (far, near) = bar.split_top_bottom_at_fraction(1.0 - near_share);
    painter.rect_filled(far, 3, theme::LIT_WOOD);
    painter.rect_filled(near, 3, theme::STRAW);
    painter.hline(
        bar.x_range().expand(2.0),
        bar.center().y,
        Stroke::new(2.0, theme::SEED),
    );
    let leader = if souths_margin > 0.0 {
        Side::South
    } else {
        Side::North
    };
    let text = if souths_margin.abs() < 0.5 {
        kit.say("stands-level")
    } else {
        say!(
            kit.words,
            "stands-better",
            side = captions::side(&kit.words, leader)
        )
    };
    Label::new(&text).paint(
        &painter,
        Align2::LEFT_BOTTOM,
        bar.left_top() - vec2(0.0, 8.0),
    );
}
