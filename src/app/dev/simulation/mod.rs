//! The whole game with no window, on a manual clock: for the tests and the soak.
//!
//! Everything is the real thing, the interface and the physics too. Only nothing is drawn.

mod fake_input;
mod visitor;

use std::time::Duration;

use bevy::ecs::schedule::{Schedules, SingleThreadedExecutor};
use bevy::prelude::*;
use bevy::state::app::StatesPlugin;
use bevy::time::TimeUpdateStrategy;
use bevy::window::PrimaryWindow;

use crate::app::modes::opponent::RandomSeed;
use crate::app::platform::monitors::USUAL_SIZE;
use crate::app::platform::worker::JobCounter;
use crate::app::rules::CurrentGame;
use crate::app::start::Start;
use crate::launch::Launch;
use crate::session::{Action, Asker};
pub use fake_input::Painted;
pub use visitor::Visitor;

pub struct Simulation {
    pub app: App,
}

impl Simulation {
    /// Starts at 64 frames a second, with the same random seed every time.
    pub fn start(launch: Launch) -> anyhow::Result<Self> {
        let window = Window {
            resolution: launch.options.size.unwrap_or(USUAL_SIZE).into(),
            ..default()
        };
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, TransformPlugin, StatesPlugin));
        Start::read(launch)?.install(&mut app);
        app.insert_resource(RandomSeed(1))
            .add_plugins((fake_input::plugin, fake_input::interface_plugin));
        app.world_mut().spawn((window, PrimaryWindow));
        app.finish();
        app.cleanup();
        // Handing such small systems between threads costs more than running them.
        for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
        let mut simulation = Self { app };
        simulation.set_frame_rate(64);
        (0..4).for_each(|_| simulation.frame());
        Ok(simulation)
    }

    pub fn set_frame_rate(&mut self, per_second: u32) {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(
            Duration::from_secs(1) / per_second,
        ));
    }

    pub fn frame(&mut self) {
        self.app.update();
    }

    /// Holds time still while the computer thinks or the disk works, as it would race ahead of them.
    pub fn wait_for_workers(&self) {
        self.get::<JobCounter>().wait();
    }

    pub fn elapsed(&self) -> Duration {
        self.get::<Time<Real>>().elapsed()
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    /// Asks the rules, as the person at the board.
    pub fn ask(&mut self, action: impl Into<Action>) {
        self.send(self.get::<CurrentGame>().ask(Asker::Person, action));
    }

    pub fn send(&mut self, message: impl Message) {
        self.app.world_mut().write_message(message);
    }
}
