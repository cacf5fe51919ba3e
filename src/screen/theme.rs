//! The colours.

use bevy::prelude::*;
use c4_engine::Player;

const fn hex(rgb: u32) -> Color {
    Color::srgb_u8((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

#[derive(Resource, Clone, PartialEq)]
pub struct Theme {
    /// Behind everything: in the middle of the window, and at its corners.
    pub backdrop: [Color; 2],
    /// The board's face, at its top and at its foot.
    pub board: [Color; 2],
    /// What shows through an empty hole.
    pub well: Color,
    pub red: Color,
    pub yellow: Color,
    /// Around winning discs and the last one played.
    pub halo: Color,
    pub ink: Color,
    pub soft_ink: Color,
    pub panel: Color,
    pub button: Color,
    pub edge: Color,
    pub accent: Color,
    pub ink_on_accent: Color,
}

impl Default for Theme {
    fn default() -> Self {
        Self {
            backdrop: [hex(0x1b2644), hex(0x0b101e)],
            board: [hex(0x2f6df0), hex(0x1a44b8)],
            well: hex(0x0a1230),
            red: hex(0xe5383b),
            yellow: hex(0xffc92e),
            halo: hex(0xffffff),
            ink: hex(0xf3f6ff),
            soft_ink: hex(0xaebad8),
            panel: hex(0x161f38),
            button: hex(0x263354),
            edge: hex(0x3d4c75),
            accent: hex(0xdfe8ff),
            ink_on_accent: hex(0x111a33),
        }
    }
}

impl Theme {
    pub fn disc(&self, player: Player) -> Color {
        match player {
            Player::Red => self.red,
            Player::Yellow => self.yellow,
        }
    }
}
