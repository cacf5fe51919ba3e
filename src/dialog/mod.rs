//! Pages shown over the table, one at a time.

mod panel;

use bevy::prelude::*;

use crate::screen::{Button, Describe, Layer, Layers, Step};

pub fn plugin(app: &mut App) {
    app.init_resource::<Dialogs>()
        .add_systems(Describe, describe_dialog.in_set(Step::Widgets));
}

pub struct Page {
    title: String,
    rows: Vec<Row>,
}

impl Page {
    pub fn new(title: String, rows: Vec<Row>) -> Self {
        Self { title, rows }
    }
}

pub enum Row {
    Text(String),
    /// Side by side, equally wide.
    Buttons(Vec<Button>),
}

/// The open pages, the one in view last. A page is a function, so it follows the state.
#[derive(Resource, Default)]
pub struct Dialogs(Vec<Box<dyn Fn(&World) -> Page + Send + Sync>>);

impl Dialogs {
    pub fn open(&mut self, page: impl Fn(&World) -> Page + Send + Sync + 'static) {
        self.0.push(Box::new(page));
    }

    pub fn back(&mut self) {
        self.0.pop();
    }

    pub fn close(&mut self) {
        self.0.clear();
    }
}

fn describe_dialog(world: &mut World) {
    let page = world.resource::<Dialogs>().0.last().map(|page| page(world));
    let widgets = page.map_or(Vec::new(), |page| panel::widgets(page, world));
    world.resource_mut::<Layers>().show(Layer::Dialog, widgets);
}
