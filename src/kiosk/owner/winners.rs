//! The owner's page for the house board: the prize, and the winners' letters.

use accesskit::Role;
use bevy::prelude::*;

use super::controls::{field, switch};
use crate::{
    host::calendar::Day,
    kiosk::{
        house::{self, Winner},
        record::Record,
        shop::{self, LONGEST_LINE},
    },
    ui::{
        Button, Mood, Words, icons,
        sheets::{Page, Row},
    },
};

/// The winners that the owner has removed since giving the PIN. Each keeps its row, so that it can
/// be brought back and no other row slides under a second tap.
#[derive(Resource, Default)]
pub struct Removed(Vec<Winner>);

pub fn page(world: &World) -> Page {
    let (words, removed) = (world.resource::<Words>(), &world.resource::<Removed>().0);
    let mut rows = vec![
        Row::List(vec![switch("show-house", world, shop::HOUSE_BOARD)]),
        field(words.get("house-line"), LONGEST_LINE, shop::HOUSE_LINE),
        Row::Gap,
    ];
    let kept = world.resource::<Record>().winners.iter();
    let mut winners: Vec<&Winner> = kept.chain(removed).collect();
    winners.sort_by_key(|&winner| (winner.rank(), winner.letters.clone()));
    for winner in winners {
        let is_removed = removed.contains(winner);
        rows.push(row(winner, is_removed, words));
        if winner.may_be_rude() {
            rows.push(Row::List(vec![allow(winner, words).enabled(!is_removed)]));
        }
    }
    Page::new(words.get("house"), rows)
}

fn row(winner: &Winner, is_removed: bool, words: &Words) -> Row {
    let fact = format!("{} · {}", winner.tea().name(words), Day(winner.day));
    let whole = format!("{}, {fact}", winner.letters);
    let (gone, back) = (winner.clone(), winner.clone());
    // The bin stays enabled and keeps the focus, so that a second key press reaches no other row.
    let name = words.with("remove", [("name", (&whole).into())]);
    let remove = Button::named(&whole, name, move |world| {
        let mut record = world.resource_mut::<Record>();
        if let Some(place) = record.winners.iter().position(|other| *other == gone) {
            let winner = record.winners.remove(place);
            world.resource_mut::<Removed>().0.push(winner);
        }
    });
    let row = if is_removed {
        let restore = Button::new("bring-it-back", words, move |world| {
            let mut removed = world.resource_mut::<Removed>();
            removed.0.retain(|other| *other != back);
            house::enter(&mut world.resource_mut::<Record>().winners, back.clone());
        });
        Row::List(vec![restore.detail(whole).picture(icons::ROTATE_CCW)])
    } else {
        Row::Fact(winner.tea().cup(Mood::Beaten), winner.letters.clone(), fact)
    };
    Row::removable(row, remove)
}

/// Returns the switch that lets letters which may be rude into the window.
fn allow(winner: &Winner, words: &Words) -> Button {
    let (letters, is_allowed) = (winner.letters.clone(), winner.is_allowed);
    let name = words.with("show-letters", [("name", (&letters).into())]);
    let flip = move |world: &mut World| {
        let mut record = world.resource_mut::<Record>();
        for winner in record.winners.iter_mut().filter(|w| w.letters == letters) {
            winner.is_allowed = !is_allowed;
        }
    };
    Button::named("allow", name, flip).checked(Role::Switch, is_allowed)
}
