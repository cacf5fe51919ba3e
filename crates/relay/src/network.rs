//! Finds the address at which other devices on the network reach this computer.

use std::net::{IpAddr, SocketAddr};

/// Returns the address at which other devices would reach a server that listens at `listening`.
pub fn address(mut listening: SocketAddr) -> Option<SocketAddr> {
    if listening.ip().is_unspecified() {
        let interfaces = if_addrs::get_if_addrs().ok()?;
        let working = interfaces.iter().filter(|i| i.is_oper_up());
        listening.set_ip(likeliest_lan_address(
            working.map(|interface| interface.ip()),
        )?);
    }
    (!listening.ip().is_loopback()).then_some(listening)
}

/// Picks the address that is likeliest to be on the shop's network. Routers hand out 192.168 or 10
/// addresses, while containers and tunnels tend to have others.
fn likeliest_lan_address(addresses: impl Iterator<Item = IpAddr>) -> Option<IpAddr> {
    let usable = addresses.filter_map(|address| match address {
        IpAddr::V4(v4) if !v4.is_loopback() && !v4.is_link_local() => Some(v4),
        _ => None,
    });
    let best = usable.min_by_key(|address| match address.octets() {
        [192, 168, ..] => 0,
        [10, ..] => 1,
        _ if address.is_private() => 3,
        _ => 2,
    });
    best.map(IpAddr::V4)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shops_network_is_preferred() {
        let worst_first = [
            "127.0.0.1",
            "169.254.0.1",
            "172.17.0.1",
            "192.0.2.1",
            "10.0.0.2",
            "192.168.1.9",
        ];
        let all = worst_first.map(|address| address.parse::<IpAddr>().unwrap());
        assert_eq!(likeliest_lan_address(all[..2].iter().copied()), None);
        for last in 2..all.len() {
            assert_eq!(
                likeliest_lan_address(all[..=last].iter().copied()),
                Some(all[last])
            );
        }
    }

    #[test]
    fn a_named_address_is_kept_unless_it_is_localhost() {
        let [local, shared] = ["127.0.0.1:80", "192.0.2.1:80"].map(|text| text.parse().unwrap());
        assert_eq!([local, shared].map(address), [None, Some(shared)]);
    }
}
