//! A link as a QR code.

use bevy::prelude::*;
use qrcode::QrCode;

use super::{Page, Row, Sheets};
use crate::ui::{Button, Style, Widget, Words, icons};

/// The blank border that a scanner needs, in modules.
const QUIET_ZONE: f32 = 4.0;

/// Encodes `link` once, and returns a function that builds the QR code's row whenever the page is
/// described. That function returns `None` if the link is too long for a QR code.
pub fn picture(link: &str, units: f32) -> impl Fn(&World) -> Option<Row> + use<> {
    let (link, code) = (link.to_owned(), QrCode::new(link).ok());
    move |world| {
        let picture = draw(code.as_ref()?, units, &Style::of(world));
        Some(Row::Picture(link.clone(), picture.into()))
    }
}

/// Returns a button that opens a page with the QR code and a note. `name` is the message id of both
/// the button's label and the page's title.
pub fn button(name: &'static str, link: String, note: String, words: &Words) -> Button {
    let open = move |world: &mut World| {
        let (code, note) = (picture(&link, 5.5), note.clone());
        world.resource_mut::<Sheets>().open(name, move |world| {
            let rows = code(world).into_iter().chain([Row::Text(note.clone())]);
            Page::new(world.resource::<Words>().get(name), rows.collect())
        });
    };
    Button::new(name, words, open).picture(icons::QR_CODE)
}

/// Draws the code black on white in every theme, in whole pixels. Each run of dark modules is one
/// node.
fn draw(code: &QrCode, units: f32, style: &Style) -> Widget {
    let modules = code.width() as f32 + 2.0 * QUIET_ZONE;
    let module = (units * style.unit / modules).floor().max(1.0);
    let mut bars = Vec::new();
    for (line, y) in code.to_colors().chunks(code.width()).zip(0u8..) {
        let mut start = Vec2::new(0.0, f32::from(y)) + QUIET_ZONE;
        for run in line.chunk_by(PartialEq::eq) {
            let size = Vec2::new(run.len() as f32, 1.0);
            if run[0] == qrcode::Color::Dark {
                let bar = Widget::new(style.viewport.node(start * module, size * module));
                bars.push(bar.surface(style.filled(Color::BLACK, 0.0)));
            }
            start.x += size.x;
        }
    }
    Widget::new(style.square(modules * module / style.unit))
        .surface(style.filled(Color::WHITE, 0.15))
        .children(bars)
}
