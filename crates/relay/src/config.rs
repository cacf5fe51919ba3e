//! Holds the settings with which a relay starts.

use std::{
    net::{IpAddr, Ipv4Addr, SocketAddr},
    path::PathBuf,
};

use crate::{Limits, WebAddress};

/// A [`Relay`](crate::Relay) starts with these settings.
#[derive(Clone, Debug)]
pub struct Config {
    /// The rooms are kept in this folder, which is created if it is missing.
    pub data: PathBuf,
    /// This folder's files are served as the site.
    pub site: Option<PathBuf>,
    /// The server listens at this address. Port 0 takes any free port.
    pub address: SocketAddr,
    /// Other devices reach the site at this URL, if it differs from the address listened on.
    pub public_url: Option<WebAddress>,
    /// Pages of these other sites may use the rooms.
    pub allowed_origins: Vec<WebAddress>,
    /// The server believes the `X-Forwarded-For` header of these proxies.
    pub trusted_proxies: Vec<IpAddr>,
    /// These limits bound how much any client may ask of the server.
    pub limits: Limits,
}

impl Config {
    /// Returns settings that serve rooms and no site, on a free port of localhost.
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
