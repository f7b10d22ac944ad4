//! The `screenshot` command: one picture of a position, drawn with no window.

use std::path::Path;
use std::sync::mpsc::channel;
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use bevy::camera::RenderTarget;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::render::render_resource::{PollType, TextureFormat};
use bevy::render::renderer::RenderDevice;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use bevy::time::TimeUpdateStrategy;
use bevy::window::ExitCondition;
use bevy::winit::WinitPlugin;
use image::RgbImage;

use super::camera::views;
use super::scene::{self, MainCamera, SceneChoice, SceneStatus, Tier};
use crate::app::common::layout::{Seed, place_captured, place_in_bowl};
use crate::app::common::pose::Pose;
use crate::app::platform::adapter::check_adapter;
use crate::app::platform::clock::Stopwatch;
use crate::app::platform::store;
use crate::game::{Awa, Position, Side};
use crate::launch::View;

/// Far longer than the slowest machine needs.
const PATIENCE: Duration = Duration::from_secs(600);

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
    let picture = Studio::open(position, choice, size)?.take(pose)?;
    store::save_picture(&picture, out)
}

/// The scene with a position laid out in it, and a camera that draws to memory.
pub struct Studio {
    pub app: App,
    camera: Entity,
    film: Handle<Image>,
}

impl Studio {
    pub fn open(position: &Position, choice: SceneChoice, size: UVec2) -> anyhow::Result<Self> {
        check_adapter()?;
        let mut app = App::new();
        let plugins = DefaultPlugins
            .set(WindowPlugin {
                primary_window: None,
                exit_condition: ExitCondition::DontExit,
                ..default()
            })
            .set(RenderPlugin {
                synchronous_pipeline_compilation: true,
                ..default()
            })
            .disable::<WinitPlugin>()
            .disable::<PipelinedRenderingPlugin>()
            .disable::<LogPlugin>();
        // Time stands still, so that the same command gives the same picture, rain and all.
        app.insert_resource(choice)
            .add_plugins((plugins, scene::plugin))
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
        app.finish();
        app.cleanup();

        let world = app.world_mut();
        let longest = world
            .resource::<RenderDevice>()
            .limits()
            .max_texture_dimension_2d;
        ensure!(
            size.min_element() > 0 && size.max_element() <= longest,
            "this graphics adapter cannot draw {}x{}: choose a size from 1 to {longest} each way",
            size.x,
            size.y
        );
        let film = world.add_asset(Image::new_target_texture(
            size.x,
            size.y,
            TextureFormat::Rgba8UnormSrgb,
            None,
        ));
        let camera = world
            .spawn((MainCamera, RenderTarget::from(film.clone())))
            .id();
        for (number, place) in (0..).zip(seed_places(position)) {
            world.spawn((Seed(number), place));
        }
        Ok(Self { app, camera, film })
    }

    /// Waits until the scene is ready, and draws it.
    pub fn take(&mut self, pose: Pose) -> anyhow::Result<RgbImage> {
        self.app
            .world_mut()
            .entity_mut(self.camera)
            .insert((pose.transform(), pose.projection()));
        self.draw_until(|world| world.resource::<SceneStatus>().ready.then_some(()))?;
        if *self.app.world().resource::<Tier>() == Tier::Low {
            (0..scene::FRAMES_TO_SETTLE).for_each(|_| self.app.update());
        }
        let (sender, receiver) = channel();
        let shot = Screenshot::image(self.film.clone());
        self.app
            .world_mut()
            .spawn(shot)
            .observe(move |taken: On<ScreenshotCaptured>| {
                sender.send(taken.image.clone()).ok();
            });
        let image = self.draw_until(|_| receiver.try_recv().ok())?;
        Ok(image
            .try_into_dynamic()
            .context("the picture came back unreadable")?
            .into_rgb8())
    }

    fn draw_until<T>(&mut self, done: impl Fn(&World) -> Option<T>) -> anyhow::Result<T> {
        let start = Stopwatch::start();
        while start.elapsed() < PATIENCE && self.app.should_exit().is_none() {
            self.app.update();
            let world = self.app.world();
            world
                .resource::<RenderDevice>()
                .poll(PollType::wait_indefinitely())?;
            if let Some(result) = done(world) {
                return Ok(result);
            }
        }
        bail!(
            "the graphics adapter did not finish the picture: try --quality low or a smaller --size"
        )
    }
}

fn seed_places(position: &Position) -> impl Iterator<Item = Transform> {
    let in_bowls = Awa::all().flat_map(|awa| {
        (0..position.board()[awa]).map(move |seed| place_in_bowl(awa, seed.into()))
    });
    let captured = Side::BOTH.into_iter().flat_map(|side| {
        (0..2 * position.captured()[side]).map(move |seed| place_captured(side, seed.into()))
    });
    in_bowls.chain(captured)
}
