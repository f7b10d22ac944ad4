//! The `film` command: the game as a spectator sees it, rendered offscreen on a manual clock.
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
use super::events::{Cue, PlaybackRequested, SettingsRequested, StepShown};
use super::platform::store;
use super::rules::CurrentGame;
use super::stage::audio::{Levels, Mixer, SAMPLE_RATE};
use super::stage::scene::{self, MainCamera, SceneStatus};
use super::stage::screenshot::{self, draw, draw_until};
use super::start::Start;
use super::ui;
use crate::files::film::FilmWriter;
use crate::files::settings::Settings;
use crate::launch::{Film, Launch, Mode, Options};
use crate::session::{Action, Asker};

/// Seconds in which to read the last caption, or the result.
const SECS_AFTER_MOVE: f32 = 1.5;
const SECS_AFTER_GAME: f32 = 4.0;
/// Below this height in pixels, the text is scaled up to stay readable.
const SMALL_HEIGHT: f32 = 500.0;
/// The time step while the camera moves into place, before the first frame.
const SET_UP_STEP: Duration = Duration::from_millis(250);

pub fn run(film: Film, options: Options) -> anyhow::Result<()> {
    let writer = FilmWriter::start(&film.out, film.format, SAMPLE_RATE)?;
    // A scratch folder keeps the player's settings out of the film, and their games untouched.
    let folder = store::scratch_folder()?;
    let options = Options {
        data_dir: Some(folder.path().to_owned()),
        ..options
    };
    let game = film.record.game();
    let moves = (film.moves_left_out..game.moves().len()).filter_map(|index| game.retrace(index));
    film.progress
        .set_length(moves.map(|played| played.steps().len() as u64).sum());

    let mut recorder = Recorder::prepare(&film, options, writer)?;
    let mut steps = MessageCursor::<StepShown>::default();
    while !recorder.has_shown_every_move() {
        recorder.take_frame()?;
        let shown = steps.read(recorder.app.world().resource()).count();
        film.progress.inc(shown as u64);
    }
    let pause = game.outcome().map_or(SECS_AFTER_MOVE, |_| SECS_AFTER_GAME);
    for _ in 0..(pause * film.format.frame_rate as f32) as u32 {
        recorder.take_frame()?;
    }
    recorder.finish()
}

type NumberedFrame = (u64, Image);

struct Recorder {
    app: App,
    target: Handle<Image>,
    writer: FilmWriter,
    frame_rate: u64,
    taken: u64,
    /// Pictures come back from the graphics adapter some frames late, and in any order.
    captured: (Sender<NumberedFrame>, Receiver<NumberedFrame>),
    out_of_order: BTreeMap<u64, Image>,
    written: u64,
    mixer: Mixer,
    cues: MessageCursor<Cue>,
}

impl Recorder {
    /// Ends with the scene built, and the seeds and the camera in place for the first move.
    fn prepare(film: &Film, options: Options, writer: FilmWriter) -> anyhow::Result<Self> {
        let size = UVec2::from(film.format.size);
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
        app.insert_resource(Filming { side: film.side })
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
            text_scale: (SMALL_HEIGHT / size.y as f32).clamp(1.0, 1.4),
            ..app.world().resource::<Settings>().clone()
        };
        let levels = Levels::new(&settings, film.place, true);
        app.world_mut()
            .write_message(SettingsRequested::Replace(Box::new(settings)));
        draw(&mut app)?;
        let world = app.world_mut();
        let seek = Action::Seek(film.moves_left_out);
        world.write_message(world.resource::<CurrentGame>().ask(Asker::Playback, seek));
        world.write_message(PlaybackRequested::Pause);
        draw_until(&mut app, |world| {
            world.resource::<SceneStatus>().ready.then_some(())
        })?;
        app.insert_resource(TimeUpdateStrategy::ManualDuration(SET_UP_STEP));
        draw_until(&mut app, |world| {
            let is_framed = world.resource::<Framing>().has_arrived;
            (is_framed && !world.resource::<SceneStatus>().moving).then_some(())
        })?;

        let frame_rate = film.format.frame_rate;
        let frame = Duration::from_secs(1) / frame_rate;
        app.insert_resource(TimeUpdateStrategy::ManualDuration(frame));
        app.world_mut().write_message(PlaybackRequested::Reset);
        Ok(Self {
            app,
            target,
            writer,
            frame_rate: frame_rate.into(),
            taken: 0,
            captured: channel(),
            out_of_order: BTreeMap::new(),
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
        let (number, sender) = (self.taken, self.captured.0.clone());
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
        let until = |frame| frame * u64::from(SAMPLE_RATE) / self.frame_rate;
        let mut block = vec![Vec2::ZERO; (until(self.taken + 1) - until(self.taken)) as usize];
        self.mixer.render(&mut block);
        self.writer.add_sound(block.iter().flat_map(Vec2::to_array))
    }

    fn write_pictures(&mut self) -> anyhow::Result<()> {
        self.out_of_order.extend(self.captured.1.try_iter());
        while let Some(picture) = self.out_of_order.remove(&self.written) {
            let pixels = picture.data.context("a picture came back empty")?;
            self.writer.add_picture(&pixels)?;
            self.written += 1;
        }
        Ok(())
    }

    fn finish(mut self) -> anyhow::Result<()> {
        let missing = (self.taken - self.written) as usize;
        draw_until(&mut self.app, |_| {
            self.out_of_order.extend(self.captured.1.try_iter());
            (self.out_of_order.len() == missing).then_some(())
        })?;
        self.write_pictures()?;
        self.writer.finish()
    }
}
