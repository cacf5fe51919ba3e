//! Has the web page fetch the fonts that only some players' names need, when they are first needed.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use super::{events::later, page};
use crate::ui::typeface::{FontArrived, FontWanted};

pub fn plugin(app: &mut App) {
    app.add_observer(|wanted: On<FontWanted>| page::request_font(wanted.0));
}

#[wasm_bindgen(js_name = onFont)]
pub fn on_font(name: String, bytes: Vec<u8>) {
    later(move |world| world.trigger(FontArrived(name, bytes)));
}
