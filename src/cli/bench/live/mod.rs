//! `lamlameta bench live`: the server under load, and a bare relay under the same.

mod load;
mod relay;

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use anyhow::{Context, ensure};
use serde::Serialize;

use crate::cli::console;
use crate::live::ServerAddress;
use load::{Load, Peer};

#[derive(clap::Args)]
pub struct Args {
    /// How many games make a move a second, beside the one that is watched
    #[arg(long, default_value_t = 2000)]
    games: u16,
    /// How many watch that one
    #[arg(long, default_value_t = 500)]
    watchers: u16,
    /// How long they play
    #[arg(long, default_value_t = 60, value_parser = clap::value_parser!(u8).range(1..=150))]
    seconds: u8,
    /// Be the relay
    #[arg(long, hide = true)]
    relay: bool,
}

#[derive(Serialize)]
struct Delays {
    samples: usize,
    median_ms: f64,
    p99_ms: f64,
    max_ms: f64,
}

impl Delays {
    fn of(mut delays: Vec<Duration>) -> Self {
        delays.sort();
        let at = |share: f64| {
            let index = (delays.len() as f64 * share).ceil() as usize;
            (delays.get(index.saturating_sub(1))).map_or(0.0, |it| it.as_secs_f64() * 1000.0)
        };
        Self {
            samples: delays.len(),
            median_ms: at(0.5),
            p99_ms: at(0.99),
            max_ms: at(1.0),
        }
    }
}

#[derive(Serialize)]
struct Figures {
    to_opponent: Delays,
    to_watchers: Delays,
    /// Only Linux tells it.
    peak_mb: Option<f64>,
}

pub fn run(args: Args, json: bool) -> anyhow::Result<()> {
    let load = Load {
        games: args.games.into(),
        watchers: args.watchers.into(),
        moves: args.seconds.into(),
    };
    let wanted = 2 * load.sockets() as u64 + 1024;
    let files = rlimit::increase_nofile_limit(wanted)?;
    if args.relay {
        return tokio::runtime::Runtime::new()?.block_on(relay::run());
    }
    ensure!(
        files >= wanted,
        "this needs {wanted} open files, and may have {files}; see ulimit -n"
    );
    // Not the system's temporary folder, which may be in memory and commit for free.
    let cause = "cannot write here; run it in a folder on the disk that is to be measured";
    let folder = tempfile::tempdir_in(".").context(cause)?;
    let server = measure(Peer::Server, load, folder.path())?;
    let relay = measure(Peer::Relay, load, folder.path())?;
    if json {
        return console::say(serde_json::json!({ "server": server, "relay": relay }));
    }
    for (name, it) in [("The server", &server), ("The relay", &relay)] {
        for (whom, delays) in [
            ("the opponent", &it.to_opponent),
            ("a watcher", &it.to_watchers),
        ] {
            console::say(format_args!(
                "{name}, to {whom}: median {:.1} ms, 99% within {:.1} ms, at most {:.1} ms, of {}",
                delays.median_ms, delays.p99_ms, delays.max_ms, delays.samples
            ))?;
        }
        if let Some(peak) = it.peak_mb {
            console::say(format_args!("{name}'s peak memory: {peak:.0} MB"))?;
        }
    }
    Ok(())
}

/// Killed when it is dropped.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

fn measure(peer: Peer, load: Load, folder: &Path) -> anyhow::Result<Figures> {
    let (sockets, games) = (load.sockets().to_string(), (load.games + 1).to_string());
    let mut command = Command::new(std::env::current_exe()?);
    match peer {
        Peer::Server => command.args(["serve", "--listen", "127.0.0.1:0"]).args([
            "--max-sockets",
            &sockets,
            "--max-games",
            &games,
        ]),
        Peer::Relay => command.args(["bench", "live", "--relay"]),
    };
    let mut process = Process(
        command
            .arg("--data-dir")
            .arg(folder)
            .stdout(Stdio::piped())
            .spawn()?,
    );
    let mut lines = BufReader::new(process.0.stdout.take().context("it has no output")?).lines();
    let first = lines.next().ok_or(console::AlreadyReported)??;
    let address: ServerAddress = first.trim_start_matches("listening on").parse()?;
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()?;
    let (to_opponent, to_watchers) = runtime.block_on(load.run(peer, &address.socket_url()))?;
    Ok(Figures {
        to_opponent: Delays::of(to_opponent),
        to_watchers: Delays::of(to_watchers),
        peak_mb: peak_megabytes(process.0.id()),
    })
}

fn peak_megabytes(process: u32) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kibibytes = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
    Some(kibibytes.parse::<f64>().ok()? * 1024.0 / 1e6)
}
