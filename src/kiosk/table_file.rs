//! `table.toml`, in which an owner types the shop's settings.

use super::{Kiosk, shop::Shop};
use crate::{
    settings::{typed, typed_file},
    storage::{Fault, decode},
};

pub const NAME: &str = "table.toml";

/// Returns the settings in the file and its bad lines, or why none of it can be read.
pub fn read(file: Result<Vec<u8>, String>) -> Result<(Shop, Vec<Fault>), Fault> {
    let bytes = file.map_err(Fault::Other)?;
    if bytes.len() > Kiosk::TABLE_FILE_LIMIT {
        let limit = Kiosk::TABLE_FILE_LIMIT / 1024;
        return Err(Fault::Other(format!(
            "It must be no larger than {limit} kB"
        )));
    }
    if bytes.starts_with(br"{\rtf") || bytes.starts_with(b"PK\x03") {
        return Err(Fault::Other("Save it as plain text".into()));
    }
    Ok(parse(&decode(&bytes)?))
}

pub fn parse(text: &str) -> (Shop, Vec<Fault>) {
    let mut shop = Shop::default();
    let mistakes = typed_file::read(text, |key, word| shop.read(key, word));
    (shop, mistakes)
}

/// Writes every setting, and the key bindings that the owner has changed.
pub fn write(shop: &Shop) -> String {
    let bound = shop.bindings.entries();
    let bound = bound.filter(|(_, keys)| keys != typed::AUTOMATIC);
    let settings = shop.entries().into_iter().chain(bound);
    typed_file::write(settings.map(|(key, value)| (key, value.into())))
}
