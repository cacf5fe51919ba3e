//! Checks the contrast of every theme, and that discs stay distinct under colour blindness.

use bevy::{color::color_difference::EuclideanDistance, prelude::*};

use super::Theme;
use crate::settings::ThemeName;

/// Matrices that simulate protanopia, deuteranopia and tritanopia in linear RGB, row by row, from
/// Machado, Oliveira and Fernandes (2009) at full severity. The last matrix is normal sight.
const SIGHTS: [[[f32; 3]; 3]; 4] = [
    [
        [0.152, 1.053, -0.205],
        [0.115, 0.786, 0.099],
        [-0.004, -0.048, 1.052],
    ],
    [
        [0.367, 0.861, -0.228],
        [0.280, 0.673, 0.047],
        [-0.012, 0.043, 0.969],
    ],
    [
        [1.256, -0.077, -0.179],
        [-0.078, 0.931, 0.148],
        [0.005, 0.691, 0.304],
    ],
    [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]],
];

/// Returns the WCAG contrast ratio of two colours.
fn contrast(a: Color, b: Color) -> f32 {
    let [a, b] = [a, b].map(|color| color.to_linear().luminance() + 0.05);
    a.max(b) / a.min(b)
}

fn seen(color: Color, sight: [[f32; 3]; 3]) -> LinearRgba {
    let rgb = color.to_linear().to_vec3();
    LinearRgba::from_f32_array_no_alpha(sight.map(|row| Vec3::from(row).dot(rgb).clamp(0.0, 1.0)))
}

#[test]
fn text_meets_wcag_aa_on_every_ground() {
    for name in ThemeName::ALL {
        let theme = Theme::named(name);
        // Wood grain brightens the backdrop by up to a third.
        let grained = Color::from(theme.backdrop[0].to_linear() * (1.0 + theme.grain / 3.0));
        for ground in [grained, theme.backdrop[1], theme.panel, theme.button] {
            for ink in [theme.ink, theme.soft_ink] {
                assert!(
                    contrast(ink, ground) >= 4.5,
                    "{name:?}: {ink:?} on {ground:?}"
                );
            }
        }
        for ink in [theme.win, theme.halo, theme.loss] {
            assert!(contrast(ink, theme.well) >= 4.5, "{name:?}: {ink:?}");
        }
        assert!(
            contrast(theme.ink_on_accent, theme.accent) >= 4.5,
            "{name:?}"
        );
    }
}

#[test]
fn discs_marks_and_chosen_buttons_stand_out_three_to_one() {
    for name in ThemeName::ALL {
        let theme = Theme::named(name);
        for (figure, ground) in [
            (theme.red, theme.well),
            (theme.yellow, theme.well),
            (theme.halo, theme.board[0]),
            (theme.accent, theme.button),
            (Color::WHITE, theme.red),
            (Color::BLACK, theme.yellow),
        ] {
            assert!(
                contrast(figure, ground) >= 3.0,
                "{name:?}: {figure:?} on {ground:?}"
            );
        }
    }
}

#[test]
fn red_yellow_and_empty_stay_apart_under_colour_blindness() {
    for name in ThemeName::ALL {
        let theme = Theme::named(name);
        for sight in SIGHTS {
            let [red, yellow, empty] =
                [theme.red, theme.yellow, theme.well].map(|c| Oklaba::from(seen(c, sight)));
            // An Oklab distance of about 0.02 is just noticeable, so this asks for ten times that.
            for (a, b) in [(red, yellow), (red, empty), (yellow, empty)] {
                assert!(
                    a.distance(&b) >= 0.2,
                    "{name:?}, {sight:?}: {}",
                    a.distance(&b)
                );
            }
        }
    }
}
