//! A server with an event, inside the program that shows its big screen.

use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};

use anyhow::{Context, anyhow};
use tokio::runtime::Runtime;
use tokio::sync::{mpsc, oneshot};

use super::export::EventExport;
use super::hub::{Command, HostCommand, Limits};
use super::listening::{Config, Server};
use super::network::networks;
use crate::live::event::{EventLink, Order};
use crate::live::{Code, Network, Refusal, ServerAddress};

const NO_SITE: &str = "phones need the site, and there is no folder web beside the program; \
    start scripts/host, which builds it, or lamlameta host --site DIR";

/// Dropping it stops the server.
pub struct Host {
    listen: SocketAddr,
    site: PathBuf,
    hub: mpsc::Sender<Command>,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl Host {
    pub const USUAL_ADDRESS: SocketAddr =
        SocketAddr::new(std::net::IpAddr::V4(Ipv4Addr::UNSPECIFIED), 8000);

    pub fn start(
        listen: SocketAddr,
        site: Option<PathBuf>,
        data_dir: Option<&Path>,
        warn: fn(&str),
    ) -> anyhow::Result<Self> {
        let config = Config::new(listen, site, data_dir, Limits::USUAL, warn)?;
        let site = config.site.clone().ok_or(anyhow!(NO_SITE))?;
        let runtime = Runtime::new()?;
        let server = runtime.block_on(async { Server::bind(config) })?;
        let (listen, hub) = (server.config().listen, server.hub());
        let (stop, stopped) = oneshot::channel();
        let thread = thread::spawn(move || {
            if let Err(cause) = runtime.block_on(server.run(async { _ = stopped.await })) {
                warn(&cause.to_string());
            }
        });
        let running = Some((stop, thread));
        let host = Self {
            listen,
            site,
            hub,
            running,
        };
        host.link().context("the event cannot be opened")?;
        Ok(host)
    }

    pub fn listens_on(&self) -> SocketAddr {
        self.listen
    }

    pub fn site(&self) -> &Path {
        &self.site
    }

    pub fn networks(&self) -> Vec<Network> {
        networks(self.listen)
    }

    /// For this machine itself. If there is no event yet, this makes one.
    pub fn link(&self) -> Result<EventLink, Refusal> {
        let mut own = self.listen;
        match own {
            _ if !own.ip().is_unspecified() => {}
            SocketAddr::V4(_) => own.set_ip(Ipv4Addr::LOCALHOST.into()),
            SocketAddr::V6(_) => own.set_ip(Ipv6Addr::LOCALHOST.into()),
        }
        let (server, event) = (own.into(), self.ask(HostCommand::Open)?);
        Ok(EventLink { server, event })
    }

    /// Says which address the big screens are to show.
    pub fn advertise(&self, address: Option<ServerAddress>) {
        _ = (self.hub).blocking_send(Command::Host(HostCommand::Advertise(address)));
    }

    pub fn order(&self, order: Order) -> Result<(), Refusal> {
        self.ask(|reply| HostCommand::Order(order, reply))
    }

    pub fn export(&self) -> Result<EventExport, Refusal> {
        self.ask(HostCommand::Export)
    }

    fn ask<T>(
        &self,
        command: impl FnOnce(oneshot::Sender<Result<T, Refusal>>) -> HostCommand,
    ) -> Result<T, Refusal> {
        let (reply, answer) = oneshot::channel();
        _ = self.hub.blocking_send(Command::Host(command(reply)));
        let stopped = |_| Code::Storage.because("the server has stopped; start it again");
        answer.blocking_recv().map_err(stopped)?
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            _ = thread.join();
        }
    }
}
