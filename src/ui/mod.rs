//! One description of the screen drives drawing, input and screen readers.
//!
//! Systems in the [`Describe`] schedule turn state into [`Widget`]s. The UI entities are then
//! updated to match, changing only what differs, and Bevy lays them out.

pub mod animals;
mod announce;
mod appearance;
mod button;
pub mod button_groups;
mod controls;
mod entities;
mod highlights;
pub mod icons;
pub mod input;
mod label;
mod layers;
mod meaning;
mod notice;
mod paint;
mod picture;
pub mod scrolling;
pub mod sheets;
mod sides;
mod style;
mod theme;
mod turning;
pub mod typeface;
mod viewport;
mod widget;
mod words;

use bevy::{
    ecs::{schedule::ScheduleLabel, system::SystemParam},
    prelude::*,
    window::RequestRedraw,
};

pub use self::{
    announce::Announce,
    button::{Button, Form, Tail, Tone},
    controls::{Controls, Reachable, laid_out},
    label::{Label, size},
    layers::{Layer, Layers},
    meaning::Meaning,
    notice::Notices,
    paint::{Mood, Outline, Paint, PaintMaterial, Shape},
    picture::Picture,
    sides::Side,
    style::Style,
    theme::Theme,
    turning::Turns,
    viewport::Viewport,
    widget::{Control, Editor, Scrubber, Surface, Widget},
    words::Words,
};
use crate::game::Frame;

pub fn plugin(app: &mut App) {
    let steps = (
        Step::Prepare,
        Step::Panel,
        Step::Layout,
        Step::Widgets,
        Step::Controls,
        Step::Highlights,
    );
    app.add_message::<RequestRedraw>()
        .init_resource::<Controls>()
        .add_plugins((
            announce::plugin,
            appearance::plugin,
            highlights::plugin,
            input::plugin,
            layers::plugin,
            notice::plugin,
            paint::plugin,
            scrolling::plugin,
            sheets::plugin,
            turning::plugin,
            typeface::plugin,
            viewport::plugin,
        ))
        .configure_sets(Describe, steps.chain())
        .add_systems(
            Describe,
            (
                (entities::reconcile_scenery, controls::collect)
                    .chain()
                    .in_set(Step::Controls),
                entities::reconcile_highlights.after(Step::Highlights),
            ),
        )
        .add_systems(Update, describe.in_set(Frame::Describe));
}

/// The schedule that rebuilds the UI. It runs once a frame and also after each press, so that the
/// next press acts on the updated screen.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Describe;

/// The steps of [`Describe`], in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// The settings are applied, and the pointer or the focus sets the column that is aimed at.
    Prepare,
    /// Features put their words and buttons in the panel and the menu.
    Panel,
    /// The board is given its size and place.
    Layout,
    /// State becomes widgets.
    Widgets,
    /// Widgets become entities, and [`Controls`] lists those within reach.
    Controls,
    /// The focus settles and is drawn, and announcements are published.
    Highlights,
}

pub fn describe(world: &mut World) {
    world.run_schedule(Describe);
}

/// What a system needs to describe its part of the screen.
#[derive(SystemParam)]
pub struct UiWriter<'w> {
    pub theme: Res<'w, Theme>,
    pub words: Res<'w, Words>,
    pub viewport: Res<'w, Viewport>,
    layers: ResMut<'w, Layers>,
}

impl UiWriter<'_> {
    pub fn style(&self) -> Style {
        Style::new(&self.theme, *self.viewport)
    }

    /// Adds widgets to a layer. A widget is despawned unless it is shown again, or its layer is
    /// kept, the next time [`Describe`] runs.
    pub fn show(&mut self, layer: Layer, widgets: impl IntoIterator<Item = Widget>) {
        self.layers.show(layer, widgets);
    }

    /// Leaves a layer as it is, unless the theme, the words or the window have changed.
    /// Returns whether it did so.
    pub fn keep(&mut self, layer: Layer) -> bool {
        let is_stale =
            self.viewport.is_changed() || self.theme.is_changed() || self.words.is_changed();
        if !is_stale {
            self.layers.keep(layer);
        }
        !is_stale
    }
}
