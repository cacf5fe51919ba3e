//! What the activity and the features want beside the board.

use std::ops::RangeBounds;

use bevy::prelude::*;
use c4_engine::{Cell, Move};

use super::{Card, Mark, Priority, Standings};
use crate::{
    game::{Activity, Match},
    ui::{Button, Describe, Step, Style, Widget},
};

pub fn plugin(app: &mut App) {
    let clear = |mut panel: ResMut<Panel>| *panel = default();
    let is_free = |own: Res<Match>| !own.round().has_begun() && own.seats().pairing().is_none();
    let ways_in = WaysIn.run_if(in_state(Activity::MATCH)).run_if(is_free);
    app.init_resource::<Panel>()
        .configure_sets(Describe, ways_in.in_set(Step::Panel))
        .add_systems(Describe, clear.in_set(Step::Prepare));
}

/// A card's first button is styled as primary, unless its order number is at least this value.
pub const NEVER_PRIMARY: u8 = 100;

/// The systems of [`Describe`] that add to [`Panel::ways_in`]. They run only in a two-person
/// match, before the first move.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct WaysIn;

/// The contents of the panel. The resource is reset each time [`Describe`] runs and is filled in
/// [`Step::Panel`], so whatever a system adds disappears when that system stops running.
#[derive(Resource, Default)]
pub struct Panel {
    /// Hides the header, because something else is drawn in the panel's space.
    pub is_hidden: bool,
    pub banner: Option<Banner>,
    /// A title to show instead of the game's name.
    pub title: Option<String>,
    /// The cards that features have offered, the most important first.
    cards: Vec<(Priority, Card)>,
    /// The marks to draw on the board, on the cells that the caption or the card refers to.
    pub marks: Vec<(Cell, Mark)>,
    /// Builds extra widgets to show with the card, such as a graph, given the width in units.
    pub figure: Option<fn(&World, f32, &Style) -> Figure>,
    /// The card's buttons. `next`, `ways_in` and `tools` are each sorted by their numbers.
    pub next: Vec<(u8, Button)>,
    pub ways_in: Vec<(u8, Button)>,
    /// Whether the player has asked for something that the search has not answered yet.
    pub waits_for_search: bool,
    pub standings: Option<Standings>,
    /// A button that stays for longer than the cards. It is the first part that a small screen
    /// leaves out.
    pub summary: Option<Button>,
    /// The tool buttons. Each needs a picture, because a small screen shows only the picture.
    pub tools: Vec<(u8, Button)>,
    /// The toolbar's main button, beside the menu button. If this is `None`, the whole toolbar is
    /// hidden.
    pub main: Option<Button>,
    /// A move that the player has made but that has not been accepted yet. It is drawn as a ghost.
    pub waiting_move: Option<Move>,
    /// Shifts the whole layout within a margin reserved for that, from 0 to 1 on each axis.
    pub drift: Option<Vec2>,
}

impl Panel {
    /// Offers a card. The panel shows the most important card that has a title, the words of the
    /// most important that has none, and the buttons of all that have none.
    pub fn offer(&mut self, priority: Priority, card: Card) {
        let place = self.cards.partition_point(|(other, _)| *other <= priority);
        self.cards.insert(place, (priority, card));
    }

    pub(super) fn card(&self) -> Option<(Priority, &Card)> {
        self.cards_that(true).next()
    }

    pub(super) fn caption(&self) -> Option<(Priority, &str)> {
        let mut texts = self
            .cards_that(false)
            .map(|(priority, card)| (priority, &*card.text));
        texts.find(|(_, text)| !text.is_empty())
    }

    /// Returns the buttons of the cards that have no title and one of these priorities.
    pub(super) fn buttons(&self, priorities: impl RangeBounds<Priority>) -> Vec<Button> {
        let cards = self
            .cards_that(false)
            .filter(|(priority, _)| priorities.contains(priority));
        cards.flat_map(|(_, card)| card.buttons.clone()).collect()
    }

    fn cards_that(&self, have_title: bool) -> impl Iterator<Item = (Priority, &Card)> {
        let cards = self.cards.iter().map(|(priority, card)| (*priority, card));
        cards.filter(move |(_, card)| card.title.is_empty() != have_title)
    }
}

pub(super) fn in_order(numbered: &[(u8, Button)]) -> Vec<Button> {
    let mut numbered = numbered.to_vec();
    numbered.sort_by_key(|&(order, _)| order);
    numbered.into_iter().map(|(_, button)| button).collect()
}

/// Widgets that a feature builds for itself, and their height in units.
pub struct Figure(pub Vec<Widget>, pub f32);

/// A name and a picture above the title.
pub struct Banner {
    pub name: String,
    /// The image and its size, which gives the aspect ratio.
    pub picture: Option<(Handle<Image>, Vec2)>,
}
