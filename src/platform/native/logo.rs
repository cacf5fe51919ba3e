//! Loads the shop's logo from a file in the same folder as the table's settings.

use std::{io::Cursor, path::Path};

use bevy::prelude::*;
use image::{ImageError, ImageReader, Limits};

use super::folder::read_up_to;
use crate::{
    host::pictures::{LogoArrived, LogoFault, LogoWanted},
    kiosk::Kiosk,
};

const MOST_BYTES: usize = 2 << 20;
const LONGEST_SIDE: u32 = 4096;
const SIDE_KEPT: u32 = 512;

/// Inserts no `LogoPicker`, because a kiosk may have no desktop to show a file dialog on. The owner
/// types the file's name instead.
pub fn plugin(app: &mut App) {
    app.add_observer(
        |wanted: On<LogoWanted>, kiosk: Res<Kiosk>, mut commands: Commands| {
            commands.trigger(LogoArrived(
                wanted.0.clone(),
                read(&kiosk.folder.join(&wanted.0)),
            ));
        },
    );
}

fn read(path: &Path) -> Result<(UVec2, Vec<u8>), LogoFault> {
    let bytes = path
        .is_file()
        .then(|| read_up_to(path, MOST_BYTES + 1).ok())
        .flatten();
    let bytes = bytes.ok_or(LogoFault::Missing)?;
    if bytes.len() > MOST_BYTES {
        return Err(LogoFault::TooLarge);
    }
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format();
    let mut reader = reader.map_err(|_| LogoFault::Broken)?;
    let mut limits = Limits::default();
    (limits.max_image_width, limits.max_image_height) = (Some(LONGEST_SIDE), Some(LONGEST_SIDE));
    reader.limits(limits);
    let mut picture = reader.decode().map_err(|error| match error {
        ImageError::Limits(_) => LogoFault::TooLarge,
        _ => LogoFault::Broken,
    })?;
    if picture.width().max(picture.height()) > SIDE_KEPT {
        picture = picture.thumbnail(SIDE_KEPT, SIDE_KEPT);
    }
    Ok((
        UVec2::new(picture.width(), picture.height()),
        picture.into_rgba8().into_raw(),
    ))
}
