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
mod theme;
mod typeface;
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
    paint::{Paint, Shape},
    theme::Theme,
    viewport::Viewport,
    widget::{Control, Surface, Widget},
};
use crate::{Frame, words::Words};

pub fn plugin(app: &mut App) {
    let steps = (Step::Aim, Step::Widgets, Step::Controls, Step::Highlights);
    app.init_resource::<Theme>()
        .init_resource::<Controls>()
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
    /// What the pointer or the focus is on.
    Aim,
    /// State becomes widgets.
    Widgets,
    /// Widgets become entities, and [`Controls`] lists those within reach.
    Controls,
    /// Whatever is drawn over a control.
    Highlights,
}

pub fn describe(world: &mut World) {
    world.run_schedule(Describe);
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

    /// Whether a layer must be described again although its own state is as it was.
    pub fn is_changed(&self) -> bool {
        self.layout.is_changed() || self.theme.is_changed() || self.words.is_changed()
    }
}
