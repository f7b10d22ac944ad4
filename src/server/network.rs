//! The networks on which other devices can reach this machine.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use crate::live::Network;

/// How the interfaces of containers, virtual machines and tunnels are named.
const VIRTUAL: &str = "docker br- bridge veth virbr vmnet vmware vbox virtualbox lxc lxd podman \
    tun utun tap wg tailscale zt";

/// Those of a server that listens there, the likeliest first.
pub fn networks(listen: SocketAddr) -> Vec<Network> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let mut usable = Vec::from_iter(interfaces.filter(|it| match listen.ip().is_unspecified() {
        true => it.is_oper_up() && !it.is_loopback() && it.ip().is_ipv4(),
        false => it.ip() == listen.ip(),
    }));
    usable.sort_by_key(|it| (it.is_p2p(), doubt(&it.name, it.ip())));
    Vec::from_iter(usable.into_iter().map(|it| Network {
        address: SocketAddr::new(it.ip(), listen.port()).into(),
        name: it.name,
    }))
}

/// Least for what a home router hands out.
fn doubt(name: &str, address: IpAddr) -> (bool, u8) {
    let name = name.to_lowercase();
    let is_virtual = VIRTUAL.split(' ').any(|start| name.starts_with(start));
    let address = match address {
        IpAddr::V4(address) => address,
        IpAddr::V6(_) => Ipv4Addr::UNSPECIFIED,
    };
    let range = match address.octets() {
        [192, 168, ..] => 0,
        _ if address.is_private() => 1,
        _ if !address.is_link_local() => 2,
        _ => 3,
    };
    (is_virtual, range)
}

#[test]
fn the_routers_network_comes_before_a_campus_and_a_container() {
    let likeliest_first = [
        ("wlan0", "192.168.0.7"),
        ("eth0", "10.4.0.7"),
        ("eth1", "203.0.113.7"),
        ("eth2", "169.254.0.7"),
        ("virbr0", "192.168.122.1"),
        ("vEthernet (WSL)", "172.20.0.1"),
    ];
    let doubts = likeliest_first.map(|(name, address)| doubt(name, address.parse().unwrap()));
    assert!(doubts.is_sorted_by(|a, b| a < b), "{doubts:?}");
}
