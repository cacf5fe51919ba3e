//! Supplies the desktop program's extra fonts, from embedded copies, when a name needs one.

use bevy::prelude::*;

use crate::ui::typeface::{FontArrived, FontWanted};

macro_rules! font {
    ($name:literal) => {
        (
            $name,
            include_bytes!(concat!(env!("OUT_DIR"), "/fonts/", $name, ".ttf")),
        )
    };
}

const ON_DEMAND: [(&str, &[u8]); 4] = [
    font!("extended"),
    font!("common"),
    font!("rare"),
    font!("emoji"),
];

pub fn plugin(app: &mut App) {
    app.add_observer(|wanted: On<FontWanted>, mut commands: Commands| {
        for (name, bytes) in ON_DEMAND.into_iter().filter(|(name, _)| *name == wanted.0) {
            commands.trigger(FontArrived(name.into(), bytes.to_vec()));
        }
    });
}
