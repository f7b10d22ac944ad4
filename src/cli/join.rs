//! `lamlameta join`: opens a live game's link.

use anyhow::{Context, bail};

use crate::launch::address::Address;
use crate::launch::{Mode, Options};

#[derive(clap::Args)]
pub struct Args {
    /// The link, in quotes
    link: String,
    /// Your name, so that it is not asked for
    #[arg(long, value_name = "N")]
    name: Option<String>,
}

pub fn run(args: Args, options: Options) -> anyhow::Result<()> {
    let mode = Address::find_in(&args.link).mode(None);
    let Mode::Live(mut invitation) = mode.context("the link cannot be opened")? else {
        bail!("that is no live game's link, which ends in #live= and the game's id");
    };
    invitation.name = args.name.or(invitation.name);
    super::launch(Mode::Live(invitation), options)
}
