//! Has the web page fetch the fonts that only some players' names need, when they are first needed.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use super::{events::later, page};
use crate::ui::{
    Notices,
    typeface::{FontArrived, FontWanted},
};

pub fn plugin(app: &mut App) {
    app.add_observer(|wanted: On<FontWanted>| page::request_font(wanted.0));
}

#[wasm_bindgen(js_name = onFont)]
pub fn on_font(name: String, bytes: Vec<u8>) {
    later(move |world| world.trigger(FontArrived(name, bytes)));
}

/// Says why the chosen language is not shown yet, and takes that back once the language has come.
#[wasm_bindgen(js_name = onLanguageLate)]
pub fn on_language_late(is_missing: bool) {
    later(move |world| {
        let mut notices = world.resource_mut::<Notices>();
        if is_missing {
            notices.show(|words| words.get("language-late"));
        } else {
            notices.dismiss();
        }
    });
}
