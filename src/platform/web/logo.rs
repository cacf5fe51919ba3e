//! Loads the shop's logo, which the web page fetches and decodes.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use super::{events::later, page};
use crate::host::pictures::{LogoArrived, LogoChosen, LogoFault, LogoPicker, LogoWanted};

pub fn plugin(app: &mut App) {
    app.insert_resource(LogoPicker(page::choose_logo))
        .add_observer(|wanted: On<LogoWanted>| page::request_logo(&wanted.0));
}

#[wasm_bindgen(js_name = onLogo)]
pub fn on_logo(name: String, width: u32, height: u32, rgba: Vec<u8>) {
    later(move |world| world.trigger(LogoArrived(name, Ok((UVec2::new(width, height), rgba)))));
}

#[wasm_bindgen(js_name = onLogoFailed)]
pub fn on_logo_failed(name: String, cause: &str) {
    let fault = match cause {
        "missing" => LogoFault::Missing,
        "too-large" => LogoFault::TooLarge,
        _ => LogoFault::Broken,
    };
    later(move |world| world.trigger(LogoArrived(name, Err(fault))));
}

#[wasm_bindgen(js_name = onLogoChosen)]
pub fn on_logo_chosen(name: String) {
    later(move |world| world.trigger(LogoChosen(name)));
}
