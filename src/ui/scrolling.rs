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
    /// The sign of scrolling: 1 for an upright list, and -1 for an upside-down list.
    direction: f32,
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
            direction: transform.matrix2.y_axis.y.signum(),
        })
    }

    /// Returns whether the list can scroll further. A positive `way` means down the screen.
    pub fn has_more(self, way: f32) -> bool {
        if way * self.direction > 0.0 {
            self.offset < self.range - 1.0
        } else {
            self.offset > 0.0
        }
    }

    /// Scrolls `distance` pixels down the screen from the offset that the list had at its last
    /// layout.
    pub fn scroll(self, world: &mut World, distance: f32) {
        let offset = (self.offset + distance * self.direction).clamp(0.0, self.range);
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
        let margin = ((self.rect.height() - rect.height()) / 2.0).clamp(0.0, rect.height() / 2.0);
        let below = (rect.max.y + margin - self.rect.max.y).max(0.0);
        let above = (rect.min.y - margin - self.rect.min.y).min(0.0);
        self.scroll(world, if above < 0.0 { above } else { below });
    }
}

fn describe_bars(controls: Res<Controls>, mut ui: UiWriter) {
    let style = ui.style();
    let bars = controls.scrollers.iter().map(|list| {
        let height = list.rect.height();
        let size = Vec2::new(style.unit * 0.08, height * height / (height + list.range));
        let down = (height - size.y) * (list.offset / list.range - 0.5);
        let from_middle = Vec2::new(list.rect.width() / 2.0 - size.x, down) * list.direction;
        let bar = Rect::from_center_size(list.rect.center() + from_middle, size);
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
