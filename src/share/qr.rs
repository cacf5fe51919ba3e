//! A link as a QR code.

use bevy::prelude::*;
use qrcode::QrCode;

use crate::{
    dialog::{Page, Row},
    screen::{Surface, Widget},
    words::Words,
};

/// The blank border that a scanner needs, in modules.
const QUIET_ZONE: f32 = 4.0;

pub fn page(link: &str) -> impl Fn(&World) -> Page + use<> {
    let (link, code) = (link.to_owned(), QrCode::new(link).ok());
    move |world| {
        let title = world.resource::<Words>().get("qr-code");
        let picture = code
            .clone()
            .map(|code| Row::Picture(link.clone(), 5.0, Box::new(move |room| draw(&code, room))));
        Page::new(
            title,
            picture
                .into_iter()
                .chain([Row::Text(link.clone())])
                .collect(),
        )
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
