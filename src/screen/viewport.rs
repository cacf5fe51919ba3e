//! The window in physical pixels, and what must fit in it.

use bevy::{prelude::*, window::PrimaryWindow};
use c4_engine::Column;

use super::{Button, Describe, Layout, Step, layout::Needs};
use crate::Frame;

/// The room that a drifting picture has to move in, as a share of the window's shorter side.
const DRIFT_ROOM: f32 = 0.02;

pub fn plugin(app: &mut App) {
    app.init_resource::<Viewport>()
        .init_resource::<UiScale>()
        .init_resource::<Extras>()
        .insert_resource(Layout::new(Viewport::default(), Needs::default()))
        .add_systems(Update, measure.in_set(Frame::Measure))
        .add_systems(Describe, lay_out.in_set(Step::Layout));
}

/// What features want beside the board. The plain game has none of it.
#[derive(Resource, Default)]
pub struct Extras {
    /// A line of buttons, offered afresh each time that the screen is described.
    pub tools: Vec<Button>,
    /// Shown in place of the title, and also given afresh each time.
    pub caption: Option<String>,
    /// In place of the game's own.
    pub title: Option<String>,
    /// A move that has been made and not yet taken, which is shown as a ghost.
    pub waiting_move: Option<Column>,
    pub has_sign: bool,
    pub has_score: bool,
    pub has_far_side: bool,
    /// Where the picture stands within a margin left for it, from 0 to 1 each way.
    pub drift: Option<Vec2>,
}

impl Extras {
    /// Between Undo and Redo, if they are there.
    pub fn offer(&mut self, tool: Button) {
        self.tools.insert(self.tools.len() / 2, tool);
    }
}

#[derive(Resource, Clone, Copy, PartialEq, Debug)]
pub struct Viewport {
    pub size: Vec2,
    /// Physical pixels to one of the pixels that a finger's width is measured in.
    pub ratio: f32,
    /// Physical pixels to one `Val::Px`.
    ui_scale: f32,
    /// The window's width in finger pixels, where its scale factor does not tell: a page may
    /// scale its canvas.
    pub page_width: Option<f32>,
}

impl Default for Viewport {
    fn default() -> Self {
        Self {
            size: Vec2::new(1280.0, 720.0),
            ratio: 1.0,
            ui_scale: 1.0,
            page_width: None,
        }
    }
}

impl Viewport {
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
    viewport.set_if_neq(Viewport {
        size,
        ratio: page_width.map_or(window.scale_factor(), |width| size.x / width),
        ui_scale: window.scale_factor() * ui_scale.0,
        page_width,
    });
}

fn lay_out(
    viewport: Res<Viewport>,
    extras: Res<Extras>,
    mut drift: Local<Option<Vec2>>,
    mut layout: ResMut<Layout>,
) {
    let needs = Needs {
        sign: extras.has_sign,
        score: extras.has_score,
        tools: !extras.tools.is_empty(),
        far_side: extras.has_far_side,
    };
    if viewport.is_changed() || needs != layout.needs || *drift != extras.drift {
        *drift = extras.drift;
        let room = drift.map_or(0.0, |_| (viewport.size.min_element() * DRIFT_ROOM).floor());
        let inner = Viewport {
            size: viewport.size - room,
            ..*viewport
        };
        let offset = (drift.unwrap_or_default() * room).round();
        *layout = Layout::new(inner, needs).drifted(offset, viewport.size);
    }
}
