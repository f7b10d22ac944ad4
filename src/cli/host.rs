//! `lamlameta host`: an event on the local network, and its big screen.

use std::net::SocketAddr;
use std::path::PathBuf;

use super::console;
use super::serve::{address, warn};
use crate::app::{self, platform::host::RunningHost};
use crate::files::DataFolder;
use crate::launch::{Invitation, Launch, Mode, Options};
use crate::live::event::EventLink;
use crate::server::Host;

#[derive(clap::Args)]
pub struct Args {
    /// Where to listen. Port 0 takes a free one
    #[arg(long, value_name = "ADDRESS:PORT", default_value_t = Host::USUAL_ADDRESS, value_parser = address)]
    listen: SocketAddr,
    /// The folder that scripts/web made [default: web/ beside the program]
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
}

pub fn run(args: Args, options: Options) -> anyhow::Result<()> {
    let folder = DataFolder::locate(options.data_dir.clone());
    let host = Host::start(args.listen, args.site, folder.path(), warn)?;
    _ = greet(&host);
    let mode = Mode::Event(Invitation::to_watch(host.link()?));
    app::launch_with(Launch { mode, options }, |app| {
        app.insert_resource(RunningHost::new(host));
    })
}

fn greet(host: &Host) -> anyhow::Result<()> {
    console::say(format_args!("listening on http://{}/", host.listens_on()))?;
    let (networks, event) = (host.networks(), host.link()?.event);
    if networks.is_empty() {
        console::say("there is no network yet, so no phone can join; connect to the router")?;
    }
    for network in networks {
        let (server, event) = (network.address, event.clone());
        let link = EventLink { server, event };
        console::say(format_args!("on {}, players open {link}", network.name))?;
    }
    Ok(())
}
