//! Every screen on a phone and a tablet, in each language, with usual and with doubled text.

use std::collections::BTreeSet;
use std::fs;

use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase::{Ended, Moved, Started};
use bevy::prelude::*;
use bevy_egui::egui::Shape;
use lamlameta::game::Awa;
use lamlameta::internals::animation::PhysicsOff;
use lamlameta::internals::common::{BOWL_RADIUS, Framing, InterfaceArea, Lens, Screen, layout};
use lamlameta::internals::events::{Pasted, PlayRequested, ServerFound};
use lamlameta::internals::launch::{Mode, Options};
use lamlameta::internals::live::{EventPhase, Order};
use lamlameta::internals::modes::{Coach, Live};
use lamlameta::internals::platform::{Abilities, Host};
use lamlameta::internals::rules::CurrentGame;
use lamlameta::internals::ui::Canvas;
use lamlameta::record::Record;
use serde_json::json;

use crate::contact_sheet;
use crate::server::{Server, Socket};
use crate::table::{Table, awa, from};
use crate::touch::finger;

/// Controls to press. A single letter is a move, `…` waits for the board and the engine, and Bo is
/// the friend in a live game.
const TOUR: &str = "rules close settings tab-play tab-sound tab-text access close \
    learn lessons-3 D … next home learn strategy-4 E … try-again K … I … show-why … home learn theme-race show-me home \
    discover next next next next next next next next sources close contents close home \
    watch example-comeback pause standing spoilers step-move … menu camera close menu keys close to-title \
    new-game play-friend play-south start K … hint … moves close menu concede concede-confirm … \
    review … comment engine … menu set-up close close close close menu to-title \
    saved-games tab-results tab-deleted close continue-the-race … A … menu to-title \
    play-live seconds-60 live-invite Bo:joins K Bo:c Bo:takeback live-decline Bo:concede Bo:rematch to-title \
    Bo:invites live-join Bo:K c menu to-title \
    event:opens event:join event-standings close event:ready visit-puzzles event:pairs";
/// South leads by a pair, and loses the race.
const RACE: &str = "1-0-0-0-0-0-0-0-0-1-0-0/1-0-1-0-1-0-1-0-1-0-1-0 S 11 9 101";

fn phone(size: (u32, u32), language: &str, text_scale: f32) -> Table {
    let folder = tempfile::tempdir().unwrap();
    let settings = format!(
        "name = 'Ann'\ntext_scale = {text_scale:?}\nspeed = 'fastest'\nreduced_motion = true"
    );
    fs::write(folder.path().join("settings.toml"), settings).unwrap();
    let options = Options {
        size: Some(size),
        language: Some(language.to_owned()),
        ..default()
    };
    let mut table = Table::open_in(folder, Mode::Title, options);
    table
        .app
        .insert_resource(PhysicsOff)
        .insert_resource(Abilities::BROWSER);
    table.set_frame_rate(8);
    table
}

/// Tab brings a control into sight, as scrolling would.
fn reach(table: &mut Table, name: &str) {
    let is_hidden = |table: &Table| {
        let mut controls = table.get::<Canvas>().controls.iter();
        controls.any(|it| it.name == name && it.is_clipped)
    };
    for _ in 0..80 {
        if is_hidden(table) {
            table.key(Key::Tab);
        }
    }
    assert!(!is_hidden(table), "{name} cannot be brought into sight");
    table.press(name);
}

fn faults_of_text(table: &Table, least_size: f32) -> Vec<String> {
    let mut faults = Vec::new();
    for (shape, bounds, in_sight) in table.shapes() {
        let Shape::Text(text) = shape else { continue };
        let (galley, zoom) = (&text.galley, table.get::<Canvas>().ctx.zoom_factor());
        // What is scrolled away is cut at the top or the bottom only.
        let is_cut = in_sight.height() > 0.0 && in_sight.width() < bounds.width() - 1.5;
        let is_small = galley
            .job
            .sections
            .iter()
            .any(|it| it.format.font_id.size * zoom < least_size);
        if !galley.text().trim().is_empty() && (galley.elided || is_cut || is_small) {
            faults.push(format!(
                "the text {:.30?} is {}",
                galley.text(),
                if is_small { "small" } else { "cut" }
            ));
        }
    }
    faults
}

fn faults_of_controls(table: &Table) -> Vec<String> {
    let window = Rect::from_corners(Vec2::ZERO, table.get::<Lens>().size).inflate(0.5);
    let (controls, mut faults) = (&table.get::<Canvas>().controls, Vec::new());
    for (index, it) in controls.iter().enumerate() {
        let mut others = controls[..index]
            .iter()
            .filter(|other| !other.is_clipped && !it.is_clipped);
        let is_outside = it.rect.min.x < window.min.x || it.rect.max.x > window.max.x;
        let overlaps = others.any(|other| !other.rect.inflate(-0.5).intersect(it.rect).is_empty());
        if it.rect.size().min_element() < 43.9 || is_outside || overlaps {
            faults.push(format!("{} is at {:?}", it.name, it.rect));
        }
    }
    let panels = table.get::<InterfaceArea>().panels.iter();
    faults.extend(
        panels
            .filter(|it| window.union(**it) != window)
            .map(|it| format!("a panel is at {it:?}")),
    );
    faults
}

fn faults_of_the_board(table: &Table, least_pitch: f32) -> Vec<String> {
    let (lens, interface) = (table.get::<Lens>(), table.get::<InterfaceArea>());
    let has_result = table.control("play-again").is_some();
    if matches!(table.screen(), Screen::Title | Screen::Discover) || interface.modal && !has_result
    {
        return Vec::new();
    }
    let dialog = table
        .get::<Canvas>()
        .ctx
        .memory(|it| it.area_rect(bevy_egui::egui::Id::new(("dialog", "result"))));
    let zoom = table.get::<Canvas>().ctx.zoom_factor();
    let dialog = dialog
        .filter(|_| has_result)
        .map(|it| bevy_egui::helpers::egui_rect_into_rect(it * zoom));
    let is_free = |at: Vec2| {
        Rect::from_corners(Vec2::ZERO, lens.size).contains(at)
            && !interface
                .panels
                .iter()
                .chain(&dialog)
                .any(|it| it.contains(at))
    };
    let is_unfit = |&awa: &Awa| {
        let rim = [Vec3::X, Vec3::NEG_X, Vec3::Z, Vec3::NEG_Z]
            .map(|out| lens.project(layout::awa_centre(awa) + out * BOWL_RADIUS));
        let nearest = [awa.next(), awa.facing()]
            .map(|other| table.pixel_of(awa).distance(table.pixel_of(other)));
        !rim.into_iter().all(|at| at.is_some_and(is_free))
            || nearest.iter().any(|&it| it < least_pitch)
    };
    Vec::from_iter(
        Awa::all()
            .find(is_unfit)
            .map(|awa| format!("{awa} is covered or crowded")),
    )
}

/// Does the friend's part, and waits until the phone has heard of it.
fn as_the_friend(table: &mut Table, server: &Server, bo: &mut Socket, step: &str) {
    if step != "invites" {
        table.until_heard("the game", |it| it.get::<Live>().game().is_some());
    }
    let before = table.get::<Live>().state().cloned();
    let (game, moves) = before
        .as_ref()
        .map_or((None, 0), |it| (Some(&it.game), it.moves.len()));
    match step {
        "invites" => {
            let seated = bo.enter(json!({"type": "create", "name": "Bo", "seconds": 600}));
            let game = seated["game"].as_str().unwrap();
            table.send(Pasted(format!("http://{}/#live={game}", server.host)));
        }
        "joins" => _ = bo.enter(json!({"type": "join", "game": game, "name": "Bo"})),
        "concede" => bo.send(json!({"type": step})),
        "takeback" | "rematch" => bo.send(json!({"type": "offer", "offer": step, "moves": moves})),
        _ => _ = bo.play(moves + 1, step.parse().unwrap()),
    }
    table.until_heard(step, |it| it.get::<Live>().state() != before.as_ref());
    table.until_still();
    table.wait(1.5);
}

/// Does a step whose answer comes from the event's server, and waits for that.
fn in_the_event(table: &mut Table, host: &Host, rival: &mut Option<Socket>, step: &str) {
    let link = host.link().unwrap();
    let awaited = match step {
        "opens" => {
            table.send(Pasted(link.to_string()));
            "event-join"
        }
        "join" => {
            reach(table, "event-join");
            "event-ready"
        }
        "ready" => {
            reach(table, "event-ready");
            "event-rest"
        }
        _ => {
            let rival = rival.insert(Socket::connect(link.server.authority()));
            let token = "0".repeat(32);
            rival
                .send(json!({"type": "attend", "event": link.event, "token": token, "name": "Bo"}));
            rival.send(json!({"type": "ready", "ready": true}));
            host.order(Order::SetPhase(EventPhase::Running)).unwrap();
            "event-come"
        }
    };
    table.until_heard(awaited, |it| {
        it.get::<Canvas>()
            .controls
            .iter()
            .any(|it| it.name == awaited)
    });
}

fn walk(size: (u32, u32)) {
    let (folder, mut faults) = (tempfile::tempdir().unwrap(), BTreeSet::new());
    let server = Server::start(folder.path(), &[]);
    let sheets = std::env::var_os("CONTACT_SHEETS").map(std::path::PathBuf::from);
    for (language, text_scale) in ["en", "de", "am"]
        .into_iter()
        .flat_map(|tag| [(tag, 1.0), (tag, 2.0)])
    {
        let mut table = phone(size, language, text_scale);
        let is_the_usual_phone = size == (390, 844) && text_scale == 1.0;
        let [least_size, least_pitch] = if is_the_usual_phone {
            [14.0, 44.0]
        } else {
            [0.0; 2]
        };
        table.send(ServerFound(server.host.parse().unwrap()));
        // Late, as the server drops a socket that answers no pings.
        let (mut bo, mut rival) = (None, None);
        let (host, _folder) = crate::event::host();
        let (mut pictures, mut pictured) = (Vec::new(), BTreeSet::new());
        for step in TOUR.split_whitespace() {
            println!("{language} at {text_scale}: {step}");
            let heard = table.get::<Live>().state().cloned();
            match step {
                "…" => (0..2).for_each(|_| {
                    table.until("rest", |it| it.shown().is_still());
                    table.wait(1.0);
                }),
                "continue-the-race" => table.send(PlayRequested::resume(from(RACE))),
                _ if let Some(step) = step.strip_prefix("Bo:") => {
                    as_the_friend(
                        &mut table,
                        &server,
                        bo.get_or_insert_with(|| server.connect()),
                        step,
                    );
                }
                _ if let Some(step) = step.strip_prefix("event:") => {
                    in_the_event(&mut table, &host, &mut rival, step);
                }
                _ if step.len() == 1 => {
                    table.until_my_turn();
                    table.request(awa(step.chars().next().unwrap()));
                }
                name => reach(&mut table, name),
            }
            if step.starts_with("live-") || table.get::<CurrentGame>().is_live() && step.len() == 1
            {
                table.until_heard(step, |it| it.get::<Live>().state() != heard.as_ref());
            }
            table.wait(0.75);
            let controls = table.get::<Canvas>().controls.iter();
            if sheets.is_some() && pictured.insert(String::from_iter(controls.map(|it| &*it.name)))
            {
                pictures.push(contact_sheet::picture_of(&table));
            }
            let found = [
                faults_of_text(&table, least_size),
                faults_of_controls(&table),
                faults_of_the_board(&table, least_pitch),
            ];
            faults.extend(
                found
                    .concat()
                    .iter()
                    .map(|it| format!("{language} at {text_scale}, after {step}: {it}")),
            );
        }
        if let Some(folder) = &sheets {
            let name = format!("{}x{}-{language}-{text_scale}.png", size.0, size.1);
            contact_sheet::save(&pictures, &folder.join(name));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_screen_fits_a_small_phone() {
    walk((360, 640));
}

#[test]
fn every_screen_fits_a_usual_phone() {
    walk((390, 844));
}

#[test]
fn every_screen_fits_a_phone_on_its_side() {
    walk((844, 390));
}

#[test]
fn every_screen_fits_a_tablet() {
    walk((820, 1180));
}

#[test]
fn a_finger_that_slides_along_its_row_previews_and_sows_where_it_is_lifted() {
    let mut table = phone((390, 844), "en", 1.0);
    table.send(PlayRequested::resume(Record::default()));
    table.until_framed();
    table.frames(3);
    let (start, over) = (table.pixel_of(awa('H')), table.pixel_of(awa('K')));
    assert!(table.place_of("You").unwrap().center().x > 195.0 && start.x > 195.0);
    for (end, moves) in [
        (table.pixel_of(awa('K').facing()), vec![]),
        (over, vec![awa('K')]),
    ] {
        finger(&mut table, 1, Started, start);
        finger(&mut table, 1, Moved, over);
        assert_eq!(
            table.get::<Coach>().preview.as_ref().unwrap().awa(),
            awa('K')
        );
        assert!(table.says("Let go to sow") && !table.get::<Framing>().is_taken_over);
        finger(&mut table, 1, Moved, end);
        finger(&mut table, 1, Ended, end);
        assert_eq!(table.game().moves(), moves);
    }
}
