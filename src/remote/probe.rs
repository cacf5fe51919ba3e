//! Whether a shop's table has a server, so that its guests are offered only what works.

use bevy::prelude::*;

use crate::{
    Platform,
    dialog::Dialogs,
    link,
    platform::{Heard, socket::Socket},
    words::Words,
};

#[derive(Resource, Default)]
pub struct Probe {
    site: Option<String>,
    socket: Option<Socket>,
    has_answered: bool,
    was_dialog_open: bool,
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
        let page = link::origin(page.as_deref().unwrap_or(site));
        let id = match link::origin(site) {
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
pub fn look_for_server(world: &mut World) {
    let (site, is_open) = (link::site(world), world.resource::<Dialogs>().is_open());
    world.resource_scope(|world, mut probe: Mut<Probe>| {
        let has_opened = !std::mem::replace(&mut probe.was_dialog_open, is_open) && is_open;
        if site != probe.site || (has_opened && probe.socket.is_none()) {
            probe.socket = site
                .as_ref()
                .map(|site| Socket::open(link::to_socket(site), world));
            probe.has_answered &= site == probe.site;
            probe.site = site;
        }
        let heard = probe.socket.as_mut().map(Socket::heard).unwrap_or_default();
        if let Some(first) = heard.first() {
            probe.has_answered = matches!(first, Heard::Text(_));
            probe.socket = None;
        }
    });
}
