//! What the activity and the features want beside the board.

use bevy::prelude::*;
use c4_engine::{Cell, Column};

use super::{Card, Layout, Mark, Standings};
use crate::{
    game::{Activity, Match},
    ui::{Button, Describe, Step, Style, Widget, Words},
};

pub fn plugin(app: &mut App) {
    let clear = |mut panel: ResMut<Panel>| *panel = default();
    let is_free =
        |own: Res<Match>| own.game().discs().is_empty() && own.seats().pairing().is_none();
    let ways_in = WaysIn.run_if(in_state(Activity::MATCH)).run_if(is_free);
    app.init_resource::<Panel>()
        .configure_sets(Describe, ways_in.in_set(Step::Panel))
        .add_systems(Describe, clear.in_set(Step::Prepare));
}

/// The first of a card's buttons is its primary action, unless its number is this or more.
pub const NEVER_PRIMARY: u8 = 100;

/// The systems of [`Describe`] that add to [`Panel::ways_in`]. They run until someone sits down.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct WaysIn;

/// It is emptied before each description, and filled in [`Step::Panel`]. So what a system puts
/// here goes as soon as that system stops running.
#[derive(Resource, Default)]
pub struct Panel {
    /// Something else is drawn in the panel's room.
    pub is_hidden: bool,
    pub banner: Option<Banner>,
    /// In place of the game's own.
    pub title: Option<String>,
    /// A sentence or two about the board, which are also spoken.
    pub caption: Option<String>,
    /// The cells that those are about.
    pub marks: Vec<(Cell, Mark)>,
    pub card: Option<Card>,
    /// Makes whatever else goes with the card, for a width in units.
    pub figure: Option<fn(&World, f32, &Style) -> Vec<Widget>>,
    /// The card's buttons. These, the ways in and the tools come in the order of their numbers.
    pub next: Vec<(u8, Button)>,
    pub ways_in: Vec<(u8, Button)>,
    /// Someone has asked for something that the search has yet to answer.
    pub waits_for_search: bool,
    pub standings: Option<Standings>,
    /// A line of buttons that apply only just now, such as the answers to a question.
    pub offers: Vec<Button>,
    /// A lasting one, which on a small screen comes after the card and the figure.
    pub summary: Option<Button>,
    /// Each needs a picture, which is all that a small screen shows of it.
    pub tools: Vec<(u8, Button)>,
    /// The button beside the menu's. Without it there is no menu either.
    pub main: Option<Button>,
    /// A move that has been made and not yet taken, which is shown as a ghost.
    pub waiting_move: Option<Column>,
    /// Where the picture stands within a margin left for it, from 0 to 1 each way.
    pub drift: Option<Vec2>,
}

/// A name and a picture above the title.
pub struct Banner {
    pub name: String,
    /// With its size.
    pub picture: Option<(Handle<Image>, Vec2)>,
}

/// `content` in `room`, and again for a person opposite.
pub fn for_each_side(
    room: Rect,
    content: Widget,
    layout: &Layout,
    style: &Style,
    words: &Words,
) -> Vec<Widget> {
    let near = style.at(room).child(content.grown());
    let far = layout.has_far_side.then(|| {
        let opposite = style.at(layout.opposite(room));
        Widget {
            node: opposite.node,
            place: opposite.place,
            ..near.far_twin(words)
        }
    });
    [near].into_iter().chain(far).collect()
}
