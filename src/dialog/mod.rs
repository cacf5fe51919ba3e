//! Pages shown over the table, one at a time.

mod curtain;
mod field;
mod on_screen_keys;
mod panel;
pub mod qr;

use bevy::prelude::*;

pub use self::{
    curtain::{Countdown, Curtain, curtain},
    field::Field,
};
use crate::{
    game::ClearTable,
    screen::{Button, Describe, Layer, Layers, Side, Step, Widget, icons},
    words::Words,
};

/// Each failed paste opens a page, and must not pile them up without end.
const MOST_PAGES: usize = 4;

pub fn plugin(app: &mut App) {
    app.init_resource::<Dialogs>()
        .add_plugins(curtain::plugin)
        .add_observer(|_: On<ClearTable>, mut dialogs: ResMut<Dialogs>| dialogs.close())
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
    /// Sets apart two rows that would otherwise read as one group.
    Gap,
    Text(String),
    /// One large line.
    Headline(String),
    /// Text that is spoken when it changes.
    Note(String),
    /// Equally wide, on as many lines as it takes for each to be so many units wide.
    Buttons(Vec<Button>, f32),
    /// The same, for radio buttons under a caption.
    Choice(String, Vec<Button>, f32),
    Dial(String, Box<[Button; 2]>),
    Field(Field),
    /// Its spoken name, its height in units, and what draws it in the room that it is given.
    Picture(String, f32, Box<dyn Fn(Rect) -> Widget>),
}

impl Row {
    pub fn choice(caption: String, buttons: impl IntoIterator<Item = Button>) -> Self {
        Self::Choice(caption, buttons.into_iter().collect(), 2.1)
    }

    /// One less and one more, on either side of the value.
    pub fn dial(value: String, [less, more]: [Button; 2]) -> Self {
        Self::Dial(
            value,
            [less.icon(icons::MINUS), more.icon(icons::PLUS)].into(),
        )
    }

    /// The same, for a value that is one of a series and not an amount.
    pub fn pager(value: String, [before, after]: [Button; 2]) -> Self {
        Self::Dial(
            value,
            [before.icon(icons::BACK), after.icon(icons::FORWARD)].into(),
        )
    }

    pub fn buttons(buttons: impl IntoIterator<Item = Button>) -> Self {
        Self::Buttons(buttons.into_iter().collect(), 2.6)
    }
}

/// The open pages, the one in view last. A page is a function, so it follows the state.
#[derive(Resource, Default)]
pub struct Dialogs {
    pages: Vec<Box<dyn Fn(&World) -> Page + Send + Sync>>,
    /// The side of the table that opened the first of them, which they all face.
    side: Option<Side>,
}

impl Dialogs {
    pub fn opener(name: String, page: fn(&World) -> Page) -> Button {
        Button::new(name, move |world| world.resource_mut::<Self>().open(page))
    }

    pub fn is_open(&self) -> bool {
        !self.pages.is_empty()
    }

    pub fn open(&mut self, page: impl Fn(&World) -> Page + Send + Sync + 'static) {
        self.pages.truncate(MOST_PAGES - 1);
        self.pages.push(Box::new(page));
    }

    /// A page that only says what went wrong.
    pub fn tell(
        &mut self,
        title: &'static str,
        text: impl Fn(&Words) -> String + Send + Sync + 'static,
    ) {
        self.open(move |world| {
            let words = world.resource::<Words>();
            Page::new(words.get(title), vec![Row::Text(text(words))])
        });
    }

    pub fn back(&mut self) {
        self.pages.pop();
    }

    pub fn close(&mut self) {
        self.pages.clear();
    }
}

fn describe_dialog(world: &mut World) {
    let dialogs = world.resource::<Dialogs>();
    let side = dialogs
        .is_open()
        .then(|| dialogs.side.unwrap_or(*world.resource()));
    let depth = dialogs.pages.len();
    let widgets = match world.resource::<Curtain>().0 {
        Some(curtain) => Some(curtain(world)),
        None => dialogs
            .pages
            .last()
            .zip(side)
            .map(|(page, side)| panel::widgets(page(world), depth, side, world)),
    };
    world
        .resource_mut::<Dialogs>()
        .bypass_change_detection()
        .side = side;
    world
        .resource_mut::<Layers>()
        .show(Layer::Dialog, widgets.unwrap_or_default());
}
