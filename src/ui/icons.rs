//! The icons that `assets/icons.txt` lists. `build.rs` subsets their font and writes the constants.

/// A letter of the icon font.
#[derive(Clone, Copy, PartialEq)]
pub struct Icon(pub char);

include!(concat!(env!("OUT_DIR"), "/icons.rs"));
