//! Starts the server's parts, and stops them.

use std::io::{self, ErrorKind};
use std::net::SocketAddr;
use std::path::{self, Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use anyhow::{Context, anyhow, bail, ensure};
use axum::serve::ListenerExt;
use tokio::net::{TcpListener, TcpSocket};
use tokio::sync::mpsc::{self, Receiver, Sender};
use tokio::time::sleep;

use super::database::Database;
use super::http::{Shared, router};
use super::hub::{Command, Hub, Limits};
use super::network::networks;
use crate::files::disk;
use crate::files::text_file::plain_cause;
use crate::live::ServerAddress;

const TICK: Duration = Duration::from_millis(200);
/// The most commands that one commit waits for. Sockets wait when as many again are queued.
const BATCH: usize = 1024;
/// After a restart, all clients come back at once.
const BACKLOG: u32 = 4096;
/// For the sockets to say that they are closing.
const FAREWELL: Duration = Duration::from_millis(200);

pub struct Config {
    pub listen: SocketAddr,
    pub data_dir: PathBuf,
    pub site: Option<PathBuf>,
    pub public_url: Option<ServerAddress>,
    pub limits: Limits,
    pub warn: fn(&str),
}

impl Config {
    /// Without a site, it takes `web/` beside the program, if that is one.
    pub fn new(
        listen: SocketAddr,
        site: Option<PathBuf>,
        data_dir: Option<&Path>,
        limits: Limits,
        warn: fn(&str),
    ) -> anyhow::Result<Self> {
        let data_dir = data_dir.context("there is no data folder; choose one with --data-dir")?;
        let is_a_site = |folder: &PathBuf| folder.join("index.html").is_file();
        if let Some(site) = site.as_ref().filter(|it| !is_a_site(it)) {
            let name = site.display();
            bail!("{name} has no index.html; make a site with scripts/web --out DIR");
        }
        let beside_the_program = disk::program_folder().map(|it| it.join("web"));
        let site = site.or(beside_the_program.filter(is_a_site));
        if let Some(site) = site.as_ref().and_then(|it| it.canonicalize().ok()) {
            let data = data_dir.canonicalize().or(path::absolute(data_dir))?;
            let cause = "the data folder is inside the site, where anyone could read every game";
            ensure!(
                !data.starts_with(site),
                "{cause}; choose another with --data-dir"
            );
        }
        Ok(Self {
            listen,
            data_dir: data_dir.to_owned(),
            site,
            public_url: None,
            limits,
            warn,
        })
    }
}

pub struct Server {
    config: Config,
    listener: TcpListener,
    database: Database,
    commands: (Sender<Command>, Receiver<Command>),
}

impl Server {
    /// Needs a Tokio runtime.
    pub fn bind(mut config: Config) -> anyhow::Result<Self> {
        let listener = listen(config.listen).map_err(|error| {
            let cause = match error.kind() {
                ErrorKind::AddrInUse => "the port is taken".to_owned(),
                ErrorKind::AddrNotAvailable => "this machine has no such address".to_owned(),
                _ => plain_cause(&error),
            };
            anyhow!(
                "cannot listen on {}: {cause}; choose another with --listen",
                config.listen
            )
        })?;
        config.listen = listener.local_addr()?;
        let database = Database::open(&config.data_dir)?;
        // Half is kept for the site's files, and for players who come back to a full server.
        let wanted = config.limits.sockets.saturating_mul(2).max(1024);
        let files = rlimit::increase_nofile_limit(wanted as u64).unwrap_or(u64::MAX);
        config.limits.sockets = config.limits.sockets.min((files / 2) as usize);
        Ok(Self {
            config,
            listener,
            database,
            commands: mpsc::channel(BATCH),
        })
    }

    /// With the port and the limits that it really has.
    pub fn config(&self) -> &Config {
        &self.config
    }

    /// Where the other devices of the local network reach it, if they can.
    pub fn local_url(&self) -> Option<ServerAddress> {
        let best = networks(self.config.listen).into_iter().next()?;
        Some(best.address).filter(|it| !it.is_loopback())
    }

    pub(super) fn hub(&self) -> Sender<Command> {
        self.commands.0.clone()
    }

    pub async fn run(self, stop: impl Future<Output = ()>) -> anyhow::Result<()> {
        let local_url = self.local_url();
        let (hub, commands) = self.commands;
        let shared = Shared {
            hub: hub.clone(),
            public_url: self.config.public_url.clone(),
            local_url,
            sockets_opened: 0.into(),
        };
        let Config { limits, warn, .. } = self.config;
        let thread = thread::spawn(move || run_hub(self.database, limits, warn, commands));
        let listener = self.listener.tap_io(|stream| _ = stream.set_nodelay(true));
        let serving = axum::serve(listener, router(shared, self.config.site));
        tokio::select! {
            served = serving => served?,
            () = tick(&hub) => {}
            () = stop => {}
        }
        _ = hub.send(Command::Stop).await;
        if thread.join().is_err() {
            bail!("the server has failed; start it again, and its games go on");
        }
        sleep(FAREWELL).await;
        Ok(())
    }
}

fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = match address {
        SocketAddr::V4(_) => TcpSocket::new_v4()?,
        SocketAddr::V6(_) => TcpSocket::new_v6()?,
    };
    // So that a restart gets its port at once. On Windows this would share a port that is in use.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

fn run_hub(database: Database, limits: Limits, warn: fn(&str), mut commands: Receiver<Command>) {
    // The system's time can be set back, and an `Instant` may stand still while the machine sleeps.
    let system_time = || SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    let (mut now, mut last) = (system_time(), Instant::now());
    let (mut hub, mut batch) = (Hub::new(database, limits, now, warn), Vec::new());
    while commands.blocking_recv_many(&mut batch, BATCH) > 0 {
        let before = std::mem::replace(&mut last, Instant::now());
        now = system_time().max(now + (last - before));
        if !hub.run(batch.drain(..), now) {
            break;
        }
    }
}

/// Ends only if the hub has.
async fn tick(hub: &Sender<Command>) {
    while hub.send(Command::Tick).await.is_ok() {
        sleep(TICK).await;
    }
}

#[cfg(unix)]
pub fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
pub fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { _ = interrupt.recv().await })
}
