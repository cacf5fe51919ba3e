//! Icons, as strokes `[x1, y1, x2, y2]` in a square from -1 to 1, y downwards.

pub type Icon = &'static [[f32; 4]];

pub const DOWN: Icon = &[
    [0.0, -0.62, 0.0, 0.6],
    [-0.52, 0.1, 0.0, 0.62],
    [0.52, 0.1, 0.0, 0.62],
];
