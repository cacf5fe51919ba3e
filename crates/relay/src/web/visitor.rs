//! Works out which page and which IP address a request comes from.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};

use axum::http::{HeaderMap, header};

use crate::{Config, WebAddress};

/// Checks the `Origin` header. Browsers always send one with a WebSocket request, so a request
/// without it is from another program and is allowed.
pub fn is_origin_allowed(headers: &HeaderMap, config: &Config) -> bool {
    let Some(origin) = headers.get(header::ORIGIN) else {
        return true;
    };
    let Some(origin) = origin.to_str().ok().and_then(|text| text.parse().ok()) else {
        return false;
    };
    let host = headers.get(header::HOST).and_then(|h| h.to_str().ok());
    let mut named = config.allowed_origins.iter().chain(&config.public_url);
    host.is_some_and(|host| WebAddress::is_at(&origin, host))
        || named.any(|site| site.has_origin_of(&origin))
}

/// Returns the client's IP address, by which limits are counted.
pub fn address(peer: IpAddr, headers: &HeaderMap, proxies: &[IpAddr]) -> IpAddr {
    let lines = headers.get_all("x-forwarded-for").iter().rev();
    // Each proxy appends to the header, so entries before the last trusted proxy's may be forged.
    let mut hops = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b','));
    let mut address = peer.to_canonical();
    while proxies.contains(&address)
        && let Some(hop) = hops.next().and_then(parse_hop)
    {
        address = hop.to_canonical();
    }
    match address {
        IpAddr::V4(_) => address,
        // An IPv6 /64 counts as one address, because one customer can pick any address in it.
        IpAddr::V6(full) => Ipv6Addr::from_bits(full.to_bits() >> 64 << 64).into(),
    }
}

fn parse_hop(hop: &[u8]) -> Option<IpAddr> {
    let hop = str::from_utf8(hop).ok()?.trim();
    let with_port = || hop.parse().ok().map(|address: SocketAddr| address.ip());
    hop.parse().ok().or_else(with_port)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn counted_as(peer: &str, forwarded: &[&str]) -> String {
        let mut headers = HeaderMap::new();
        for line in forwarded {
            headers.append("x-forwarded-for", line.parse().unwrap());
        }
        let proxies = ["127.0.0.1", "192.0.2.200"].map(|proxy| proxy.parse().unwrap());
        address(peer.parse().unwrap(), &headers, &proxies).to_string()
    }

    #[test]
    fn only_what_a_trusted_proxy_added_is_believed() {
        for (peer, forwarded, expected) in [
            ("192.0.2.1", &["192.0.2.9"][..], "192.0.2.1"),
            ("127.0.0.1", &["192.0.2.9, 192.0.2.2"], "192.0.2.2"),
            ("127.0.0.1", &["192.0.2.9", "192.0.2.2:80"], "192.0.2.2"),
            ("127.0.0.1", &["192.0.2.2, 192.0.2.200"], "192.0.2.2"),
            ("::ffff:127.0.0.1", &["192.0.2.2"], "192.0.2.2"),
            ("127.0.0.1", &["192.0.2.9, unknown"], "127.0.0.1"),
            ("127.0.0.1", &[], "127.0.0.1"),
        ] {
            assert_eq!(counted_as(peer, forwarded), expected, "{forwarded:?}");
        }
    }

    #[test]
    fn an_ipv6_network_is_one_address() {
        assert_eq!(counted_as("2001:db8:1:2:3:4:5:6", &[]), "2001:db8:1:2::");
    }
}
