//! One description of the screen, for the eye, the hand and the screen reader.
//!
//! Systems in the [`Describe`] schedule turn state into [`Widget`]s, a [`Layer`] each. UI
//! entities are then brought into line with those, changing only what differs.

mod button;
mod controls;
mod entities;
pub mod icons;
mod label;
mod layers;
mod layout;
mod meaning;
mod paint;
mod sides;
mod theme;
pub mod typeface;
mod viewport;
mod widget;

use bevy::{
    ecs::{schedule::ScheduleLabel, system::SystemParam},
    prelude::*,
};

pub use self::{
    button::Button,
    controls::{Controls, Reachable},
    label::Label,
    layers::{Layer, Layers},
    layout::Layout,
    meaning::Meaning,
    paint::{Paint, PaintMaterial, Shape},
    sides::Side,
    theme::Theme,
    viewport::{Extras, Viewport},
    widget::{Control, Editor, Surface, Widget},
};
use crate::{Frame, words::Words};

pub fn plugin(app: &mut App) {
    let steps = (
        Step::Aim,
        Step::Extras,
        Step::Layout,
        Step::Widgets,
        Step::Controls,
        Step::Highlights,
    );
    app.init_resource::<Theme>()
        .init_resource::<Controls>()
        .init_resource::<Side>()
        .add_plugins((
            layers::plugin,
            viewport::plugin,
            paint::plugin,
            typeface::plugin,
        ))
        .configure_sets(Describe, steps.chain())
        .add_systems(
            Describe,
            (
                (entities::reconcile, controls::collect)
                    .chain()
                    .in_set(Step::Controls),
                entities::reconcile.after(Step::Highlights),
            ),
        )
        .add_systems(Update, describe.in_set(Frame::Describe));
}

/// Runs once a frame, and also after each press, so that the next one meets its result.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Describe;

/// The steps of [`Describe`], in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// The settings take effect, and the pointer or the focus takes aim.
    Aim,
    /// Features ask for room beside the board.
    Extras,
    /// Everything is given its place.
    Layout,
    /// State becomes widgets.
    Widgets,
    /// Widgets become entities, and [`Controls`] lists those within reach.
    Controls,
    /// Whatever is drawn over a control, and whatever the steps before have announced.
    Highlights,
}

pub fn describe(world: &mut World) {
    world.run_schedule(Describe);
    world.insert_resource(Side::Near);
}

/// What a system needs to describe its layer.
#[derive(SystemParam)]
pub struct Pen<'w> {
    pub layout: Res<'w, Layout>,
    pub theme: Res<'w, Theme>,
    pub words: Res<'w, Words>,
    layers: ResMut<'w, Layers>,
}

impl Pen<'_> {
    pub fn show(&mut self, layer: Layer, widgets: Vec<Widget>) {
        self.layers.show(layer, widgets);
    }

    /// With a twin of each widget for the person opposite, if there is one.
    pub fn show_both_sides(&mut self, layer: Layer, mut widgets: Vec<Widget>) {
        if self.layout.needs.far_side {
            let twins = widgets
                .iter()
                .map(|widget| widget.far_twin(self.layout.frame, &self.words));
            widgets.extend(twins.collect::<Vec<_>>());
        }
        self.show(layer, widgets);
    }

    /// Whether a layer must be described again although its own state is as it was.
    pub fn is_changed(&self) -> bool {
        self.layout.is_changed() || self.theme.is_changed() || self.words.is_changed()
    }
}
