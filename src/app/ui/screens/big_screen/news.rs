//! The big screen's words: the event's title and address, who has joined, who has won.

use bevy_egui::egui::{Align2, FontId, Rect, vec2};

use super::players::PLATE_HEIGHT;
use super::wall::{Line, Wall};
use crate::app::modes::event::{Attendance, BigScreen, Show};
use crate::app::ui::shown_game::ShownGame;
use crate::app::ui::widgets::theme;
use crate::app::ui::{event_captions, live_captions};
use crate::files::language::Words;
use crate::live::event::EventState;

const MOST_NEWCOMERS: usize = 3;

pub fn paint(
    wall: &Wall,
    mut room: Rect,
    words: &Words,
    attendance: &Attendance,
    screen: &BigScreen,
    game: &ShownGame,
) {
    let mut card = |lines: Vec<Line>| {
        if !lines.is_empty() {
            room.min.y = wall.card(lines, Align2::CENTER_TOP, room).bottom() + wall.scaled(6.0);
        }
    };
    card(invitation(words, attendance));
    let Some(state) = attendance.state() else {
        return;
    };
    let story = match screen.show() {
        Show::Moment(_, moment) => event_captions::of_moment(words, moment),
        Show::Game(it) if let Some(outcome) = game.outcome() => {
            let winner = outcome.winner.zip(it.connection.state());
            let name = winner.map(|(side, state)| live_captions::name(words, state, side));
            Some(name.map_or(words.get("event-draw"), |name| {
                say!(words, "event-wins", name = name)
            }))
        }
        _ => None,
    };
    if state.is_over() {
        let heading = Line::new(words.get("event-winners"), theme::serif(26.0), theme::DUST);
        let mut lines = honours(state);
        lines.splice(..0, (!lines.is_empty()).then_some(heading));
        card(lines);
        return story
            .into_iter()
            .for_each(|it| paint_foot(wall, it, wall.scaled(PLATE_HEIGHT + 8.0)));
    }
    let large = |text| Line::new(text, theme::serif(36.0), theme::LIT_STRAW).wrapped();
    card(Vec::from_iter(
        story.or(event_captions::of_phase(words, state)).map(large),
    ));
    let newcomers = screen.newcomers().filter_map(|it| state.standing(it));
    let names = Vec::from_iter(newcomers.take(MOST_NEWCOMERS).map(|it| it.name.as_str()));
    let greeting = say!(words, "event-just-joined", names = names.join(", "));
    let greeting = Line::new(greeting, theme::bold(26.0), theme::SEED);
    card(Vec::from_iter((!names.is_empty()).then_some(greeting)));
}

pub fn paint_foot(wall: &Wall, text: String, lift: f32) {
    let room = wall.area.translate(vec2(0.0, -lift));
    let line = Line::new(text, theme::serif(30.0), theme::SEED).wrapped();
    wall.card([line], Align2::CENTER_BOTTOM, room);
}

fn invitation(words: &Words, attendance: &Attendance) -> Vec<Line> {
    let (event, state) = (attendance.event(), attendance.state());
    let title = event_captions::title(words, state);
    let size = if title.chars().count() > 24 {
        26.0
    } else {
        40.0
    };
    let mut lines = vec![Line::new(title, theme::serif(size), theme::STRAW)];
    let link = state.and_then(EventState::link);
    let trouble = match event {
        Some(it) if let Some(refusal) = it.refusal() => {
            Some(live_captions::of_refusal(words, refusal))
        }
        Some(it) if it.is_lost() => Some(words.get("live-unreachable")),
        _ if state.is_none() => Some(words.get("live-connecting")),
        _ if link.is_none() => Some(words.get("event-no-network")),
        _ => None,
    };
    let plain = |text, ink| Line::new(text, FontId::proportional(22.0), ink).wrapped();
    if let Some(link) = link {
        let key = match link.server.is_loopback() {
            true => "event-only-here",
            false => "event-scan",
        };
        let address = format!("{}/{}", link.server.authority(), link.event.as_str());
        let is_open = state.is_some_and(|it| !it.has_ended());
        lines.extend(is_open.then(|| plain(words.get(key), theme::DUST)));
        lines.push(Line::new(address, theme::bold(30.0), theme::SEED).wrapped());
    }
    lines.extend(trouble.map(|it| plain(it, theme::CLAY)));
    lines
}

/// The first three places, of those who have scored.
fn honours(state: &EventState) -> Vec<Line> {
    let scorers = Vec::from_iter(state.standings.iter().filter(|it| it.tally.points > 0));
    let places = scorers.chunk_by(|a, b| a.place == b.place);
    Vec::from_iter(places.take_while(|it| it[0].place <= 3).map(|level| {
        let names = Vec::from_iter(level.iter().map(|it| it.name.as_str())).join(", ");
        let text = format!("{}.  {names}", level[0].place);
        match level[0].place {
            1 if text.chars().count() <= 20 => Line::new(text, theme::serif(58.0), theme::STRAW),
            1 => Line::new(text, theme::serif(36.0), theme::STRAW).wrapped(),
            _ => Line::new(text, theme::serif(34.0), theme::SEED),
        }
    }))
}
