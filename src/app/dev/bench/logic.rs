//! What one 64 Hz step costs during a sowing, with nothing drawn.

use super::{FrameTimes, busy_stretch, two_people};
use crate::app::animation::Shown;
use crate::app::dev::simulation::Simulation;
use crate::app::platform::clock::Stopwatch;
use crate::app::platform::store;
use crate::launch::Options;
use crate::session::Action;

/// A step here is a whole frame: the rules, the physics, the camera and the interface's layout.
pub(super) fn measure() -> anyhow::Result<FrameTimes> {
    let scratch = store::scratch_folder()?;
    let mut game = Simulation::start(two_people(Options::default(), scratch.path()))?;
    let mut millis = Vec::new();
    for awa in busy_stretch()? {
        game.ask(Action::Move(awa));
        game.frame();
        while !game.get::<Shown>().is_still() {
            let start = Stopwatch::start();
            game.frame();
            millis.push(start.elapsed().as_secs_f64() * 1000.0);
        }
    }
    Ok(FrameTimes::of(millis))
}
