//! `lamlameta showcase`: the unattended exhibit.

use crate::exhibit::Exhibit;
use crate::launch::{Mode, Options};

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args, options: Options) -> anyhow::Result<()> {
    let mode = Mode::Showcase {
        exhibit: Exhibit::default(),
        supervised: false,
    };
    super::launch(mode, options)
}
