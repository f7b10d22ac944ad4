//! Holds an event's server, and passes the organiser's orders on to it.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::time::Duration;

use bevy::prelude::*;
use bevy::time::common_conditions::on_real_timer;
use bevy::winit::EventLoopProxyWrapper;

use super::hosting::Hosting;
use super::kiosk::inhibit_sleep;
use super::store::{Report, Store};
use crate::app::events::{EventRequested, HostRequested, Notice, Phase};
use crate::files::Problem;
use crate::files::settings::Settings;
use crate::launch::Invitation;
use crate::live::Refusal;
use crate::live::event::Order;
use crate::server::{EventExport, Host};

pub fn plugin(app: &mut App) {
    let has_changed = resource_changed::<RunningHost>.or_eager(resource_changed::<Settings>);
    let has_a_window = resource_exists::<EventLoopProxyWrapper>;
    let is_on = |hosting: Res<Hosting>| hosting.is_on;
    let systems = (
        take_requests.run_if(resource_exists::<Store>),
        advertise.run_if(has_changed.or_eager(on_real_timer(NETWORK_POLL))),
        (|| inhibit_sleep("An event is running"))
            .run_if(has_a_window.and_then(is_on).and_then(run_once)),
    );
    app.init_resource::<RunningHost>()
        .init_resource::<Hosting>()
        .add_systems(Update, systems.chain().in_set(Phase::Presentation));
}

/// A cable or a router may come and go at any time.
const NETWORK_POLL: Duration = Duration::from_secs(2);

#[derive(Resource, Default)]
pub struct RunningHost {
    host: Option<Host>,
    /// The address and site of one that was stopped. Phones know their seats only at that address.
    stopped: Option<(SocketAddr, PathBuf)>,
}

impl RunningHost {
    pub fn new(host: Host) -> Self {
        let (host, stopped) = (Some(host), None);
        Self { host, stopped }
    }

    fn start(&mut self, store: &Store) -> anyhow::Result<&Host> {
        let (listen, site) = self.stopped.clone().unzip();
        let listen = listen.unwrap_or(Host::USUAL_ADDRESS);
        let host = Host::start(listen, site, store.folder(), |text| warn!("{text}"))?;
        Ok(self.host.insert(host))
    }

    fn stop(&mut self) {
        if let Some(host) = self.host.take() {
            self.stopped = Some((host.listens_on(), host.site().to_owned()));
        }
    }
}

fn take_requests(
    mut requests: MessageReader<HostRequested>,
    store: Res<Store>,
    mut running: ResMut<RunningHost>,
    mut commands: Commands,
) {
    for request in requests.read().cloned() {
        let done = match (request, &running.host) {
            (HostRequested::Start, None) => match running.start(&store) {
                Ok(host) => show_big_screen(host, &mut commands),
                Err(cause) => {
                    commands.write_message(Notice::NotHosted(format!("{cause:#}")));
                    continue;
                }
            },
            (HostRequested::Start, Some(host)) => show_big_screen(host, &mut commands),
            (HostRequested::Order(Order::Delete), Some(host)) => {
                (host.order(Order::Delete)).and(show_big_screen(host, &mut commands))
            }
            (HostRequested::Order(order), Some(host)) => host.order(order),
            (HostRequested::Export, Some(host)) => export(host, &store),
            (HostRequested::Stop, _) => {
                running.stop();
                commands.write_message(EventRequested::Leave);
                continue;
            }
            (_, None) => continue,
        };
        if let Err(refusal) = done {
            commands.write_message(Notice::Refused(refusal));
        }
    }
}

fn show_big_screen(host: &Host, commands: &mut Commands) -> Result<(), Refusal> {
    commands.write_message(EventRequested::Open(Invitation::to_watch(host.link()?)));
    Ok(())
}

fn export(host: &Host, store: &Store) -> Result<(), Refusal> {
    let export = host.export()?;
    store.run(|storage| {
        let folder = EventExport::new_folder(storage.folder.path()?);
        Some(Report::Notice(match export.write_into(&folder) {
            Ok(()) => Notice::Exported(folder),
            Err(error) => Notice::Storage(Problem::cannot_write(&folder, &error)),
        }))
    });
    Ok(())
}

fn advertise(running: Res<RunningHost>, settings: Res<Settings>, mut hosting: ResMut<Hosting>) {
    hosting.set_if_neq(Hosting {
        is_on: running.host.is_some(),
        networks: running.host.iter().flat_map(Host::networks).collect(),
    });
    if let Some(host) = &running.host {
        let network = hosting.network(&settings.network);
        host.advertise(network.map(|it| it.address.clone()));
    }
}
