//! A WebSocket, which the page holds. Dropping it closes it.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
};

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use super::{events::wake, page};
use crate::platform::Heard;

thread_local! {
    static INBOXES: RefCell<BTreeMap<u32, Vec<Heard>>> = const { RefCell::new(BTreeMap::new()) };
    static LAST_NUMBER: Cell<u32> = const { Cell::new(0) };
}

pub struct Socket(u32);

impl Socket {
    pub fn open(address: String, _: &World) -> Self {
        let number = LAST_NUMBER.get().wrapping_add(1);
        LAST_NUMBER.set(number);
        INBOXES.with_borrow_mut(|inboxes| inboxes.insert(number, Vec::new()));
        page::open_socket(number, &address);
        Self(number)
    }

    pub fn send(&self, text: &str) {
        page::send_on_socket(self.0, text);
    }

    pub fn heard(&mut self) -> Vec<Heard> {
        INBOXES.with_borrow_mut(|inboxes| {
            inboxes
                .get_mut(&self.0)
                .map(std::mem::take)
                .unwrap_or_default()
        })
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        INBOXES.with_borrow_mut(|inboxes| inboxes.remove(&self.0));
        page::close_socket(self.0);
    }
}

/// No text means that it has closed.
#[wasm_bindgen(js_name = onSocket)]
pub fn on_socket(number: u32, text: Option<String>) {
    INBOXES.with_borrow_mut(|inboxes| {
        if let Some(inbox) = inboxes.get_mut(&number) {
            inbox.push(text.map_or(Heard::Closed, Heard::Text));
        }
    });
    wake();
}
