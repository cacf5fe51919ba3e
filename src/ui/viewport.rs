//! The window, in physical pixels.

use bevy::{prelude::*, window::PrimaryWindow};

use crate::game::Frame;

/// The least size of a touch target, in logical pixels.
const TOUCH_TARGET: f32 = 44.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Viewport>()
        .init_resource::<UiScale>()
        .add_systems(Update, measure.in_set(Frame::Measure));
}

#[derive(Resource, Clone, Copy, PartialEq, Debug)]
pub struct Viewport {
    pub size: Vec2,
    /// The physical pixels per logical pixel, which on the web is a CSS pixel.
    pub ratio: f32,
    /// The physical pixels per `Val::Px`.
    ui_scale: f32,
    /// The web page's width in logical pixels. A web page may scale its canvas, so the window's
    /// scale factor does not give this width.
    pub page_width: Option<f32>,
    /// How far the player has zoomed the web page, which `ratio` includes.
    pub page_zoom: f32,
    /// How much larger than usual the player wants text, from 1 to 2.
    pub text_scale: f32,
}

impl Default for Viewport {
    fn default() -> Self {
        Self {
            size: Vec2::new(1280.0, 720.0),
            ratio: 1.0,
            ui_scale: 1.0,
            page_width: None,
            page_zoom: 1.0,
            text_scale: 1.0,
        }
    }
}

impl Viewport {
    pub fn window(self) -> Rect {
        Rect::from_corners(Vec2::ZERO, self.size)
    }

    /// Returns the least size of a touch target, in physical pixels.
    pub fn finger(self) -> f32 {
        (TOUCH_TARGET * self.ratio).ceil()
    }

    /// Returns the height of a button in physical pixels: a finger's width, or more on a large
    /// screen.
    pub fn unit(self) -> f32 {
        let share = (self.size.min_element() / 13.0).min(self.size.max_element() / 18.5);
        share.round().max(self.finger())
    }

    /// Returns the part of the page's zoom that has not enlarged the unit, as on a large screen,
    /// where the unit follows the window. The text must grow by that part instead.
    pub fn zoom_left_for_text(self) -> f32 {
        let ratio = self.ratio / self.page_zoom;
        let left = self.page_zoom * Self { ratio, ..self }.unit() / self.unit();
        // The units are whole pixels, so a small remainder is only their rounding.
        ((left * 10.0).round() / 10.0).max(1.0)
    }

    pub fn unscaled(self, pixels: f32) -> f32 {
        pixels / self.ui_scale
    }

    pub fn length(self, pixels: f32) -> Val {
        px(self.unscaled(pixels))
    }

    pub fn node(self, corner: Vec2, size: Vec2) -> Node {
        Node {
            position_type: PositionType::Absolute,
            left: self.length(corner.x),
            top: self.length(corner.y),
            width: self.length(size.x),
            height: self.length(size.y),
            ..default()
        }
    }
}

fn measure(
    window: Single<&Window, With<PrimaryWindow>>,
    ui_scale: Res<UiScale>,
    mut viewport: ResMut<Viewport>,
) {
    let size = window.physical_size().as_vec2();
    // A minimised window has no size; keep the layout that it will come back to.
    if size.min_element() < 2.0 {
        return;
    }
    let page_width = viewport.page_width.filter(|&width| width > 0.0);
    let before = *viewport;
    viewport.set_if_neq(Viewport {
        size,
        ratio: page_width.map_or(window.scale_factor(), |width| size.x / width),
        ui_scale: window.scale_factor() * ui_scale.0,
        page_width,
        ..before
    });
}

#[test]
fn text_grows_by_as_much_of_the_zoom_as_the_buttons_do_not() {
    for (size, zoom, text) in [
        ((1920.0, 950.0), 1.0, 1.0),
        ((1920.0, 950.0), 1.5, 1.5),
        ((1920.0, 950.0), 2.0, 1.7),
        ((1920.0, 950.0), 0.5, 1.0),
        ((800.0, 500.0), 1.1, 1.0),
        ((800.0, 500.0), 1.5, 1.0),
    ] {
        let viewport = Viewport {
            size: size.into(),
            ratio: zoom,
            page_zoom: zoom,
            ..default()
        };
        assert_eq!(viewport.zoom_left_for_text(), text, "{size:?} at {zoom}");
    }
}
