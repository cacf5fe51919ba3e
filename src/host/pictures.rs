//! The shop's logo, which the platform finds, decodes and lets the owner pick.

use bevy::prelude::*;

/// Opens the system's file picker, on a platform that has one. The choice arrives as
/// [`LogoChosen`].
#[derive(Resource)]
pub struct LogoPicker(pub fn());

/// Asks the platform for the picture of this name.
#[derive(Event)]
pub struct LogoWanted(pub String);

/// The answer to [`LogoWanted`]: the picture's name, then its size and RGBA bytes or a fault.
#[derive(Event)]
pub struct LogoArrived(pub String, pub Result<(UVec2, Vec<u8>), LogoFault>);

/// The owner has picked a picture, which the platform now keeps under this name.
#[derive(Event)]
pub struct LogoChosen(pub String);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LogoFault {
    Missing,
    TooLarge,
    Broken,
}
