//! Lays a page out on a panel that always fits the window.

use accesskit::Role;
use bevy::prelude::*;

use super::{Page, Row};
use crate::screen::{Control, Label, Layout, Meaning, Surface, Theme, Widget};

pub fn widgets(page: Page, world: &World) -> Vec<Widget> {
    let (layout, theme) = (world.resource::<Layout>(), world.resource::<Theme>());
    let (unit, padding) = (layout.unit, layout.unit * 0.3);
    let width = (layout.window.width() - padding * 3.0).min(unit * 8.0);
    let text = |text: &str| Label::new(text, unit * 0.34, theme.soft_ink);
    let height_of = |row: &Row| match row {
        Row::Text(words) => text(words).height(width) + padding,
        Row::Buttons(_) => unit,
    };
    let height = unit + page.rows.iter().map(height_of).sum::<f32>();
    let inside = Rect::from_center_size(layout.window.center(), Vec2::new(width, height));
    let mut top = inside.min.y;
    let mut next = |height: f32| {
        top += height;
        Rect::new(inside.min.x, top - height, inside.max.x, top)
    };
    let title = Label::new(&page.title, unit * 0.42, theme.ink).bold();
    let title = Widget::text(next(unit), title).meaning(Meaning::new(Role::Heading, &page.title));
    let mut children = vec![title];
    for row in page.rows {
        let rect = next(height_of(&row));
        match row {
            Row::Text(words) => children
                .push(Widget::text(rect, text(&words)).meaning(Meaning::new(Role::Label, words))),
            Row::Buttons(buttons) => {
                let size = rect.size() / Vec2::new(buttons.len() as f32, 1.0);
                children.extend(buttons.into_iter().zip(0u8..).map(|(button, place)| {
                    let corner = rect.min + Vec2::X * size.x * f32::from(place);
                    button.at(Rect::from_corners(corner, corner + size), theme)
                }));
            }
        }
    }
    let shade = Widget::new(layout.window)
        .surface(Surface::filled(Color::BLACK.with_alpha(0.75), 0.0))
        .control(Control::new(|_| {}));
    let panel = Widget::new(inside.inflate(padding))
        .key(&page.title)
        .surface(Surface::filled(theme.panel, unit * 0.4).edged(theme.edge, unit / 48.0))
        .meaning(Meaning::new(Role::Dialog, page.title))
        .children(children);
    vec![shade, panel]
}
