//! `lamlameta serve`: the site and its live games.

use std::net::{SocketAddr, ToSocketAddrs};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, ensure};

use super::console;
use crate::files::{DataFolder, disk};
use crate::launch::Options;
use crate::live::ServerAddress;
use crate::server::{Config, Limits, Server};

const USUAL_SOCKETS: u32 = 10_000;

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
    #[arg(long, value_name = "N", default_value_t = USUAL_SOCKETS, value_parser = clap::value_parser!(u32).range(1..))]
    max_sockets: u32,
    /// The most games that have not ended
    #[arg(long, value_name = "N", default_value_t = 50_000)]
    max_games: u32,
    /// For how many days a game is kept after its last change
    #[arg(long, value_name = "N", default_value_t = 90, value_parser = clap::value_parser!(u32).range(1..))]
    keep_days: u32,
}

fn address(text: &str) -> Result<SocketAddr, &'static str> {
    let found = text.trim().to_socket_addrs().into_iter().flatten();
    let cause = "it is written like 127.0.0.1:8000 or 0.0.0.0:8000";
    found.min_by_key(SocketAddr::is_ipv6).ok_or(cause)
}

pub fn run(args: Args, options: Options) -> anyhow::Result<()> {
    let folder = DataFolder::locate(options.data_dir);
    let data_dir = folder
        .path()
        .context("there is no data folder; choose one with --data-dir")?;
    let is_a_site = |folder: &PathBuf| folder.join("index.html").is_file();
    if let Some(site) = &args.site {
        let name = site.display();
        ensure!(
            is_a_site(site),
            "{name} has no index.html; make a site with scripts/web --out DIR"
        );
    }
    let site = (args.site).or(disk::program_folder()
        .map(|it| it.join("web"))
        .filter(is_a_site));
    let config = Config {
        listen: args.listen,
        data_dir: data_dir.to_owned(),
        site,
        public_url: args.public_url,
        limits: Limits {
            sockets: args.max_sockets as usize,
            games: args.max_games as usize,
            keep: Duration::from_secs(24 * 3600) * args.keep_days,
        },
        warn: |text| console::complain("warning", text),
    };
    if let Some(site) = config.site.as_ref().and_then(|it| it.canonicalize().ok()) {
        let data = data_dir.canonicalize().or(std::path::absolute(data_dir))?;
        let cause = "the data folder is inside the site, where anyone could read every game";
        ensure!(
            !data.starts_with(site),
            "{cause}; choose another with --data-dir"
        );
    }
    let serve = async {
        Server::bind(config)?
            .run(|it| _ = greet(it, args.max_sockets))
            .await
    };
    tokio::runtime::Runtime::new()?.block_on(serve)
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
