//! The colours of each theme.

#[cfg(test)]
mod tests;

use bevy::prelude::*;
use c4_engine::Player;

use super::Tone;
use crate::settings::ThemeName;

const fn hex(rgb: u32) -> Color {
    Color::srgb_u8((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

#[derive(Resource, Clone, Copy, PartialEq)]
pub struct Theme {
    /// The background's colour in the middle of the window, and at its corners.
    pub backdrop: [Color; 2],
    /// The colour of the board's face at its top, and at its bottom.
    pub board: [Color; 2],
    /// How strongly the backdrop and the board show wood grain, from 0 to 1.
    pub grain: f32,
    /// The colour that shows through an empty hole.
    pub well: Color,
    pub red: Color,
    pub yellow: Color,
    /// The colour of the ring around winning discs and the last disc played.
    pub halo: Color,
    /// The colour of hint marks and of winning outcomes, which are drawn in an empty hole.
    pub win: Color,
    pub loss: Color,
    pub ink: Color,
    pub soft_ink: Color,
    pub panel: Color,
    pub button: Color,
    pub button_edge: Color,
    pub edge: Color,
    /// The colour of a screen's one primary button, and of the icons on tiles.
    pub accent: Color,
    pub ink_on_accent: Color,
}

impl Default for Theme {
    fn default() -> Self {
        Self::DARK
    }
}

impl Theme {
    const DARK: Self = Self {
        backdrop: [hex(0x1b2644), hex(0x0b101e)],
        board: [hex(0x2f6df0), hex(0x1a44b8)],
        grain: 0.0,
        well: hex(0x0a1230),
        red: hex(0xe5383b),
        yellow: hex(0xffc92e),
        halo: hex(0xffffff),
        win: hex(0x7df0cf),
        loss: hex(0xff9e9e),
        ink: hex(0xf3f6ff),
        soft_ink: hex(0xaebad8),
        panel: hex(0x161f38),
        button: hex(0x263354),
        button_edge: hex(0x263354),
        edge: hex(0x3d4c75),
        accent: hex(0x6fe0c0),
        ink_on_accent: hex(0x0b231f),
    };

    const LIGHT: Self = Self {
        backdrop: [hex(0xfbfcff), hex(0xe1e8f6)],
        board: [hex(0x3b7bf7), hex(0x2154cf)],
        well: hex(0x0d1a45),
        ink: hex(0x121b36),
        soft_ink: hex(0x46537a),
        panel: hex(0xe9eefa),
        button: hex(0xffffff),
        button_edge: hex(0xccd5e9),
        edge: hex(0xaab6d3),
        accent: hex(0x08705b),
        ink_on_accent: hex(0xffffff),
        ..Self::DARK
    };

    const CONTRAST: Self = Self {
        backdrop: [Color::BLACK; 2],
        board: [hex(0x1a5cff); 2],
        grain: 0.0,
        well: Color::BLACK,
        red: hex(0xff3b30),
        yellow: hex(0xffee00),
        halo: Color::WHITE,
        ink: Color::WHITE,
        soft_ink: Color::WHITE,
        panel: Color::BLACK,
        button: Color::BLACK,
        button_edge: hex(0xb0b0b0),
        edge: hex(0xb0b0b0),
        accent: hex(0x5cffd6),
        ink_on_accent: Color::BLACK,
        ..Self::DARK
    };

    const TEA_SHOP: Self = Self {
        backdrop: [hex(0x452b19), hex(0x21130a)],
        board: [hex(0xb9814a), hex(0x8f5a2e)],
        grain: 1.0,
        well: hex(0x1a0e06),
        red: hex(0xdc3329),
        yellow: hex(0xffd65a),
        halo: hex(0xfffaf0),
        ink: hex(0xfff4e0),
        soft_ink: hex(0xe0c6a2),
        panel: hex(0x2e1c10),
        button: hex(0x54361f),
        button_edge: hex(0x654328),
        edge: hex(0x835c38),
        accent: hex(0xb9e08c),
        ink_on_accent: hex(0x2a180b),
        ..Self::DARK
    };

    pub fn named(name: ThemeName) -> Self {
        match name {
            ThemeName::Dark => Self::DARK,
            ThemeName::Light => Self::LIGHT,
            ThemeName::Contrast => Self::CONTRAST,
            ThemeName::TeaShop => Self::TEA_SHOP,
        }
    }

    /// Returns the tone of a button in a player's colour.
    pub fn tone_of(&self, player: Player) -> Tone {
        match player {
            Player::Red => Tone::Colored(self.red, Color::WHITE),
            Player::Yellow => Tone::Colored(self.yellow, Color::BLACK),
        }
    }

    pub fn disc(&self, player: Player) -> Color {
        match player {
            Player::Red => self.red,
            Player::Yellow => self.yellow,
        }
    }
}
