//! Loads the shop's logo from a file in the same folder as the table's settings.

use std::{io::Cursor, path::Path};

use bevy::prelude::*;
use image::{DynamicImage, ImageDecoder, ImageError, ImageReader, ImageResult, Limits};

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
    let mut picture = decode_upright(&bytes).map_err(|error| match error {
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

/// Decodes a picture, and turns it as its EXIF data says. A phone stores an upright photo sideways.
fn decode_upright(bytes: &[u8]) -> ImageResult<DynamicImage> {
    let mut reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?;
    let mut limits = Limits::default();
    (limits.max_image_width, limits.max_image_height) = (Some(LONGEST_SIDE), Some(LONGEST_SIDE));
    reader.limits(limits);
    let mut decoder = reader.into_decoder()?;
    let orientation = decoder.orientation()?;
    let mut picture = DynamicImage::from_decoder(decoder)?;
    picture.apply_orientation(orientation);
    Ok(picture)
}

#[cfg(test)]
mod tests {
    use image::{GrayImage, ImageEncoder, Luma, codecs::jpeg::JpegEncoder};

    use super::*;

    /// EXIF data with one entry, orientation 6: the stored picture's left side is the photo's top.
    const TURN_CLOCKWISE: &[u8] =
        b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";

    #[test]
    fn a_photo_that_is_stored_sideways_is_shown_upright() {
        let white_on_the_left = GrayImage::from_fn(32, 16, |x, _| Luma([255 * u8::from(x < 16)]));
        let file = tempfile::NamedTempFile::new().unwrap();
        let mut encoder = JpegEncoder::new(file.as_file());
        encoder.set_exif_metadata(TURN_CLOCKWISE.into()).unwrap();
        encoder.encode_image(&white_on_the_left).unwrap();

        let (size, pixels) = read(file.path()).ok().unwrap();
        assert_eq!(size, UVec2::new(16, 32));
        let (top, bottom) = pixels.split_at(pixels.len() / 2);
        assert!(top.chunks(4).all(|pixel| pixel[0] > 200));
        assert!(bottom.chunks(4).all(|pixel| pixel[0] < 50));
    }
}
