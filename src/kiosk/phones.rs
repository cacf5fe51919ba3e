//! Whether a shop's table has a server, so that its guests are offered only what works.

use bevy::prelude::*;

use super::{InKiosk, shop::Shop};
use crate::{
    game::Frame,
    host::{
        Platform, links,
        sockets::{Heard, Network, Socket},
    },
    settings::{Policy, Settings},
    ui::{Words, sheets::Sheets},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Probe>()
        .add_systems(Update, look_for_server.in_set(InKiosk).in_set(Frame::Play));
}

#[derive(Resource, Default)]
pub struct Probe {
    site: Option<String>,
    socket: Option<Box<dyn Socket>>,
    has_answered: bool,
    was_sheet_open: bool,
}

impl Probe {
    pub fn has_answered(&self) -> bool {
        self.has_answered
    }

    /// For the owner. A page is not told why a socket failed, but its address gives that away.
    pub fn describe(&self, platform: &Platform, words: &Words) -> String {
        let Some(site) = &self.site else {
            return words.get("phones-no-site");
        };
        let page = platform.site();
        let page = links::origin(page.as_deref().unwrap_or(site));
        let id = match links::origin(site) {
            _ if self.has_answered => "phones-can-join",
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

/// Asks at the start, and again whenever someone opens the menu.
fn look_for_server(
    (settings, platform, network): (Res<Settings>, Res<Platform>, Res<Network>),
    (shop, sheets): (Res<Shop>, Res<Sheets>),
    mut probe: ResMut<Probe>,
    mut policy: ResMut<Policy>,
) {
    let (site, is_open) = (settings.site(&platform), sheets.is_open());
    let has_opened = !std::mem::replace(&mut probe.was_sheet_open, is_open) && is_open;
    if site != probe.site || (has_opened && probe.socket.is_none()) {
        probe.socket = site.as_ref().map(|site| network.open(site));
        probe.has_answered &= site == probe.site;
        probe.site = site;
    }
    let heard = probe.socket.as_mut().map(|socket| socket.heard());
    if let Some(first) = heard.unwrap_or_default().first() {
        probe.has_answered = matches!(first, Heard::Text(_));
        probe.socket = None;
    }
    policy.set_if_neq(shop.policy(probe.has_answered));
}
