//! The `screenshot` command: one picture of a position, drawn with no window. `film` draws so too.

use std::path::Path;
use std::sync::mpsc::channel;
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use bevy::camera::RenderTarget;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::render_resource::{PollType, TextureFormat};
use bevy::render::renderer::RenderDevice;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use bevy::time::TimeUpdateStrategy;
use bevy::window::ExitCondition;
use bevy::winit::WinitPlugin;
use image::RgbImage;

use super::camera::views;
use super::scene::{self, MainCamera, SceneChoice, SceneStatus, SceneryRoot, Tier};
use crate::app::common::layout::{Seed, place_at_rest, place_captured};
use crate::app::common::pose::Pose;
use crate::app::platform::adapter::{check_adapter, drawing_in_step};
use crate::app::platform::clock::Stopwatch;
use crate::app::platform::store;
use crate::game::{Awa, Position, Side};
use crate::launch::View;

/// Far longer than the slowest machine needs.
const TIMEOUT: Duration = Duration::from_secs(600);
const UNFINISHED: &str =
    "the graphics adapter did not finish the picture: try --quality low or a smaller --size";
/// What Bevy exits with after Ctrl+C.
const INTERRUPTED: u8 = 130;

pub fn run(
    out: &Path,
    position: &Position,
    view: View,
    choice: SceneChoice,
    size: UVec2,
) -> anyhow::Result<()> {
    let aspect = size.x as f32 / size.y as f32;
    let pose = match view {
        View::Seat => views::seat(Side::South, aspect),
        View::North => views::seat(Side::North, aspect),
        View::Steep => views::steep(Side::South, aspect),
        View::Overhead => views::overhead(Side::South, aspect),
        View::Close => views::close(aspect),
        View::Wide => views::wide(choice.place, aspect),
    };
    let picture = OffscreenScene::open(position, choice, size)?.take(pose)?;
    store::save_picture(&picture, out)
}

/// The scene with a position laid out in it, and a camera that draws to memory.
pub struct OffscreenScene {
    pub app: App,
    camera: Entity,
    target: Handle<Image>,
}

impl OffscreenScene {
    pub fn open(position: &Position, choice: SceneChoice, size: UVec2) -> anyhow::Result<Self> {
        let mut app = offscreen(None)?;
        app.insert_resource(choice).add_plugins(scene::plugin);
        let target = finish_with_target(&mut app, size)?;
        let world = app.world_mut();
        let camera = world
            .spawn((MainCamera, RenderTarget::from(target.clone())))
            .id();
        for (number, place) in (0..).zip(seed_places(position)) {
            world.spawn((Seed(number), place));
        }
        Ok(Self {
            app,
            camera,
            target,
        })
    }

    /// Waits until the scene is ready, and draws it.
    pub fn take(&mut self, pose: Pose) -> anyhow::Result<RgbImage> {
        let world = self.app.world_mut();
        (world.entity_mut(self.camera)).insert((pose.transform(), pose.projection()));
        let mut scenery = world.query_filtered::<&mut Transform, With<SceneryRoot>>();
        scenery.single_mut(world)?.rotation = pose.scenery_rotation();
        draw_until(&mut self.app, |world| {
            world.resource::<SceneStatus>().ready.then_some(())
        })?;
        if *self.app.world().resource::<Tier>() == Tier::Low {
            (0..scene::FRAMES_TO_SETTLE).for_each(|_| self.app.update());
        }
        let (sender, receiver) = channel();
        let shot = Screenshot::image(self.target.clone());
        self.app
            .world_mut()
            .spawn(shot)
            .observe(move |taken: On<ScreenshotCaptured>| {
                sender.send(taken.image.clone()).ok();
            });
        let image = draw_until(&mut self.app, |_| receiver.try_recv().ok())?;
        Ok(image
            .try_into_dynamic()
            .context("the picture came back unreadable")?
            .into_rgb8())
    }
}

/// An app that draws with no display. Its time stands still, so that the same command gives the
/// same picture, rain and all.
pub fn offscreen(primary_window: Option<Window>) -> anyhow::Result<App> {
    check_adapter()?;
    let plugins = DefaultPlugins
        .set(WindowPlugin {
            primary_window,
            exit_condition: ExitCondition::DontExit,
            ..default()
        })
        .set(RenderPlugin {
            synchronous_pipeline_compilation: true,
            ..default()
        })
        .disable::<WinitPlugin>()
        .disable::<LogPlugin>();
    let mut app = App::new();
    app.add_plugins(drawing_in_step(plugins))
        .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
    Ok(app)
}

/// Makes an [`offscreen`] app ready to run, and gives an image for its camera to draw to.
pub fn finish_with_target(app: &mut App, size: UVec2) -> anyhow::Result<Handle<Image>> {
    app.finish();
    app.cleanup();
    let world = app.world_mut();
    let limits = world.resource::<RenderDevice>().limits();
    let longest = limits.max_texture_dimension_2d;
    ensure!(
        size.min_element() > 0 && size.max_element() <= longest,
        "this graphics adapter cannot draw {}x{}: choose a size from 1 to {longest} each way",
        size.x,
        size.y
    );
    let image = Image::new_target_texture(size.x, size.y, TextureFormat::Rgba8UnormSrgb, None);
    Ok(world.add_asset(image))
}

/// Runs one frame, and waits until it is drawn.
pub fn draw(app: &mut App) -> anyhow::Result<()> {
    app.update();
    match app.should_exit() {
        Some(exit) if exit == AppExit::from_code(INTERRUPTED) => {
            bail!("interrupted, so nothing was written")
        }
        Some(_) => bail!(UNFINISHED),
        None => {}
    }
    let device = app.world().resource::<RenderDevice>();
    device.poll(PollType::wait_indefinitely())?;
    Ok(())
}

pub fn draw_until<T>(
    app: &mut App,
    mut done: impl FnMut(&World) -> Option<T>,
) -> anyhow::Result<T> {
    let start = Stopwatch::start();
    while start.elapsed() < TIMEOUT {
        draw(app)?;
        if let Some(result) = done(app.world()) {
            return Ok(result);
        }
    }
    bail!(UNFINISHED)
}

fn seed_places(position: &Position) -> impl Iterator<Item = Transform> {
    let in_bowls = Awa::all().flat_map(|awa| {
        let count = position.board()[awa].into();
        (0..count).map(move |seed| place_at_rest(awa, seed, count))
    });
    let captured = Side::BOTH.into_iter().flat_map(|side| {
        (0..2 * position.captured()[side]).map(move |seed| place_captured(side, seed.into()))
    });
    in_bowls.chain(captured)
}
