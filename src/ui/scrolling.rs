//! Scrolls lists whose content overflows, and draws their scroll bars.

use bevy::{prelude::*, ui::UiSystems, window::RequestRedraw};

use super::{Controls, Describe, Layer, Step, UiWriter, Viewport, Widget, laid_out};

pub fn plugin(app: &mut App) {
    app.add_systems(Describe, describe_bars.in_set(Step::Highlights))
        .add_systems(PostUpdate, redraw_bars.after(UiSystems::Layout));
}

/// A list as it was last laid out. Lengths are in physical pixels.
#[derive(Clone, Copy, PartialEq)]
pub struct Scroller {
    pub entity: Entity,
    pub rect: Rect,
    offset: f32,
    /// How much of the content does not fit.
    range: f32,
    /// The direction on the screen from the list's top to its bottom. A list may be turned.
    pub down: Vec2,
}

impl Scroller {
    pub fn of(
        entity: Entity,
        widget: &Widget,
        node: &ComputedNode,
        transform: &UiGlobalTransform,
    ) -> Option<Self> {
        let range = node.content_size.y - node.size.y;
        (widget.node.overflow.y == OverflowAxis::Scroll && range >= 1.0).then(|| Self {
            entity,
            rect: laid_out(node, transform),
            offset: node.scroll_position.y,
            range,
            down: transform.matrix2.y_axis,
        })
    }

    /// Returns the length of `rect` along the list.
    pub fn length_of(self, rect: Rect) -> f32 {
        rect.size().dot(self.down.abs())
    }

    /// Returns whether the list can scroll further. A positive `way` means towards its end.
    pub fn has_more(self, way: f32) -> bool {
        if way > 0.0 {
            self.offset < self.range - 1.0
        } else {
            self.offset > 0.0
        }
    }

    /// Scrolls `distance` pixels from the offset that the list had at its last layout.
    pub fn scroll(self, world: &mut World, distance: f32) {
        let offset = (self.offset + distance).clamp(0.0, self.range);
        let offset = world.resource::<Viewport>().unscaled(offset);
        if let Some(mut position) = world.get_mut::<ScrollPosition>(self.entity) {
            position.y = offset;
        }
    }

    /// Scrolls `distance` pixels from the current offset, including any scrolling since the last
    /// layout.
    pub fn scroll_further(mut self, world: &mut World, distance: f32) {
        if let Some(position) = world.get::<ScrollPosition>(self.entity) {
            let offset = position.y / world.resource::<Viewport>().unscaled(1.0);
            self.offset = offset.min(self.range);
        }
        self.scroll(world, distance);
    }

    /// Scrolls just far enough to show `rect` and a little of what lies beyond it.
    pub fn reveal(self, world: &mut World, rect: Rect) {
        let length = self.length_of(rect);
        let spare = (self.length_of(self.rect) - length) / 2.0;
        let slack = spare - spare.clamp(0.0, length / 2.0);
        let from_middle = (rect.center() - self.rect.center()).dot(self.down);
        let (below, above) = ((from_middle - slack).max(0.0), from_middle + slack);
        self.scroll(world, if above < 0.0 { above } else { below });
    }
}

fn describe_bars(controls: Res<Controls>, mut ui: UiWriter) {
    let style = ui.style();
    let bars = controls.scrollers.iter().map(|list| {
        let (height, across) = (list.length_of(list.rect), -list.down.perp());
        let size = Vec2::new(style.unit * 0.08, height * height / (height + list.range));
        let down = (height - size.y) * (list.offset / list.range - 0.5);
        let aside = list.rect.half_size().dot(across.abs()) - size.x;
        let axes = Mat2::from_cols(across, list.down);
        let middle = list.rect.center() + axes * Vec2::new(aside, down);
        let bar = Rect::from_center_size(middle, axes.abs() * size);
        style
            .at(bar)
            .surface(style.filled(style.theme.soft_ink, 0.04))
    });
    ui.show(Layer::Highlights, bars);
}

/// Requests another frame when a list has changed, because scroll bars are drawn from the previous
/// frame's layout.
fn redraw_bars(
    widgets: Query<
        (Entity, &Widget, &ComputedNode, &UiGlobalTransform),
        Or<(Changed<ComputedNode>, Changed<UiGlobalTransform>)>,
    >,
    controls: Res<Controls>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let is_stale = |(entity, widget, node, transform)| {
        let drawn = controls.scrollers.iter().find(|list| list.entity == entity);
        drawn.copied() != Scroller::of(entity, widget, node, transform)
    };
    if widgets.iter().any(is_stale) {
        redraw.write(RequestRedraw);
    }
}
