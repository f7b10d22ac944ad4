//! `lamlameta join`: opens a live game's or an event's link.

use anyhow::{Context, bail};

use crate::launch::address::Address;
use crate::launch::{Mode, Options};
use crate::live::event::EventLink;

#[derive(clap::Args)]
pub struct Args {
    /// The link, in quotes
    link: String,
    /// Your name, so that it is not asked for
    #[arg(long, value_name = "N")]
    name: Option<String>,
}

pub fn run(args: Args, options: Options) -> anyhow::Result<()> {
    let mut mode = match EventLink::read_short(&args.link) {
        Some(link) => Mode::Event(link.into()),
        None => (Address::find_in(&args.link).mode(None)).context("the link cannot be opened")?,
    };
    let name = match &mut mode {
        Mode::Live(invitation) => &mut invitation.name,
        Mode::Event(invitation) => &mut invitation.name,
        _ => {
            bail!("that is no live game's link or event's link, which has #live= or #event= in it")
        }
    };
    *name = args.name.or(name.take());
    super::launch(mode, options)
}
