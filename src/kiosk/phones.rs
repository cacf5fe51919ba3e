//! Runs the table's own server and checks that a server answers, so that guests are offered play by
//! phone only when it works.

use bevy::prelude::*;
use c4_protocol::wire::FromServer;

use super::{
    InKiosk,
    shop::{self, Shop},
};
use crate::{
    game::Frame,
    host::{
        Platform, links,
        server::{Server, ServerStarter, ServerState},
        sockets::{Heard, Network, Socket},
    },
    settings::{Settings, rows},
    shared::Registry,
    ui::{Words, sheets::Sheets},
};

pub fn plugin(app: &mut App) {
    let systems = (run_own_server, look_for_server).chain();
    app.init_resource::<Phones>()
        .add_systems(Update, systems.in_set(InKiosk).in_set(Frame::Play));
}

#[derive(Resource, Default)]
pub struct Phones {
    own: Option<Server>,
    own_state: Option<ServerState>,
    /// The address at which the table looks for a server.
    site: Option<String>,
    socket: Option<Box<dyn Socket>>,
    /// The server's address for other devices, once it has answered.
    address: Option<String>,
    was_sheet_open: bool,
}

impl Phones {
    pub fn has_server(&self) -> bool {
        self.address.is_some()
    }

    /// Returns the server's address, if a phone can reach it.
    pub fn address(&self) -> Option<&str> {
        let address = self.address.as_deref();
        address.filter(|address| links::is_beyond_this_device(address))
    }

    /// Returns an address of the game that a phone can reach. The table's own server is the last
    /// choice, since a guest cannot reach it from home.
    pub fn reachable_site(&self, shop: &Shop, platform: &Platform) -> Option<String> {
        let sites = [
            Some(shop.get(rows::SITE)),
            platform.site(),
            self.address.clone(),
        ];
        let mut sites = sites.into_iter().flatten();
        let site = sites.find(|site| links::is_beyond_this_device(site))?;
        Some(links::without_query(&site).into())
    }

    pub fn own_address(&self) -> Option<&str> {
        match &self.own_state {
            Some(ServerState::Serving(address)) => Some(address),
            _ => None,
        }
    }

    /// Whether the owner has switched the table's own server on and it has failed.
    pub fn has_fault(&self) -> bool {
        !matches!(
            self.own_state,
            None | Some(ServerState::Starting | ServerState::Serving(_))
        )
    }

    /// Describes the server's state for the owner. A browser does not say why a socket failed, so
    /// the cause is inferred from the addresses of the web page and the server.
    pub fn describe(&self, platform: &Platform, words: &Words) -> String {
        let site = match (
            &self.own_state,
            self.address.as_ref().or(self.site.as_ref()),
        ) {
            (Some(ServerState::Starting), _) => return words.get("connecting"),
            (Some(ServerState::NoNetwork), _) => return words.get("phones-no-network"),
            (Some(ServerState::NotInstalled), _) => return words.get("phones-not-installed"),
            (Some(ServerState::Stopped(cause)), _) => {
                return words.with("phones-stopped", [("cause", cause.into())]);
            }
            (_, None) => return words.get("phones-off"),
            (_, Some(site)) => site,
        };
        let page = platform.site();
        let page = links::origin(page.as_deref().unwrap_or(site));
        let id = match links::origin(site) {
            _ if self.address().is_some() => "phones-can-join",
            _ if self.has_server() => "phones-only-here",
            _ if self.socket.is_some() => "connecting",
            server if server == page => "phones-no-answer",
            server if server.starts_with("http:") && page.starts_with("https:") => {
                "phones-insecure"
            }
            _ => "phones-other-origin",
        };
        words.with(id, [("site", site.into()), ("page", page.into())])
    }
}

fn run_own_server(
    (shop, starter): (Res<Shop>, If<Res<ServerStarter>>),
    mut phones: ResMut<Phones>,
    mut settings: ResMut<Settings>,
) {
    if shop.get(shop::PHONES) != phones.own.is_some() {
        phones.own = shop.get(shop::PHONES).then(|| starter.0.0());
    }
    let state = phones
        .own
        .as_ref()
        .and_then(|server| Some(server.state.lock().ok()?.clone()));
    if state != phones.own_state {
        phones.own_state = state;
        settings.set(
            rows::SITE,
            shop.settings(phones.own_address()).get(rows::SITE),
        );
    }
}

/// Probes the server at startup, when its address changes, and whenever someone opens a sheet.
fn look_for_server(
    (settings, platform, network): (Res<Settings>, Res<Platform>, Res<Network>),
    (shop, sheets): (Res<Shop>, Res<Sheets>),
    mut phones: ResMut<Phones>,
    mut registry: ResMut<Registry>,
) {
    let (site, is_open) = (settings.site(&platform), sheets.is_open());
    let had_server = phones.has_server();
    let has_opened = !std::mem::replace(&mut phones.was_sheet_open, is_open) && is_open;
    if site != phones.site {
        phones.address = None;
    }
    if site != phones.site || (has_opened && phones.socket.is_none()) {
        phones.socket = site.as_ref().map(|site| network.open(site));
        phones.site = site;
    }
    let heard = phones.socket.as_mut().map(|socket| socket.heard());
    if let Some(first) = heard.unwrap_or_default().first() {
        phones.socket = None;
        phones.address = match first {
            Heard::Closed => None,
            Heard::Text(text) => match text.parse() {
                Ok(FromServer::Hello {
                    site: Some(site), ..
                }) => Some(site),
                _ => phones.site.clone(),
            },
        };
    }
    if shop.is_changed() || phones.has_server() != had_server {
        registry.withheld = shop.withheld(phones.has_server());
    }
}
