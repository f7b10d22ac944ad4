//! The `film` command: the game as a spectator sees it, with no window and in time of its own.
//!
//! Each frame moves the clock on by one frame of the film, however long it takes to draw.

use std::collections::BTreeMap;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use anyhow::Context;
use bevy::camera::RenderTarget;
use bevy::ecs::message::MessageCursor;
use bevy::prelude::*;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use bevy::time::TimeUpdateStrategy;

use super::animation::Shown;
use super::common::screen::Filming;
use super::common::viewpoint::Framing;
use super::events::{Cue, GameRequested, PlaybackRequested, SettingsRequested, StepShown};
use super::platform::store;
use super::rules::CurrentGame;
use super::stage::audio::{Levels, Mixer, SAMPLE_RATE};
use super::stage::scene::{self, MainCamera, SceneStatus};
use super::stage::screenshot::{self, draw, draw_until};
use super::start::Start;
use super::ui;
use crate::files::film::Reel;
use crate::files::settings::Settings;
use crate::launch::{Film, Launch, Mode, Options};

/// Seconds in which to read the last caption, or the result.
const AFTER_A_MOVE: f32 = 1.5;
const AFTER_THE_GAME: f32 = 4.0;
/// In a lower picture than this, the text is larger than the window would have it.
const SMALL_PICTURE: f32 = 500.0;
/// The camera takes its place in steps of this, before the film begins.
const STRIDE: Duration = Duration::from_millis(250);

pub fn run(film: Film, options: Options) -> anyhow::Result<()> {
    let reel = Reel::start(&film.out, film.shape, SAMPLE_RATE)?;
    // So neither do the player's settings reach the film, nor does the film touch their games.
    let folder = store::scratch_folder()?;
    let options = Options {
        data_dir: Some(folder.path().to_owned()),
        ..options
    };
    let game = film.record.game();
    let moves = (film.moves_left_out..game.moves().len()).filter_map(|index| game.retrace(index));
    film.progress
        .set_length(moves.map(|played| played.steps().len() as u64).sum());

    let mut shoot = Shoot::prepare(&film, options, reel)?;
    let mut steps = MessageCursor::<StepShown>::default();
    while !shoot.has_shown_every_move() {
        shoot.take_frame()?;
        let shown = steps.read(shoot.app.world().resource()).count();
        film.progress.inc(shown as u64);
    }
    let pause = game.outcome().map_or(AFTER_A_MOVE, |_| AFTER_THE_GAME);
    for _ in 0..(pause * film.shape.frames_a_second as f32) as u32 {
        shoot.take_frame()?;
    }
    shoot.finish()
}

type Numbered = (u64, Image);

struct Shoot {
    app: App,
    target: Handle<Image>,
    reel: Reel,
    frames_a_second: u64,
    taken: u64,
    /// Pictures come back from the graphics adapter some frames late, and in any order.
    developed: (Sender<Numbered>, Receiver<Numbered>),
    early: BTreeMap<u64, Image>,
    written: u64,
    mixer: Mixer,
    cues: MessageCursor<Cue>,
}

impl Shoot {
    /// Ends with the scene built, and the seeds and the camera in place for the first move.
    fn prepare(film: &Film, options: Options, reel: Reel) -> anyhow::Result<Self> {
        let size = UVec2::from(film.shape.size);
        let mode = Mode::Watch {
            record: Some(film.record.clone()),
            south: None,
            north: None,
        };
        let start = Start::read(Launch { mode, options })?;
        // It is never opened, but the camera and the interface take their size from it.
        let window = Window {
            resolution: size.into(),
            ..default()
        };
        let mut app = screenshot::offscreen(Some(window))?;
        start.install(&mut app);
        app.insert_resource(Filming)
            .add_plugins((scene::plugin, ui::drawing_plugin));
        let target = screenshot::finish_with_target(&mut app, size)?;
        let image = target.clone();
        let aim = move |camera: Single<Entity, With<MainCamera>>, mut commands: Commands| {
            let target = RenderTarget::from(image.clone());
            commands.entity(*camera).insert(target);
        };
        app.add_systems(PostStartup, aim);

        let settings = Settings {
            place: film.place,
            text_scale: (SMALL_PICTURE / size.y as f32).clamp(1.0, 1.4),
            ..app.world().resource::<Settings>().clone()
        };
        let levels = Levels::new(&settings, film.place, true);
        app.world_mut()
            .write_message(SettingsRequested::Replace(Box::new(settings)));
        draw(&mut app)?;
        let world = app.world_mut();
        world.write_message(GameRequested::Seek(film.moves_left_out));
        world.write_message(PlaybackRequested::Pause);
        draw_until(&mut app, |world| {
            world.resource::<SceneStatus>().ready.then_some(())
        })?;
        app.insert_resource(TimeUpdateStrategy::ManualDuration(STRIDE));
        draw_until(&mut app, |world| {
            let is_framed = world.resource::<Framing>().has_arrived;
            (is_framed && !world.resource::<SceneStatus>().moving).then_some(())
        })?;

        let frames_a_second = film.shape.frames_a_second;
        let frame = Duration::from_secs(1) / frames_a_second;
        app.insert_resource(TimeUpdateStrategy::ManualDuration(frame));
        app.world_mut().write_message(PlaybackRequested::Reset);
        Ok(Self {
            app,
            target,
            reel,
            frames_a_second: frames_a_second.into(),
            taken: 0,
            developed: channel(),
            early: BTreeMap::new(),
            written: 0,
            mixer: Mixer::new(levels, 0),
            cues: default(),
        })
    }

    fn has_shown_every_move(&self) -> bool {
        let world = self.app.world();
        world.resource::<CurrentGame>().move_to_follow().is_none()
            && world.resource::<Shown>().is_still()
    }

    fn take_frame(&mut self) -> anyhow::Result<()> {
        let (number, sender) = (self.taken, self.developed.0.clone());
        self.app
            .world_mut()
            .spawn(Screenshot::image(self.target.clone()))
            .observe(move |shot: On<ScreenshotCaptured>| {
                _ = sender.send((number, shot.image.clone()));
            });
        draw(&mut self.app)?;
        self.record_sound()?;
        self.taken += 1;
        self.write_pictures()
    }

    fn record_sound(&mut self) -> anyhow::Result<()> {
        let cues = self.cues.read(self.app.world().resource());
        cues.for_each(|&cue| self.mixer.play(cue));
        let until = |frame| frame * u64::from(SAMPLE_RATE) / self.frames_a_second;
        let mut block = vec![Vec2::ZERO; (until(self.taken + 1) - until(self.taken)) as usize];
        self.mixer.render(&mut block);
        self.reel.add_sound(block.iter().flat_map(Vec2::to_array))
    }

    fn write_pictures(&mut self) -> anyhow::Result<()> {
        self.early.extend(self.developed.1.try_iter());
        while let Some(picture) = self.early.remove(&self.written) {
            let pixels = picture.data.context("a picture came back empty")?;
            self.reel.add_picture(&pixels)?;
            self.written += 1;
        }
        Ok(())
    }

    fn finish(mut self) -> anyhow::Result<()> {
        let missing = (self.taken - self.written) as usize;
        draw_until(&mut self.app, |_| {
            self.early.extend(self.developed.1.try_iter());
            (self.early.len() == missing).then_some(())
        })?;
        self.write_pictures()?;
        self.reel.finish()
    }
}
