//! A link as a QR code.

use bevy::prelude::*;
use qrcode::QrCode;

use super::Row;
use crate::screen::{Surface, Widget};

/// The blank border that a scanner needs, in modules.
const QUIET_ZONE: f32 = 4.0;

/// Makes the code once, and a row of it for each time that the page is described. A link too long
/// for a code has none.
pub fn picture(link: &str, height: f32) -> impl Fn() -> Option<Row> + use<> {
    let (link, code) = (link.to_owned(), QrCode::new(link).ok());
    move || {
        let code = code.clone()?;
        Some(Row::Picture(
            link.clone(),
            height,
            Box::new(move |room| draw(&code, room)),
        ))
    }
}

/// Black on white in every theme, in whole pixels, each run of dark modules as one bar.
fn draw(code: &QrCode, room: Rect) -> Widget {
    let modules = code.width() as f32;
    let module = (room.size().min_element() / (modules + 2.0 * QUIET_ZONE))
        .floor()
        .max(1.0);
    let corner = (room.center() - modules * module / 2.0).round();
    let mut bars = Vec::new();
    for (line, y) in code.to_colors().chunks(code.width()).zip(0u8..) {
        let mut start = corner + Vec2::Y * f32::from(y) * module;
        for run in line.chunk_by(PartialEq::eq) {
            let end = start + Vec2::new(run.len() as f32, 1.0) * module;
            if run[0] == qrcode::Color::Dark {
                let bar = Widget::new(Rect::from_corners(start, end));
                bars.push(bar.surface(Surface::filled(Color::BLACK, 0.0)));
            }
            start.x = end.x;
        }
    }
    let paper = Rect::from_corners(corner, corner + modules * module).inflate(QUIET_ZONE * module);
    Widget::new(paper)
        .surface(Surface::filled(Color::WHITE, module * 2.0))
        .children(bars)
}
