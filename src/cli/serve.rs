//! `lamlameta serve`: the site and its live games.

use std::net::{SocketAddr, ToSocketAddrs};
use std::path::PathBuf;
use std::time::Duration;

use super::console;
use crate::files::DataFolder;
use crate::launch::Options;
use crate::live::ServerAddress;
use crate::server::{Config, Limits, Server, stop_signal};

const DAY: Duration = Duration::from_secs(24 * 3600);

#[derive(clap::Args)]
pub struct Args {
    /// Where to listen. 0.0.0.0:8000 lets other devices in, and port 0 takes a free one
    #[arg(long, value_name = "ADDRESS:PORT", default_value = "127.0.0.1:8000", value_parser = address)]
    listen: SocketAddr,
    /// The folder that scripts/web made [default: web/ beside the program]
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
    /// The address that players open, behind a proxy
    #[arg(long, value_name = "URL")]
    public_url: Option<ServerAddress>,
    /// The most players and watchers at once
    #[arg(long, value_name = "N", default_value_t = Limits::USUAL.sockets as u32, value_parser = clap::value_parser!(u32).range(1..))]
    max_sockets: u32,
    /// The most games that have not ended
    #[arg(long, value_name = "N", default_value_t = Limits::USUAL.games as u32)]
    max_games: u32,
    /// For how many days a game is kept after its last change
    #[arg(long, value_name = "N", default_value_t = (Limits::USUAL.keep.as_secs() / DAY.as_secs()) as u32, value_parser = clap::value_parser!(u32).range(1..))]
    keep_days: u32,
}

pub(super) fn address(text: &str) -> Result<SocketAddr, &'static str> {
    let found = text.trim().to_socket_addrs().into_iter().flatten();
    let cause = "it is written like 127.0.0.1:8000 or 0.0.0.0:8000";
    found.min_by_key(SocketAddr::is_ipv6).ok_or(cause)
}

pub fn run(args: Args, options: Options) -> anyhow::Result<()> {
    let folder = DataFolder::locate(options.data_dir);
    let limits = Limits {
        sockets: args.max_sockets as usize,
        games: args.max_games as usize,
        keep: DAY * args.keep_days,
    };
    let config = Config {
        public_url: args.public_url,
        ..Config::new(args.listen, args.site, folder.path(), limits, warn)?
    };
    let serve = async {
        let (server, stop) = (Server::bind(config)?, stop_signal()?);
        _ = greet(&server, args.max_sockets);
        server.run(stop).await
    };
    tokio::runtime::Runtime::new()?.block_on(serve)
}

pub(super) fn warn(text: &str) {
    console::complain("warning", text);
}

fn greet(server: &Server, wanted_sockets: u32) -> anyhow::Result<()> {
    let config = server.config();
    console::say(format_args!("listening on http://{}/", config.listen))?;
    if let Some(url) = config.public_url.clone().or(server.local_url()) {
        console::say(format_args!("players open {url}"))?;
    }
    if config.site.is_none() {
        console::say("there is no site, so only the desktop game can play; give one with --site")?;
    }
    let sockets = config.limits.sockets;
    if sockets < wanted_sockets as usize {
        let cause = "as the system allows no more open files; see ulimit -n";
        console::say(format_args!("there is room for {sockets} sockets, {cause}"))?;
    }
    Ok(())
}
