//! `bench soak`: hours of the exhibit with random visitors, watching for growth and dead ends.

use std::io::{self, Write};
use std::sync::mpsc::{self, Sender};
use std::time::Duration;

use anyhow::{Context, ensure};
use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy_rapier3d::prelude::CollisionEvent;
use serde::Serialize;

use crate::app::animation::{Bowls, PhysicsOff};
use crate::app::dev::simulation::{Simulation, Visitor};
use crate::app::events::{Cue, MovePlayed, SeedLanded, StepShown};
use crate::app::platform::{memory, store, window};
use crate::app::start;
use crate::app::ui::Canvas;
use crate::launch::Options;

const FRAME_RATE: u32 = 4;
const PHYSICS_FOR: Duration = Duration::from_secs(3600);
/// The run is cut into this many equal parts. The first ones are warm-up.
const PARTS: u32 = 12;
const WARM_UP_PARTS: usize = 4;
const MEMORY_GROWTH_LIMIT: f64 = 0.02;
/// Far more than two frames can hold, and far less than a queue that is never cleared.
const QUEUE_LIMIT: usize = 1000;

/// The most that was seen during one part of the run.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Part {
    pub minute: u64,
    pub entities: usize,
    pub assets: usize,
    pub messages: usize,
    /// The part of egui's glyph atlas that is in use.
    pub glyphs_kb: usize,
    pub memory_kb: usize,
    pub visits: u32,
    pub acts: u32,
    pub seeds_put_back: u32,
    pub dead_ends: Vec<String>,
}

#[derive(Resource)]
struct Soak {
    length: Duration,
    parts_done: u32,
    part: Part,
    finished: Sender<Part>,
}

pub fn run(options: Options, minutes: u32, in_window: bool, json: bool) -> anyhow::Result<()> {
    let scratch = store::scratch_folder()?;
    let launch = super::exhibit(options, scratch.path());
    let (finished, parts) = mpsc::channel();
    let watch = |app: &mut App| {
        Visitor::plugin(app);
        app.add_systems(Last, sample).insert_resource(Soak {
            length: Duration::from_mins(minutes.into()),
            parts_done: 0,
            part: Part::default(),
            finished,
        });
    };
    if in_window {
        let mut app = start::in_a_window(launch)?;
        watch(&mut app);
        window::run(app)?;
    } else {
        // As a window does. Otherwise glibc keeps each freed copy of the glyph atlas.
        memory::unmap_large_blocks_when_freed();
        let mut exhibit = Simulation::start(launch)?;
        watch(&mut exhibit.app);
        exhibit.set_frame_rate(FRAME_RATE);
        while exhibit.app.should_exit().is_none() {
            exhibit.wait_for_workers();
            exhibit.frame();
            if exhibit.elapsed() > PHYSICS_FOR {
                exhibit.app.insert_resource(PhysicsOff);
            }
        }
    }
    let parts: Vec<Part> = parts.try_iter().collect();
    ensure!(
        parts.len() == PARTS as usize,
        "the exhibit ended before its time"
    );
    print(&parts, memory_growth(&parts), json)?;
    check(&parts)
}

fn sample(world: &mut World) {
    fn queued<M: Message>(world: &World) -> usize {
        world.get_resource::<Messages<M>>().map_or(0, Messages::len)
    }
    fn held<A: Asset>(world: &World) -> usize {
        world.get_resource::<Assets<A>>().map_or(0, Assets::len)
    }
    let queues = [
        queued::<CollisionEvent>,
        queued::<SeedLanded>,
        queued::<StepShown>,
        queued::<MovePlayed>,
        queued::<Cue>,
        queued::<WindowEvent>,
    ];
    let messages = queues.iter().map(|queued| queued(world)).sum();
    let textures = world
        .resource::<Canvas>()
        .ctx
        .tex_manager()
        .read()
        .num_allocated();
    let glyphs_kb = world.resource::<Canvas>().ctx.fonts(|fonts| {
        let [width, _] = fonts.font_image_size();
        (fonts.font_atlas_fill_ratio() * (width * width) as f32) as usize * 4 / 1024
    });
    let assets = held::<Mesh>(world) + held::<Image>(world) + textures;
    // Switching the physics off takes a resource, and a resource is an entity.
    let switches = usize::from(world.contains_resource::<PhysicsOff>());
    let entities = world.entities().count_spawned() as usize - switches;
    let now = world.resource::<Time<Real>>().elapsed();
    world.resource_scope(|world, mut soak: Mut<Soak>| {
        let part = &mut soak.part;
        part.entities = part.entities.max(entities);
        part.assets = part.assets.max(assets);
        part.glyphs_kb = part.glyphs_kb.max(glyphs_kb);
        part.messages = part.messages.max(messages);
        if soak.parts_done == PARTS || now < soak.length * (soak.parts_done + 1) / PARTS {
            return;
        }
        let visitor = world.resource::<Visitor>();
        let part = Part {
            minute: now.as_secs() / 60,
            memory_kb: memory_stats::memory_stats().map_or(0, |usage| usage.physical_mem / 1024),
            visits: visitor.visits,
            acts: visitor.acts,
            seeds_put_back: world.resource::<Bowls>().put_back(),
            dead_ends: visitor.dead_ends.clone(),
            ..std::mem::take(&mut soak.part)
        };
        _ = soak.finished.send(part);
        soak.parts_done += 1;
        if soak.parts_done == PARTS {
            world.write_message(AppExit::Success);
        }
    });
}

/// From the end of the warm-up to the median of the last three parts, as any one reading may fall
/// in a change of scene.
fn memory_growth(parts: &[Part]) -> f64 {
    let memory = |index: usize| parts[index].memory_kb.max(1);
    let mut last = [1, 2, 3].map(|back| memory(parts.len() - back));
    last.sort_unstable();
    last[1] as f64 / memory(WARM_UP_PARTS - 1) as f64 - 1.0
}

fn print(parts: &[Part], growth: f64, json: bool) -> io::Result<()> {
    let mut out = io::stdout();
    if json {
        return writeln!(
            out,
            "{}",
            serde_json::json!({ "parts": parts, "memory_growth": growth })
        );
    }
    writeln!(
        out,
        "minute  visits    acts  entities  assets  messages  put back  glyphs kB  memory kB"
    )?;
    for Part {
        minute,
        visits,
        acts,
        entities,
        assets,
        messages,
        seeds_put_back,
        glyphs_kb,
        memory_kb,
        ..
    } in parts
    {
        writeln!(
            out,
            "{minute:6}{visits:8}{acts:8}{entities:10}{assets:8}{messages:10}{seeds_put_back:10}{glyphs_kb:11}{memory_kb:11}"
        )?;
    }
    writeln!(out, "Memory after the warm-up: {:+.2}%", 100.0 * growth)
}

/// Fails on a dead end, or on any growth after the warm-up.
pub fn check(parts: &[Part]) -> anyhow::Result<()> {
    let growth = memory_growth(parts);
    let (warm_up, rest) = parts.split_at(WARM_UP_PARTS);
    let last = rest.last().context("the run was too short")?;
    ensure!(
        last.dead_ends.is_empty(),
        "dead ends: {}",
        last.dead_ends.join("; ")
    );
    // A leak raises the quietest part too, which a late first visit to some screen does not.
    let late = &rest[rest.len() / 2..];
    let grew =
        |count: fn(&Part) -> usize| late.iter().map(count).min() > warm_up.iter().map(count).max();
    ensure!(!grew(|part| part.entities), "the number of entities grew");
    ensure!(!grew(|part| part.assets), "the number of assets grew");
    ensure!(
        rest.iter().all(|part| part.messages < QUEUE_LIMIT),
        "a message queue grew"
    );
    ensure!(
        growth < MEMORY_GROWTH_LIMIT,
        "memory grew by {:.1}%",
        100.0 * growth
    );
    Ok(())
}
