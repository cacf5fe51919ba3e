//! The fonts that only some languages need, fetched by the page when they are.

use std::cell::RefCell;

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use super::{events::wake, page};
use crate::screen::typeface::{FontArrived, FontWanted};

thread_local! {
    static ARRIVED: RefCell<Vec<FontArrived>> = const { RefCell::new(Vec::new()) };
}

pub fn plugin(app: &mut App) {
    app.add_observer(|wanted: On<FontWanted>| page::request_font(wanted.0))
        .add_systems(PreUpdate, deliver_fonts);
}

fn deliver_fonts(mut commands: Commands) {
    ARRIVED
        .take()
        .into_iter()
        .for_each(|font| commands.trigger(font));
}

#[wasm_bindgen(js_name = onFont)]
pub fn on_font(name: String, bytes: Vec<u8>) {
    ARRIVED.with_borrow_mut(|arrived| arrived.push(FontArrived(name, bytes)));
    wake();
}
