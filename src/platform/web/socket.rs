//! A handle to a WebSocket that the web page owns. Dropping the handle closes the socket.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
};

use wasm_bindgen::prelude::*;

use super::{events::wake, page};
use crate::host::sockets::{Heard, Socket};

thread_local! {
    static INBOXES: RefCell<BTreeMap<u32, Vec<Heard>>> = const { RefCell::new(BTreeMap::new()) };
    static LAST_NUMBER: Cell<u32> = const { Cell::new(0) };
}

struct PageSocket(u32);

pub fn open(address: String) -> Box<dyn Socket> {
    let number = LAST_NUMBER.get().wrapping_add(1);
    LAST_NUMBER.set(number);
    INBOXES.with_borrow_mut(|inboxes| inboxes.insert(number, Vec::new()));
    page::open_socket(number, &address);
    Box::new(PageSocket(number))
}

impl Socket for PageSocket {
    fn send(&self, text: &str) {
        page::send_on_socket(self.0, text);
    }

    fn heard(&mut self) -> Vec<Heard> {
        INBOXES.with_borrow_mut(|inboxes| {
            inboxes
                .get_mut(&self.0)
                .map(std::mem::take)
                .unwrap_or_default()
        })
    }
}

impl Drop for PageSocket {
    fn drop(&mut self) {
        INBOXES.with_borrow_mut(|inboxes| inboxes.remove(&self.0));
        page::close_socket(self.0);
    }
}

/// Receives a message from socket `number`, or `None` when that socket has closed.
#[wasm_bindgen(js_name = onSocket)]
pub fn on_socket(number: u32, text: Option<String>) {
    INBOXES.with_borrow_mut(|inboxes| {
        if let Some(inbox) = inboxes.get_mut(&number) {
            inbox.push(text.map_or(Heard::Closed, Heard::Text));
        }
    });
    wake();
}
