//! Pages shown over the table, one at a time.

mod curtain;
mod field;
mod on_screen_keys;
mod page;
pub mod qr;
mod row;

use std::sync::Arc;

use bevy::prelude::*;

pub use self::{
    curtain::{Curtain, curtain, way_in},
    field::Field,
    page::{Dock, Page},
    row::Row,
};
use super::{Button, Describe, Layer, Layers, Step, Words, widget::Handler};
use crate::game::ClearTable;

/// Limits the stack of open pages, because each failed paste opens another page.
const MOST_PAGES: usize = 4;

pub fn plugin(app: &mut App) {
    app.init_resource::<Sheets>()
        .init_resource::<Dock>()
        .init_resource::<Curtain>()
        .add_observer(|_: On<ClearTable>, mut sheets: ResMut<Sheets>| sheets.close())
        .add_systems(Describe, describe_sheet.in_set(Step::Widgets));
}

/// The stack of open pages. The last page is the one in view.
#[derive(Resource, Default)]
pub struct Sheets {
    pages: Vec<Sheet>,
}

struct Sheet {
    name: &'static str,
    /// Builds the page each time the UI is described, so that the page shows the current state.
    page: Box<dyn Fn(&World) -> Page + Send + Sync>,
}

/// Returns a run condition that is true while the page `name` is open, even beneath another page.
pub fn sheet_is_open(name: &'static str) -> impl Fn(Res<Sheets>) -> bool + Clone {
    move |sheets| sheets.has(name)
}

/// A run condition that is true while no page is open.
pub fn no_sheet_is_open(sheets: Res<Sheets>) -> bool {
    !sheets.is_open()
}

impl Sheets {
    /// Returns a button that opens a page. `name` is both the page's name and the label's message
    /// id.
    pub fn opener(name: &'static str, words: &Words, page: fn(&World) -> Page) -> Button {
        Button::new(name, words, move |world| {
            world.resource_mut::<Self>().open(name, page)
        })
    }

    /// Returns a button that closes every page and then runs `act`.
    pub fn closer(
        id: &str,
        words: &Words,
        act: impl Fn(&mut World) + Send + Sync + 'static,
    ) -> Button {
        Self::closing(Button::new(id, words, act))
    }

    /// Makes a button close every page before it acts.
    pub fn closing(mut button: Button) -> Button {
        let act = button.control.on_press.0;
        button.control.on_press = Handler(Arc::new(move |world| {
            world.resource_mut::<Self>().close();
            act(world);
        }));
        button
    }

    pub fn is_open(&self) -> bool {
        !self.pages.is_empty()
    }

    pub fn has(&self, name: &str) -> bool {
        self.pages.iter().any(|sheet| sheet.name == name)
    }

    pub fn open(
        &mut self,
        name: &'static str,
        page: impl Fn(&World) -> Page + Send + Sync + 'static,
    ) {
        self.pages.truncate(MOST_PAGES - 1);
        let page = Box::new(page);
        self.pages.push(Sheet { name, page });
    }

    /// Closes every page and opens this one, so that there is no page to go back to.
    pub fn replace(
        &mut self,
        name: &'static str,
        page: impl Fn(&World) -> Page + Send + Sync + 'static,
    ) {
        self.close();
        self.open(name, page);
    }

    /// Opens a page that shows only an error message.
    pub fn tell(
        &mut self,
        title: &'static str,
        text: impl Fn(&Words) -> String + Send + Sync + 'static,
    ) {
        self.open("message", move |world| {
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

fn describe_sheet(world: &mut World) {
    let sheets = world.resource::<Sheets>();
    let in_view = sheets.pages.last();
    let widgets = match (world.resource::<Curtain>().0, in_view) {
        (Some(curtain), _) => curtain(world),
        (None, Some(Sheet { name, page })) => {
            let can_go_back = sheets.pages.len() > 1;
            vec![page(world).widget(name, can_go_back, world)]
        }
        (None, None) => Vec::new(),
    };
    world.resource_mut::<Layers>().show(Layer::Sheet, widgets);
}
