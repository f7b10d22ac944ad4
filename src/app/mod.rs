//! The Bevy program.

pub mod camera;
pub mod language;
pub mod layout;
pub mod scene;
pub mod screenshot;

pub use language::check_languages;

use crate::game::Position;
use crate::launch::{Launch, Mode};

pub fn launch(Launch { mode, options }: Launch) -> anyhow::Result<()> {
    let Mode::Screenshot { out, record, view, setting } = mode else {
        anyhow::bail!("this build can only take screenshots");
    };
    let position = record.map_or(Position::START, |record| *record.game().position());
    let stage = scene::Stage {
        setting: setting.unwrap_or_default(),
        quality: options.quality.unwrap_or_default(),
    };
    screenshot::run(&out, &position, view, stage, options.size.unwrap_or((1280, 720)).into())
}
