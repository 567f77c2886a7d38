//! The addresses at which pupils may find this computer. Listing them opens no socket.

use std::net::{IpAddr, Ipv4Addr};

/// Parts of the names of adapters that lead to no pupil.
const VIRTUAL: [&str; 15] = [
    "virtual",
    "vethernet",
    "vmware",
    "vmnet",
    "vbox",
    "virbr",
    "docker",
    "veth",
    "br-",
    "wsl",
    "vpn",
    "tun",
    "tap",
    "tailscale",
    "zerotier",
];
/// VirtualBox's own network. Windows names its adapter like any other.
const VIRTUALBOX: [u8; 3] = [192, 168, 56];

/// The likeliest first.
pub fn own_addresses() -> Vec<Ipv4Addr> {
    let adapters = if_addrs::get_if_addrs().unwrap_or_default().into_iter().filter(if_addrs::Interface::is_oper_up);
    ranked(adapters.filter_map(|adapter| {
        if let IpAddr::V4(address) = adapter.ip() { Some((adapter.name, address)) } else { None }
    }))
}

fn ranked(adapters: impl Iterator<Item = (String, Ipv4Addr)>) -> Vec<Ipv4Addr> {
    let mut adapters: Vec<_> = adapters.filter(|(_, address)| !address.is_loopback()).collect();
    adapters.sort_by_key(|(name, address)| {
        let is_virtual =
            VIRTUAL.iter().any(|part| name.to_lowercase().contains(part)) || address.octets().starts_with(&VIRTUALBOX);
        // A router rarely gives out the first address of a network.
        (is_virtual, address.is_link_local(), !address.is_private(), address.octets()[3] == 1)
    });
    adapters.into_iter().map(|(_, address)| address).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_schools_network_comes_before_virtual_and_unconfigured_adapters() {
        let adapters = [
            ("vEthernet (WSL)", "172.20.0.7"),
            ("Ethernet 2", "192.168.56.1"),
            ("lo", "127.0.0.1"),
            ("Ethernet", "169.254.3.4"),
            ("Local Area Connection* 2", "192.168.137.1"),
            ("Wi-Fi", "10.0.3.41"),
        ];
        let ranked = ranked(adapters.into_iter().map(|(name, address)| (name.to_owned(), address.parse().unwrap())));
        assert_eq!(
            Vec::from_iter(ranked.iter().map(Ipv4Addr::to_string)),
            ["10.0.3.41", "192.168.137.1", "169.254.3.4", "172.20.0.7", "192.168.56.1"]
        );
    }
}
