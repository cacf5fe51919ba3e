//! How a relay is set up.

use std::{
    net::{IpAddr, Ipv4Addr, SocketAddr},
    path::PathBuf,
};

use crate::{Limits, WebAddress};

/// How a [`Relay`](crate::Relay) is set up.
#[derive(Clone, Debug)]
pub struct Config {
    /// The folder that keeps the rooms. It is made if it is missing.
    pub data: PathBuf,
    /// The folder to serve as the site.
    pub site: Option<PathBuf>,
    /// Where to listen. Port 0 takes any free one.
    pub address: SocketAddr,
    /// The site's address for other devices, where that is not the address listened on.
    pub public_url: Option<WebAddress>,
    /// Other sites whose pages may use the rooms.
    pub allowed_origins: Vec<WebAddress>,
    /// The proxies whose `X-Forwarded-For` is believed.
    pub trusted_proxies: Vec<IpAddr>,
    /// How much anyone may ask of the server.
    pub limits: Limits,
}

impl Config {
    /// Rooms and no site, on a free port of localhost.
    pub fn new(data: impl Into<PathBuf>) -> Self {
        Self {
            data: data.into(),
            site: None,
            address: (Ipv4Addr::LOCALHOST, 0).into(),
            public_url: None,
            allowed_origins: Vec::new(),
            trusted_proxies: Vec::new(),
            limits: Limits::default(),
        }
    }
}
